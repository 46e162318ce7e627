/* A matrix whose entries lie on several processes. The local part is a matrix like any other, in
 * the format that suits it. The border is small, and stays in CSR. */
#ifndef SPARSE_SPREAD_SPREAD_H
#define SPARSE_SPREAD_SPREAD_H

#include "sparse/matrix.h"

typedef struct spread {
    ambi_matrix *local;
    device_csr border;
    int64_t border_row_count; /* that have entries */
    int32_t *border_rows;
    void *ghosts;          /* of x, in a product */
    int64_t total_entries; /* on all processes */
} spread;

/* Collective. As matrix_from_device_csr, which it is for the trivial layout. */
ambi_status matrix_from_rows(ambi_context *context, const device_csr *csr, layout lay,
                             const option_set *options, ambi_matrix **matrix);

/* These are what matrix.h's functions do for such a matrix. Its CSR has places for columns. */
ambi_status spread_apply(const ambi_matrix *a, const product_arguments *p);
ambi_status spread_to_device_csr(const ambi_matrix *a, device_csr *csr);
ambi_status spread_store_values(ambi_matrix *a, const void *values);
int64_t spread_border_bytes(const ambi_matrix *a, bool only_what_products_read);
void spread_destroy(ambi_context *context, spread *self);

#endif
