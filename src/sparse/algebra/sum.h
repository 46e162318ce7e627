/* C = alpha A + beta B, on the union of the patterns. A thread for each entry finds its place in
 * the other matrix by bisection, and from that its position in C. */
#ifndef SPARSE_ALGEBRA_SUM_H
#define SPARSE_ALGEBRA_SUM_H

#include "base/types.h"
#include "sparse/device_csr.h"

/* A and B have one shape and type. A term whose factor is 0 gives only its pattern. It waits, and
 * the caller destroys `c` in any case. */
ambi_status csr_sum(ambi_context *context, number alpha, const device_csr *a, number beta,
                    const device_csr *b, device_csr *c);

#endif
