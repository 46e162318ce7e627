/* The arguments of the kernels in inspect.cu. */
#ifndef SOLVE_ARGUMENTS_H
#define SOLVE_ARGUMENTS_H

#include "sparse/kernel/product.h"

/* A fixed bijection that scatters consecutive numbers. */
SHARED_FUNCTION uint32_t scramble(uint32_t x)
{
    x = (x ^ x >> 16) * 0x9e3779b1U;
    x = (x ^ x >> 15) * 0x85ebca77U;
    return x ^ x >> 16;
}

typedef struct random_arguments {
    struct control control;
    int64_t n;
    int64_t first; /* the number of element 0 */
    uint32_t seed;
    const void *diagonal; /* unless NULL, elements are divided by the root of its magnitude */
    void *out;
} random_arguments;

/* The totals of a look at the diagonal. */
enum { DIAGONAL_ZEROS, DIAGONAL_NEGATIVES, DIAGONAL_SLACK, DIAGONAL_SUMS };
enum { DIAGONAL_LARGEST, DIAGONAL_LARGEST_INVERSE, DIAGONAL_MAXIMA };

typedef struct diagonal_arguments {
    struct control control;
    int64_t n;
    const void *diagonal;
    const void *row_sums;
} diagonal_arguments;

/* Element i of vector v goes from i * step.row + v * step.vector to v * n + i. */
typedef struct given_arguments {
    struct control control;
    int64_t n;
    int count;
    strides step;
    const void *from;
    int dimensions; /* of coordinates */
    int is_single;
    double centre[3]; /* of the rotations */
    void *to;
} given_arguments;

#endif
