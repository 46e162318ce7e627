/* Norms of a matrix. */
#ifndef SPARSE_ALGEBRA_NORM_H
#define SPARSE_ALGEBRA_NORM_H

#include "sparse/device_csr.h"

#include <ambi/algebra.h>

/* Waits for its result. */
ambi_status csr_norm(ambi_context *context, const device_csr *a, ambi_matrix_norm_kind norm,
                     double *result);

#endif
