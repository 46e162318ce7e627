/* Operations through a permutation matrix. They wait. */
#ifndef SPARSE_ALGEBRA_PERMUTE_H
#define SPARSE_ALGEBRA_PERMUTE_H

#include "sparse/device_csr.h"

/* b_ij = a(order[i], order[j]), for a square A. The caller destroys `b` in any case. */
ambi_status csr_permute(ambi_context *context, const device_csr *a, const int64_t *order,
                        device_csr *b);

/* Gives a square A a stored zero wherever its diagonal has no entry. */
ambi_status csr_store_diagonal(ambi_context *context, device_csr *a);

#endif
