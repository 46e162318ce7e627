/* Vector operations on device memory. Outputs may be inputs, but must not overlap them in part. */
#ifndef SPARSE_VECTOR_VECTOR_H
#define SPARSE_VECTOR_VECTOR_H

#include "sparse/routine.h"

#include <ambi/vector.h>

/* What the vectors of one computation have in common. */
typedef struct vector_space {
    ambi_context *context;
    ambi_type type;
    int64_t length;
} vector_space;

ambi_status vector_allocate(vector_space space, void **x);

/* Queues a routine whose kernel goes through each_element. */
ambi_status vector_run(vector_space space, const routine *kernel, control *arguments);

ambi_status vector_copy(vector_space space, const void *x, void *y);
ambi_status vector_fill(vector_space space, number value, void *x);

/* y = alpha x + beta y, without reading a term whose factor is 0. */
ambi_status vector_axpby(vector_space space, number alpha, const void *x, number beta, void *y);
ambi_status vector_multiply(vector_space space, const void *x, const void *y, void *z);

/* These wait for their results. */
ambi_status vector_dot(vector_space space, const void *x, const void *y, number *result);
ambi_status vector_norm(vector_space space, const void *x, ambi_norm norm, double *result);

#endif
