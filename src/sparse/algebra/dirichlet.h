/* Imposing x[D] = g on the system A x = b. */
#ifndef SPARSE_ALGEBRA_DIRICHLET_H
#define SPARSE_ALGEBRA_DIRICHLET_H

#include "sparse/device_csr.h"
#include "sparse/given/indices.h"

/* Its pointers are to device memory. Where an index is repeated, the last one counts. */
typedef struct dirichlet_conditions {
    int64_t count;
    integers indices;
    int64_t base;
    const void *g; /* NULL for zeros */
    double diagonal;
    bool clears_columns;
} dirichlet_conditions;

/* A is square, and b may be NULL. It waits for its checks, which come before any change. Writing b
 * is its last step. */
ambi_status csr_impose_dirichlet(ambi_context *context, const dirichlet_conditions *conditions,
                                 device_csr *a, void *b);

#endif
