/* What a matrix tells of itself. */
#include "sparse/assembly/origin.h"
#include "sparse/spread/spread.h"

#include <ambi/descriptor.h>

/* What has the format. */
static const ambi_matrix *local_part(const ambi_matrix *matrix)
{
    return matrix->spread != NULL ? matrix->spread->local : matrix;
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

int64_t ambi_matrix_total_nnz(const ambi_matrix *matrix)
{
    return matrix != NULL && matrix->spread != NULL ? matrix->spread->total_entries
                                                    : ambi_matrix_nnz(matrix);
}

const char *ambi_matrix_format(const ambi_matrix *matrix)
{
    return matrix != NULL ? local_part(matrix)->format->name : NULL;
}

const char *ambi_matrix_format_reason(const ambi_matrix *matrix)
{
    if (matrix == NULL)
        return NULL;
    const char *reason = local_part(matrix)->format_reason;
    return reason != NULL ? reason : "there was no choice to make";
}

int ambi_matrix_block_size(const ambi_matrix *matrix)
{
    if (matrix == NULL)
        return -1;
    return local_part(matrix)->storage.block;
}

int ambi_matrix_has_dictionary(const ambi_matrix *matrix)
{
    return matrix != NULL ? local_part(matrix)->storage.view.dictionary != NULL : -1;
}

// NOLINTNEXTLINE(misc-no-recursion): a companion's companion has none
int64_t ambi_matrix_bytes(const ambi_matrix *matrix)
{
    if (matrix == NULL)
        return -1;
    int64_t bytes = storage_bytes(&matrix->storage) + storage_bytes(&matrix->tail);
    if (matrix->spread != NULL)
        bytes = ambi_matrix_bytes(matrix->spread->local) + spread_border_bytes(matrix, false);
    bytes += matrix->origin != NULL ? matrix->origin->bytes : 0;
    for (const companion *each = matrix->companions; each < matrix->companions + OPERATION_COUNT;
         each++) {
        bytes += each->matrix != NULL ? ambi_matrix_bytes(each->matrix) : 0;
        bytes += each->sources != NULL ? matrix->entries * (int64_t)sizeof *each->sources : 0;
    }
    return bytes;
}

int64_t ambi_matrix_product_bytes(const ambi_matrix *matrix)
{
    if (matrix == NULL)
        return -1;
    const ambi_matrix *local = local_part(matrix);
    return storage_product_bytes(&local->storage) + storage_product_bytes(&local->tail) +
           (matrix->spread != NULL ? spread_border_bytes(matrix, true) : 0);
}
