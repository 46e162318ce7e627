/* Adding to a builder. New items are written past the ends of its lists, and are counted only once
 * nothing can fail. */
#include "sparse/assembly/builder.h"

#include "base/error.h"
#include "base/memory.h"
#include "sparse/assembly/draft.h"
#include "sparse/descriptor/matrices.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct elements {
    int64_t count;
    int64_t m;
    int64_t n;
} elements;

static void *end_of(const growing *list)
{
    return growing_at(list, list->count);
}

static ambi_status make_room(ambi_builder *self, elements added)
{
    TRY(growing_reserve(&self->batches, 1));
    TRY(growing_reserve(&self->first_terms, 1));
    TRY(growing_reserve(&self->terms, added.count * added.m * added.n));
    return growing_reserve(&self->indices, added.count * (added.m + added.n));
}

/* Elements join the last batch if they can, so the log does not depend on how calls divide them. */
static void commit(ambi_builder *self, elements added)
{
    element_batch *next = end_of(&self->batches);
    if (self->batches.count == 0 || next[-1].m != added.m || next[-1].n != added.n) {
        *next = (element_batch){self->indices.count, (int32_t)added.m, (int32_t)added.n};
        *(int64_t *)end_of(&self->first_terms) = self->terms.count;
        self->batches.count++;
        self->first_terms.count++;
    }
    self->indices.count += added.count * (added.m + added.n);
    self->terms.count += added.count * added.m * added.n;
}

/* Whether the index is allowed. If so, it is written so far past the end of the log. */
static bool accept(const ambi_builder *self, axis along, int64_t index, int64_t past_end)
{
    bool is_inside = index >= along.base && index - along.base < along.length;
    integers log = {self->indices.items, self->indices.item_bytes == sizeof(int64_t)};
    integer_store(log, self->indices.count + past_end, is_inside ? index - along.base : -1);
    return is_inside || (self->skips && index < along.base);
}

/* Returns `outcome`, that of some adding. */
static ambi_status remember(ambi_builder *self, ambi_status outcome)
{
    if (outcome != AMBI_OK && self->refusal == AMBI_OK) {
        self->refusal = outcome;
        snprintf(self->refusal_message, sizeof self->refusal_message, "%s", ambi_last_error());
    }
    return outcome;
}

ambi_status builder_check_whole(const ambi_builder *self)
{
    if (self->refusal == AMBI_OK || self->descriptors[0] == NULL)
        return AMBI_OK;
    return FAIL(self->refusal, "adding to the builder has failed: %s", self->refusal_message);
}

ambi_builder builder_of(ambi_context *context, ambi_type type, const option_set *options,
                        size_t index_bytes)
{
    return (ambi_builder){
        .context = context,
        .type = type,
        .options = *options,
        .skips = option_is(options, OPTION_BELOW_BASE, "skip"),
        .is_column_major = option_is(options, OPTION_ELEMENT_ORDER, "column"),
        .batches.item_bytes = sizeof(element_batch),
        .first_terms.item_bytes = sizeof(int64_t),
        .indices = {.item_bytes = index_bytes, .owner = "the builder"},
        .terms = {.item_bytes = type_bytes(type), .owner = "the builder"},
    };
}

static ambi_status create(ambi_builder empty, int64_t base, int64_t rows, int64_t cols,
                          ambi_builder **builder)
{
    TRY(given_check_value_type(empty.type));
    ambi_builder *self = *builder = memory_allocate(1, sizeof *self);
    if (self == NULL)
        return AMBI_ERROR_MEMORY;
    *self = empty;
    self->rows = (axis){base, rows};
    self->cols = (axis){base, cols};
    context_retain(self->context);
    return AMBI_OK;
}

ambi_status ambi_builder_create(ambi_context *context, int64_t rows, int64_t cols,
                                ambi_type value_type, const char *options, ambi_builder **builder)
{
    REQUIRE(builder);
    *builder = NULL;
    REQUIRE(context);
    TRY(host_csr_check_size(rows, cols));
    option_set parsed;
    TRY(options_parse(options, ASSEMBLY_SCOPES | AMBI_SCOPE_BUILDER, &parsed));
    return create(builder_of(context, value_type, &parsed, sizeof(int32_t)),
                  parsed.of[OPTION_BASE].integer, rows, cols, builder);
}

