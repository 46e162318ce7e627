/* Matrices from a builder's log. */
#include "base/common.h"
#include "base/error.h"
#include "runtime/compile/hash.h"
#include "runtime/recording.h"
#include "sparse/assembly/builder.h"
#include "sparse/assembly/draft.h"
#include "sparse/assembly/terms.h"

#include <inttypes.h>

INDEX_ROUTINE(assembly_element_keys, .totals = 0);

static size_t bytes_of(const growing *list)
{
    return (size_t)list->count * list->item_bytes;
}

/* Of all that decides where a term goes. It spares the matrix a copy of the indices. */
static fingerprint fingerprint_of(const ambi_builder *self)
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
    self->origin.indices = fingerprint_of(builder);
    TRY(draft_merge(self, false));
    return draft_finish(self, builder->terms.items, matrix);
}

ambi_status ambi_builder_assemble(const ambi_builder *builder, ambi_matrix **matrix)
{
    REQUIRE(matrix);
    *matrix = NULL;
    REQUIRE(builder);
    draft self = {builder->context, builder->rows.length, builder->cols.length, builder->type,
                  .options = builder->options};
    TRY(draft_begin(&self));
    return draft_end(&self, assemble(&self, builder, matrix), matrix);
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
    if (first->terms != self->terms.count)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "the builder holds %" PRId64
                    " values, and the matrix was assembled from %" PRId64
                    "; call ambi_builder_clear, and add the same indices again",
                    self->terms.count, first->terms);
    fingerprint now = fingerprint_of(self);
    if (now.low != first->indices.low || now.high != first->indices.high)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "the builder's indices differ from those that the matrix was assembled from, "
                    "or come in another order or in elements of other shapes; "
                    "ambi_builder_assemble makes a new matrix");
    return AMBI_OK;
}

/* It waits for the upload, since the builder may change as soon as this has returned. */
ambi_status ambi_builder_reassemble(const ambi_builder *builder, ambi_matrix *matrix)
{
    REQUIRE(builder);
    REQUIRE(matrix);
    ambi_context *context = builder->context;
    TRY(recording_forbids(context, __func__));
    TRY(error_naming(__func__, check_repeats(builder, matrix)));
    borrowed terms = {0};
    ambi_status status = borrow_list(context, &builder->terms, &terms);
    if (status == AMBI_OK)
        status = stream_finish(context->streams.active);
    if (status == AMBI_OK)
        status = terms_replace_values(matrix, builder->type, &terms);
    borrowed_release(context, &terms);
    return status;
}
