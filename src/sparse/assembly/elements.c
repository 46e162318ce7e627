/* Matrices from a builder's log. */
#include "base/common.h"
#include "base/error.h"
#include "runtime/compile/hash.h"
#include "runtime/recording.h"
#include "sparse/assembly/builder.h"
#include "sparse/assembly/draft.h"
#include "sparse/assembly/terms.h"
#include "sparse/descriptor/matrices.h"

#include <inttypes.h>

INDEX_ROUTINE(assembly_element_keys, .totals = 0);

static size_t bytes_of(const growing *list)
{
    return (size_t)list->count * list->item_bytes;
}

/* Of all that decides where a term goes. It spares the matrix a copy of the indices. */
fingerprint builder_fingerprint(const ambi_builder *self)
{
    const int64_t sizes[] = {self->rows.length, self->cols.length, self->is_column_major,
                             self->batches.count};
    XXH3_state_t state;
    XXH3_128bits_reset(&state);
    XXH3_128bits_update(&state, sizes, sizeof sizes);
    XXH3_128bits_update(&state, self->batches.items, bytes_of(&self->batches));
    XXH3_128bits_update(&state, self->indices.items, bytes_of(&self->indices));
    XXH128_hash_t hash = XXH3_128bits_digest(&state);
    return (fingerprint){hash.low64, hash.high64};
}

static ambi_status borrow_list(ambi_context *context, const growing *list, borrowed *memory)
{
    user_array array = {"builder", list->items, list->count, list->item_bytes};
    return borrow_to_read(context, array, memory);
}

static ambi_status assemble(draft *self, const ambi_builder *builder, ambi_matrix **matrix)
{
    TRY(borrow_list(self->context, &builder->batches, &self->inputs[0]));
    TRY(borrow_list(self->context, &builder->first_terms, &self->inputs[1]));
    TRY(borrow_list(self->context, &builder->indices, &self->inputs[2]));
    TRY(draft_allocate_keys(self, builder->terms.count));
    element_keys_arguments arguments = {.keys = self->keys,
                                        .batch_count = builder->batches.count,
                                        .batches = self->inputs[0].pointer,
                                        .first_terms = self->inputs[1].pointer,
                                        .indices = self->inputs[2].pointer,
                                        .is_column_major = builder->is_column_major};
    TRY(routine_each(self->context, &assembly_element_keys_routine, self->term_type,
                     divide_up(self->keys.count, KEYS_PER_THREAD), &arguments.control));
    self->origin.is_from_builder = true;
    self->origin.indices = builder_fingerprint(builder);
    TRY(draft_merge(self, false));
    return draft_finish(self, builder->terms.items, matrix);
}

ambi_status builder_assemble(const ambi_builder *self, layout lay, ambi_matrix **matrix)
{
    draft made = {self->context, self->rows.length,       self->cols.length, self->type,
                  lay,           .options = self->options};
    TRY(draft_begin(&made));
    return draft_end(&made, assemble(&made, self, matrix), matrix);
}

static team *builder_team(const ambi_builder *self)
{
    return self->descriptors[0] != NULL ? self->context->team : NULL;
}

ambi_status ambi_builder_assemble(const ambi_builder *builder, ambi_matrix **matrix)
{
    if (matrix != NULL)
        *matrix = NULL;
    REQUIRE(builder);
    REQUIRE_ON_ALL(builder_team(builder), matrix);
    if (builder->descriptors[0] == NULL)
        return builder_assemble(builder, (layout){0}, matrix);
    return matrix_deliver(
        matrix, COLLECTIVE(builder_team(builder), builder_assemble_distributed(builder, matrix)));
}

static ambi_status check_repeats(const ambi_builder *self, const ambi_matrix *matrix)
{
    const origin *first = matrix->origin;
    if (matrix->context != self->context)
        return FAIL(AMBI_ERROR_ARGUMENT, "the matrix belongs to another context than the builder");
    if (first == NULL || !first->is_from_builder)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "the matrix was not assembled by a builder, or is a copy of one that was; "
                    "use ambi_matrix_set_values, or give the builder the option format");
    if (ambi_matrix_value_count(matrix) != self->terms.count)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "the builder holds %" PRId64
                    " values, and the matrix was assembled from %" PRId64
                    "; call ambi_builder_clear, and add the same indices again",
                    self->terms.count, ambi_matrix_value_count(matrix));
    fingerprint now = builder_fingerprint(self);
    if (now.low != first->indices.low || now.high != first->indices.high)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "the builder's indices differ from those that the matrix was assembled from, "
                    "or come in another order or in elements of other shapes; "
                    "ambi_builder_assemble makes a new matrix");
    return AMBI_OK;
}

ambi_status builder_borrow_terms(const ambi_builder *self, borrowed *terms)
{
    TRY(recording_forbids(self->context, "assembling"));
    TRY(borrow_list(self->context, &self->terms, terms));
    return stream_finish(self->context->streams.active);
}

static ambi_status reassemble(const ambi_builder *self, ambi_matrix *matrix, const char *call)
{
    TRY(recording_forbids(self->context, call));
    TRY(builder_check_whole(self));
    TRY(error_naming(call, check_repeats(self, matrix)));
    borrowed terms = {0};
    ambi_status status = builder_borrow_terms(self, &terms);
    if (status == AMBI_OK)
        status = terms_replace_values(matrix, self->type, &terms);
    borrowed_release(self->context, &terms);
    return status;
}

ambi_status ambi_builder_reassemble(const ambi_builder *builder, ambi_matrix *matrix)
{
    REQUIRE(builder);
    REQUIRE_ON_ALL(builder_team(builder), matrix);
    return COLLECTIVE(builder_team(builder), reassemble(builder, matrix, __func__));
}
