#include "host_matrix.h"

#include <stdlib.h>

int host_matrix_create(const ambi_matrix *a, host_matrix *self)
{
    size_t entries = (size_t)ambi_matrix_nnz(a);
    *self = (host_matrix){
        .type = ambi_matrix_type(a), .rows = ambi_matrix_rows(a), .cols = ambi_matrix_cols(a)};
    self->offsets = calloc((size_t)self->rows + 1, sizeof *self->offsets);
    self->columns = calloc(entries + 1, sizeof *self->columns);
    self->values = calloc(entries + 1, (size_t)ambi_type_size(self->type));
    if (self->offsets == NULL || self->columns == NULL || self->values == NULL)
        return complain(EXIT_BROKEN, "the host has no memory for a copy of %zu entries", entries);
    return exit_status(ambi_matrix_to_csr(a, self->offsets, self->columns, self->values));
}

void host_matrix_destroy(host_matrix *self)
{
    free(self->offsets);
    free(self->columns);
    free(self->values);
}
