/* Vector operations on device memory. Outputs may be inputs, but must not overlap them in part. */
#ifndef SPARSE_VECTOR_VECTOR_H
#define SPARSE_VECTOR_VECTOR_H

#include "sparse/layout/partition.h"
#include "sparse/routine.h"

#include <ambi/vector.h>

/* What the vectors of one computation have in common. */
typedef struct vector_space {
    ambi_context *context;
    ambi_type type;
    int64_t length;          /* of this process's part */
    const partition *owners; /* NULL if that is all; else dots and norms are collective */
} vector_space;

static inline vector_space space_on(ambi_context *context, ambi_type type, int64_t length)
{
    return (vector_space){context, type, length, NULL};
}

static inline int64_t space_total(vector_space space)
{
    return space.owners != NULL ? space.owners->total : space.length;
}

static inline int64_t space_first(vector_space space)
{
    return space.owners != NULL ? space.owners->first : 0;
}

ambi_status vector_allocate(vector_space space, void **x);

/* Queues a routine whose kernel goes through each_element. */
ambi_status vector_run(vector_space space, const routine *kernel, control *arguments);

ambi_status vector_copy(vector_space space, const void *x, void *y);
ambi_status vector_fill(vector_space space, number value, void *x);

/* y = alpha x + beta y, without reading a term whose factor is 0. */
ambi_status vector_axpby(vector_space space, number alpha, const void *x, number beta, void *y);
ambi_status vector_multiply(vector_space space, const void *x, const void *y, void *z);

/* These wait for their results. The first is routine_reduce, over all processes. */
ambi_status vector_reduce(vector_space space, const routine *kernel, workload work,
                          control *arguments, totals *results);
ambi_status vector_dot(vector_space space, const void *x, const void *y, number *result);
ambi_status vector_norm(vector_space space, const void *x, ambi_norm norm, double *result);

#endif
