/* The arguments of the vector kernels. */
#ifndef SPARSE_VECTOR_ARGUMENTS_H
#define SPARSE_VECTOR_ARGUMENTS_H

#include "sparse/kernel/arguments.h"

/* `out` may be x or y itself. */
typedef struct vector_arguments {
    struct control control;
    int64_t n;
    scalar_value alpha;
    scalar_value beta;
    const void *x;
    const void *y;
    void *out;
} vector_arguments;

/* Blue's 2-norm (ACM TOMS 4, 1978) sums the squares of small, medium and large values apart, each
 * scaled by a power of two that keeps them within the range of a double. */
enum { NORM_SMALL, NORM_MEDIUM, NORM_LARGE };
#define NORM_SMALL_BELOW 0x1p-511
#define NORM_SMALL_SCALE 0x1p537
#define NORM_LARGE_ABOVE 0x1p486
#define NORM_LARGE_SCALE 0x1p-538

#endif