ambi_status builder_create_distributed(const ambi_descriptor *rows, const ambi_descriptor *cols,
                                       ambi_type type, const option_set *options,
                                       ambi_builder **builder)
{
    TRY(descriptors_check_pair(rows, cols));
    TRY(create(builder_of(rows->context, type, options, sizeof(int64_t)), rows->base,
               ambi_descriptor_total(rows), ambi_descriptor_total(cols), builder));
    (*builder)->descriptors[0] = descriptor_retain(rows);
    (*builder)->descriptors[1] = descriptor_retain(cols);
    return AMBI_OK;
}

ambi_status ambi_builder_create_distributed(const ambi_descriptor *rows,
                                            const ambi_descriptor *cols, ambi_type value_type,
                                            const char *options, ambi_builder **builder)
{
    if (builder != NULL)
        *builder = NULL;
    REQUIRE(rows);
    team *everyone = rows->context->team;
    REQUIRE_ON_ALL(everyone, cols);
    REQUIRE_ON_ALL(everyone, builder);
    option_set parsed;
    ambi_status status =
        options_parse(options, AMBI_SCOPE_VALUES | AMBI_SCOPE_MATRIX | AMBI_SCOPE_BUILDER, &parsed);
    if (status == AMBI_OK)
        status = builder_create_distributed(rows, cols, value_type, &parsed, builder);
    status = COLLECTIVE(everyone, status);
    if (status != AMBI_OK) {
        ambi_builder_destroy(*builder);
        *builder = NULL;
    }
    return status;
}

void ambi_builder_destroy(ambi_builder *builder)
{
    if (builder == NULL)
        return;
    free(builder->batches.items);
    free(builder->first_terms.items);
    free(builder->indices.items);
    free(builder->terms.items);
    ambi_descriptor_destroy(builder->descriptors[0]);
    ambi_descriptor_destroy(builder->descriptors[1]);
    context_let_go(builder->context);
    free(builder);
}

ambi_status ambi_builder_clear(ambi_builder *builder)
{
    REQUIRE(builder);
    builder->batches.count = 0;
    builder->first_terms.count = 0;
    builder->indices.count = 0;
    builder->terms.count = 0;
    builder->refusal = AMBI_OK;
    return AMBI_OK;
}

static ambi_status add_entry(ambi_builder *builder, int64_t row, int64_t column, const void *value)
{
    elements entry = {1, 1, 1};
    TRY(make_room(builder, entry));
    if (!accept(builder, builder->rows, row, 0) || !accept(builder, builder->cols, column, 1))
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "the builder's value %" PRId64 " is at (%" PRId64 ", %" PRId64
                    "), outside a matrix of %" PRId64 " by %" PRId64 " that counts from %" PRId64,
                    builder->terms.count, row, column, builder->rows.length, builder->cols.length,
                    builder->rows.base);
    memcpy(end_of(&builder->terms), value, builder->terms.item_bytes);
    commit(builder, entry);
    return AMBI_OK;
}

ambi_status ambi_builder_add_general(ambi_builder *builder, int64_t row, int64_t column,
                                     const void *value)
{
    REQUIRE(builder);
    REQUIRE(value);
    return remember(builder, add_entry(builder, row, column, value));
}

ambi_status ambi_builder_add(ambi_builder *builder, int64_t row, int64_t column, double value)
{
    REQUIRE(builder);
    if (type_is_single(builder->type) && isinf((float)value) && !isinf(value))
        return remember(builder,
                        FAIL(AMBI_ERROR_ARGUMENT,
                             "the value %g at (%" PRId64 ", %" PRId64 ") is too large for %s",
                             value, row, column, ambi_type_name(builder->type)));
    scalar_value typed = scalar_value_of(builder->type, (number){value, 0});
    return ambi_builder_add_general(builder, row, column, &typed);
}

/* The array may have been written on any stream. */
static ambi_status download(ambi_context *context, user_array array, void *to)
{
    TRY(streams_gather(context));
    return context_copy_now(context, COPY_DOWNLOAD, to, array.start,
                            (size_t)array.count * array.element_bytes);
}

