/* Changes to a matrix's values by diagonal matrices, which are vectors in device memory. */
#ifndef SPARSE_ALGEBRA_SCALE_H
#define SPARSE_ALGEBRA_SCALE_H

#include "base/types.h"
#include "sparse/device_csr.h"

/* A = alpha A */
ambi_status csr_scale(ambi_context *context, number alpha, device_csr *a);

/* A = diag(left) A diag(right), where NULL is the identity. */
ambi_status csr_scale_rows_cols(ambi_context *context, const void *left, device_csr *a,
                                const void *right);

/* A = A + alpha diag(d), where NULL is the identity. It waits for csr_require_diagonal. */
ambi_status csr_add_diagonal(ambi_context *context, number alpha, const void *d, device_csr *a);

/* Waits, and refuses a matrix that does not store its diagonal in the rows where `wanted` is not
 * 0; or in all, if that is NULL. The message counts rows from `base`. */
ambi_status csr_require_diagonal(ambi_context *context, const device_csr *a, const uint64_t *wanted,
                                 int64_t base);

#endif
