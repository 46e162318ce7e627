/* What a matrix tells of itself. */
#include "sparse/assembly/origin.h"
#include "sparse/matrix.h"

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

int ambi_matrix_block_size(const ambi_matrix *matrix)
{
    if (matrix == NULL)
        return -1;
    return matrix->storage.block;
}

int ambi_matrix_has_dictionary(const ambi_matrix *matrix)
{
    return matrix != NULL ? matrix->storage.view.dictionary != NULL : -1;
}

// NOLINTNEXTLINE(misc-no-recursion): a companion's companion has none
int64_t ambi_matrix_bytes(const ambi_matrix *matrix)
{
    if (matrix == NULL)
        return -1;
    int64_t bytes = storage_bytes(&matrix->storage) + storage_bytes(&matrix->tail);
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
    return storage_product_bytes(&matrix->storage) + storage_product_bytes(&matrix->tail);
}