/* One axis of some elements' indices: each has `width` of them, which go `stride` apart. */
typedef struct index_lists {
    user_array array;
    axis along;
    const char *lines;
    int64_t width;
    int64_t stride;
    int64_t past_end; /* of the log, where the first goes */
} index_lists;

static ambi_status place_indices(const ambi_builder *self, index_lists lists, const void *on_host)
{
    integers given = {(void *)on_host, lists.array.element_bytes == sizeof(int64_t)};
    for (int64_t k = 0; k < lists.array.count; lists.past_end += lists.stride)
        for (int64_t i = 0; i < lists.width; i++, k++)
            if (!accept(self, lists.along, integer_at(given, k), lists.past_end + i))
                return given_refuse_index(lists.array.name, k, integer_at(given, k), lists.along,
                                          lists.lines);
    return AMBI_OK;
}

static ambi_status log_indices(const ambi_builder *self, index_lists lists)
{
    ambi_side side = AMBI_HOST;
    TRY(user_array_locate(self->context, lists.array, &side));
    if (side == AMBI_HOST)
        return place_indices(self, lists, lists.array.start);
    void *copy = memory_allocate(lists.array.count, lists.array.element_bytes);
    if (copy == NULL)
        return AMBI_ERROR_MEMORY;
    ambi_status status = download(self->context, lists.array, copy);
    if (status == AMBI_OK)
        status = place_indices(self, lists, copy);
    free(copy);
    return status;
}

static ambi_status log_terms(const ambi_builder *self, user_array terms)
{
    size_t bytes = (size_t)terms.count * terms.element_bytes;
    if (terms.start == NULL) {
        memset(end_of(&self->terms), 0, bytes);
        return AMBI_OK;
    }
    ambi_side side = AMBI_HOST;
    TRY(user_array_locate(self->context, terms, &side));
    if (side == AMBI_DEVICE)
        return download(self->context, terms, end_of(&self->terms));
    memcpy(end_of(&self->terms), terms.start, bytes);
    return AMBI_OK;
}

static ambi_status check_shape(elements added)
{
    enum { MOST_TERM_BITS = 56 }; /* past any memory, and far from overflow */
    bool is_negative = added.count < 0 || added.m < 0 || added.n < 0;
    if (!is_negative && added.m <= INT32_MAX && added.n <= INT32_MAX &&
        (double)added.count * (double)added.m * (double)added.n < ldexp(1, MOST_TERM_BITS))
        return AMBI_OK;
    return FAIL(is_negative ? AMBI_ERROR_ARGUMENT : AMBI_ERROR_LIMIT,
                "there cannot be %" PRId64 " elements of %" PRId64 " by %" PRId64, added.count,
                added.m, added.n);
}

static ambi_status add_elements(ambi_builder *builder, elements added, ambi_type index_type,
                                const void *row_indices, const void *column_indices,
                                const void *values)
{
    int64_t count = added.count;
    int64_t m = added.m;
    int64_t n = added.n;
    TRY(given_check_index_type(index_type));
    TRY(check_shape(added));
    if (count == 0 || m == 0 || n == 0)
        return AMBI_OK;
    if (row_indices == NULL || column_indices == NULL)
        return FAIL(AMBI_ERROR_ARGUMENT, "ambi_builder_add_elements: '%s' is NULL",
                    row_indices == NULL ? "row_indices" : "column_indices");
    TRY(make_room(builder, added));
    user_array rows = user_array_of("row_indices", row_indices, count * m, index_type);
    user_array columns = user_array_of("column_indices", column_indices, count * n, index_type);
    TRY(log_indices(builder, (index_lists){rows, builder->rows, "rows", m, m + n, 0}));
    TRY(log_indices(builder, (index_lists){columns, builder->cols, "columns", n, m + n, m}));
    TRY(log_terms(builder, user_array_of("values", values, count * m * n, builder->type)));
    commit(builder, added);
    return AMBI_OK;
}

ambi_status ambi_builder_add_elements(ambi_builder *builder, int64_t count, int64_t m, int64_t n,
                                      ambi_type index_type, const void *row_indices,
                                      const void *column_indices, const void *values)
{
    REQUIRE(builder);
    return remember(builder, add_elements(builder, (elements){count, m, n}, index_type, row_indices,
                                          column_indices, values));
}
