/* A matrix's life: from CSR to its format, through new values, and back. */
#include "sparse/matrix.h"

#include "base/common.h"
#include "base/error.h"
#include "base/memory.h"
#include "runtime/recording.h"
#include "sparse/assembly/origin.h"
#include "sparse/spread/spread.h"
#include "sparse/values.h"

#include <ambi/descriptor.h>

static ambi_status build(ambi_matrix *self, const blueprint *plan)
{
    const device_csr *csr = &plan->csr;
    storage *head = &self->storage;
    TRY(storage_begin(head, csr->rows, csr->cols));
    TRY(context_copy(self->context, COPY_ON_DEVICE, head->view.offsets, csr->offsets,
                     (size_t)(csr->rows + 1) * sizeof *csr->offsets));
    TRY(self->format->build(plan, head));
    TRY(values_create(head, csr, self->may_be_coded && self->format->takes_dictionary));
    TRY(tail_build(plan, head, &self->tail));
    if (self->tail.slots > 0)
        TRY(values_create(&self->tail, csr, false));
    return self->format->prepare != NULL ? self->format->prepare(head) : AMBI_OK;
}

ambi_status matrix_allocate(ambi_context *context, ambi_type type, const format *how,
                            ambi_matrix **matrix)
{
    ambi_matrix *self = *matrix = memory_allocate_zeroed(1, sizeof *self);
    if (self == NULL)
        return AMBI_ERROR_MEMORY;
    atomic_init(&self->references, 1);
    self->context = context_retain(context);
    self->type = type;
    self->format = how;
    self->storage = self->tail = (storage){.context = context, .type = type};
    return AMBI_OK;
}

ambi_status matrix_build(ambi_context *context, const blueprint *plan, const format *how,
                         bool may_be_coded, ambi_matrix **matrix)
{
    ambi_matrix *self = NULL;
    TRY(matrix_allocate(context, plan->csr.type, how, &self));
    self->entries = plan->csr.entries;
    self->may_be_coded = may_be_coded;
    ambi_status status = build(self, plan);
    if (status == AMBI_OK)
        *matrix = self;
    else
        ambi_matrix_destroy(self);
    return status;
}

ambi_status matrix_create(ambi_context *context, host_csr *csr, layout lay,
                          const option_set *options, ambi_matrix **matrix)
{
    TRY(recording_forbids(context, "making a matrix"));
    TRY(host_csr_convert(csr, options_type(options, csr->type)));
    device_csr there = {csr->type,    csr->rows,    csr->cols,  host_csr_entries(csr),
                        csr->offsets, csr->columns, csr->values};
    if (context_is_host(context))
        return matrix_from_rows(context, &there, lay, options, matrix);
    ambi_status status = device_csr_upload(context, csr, &there);
    if (status == AMBI_OK)
        status = matrix_from_rows(context, &there, lay, options, matrix);
    device_csr_destroy(context, &there);
    return status;
}

ambi_matrix *matrix_retain(ambi_matrix *matrix)
{
    atomic_fetch_add(&matrix->references, 1);
    return matrix;
}

// NOLINTNEXTLINE(misc-no-recursion): a companion's companion has none
void ambi_matrix_destroy(ambi_matrix *matrix)
{
    if (matrix == NULL || atomic_fetch_sub(&matrix->references, 1) > 1)
        return;
    for (int i = 0; i < OPERATION_COUNT; i++) {
        ambi_matrix_destroy(matrix->companions[i].matrix);
        context_release(matrix->context, matrix->companions[i].sources);
    }
    if (matrix->format->destroy != NULL)
        matrix->format->destroy(&matrix->storage);
    storage_clear(&matrix->storage);
    storage_clear(&matrix->tail);
    origin_destroy(matrix->context, matrix->origin);
    context_release(matrix->context, matrix->null_space.values);
    context_release(matrix->context, matrix->near_null_space.values);
    spread_destroy(matrix->context, matrix->spread);
    layout_destroy(&matrix->layout);
    ambi_descriptor_destroy(matrix->row_descriptor);
    ambi_descriptor_destroy(matrix->col_descriptor);
    context_let_go(matrix->context);
    free(matrix);
}

static void end_hold(ambi_context *context, void *matrix)
{
    (void)context;
    ambi_matrix_destroy(matrix);
}

