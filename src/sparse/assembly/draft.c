#include "sparse/assembly/draft.h"

#include "base/error.h"
#include "base/memory.h"
#include "runtime/recording.h"
#include "sparse/assembly/terms.h"
#include "sparse/spread/spread.h"

#include <ambi/trace.h>

static void release_map(ambi_context *context, term_map map)
{
    context_release(context, map.order.of);
    context_release(context, map.starts.of);
}

void origin_destroy(ambi_context *context, origin *self)
{
    if (self == NULL)
        return;
    release_map(context, self->map);
    halo_destroy(self->delivery);
    free(self);
}

ambi_status origin_deliver_terms(const halo *delivery, ambi_type type, borrowed *terms)
{
    if (delivery == NULL)
        return AMBI_OK;
    borrowed all = {.is_ours = true};
    ambi_status status = halo_extend(delivery, terms->pointer, type_bytes(type), &all.pointer);
    borrowed_release(delivery->owners->context, terms);
    *terms = all;
    return status;
}

/* The user's arrays may have been written on any stream. */
ambi_status draft_begin(draft *self)
{
    TRY(given_check_value_type(self->term_type));
    TRY(host_csr_check_size(self->rows, self->cols));
    TRY(recording_forbids(self->context, "making a matrix"));
    TRY(streams_gather(self->context));
    ambi_range_push("assembling matrices");
    return AMBI_OK;
}

void draft_drop_inputs(draft *self)
{
    for (int i = 0; i < DRAFT_INPUTS; i++)
        borrowed_release(self->context, &self->inputs[i]);
}

static ambi_status hand_over_origin(origin *kept, ambi_matrix *matrix)
{
    if (kept->map.order.of == NULL && kept->map.starts.of == NULL && !kept->is_from_builder)
        return AMBI_OK;
    matrix->origin = memory_allocate(1, sizeof *matrix->origin);
    if (matrix->origin == NULL)
        return AMBI_ERROR_MEMORY;
    *matrix->origin = *kept;
    *kept = (origin){0};
    return AMBI_OK;
}

ambi_status draft_finish(draft *self, const void *terms, ambi_matrix **matrix)
{
    device_csr csr = {
        .type = options_type(&self->options, self->term_type),
        .rows = self->rows,
        .cols = self->cols,
        .entries = self->entries,
        .offsets = self->offsets.pointer,
        .columns = self->columns.pointer,
    };
    user_array given = user_array_of("values", terms, self->origin.terms, self->term_type);
    TRY(borrow_to_read(self->context, given, &self->values));
    TRY(terms_make_values(self->context, self->origin.map, self->term_type, &self->values, &csr));
    TRY(matrix_from_rows(self->context, &csr, self->layout, &self->options, matrix));
    return hand_over_origin(&self->origin, *matrix);
}

ambi_status draft_end(draft *self, ambi_status outcome, ambi_matrix **matrix)
{
    ambi_context *context = self->context;
    ambi_status waited = stream_finish(context->streams.active);
    draft_drop_inputs(self);
    context_release(context, self->keys.of);
    release_map(context, self->origin.map);
    borrowed_release(context, &self->offsets);
    borrowed_release(context, &self->columns);
    borrowed_release(context, &self->values);
    ambi_range_pop();
    if (outcome == AMBI_OK && waited == AMBI_OK)
        return AMBI_OK;
    ambi_matrix_destroy(*matrix);
    *matrix = NULL;
    return waited != AMBI_OK ? waited : outcome;
}
