/* A matrix's life: from host CSR to its format on the device, and back. */
#include "sparse/matrix.h"

#include "base/error.h"
#include "base/memory.h"
#include "runtime/recording.h"

#include <ambi/trace.h>

enum { PARALLEL_ROWS = 8192 }; /* fewer are not worth threads */

static void free_parts(storage *on_host)
{
    for (int part = 0; part < PART_COUNT; part++)
        free(on_host->view.parts[part]);
}

/* On `cpu` the parts stay where they are, and change owner. */
static ambi_status upload(ambi_context *context, storage *on_host, storage *on_device)
{
    *on_device = *on_host;
    storage *emptied = context_is_host(context) ? on_host : on_device;
    for (int part = 0; part < PART_COUNT; part++)
        emptied->view.parts[part] = NULL;
    for (int part = 0; part < PART_COUNT; part++) {
        if (on_host->view.parts[part] == NULL)
            continue;
        void **target = &on_device->view.parts[part];
        TRY(context_allocate(context, AMBI_MEMORY_DEVICE, 1, on_host->bytes[part], target));
        TRY(context_copy_now(context, COPY_UPLOAD, *target, on_host->view.parts[part],
                             on_host->bytes[part]));
    }
    return AMBI_OK;
}

static ambi_status download(ambi_context *context, const storage *on_device, storage *on_host)
{
    for (int part = 0; part < PART_COUNT; part++) {
        TRY(storage_allocate(on_host, part, 1, on_device->bytes[part]));
        TRY(context_copy_now(context, COPY_DOWNLOAD, on_host->view.parts[part],
                             on_device->view.parts[part], on_device->bytes[part]));
    }
    return AMBI_OK;
}

static ambi_status build(ambi_matrix *self, host_csr *csr, const option_set *options,
                         storage *on_host)
{
    self->type = options_type(options, csr->type);
    self->entries = host_csr_entries(csr);
    TRY(host_csr_convert(csr, self->type));
    TRY(format_choose(csr, &options->of[OPTION_FORMAT], &self->format));
    TRY(self->format->from_csr(csr, on_host));
    return upload(self->context, on_host, &self->storage);
}

ambi_status matrix_create(ambi_context *context, host_csr *csr, const option_set *options,
                          ambi_matrix **matrix)
{
    TRY(recording_forbids(context, "making a matrix"));
    ambi_matrix *self = memory_allocate_zeroed(1, sizeof *self);
    if (self == NULL)
        return AMBI_ERROR_MEMORY;
    atomic_init(&self->references, 1);
    self->context = context_retain(context);
    storage on_host = {.view = {.rows = csr->rows, .cols = csr->cols}};
    ambi_range_push("converting matrices");
    ambi_status status = build(self, csr, options, &on_host);
    ambi_range_pop();
    free_parts(&on_host);
    if (status == AMBI_OK)
        *matrix = self;
    else
        ambi_matrix_destroy(self);
    return status;
}

ambi_matrix *matrix_retain(ambi_matrix *matrix)
{
    atomic_fetch_add(&matrix->references, 1);
    return matrix;
}

void ambi_matrix_destroy(ambi_matrix *matrix)
{
    if (matrix == NULL || atomic_fetch_sub(&matrix->references, 1) > 1)
        return;
    if (context_is_host(matrix->context))
        free_parts(&matrix->storage);
    else
        for (int part = 0; part < PART_COUNT; part++)
            context_release(matrix->context, matrix->storage.view.parts[part]);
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

static ambi_status read_rows(const format *how, const matrix_view *on_host, host_csr *csr)
{
    size_t size = type_bytes(csr->type);
#pragma omp parallel for schedule(static) if (csr->rows > PARALLEL_ROWS)
    for (int64_t row = 0; row < csr->rows; row++)
        csr->offsets[row + 1] = how->read_row(on_host, size, row, NULL, NULL);
    TRY(host_csr_allocate_entries(csr));
#pragma omp parallel for schedule(static) if (csr->rows > PARALLEL_ROWS)
    for (int64_t row = 0; row < csr->rows; row++)
        how->read_row(on_host, size, row, csr->columns + csr->offsets[row],
                      (char *)csr->values + (size_t)csr->offsets[row] * size);
    return AMBI_OK;
}

ambi_status matrix_to_host(const ambi_matrix *matrix, host_csr *csr)
{
    const matrix_view *view = &matrix->storage.view;
    TRY(host_csr_create(csr, matrix->type, view->rows, view->cols));
    if (context_is_host(matrix->context))
        return read_rows(matrix->format, view, csr);
    storage on_host = {.view = {.rows = view->rows, .cols = view->cols}};
    ambi_status status = download(matrix->context, &matrix->storage, &on_host);
    if (status == AMBI_OK)
        status = read_rows(matrix->format, &on_host.view, csr);
    free_parts(&on_host);
    return status;
}

ambi_context *ambi_matrix_context(const ambi_matrix *matrix)
{
    return matrix != NULL ? matrix->context : NULL;
}

ambi_type ambi_matrix_type(const ambi_matrix *matrix)
{
    return matrix != NULL ? matrix->type : AMBI_RECORD;
}

int64_t ambi_matrix_rows(const ambi_matrix *matrix)
{
    return matrix != NULL ? matrix->storage.view.rows : -1;
}

int64_t ambi_matrix_cols(const ambi_matrix *matrix)
{
    return matrix != NULL ? matrix->storage.view.cols : -1;
}

int64_t ambi_matrix_nnz(const ambi_matrix *matrix)
{
    return matrix != NULL ? matrix->entries : -1;
}

const char *ambi_matrix_format(const ambi_matrix *matrix)
{
    return matrix != NULL ? matrix->format->name : NULL;
}

int64_t ambi_matrix_bytes(const ambi_matrix *matrix)
{
    if (matrix == NULL)
        return -1;
    size_t bytes = 0;
    for (int part = 0; part < PART_COUNT; part++)
        bytes += matrix->storage.bytes[part];
    return (int64_t)bytes;
}
