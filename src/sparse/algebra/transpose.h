/* T = A^T or A^H, by a stable sort of the entries by column. On `cpu` that is a counting sort,
 * unless the threads' counters would outnumber the entries. */
#ifndef SPARSE_ALGEBRA_TRANSPOSE_H
#define SPARSE_ALGEBRA_TRANSPOSE_H

#include "sparse/device_csr.h"

/* The caller destroys `t` in any case. Unless `sources` is NULL, it gets the position in `a` of
 * each entry of `t`, in device memory that the caller releases; or NULL after a failure. */
ambi_status csr_transpose(ambi_context *context, const device_csr *a, bool conjugate, device_csr *t,
                          int64_t **sources);

/* to[k] = from[sources[k]], or its conjugate: new values for a transpose. */
ambi_status csr_transpose_values(ambi_context *context, ambi_type type, int64_t entries,
                                 const int64_t *sources, bool conjugate, const void *from,
                                 void *to);

#endif