void matrix_hold(const ambi_matrix *matrix)
{
    ambi_recording *recording = matrix->context->recording;
    if (recording != NULL && recording_hold(recording, (void *)matrix, end_hold))
        matrix_retain((ambi_matrix *)matrix);
}

ambi_status matrix_require_entries(const ambi_matrix *a)
{
    if (!matrix_is_function(a))
        return AMBI_OK;
    return FAIL(AMBI_ERROR_ARGUMENT, "this needs the matrix's entries, and the matrix is a "
                                     "function, which only multiplies one vector at a time");
}

ambi_status matrix_require_whole(const ambi_matrix *a, const char *call)
{
    if (a->spread == NULL)
        return AMBI_OK;
    return FAIL(AMBI_ERROR_ARGUMENT,
                "%s takes one process's matrix, and this one is on several; "
                "ambi_matrix_gather brings it together",
                call);
}

ambi_status matrix_require_aligned(const ambi_matrix *a, const char *what)
{
    if (matrix_is_aligned(a) ||
        (matrix_team(a) == NULL && matrix_total_rows(a) != matrix_total_cols(a)))
        return AMBI_OK;
    return FAIL(AMBI_ERROR_ARGUMENT,
                "%s needs one descriptor for the rows and the columns, and this matrix has two",
                what);
}

/* The matrix's sizes and offsets, with some array as its values. */
static device_csr outline_of(const ambi_matrix *matrix, const void *values)
{
    const matrix_view *view = &matrix->storage.view;
    return (device_csr){.type = matrix->type,
                        .rows = view->rows,
                        .cols = view->cols,
                        .entries = matrix->entries,
                        .offsets = view->offsets,
                        .values = (void *)values};
}

static ambi_status visit(const ambi_matrix *matrix, visit_task task, const device_csr *csr)
{
    TRY(storage_visit(&matrix->storage, task, csr));
    return storage_visit(&matrix->tail, task, csr);
}

/* Replays on other streams may use the old values before, and the new ones after. The companions
 * go first, since a failure must leave the matrix itself as it was. */
ambi_status matrix_store_values(ambi_matrix *matrix, const void *values)
{
    device_csr csr = outline_of(matrix, values);
    TRY(matrix_require_entries(matrix));
    if (matrix->spread != NULL)
        return spread_store_values(matrix, values);
    TRY(streams_gather(matrix->context));
    if (matrix->is_recorded)
        TRY(matrix_update_companions(matrix, values));
    TRY(values_replace(&matrix->storage, &csr));
    TRY(values_replace(&matrix->tail, &csr));
    matrix->version++;
    return streams_scatter(matrix->context);
}

ambi_status matrix_diagonal(const ambi_matrix *a, void *diagonal)
{
    TRY(matrix_require_aligned(a, "the diagonal"));
    a = a->spread != NULL ? a->spread->local : a;
    device_csr csr = outline_of(a, diagonal);
    TRY(matrix_require_entries(a));
    matrix_hold(a);
    TRY(context_zero(a->context, diagonal,
                     (size_t)min64(csr.rows, csr.cols) * type_bytes(a->type)));
    return visit(a, VISIT_DIAGONAL, &csr);
}

ambi_status matrix_to_device_csr(const ambi_matrix *matrix, device_csr *csr)
{
    const matrix_view *view = &matrix->storage.view;
    *csr = (device_csr){0};
    TRY(matrix_require_entries(matrix));
    if (matrix->spread != NULL)
        return spread_to_device_csr(matrix, csr);
    TRY(device_csr_create(matrix->context, matrix->type, view->rows, view->cols, csr));
    csr->entries = matrix->entries;
    TRY(device_csr_allocate_entries(matrix->context, csr));
    TRY(context_copy(matrix->context, COPY_ON_DEVICE, csr->offsets, view->offsets,
                     (size_t)(view->rows + 1) * sizeof *view->offsets));
    return visit(matrix, VISIT_EXTRACT, csr);
}

ambi_status matrix_to_host(const ambi_matrix *matrix, host_csr *csr)
{
    *csr = (host_csr){0};
    TRY(recording_forbids(matrix->context, "reading a matrix"));
    device_csr there;
    ambi_status status = matrix_to_device_csr(matrix, &there);
    if (status == AMBI_OK)
        status = device_csr_download(matrix->context, &there, csr);
    device_csr_destroy(matrix->context, &there);
    return status;
}
