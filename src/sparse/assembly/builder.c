/* Adding to a builder. New items are written past the ends of its lists, and are counted only once
 * nothing can fail. */
#include "sparse/assembly/builder.h"

#include "base/common.h"
#include "base/error.h"
#include "base/memory.h"
#include "sparse/assembly/draft.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

typedef struct elements {
    int64_t count;
    int64_t m;
    int64_t n;
} elements;

static void *end_of(const growing *list)
{
    return (char *)list->items + (size_t)list->count * list->item_bytes;
}

static ambi_status reserve(growing *list, int64_t more)
{
    enum { LEAST_CAPACITY = 64 };
    if (more <= list->capacity - list->count)
        return AMBI_OK;
    TRY(memory_check((double)more * (double)list->item_bytes, "the builder"));
    int64_t capacity = max64(list->count + more, max64(2 * list->capacity, LEAST_CAPACITY));
    void *items = memory_resize(list->items, capacity, list->item_bytes);
    if (items == NULL)
        return AMBI_ERROR_MEMORY;
    list->items = items;
    list->capacity = capacity;
    return AMBI_OK;
}

static ambi_status make_room(ambi_builder *self, elements added)
{
    TRY(reserve(&self->batches, 1));
    TRY(reserve(&self->first_terms, 1));
    TRY(reserve(&self->terms, added.count * added.m * added.n));
    return reserve(&self->indices, added.count * (added.m + added.n));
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

/* Whether the index is allowed. If so, `place` is as the log keeps it. */
static bool accept(const ambi_builder *self, axis along, int64_t index, int32_t *place)
{
    *place = axis_place(along, index);
    return *place >= 0 || (self->skips && index < along.base);
}

ambi_status ambi_builder_create(ambi_context *context, int64_t rows, int64_t cols,
                                ambi_type value_type, const char *options, ambi_builder **builder)
{
    REQUIRE(builder);
    *builder = NULL;
    REQUIRE(context);
    TRY(given_check_value_type(value_type));
    TRY(host_csr_check_size(rows, cols));
    option_set parsed;
    TRY(options_parse(options, ASSEMBLY_SCOPES | AMBI_SCOPE_BUILDER, &parsed));
    ambi_builder *self = memory_allocate(1, sizeof *self);
    if (self == NULL)
        return AMBI_ERROR_MEMORY;
    int64_t base = parsed.of[OPTION_BASE].integer;
    *self = (ambi_builder){
        .context = context_retain(context),
        .rows = {base, rows},
        .cols = {base, cols},
        .type = value_type,
        .options = parsed,
        .skips = strcmp(parsed.of[OPTION_BELOW_BASE].word, "skip") == 0,
        .is_column_major = strcmp(parsed.of[OPTION_ELEMENT_ORDER].word, "column") == 0,
        .batches.item_bytes = sizeof(element_batch),
        .first_terms.item_bytes = sizeof(int64_t),
        .indices.item_bytes = sizeof(int32_t),
        .terms.item_bytes = type_bytes(value_type),
    };
    *builder = self;
    return AMBI_OK;
}

void ambi_builder_destroy(ambi_builder *builder)
{
    if (builder == NULL)
        return;
    free(builder->batches.items);
    free(builder->first_terms.items);
    free(builder->indices.items);
    free(builder->terms.items);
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
    return AMBI_OK;
}

ambi_status ambi_builder_add_general(ambi_builder *builder, int64_t row, int64_t column,
                                     const void *value)
{
    REQUIRE(builder);
    REQUIRE(value);
    elements entry = {1, 1, 1};
    TRY(make_room(builder, entry));
    int32_t *places = end_of(&builder->indices);
    if (!accept(builder, builder->rows, row, &places[0]) ||
        !accept(builder, builder->cols, column, &places[1]))
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "the builder's value %" PRId64 " is at (%" PRId64 ", %" PRId64
                    "), outside a matrix of %" PRId64 " by %" PRId64 " that counts from %" PRId64,
                    builder->terms.count, row, column, builder->rows.length, builder->cols.length,
                    builder->rows.base);
    memcpy(end_of(&builder->terms), value, builder->terms.item_bytes);
    commit(builder, entry);
    return AMBI_OK;
}

ambi_status ambi_builder_add(ambi_builder *builder, int64_t row, int64_t column, double value)
{
    REQUIRE(builder);
    if (type_is_single(builder->type) && isinf((float)value) && !isinf(value))
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "the value %g at (%" PRId64 ", %" PRId64 ") is too large for %s", value, row,
                    column, ambi_type_name(builder->type));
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
    int32_t *places;
} index_lists;

static ambi_status place_indices(const ambi_builder *self, index_lists lists, const void *on_host)
{
    integers given = {(void *)on_host, lists.array.element_bytes == sizeof(int64_t)};
    for (int64_t k = 0; k < lists.array.count; lists.places += lists.stride)
        for (int64_t i = 0; i < lists.width; i++, k++)
            if (!accept(self, lists.along, integer_at(given, k), &lists.places[i]))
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

ambi_status ambi_builder_add_elements(ambi_builder *builder, int64_t count, int64_t m, int64_t n,
                                      ambi_type index_type, const void *row_indices,
                                      const void *column_indices, const void *values)
{
    REQUIRE(builder);
    elements added = {count, m, n};
    TRY(given_check_index_type(index_type));
    TRY(check_shape(added));
    if (count == 0 || m == 0 || n == 0)
        return AMBI_OK;
    REQUIRE(row_indices);
    REQUIRE(column_indices);
    TRY(make_room(builder, added));
    int32_t *places = end_of(&builder->indices);
    user_array rows = user_array_of("row_indices", row_indices, count * m, index_type);
    user_array columns = user_array_of("column_indices", column_indices, count * n, index_type);
    TRY(log_indices(builder, (index_lists){rows, builder->rows, "rows", m, m + n, places}));
    TRY(log_indices(builder,
                    (index_lists){columns, builder->cols, "columns", n, m + n, places + m}));
    TRY(log_terms(builder, user_array_of("values", values, count * m * n, builder->type)));
    commit(builder, added);
    return AMBI_OK;
}
