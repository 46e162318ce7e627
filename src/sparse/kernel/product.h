/* The arguments of every format's kernels. */
#ifndef SPARSE_KERNEL_PRODUCT_H
#define SPARSE_KERNEL_PRODUCT_H

#include "sparse/kernel/arguments.h"

/* The arrays that a matrix is made of. Each format says what it keeps in them. */
enum { PART_STARTS, PART_INDICES, PART_VALUES, PART_TILES, PART_COUNT };

/* HLL and HDIA work on slices of this many rows: a warp, or a few SIMD registers. */
enum { SLICE_ROWS = 32 };

typedef struct matrix_view {
    int64_t rows;
    int64_t cols;
    int64_t pieces; /* of work, each for one block */
    void *parts[PART_COUNT];
} matrix_view;

/* y = alpha A x + beta y, not reading y if beta is 0; and if wanted, totals = Re(x^H y). */
typedef struct product_arguments {
    struct control control;
    matrix_view a;
    scalar_value alpha;
    scalar_value beta;
    const void *x;
    void *y;
} product_arguments;

/* out = the diagonal of a square A, with 0 where nothing is stored */
typedef struct diagonal_arguments {
    struct control control;
    matrix_view a;
    void *out;
} diagonal_arguments;

#endif
