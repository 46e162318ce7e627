/* The arguments of every format's kernels. */
#ifndef SPARSE_KERNEL_PRODUCT_H
#define SPARSE_KERNEL_PRODUCT_H

#include "sparse/kernel/csr_view.h"
#include "sparse/kernel/dictionary.h"

enum {
    MOST_PARTS = 7,
    SLICE_ROWS = 32,  /* a warp, or a few SIMD registers */
    MOST_VECTORS = 8, /* in one pass over a matrix */
    PAIR_LANES = MOST_VECTORS / 2,
    VISIT_BATCH = 4, /* entries that a thread of a visit moves together */
};

/* A format decides in which *slot* of `values` each entry lies. Slots with no entry hold zero. */
typedef struct matrix_view {
    int64_t rows;
    int64_t cols;
    int64_t width;    /* the most entries of a row that are here; the rest are in a tail */
    int64_t *offsets; /* as in CSR, of whole rows */
    void *values;     /* scalars; or with a dictionary, its codes */
    struct dictionary *dictionary;
    void *parts[MOST_PARTS]; /* the pattern, in arrays that each format names */
    int64_t panels;
    int grain;     /* a size that the format chose, and names */
    int warp_bits; /* 2^this warps share a slice, in a format that can split one */
} matrix_view;

/* What building a pattern starts from, and fills in. */
typedef struct build_arguments {
    struct control control;
    device_csr from;
    matrix_view a;
} build_arguments;

/* Element i of vector v is at i * row + v * vector. */
typedef struct strides {
    int64_t row;
    int64_t vector;
} strides;

/* y = alpha A x + beta y, not reading y if beta is 0; and if wanted, totals = Re(x^H y). */
typedef struct product_arguments {
    struct control control;
    matrix_view a;
    scalar_value alpha;
    scalar_value beta;
    const void *x;
    void *y;
    int vectors;
    int in_pairs; /* a row of x is aligned pairs, which PAIR_LANES threads share out */
    strides x_step;
    strides y_step;
    int y_in_pairs;
    const void *addend; /* unless NULL, what beta multiplies in y's place; for one vector */
} product_arguments;

SHARED_FUNCTION const void *addend_of(const product_arguments *p)
{
    return p->addend != NULL ? p->addend : p->y;
}

SHARED_FUNCTION int is_single_product(const product_arguments *p)
{
    return p->vectors == 1 && p->x_step.row == 1 && p->y_step.row == 1;
}

typedef enum visit_task {
    VISIT_STORE,    /* takes the values of `csr` */
    VISIT_EXTRACT,  /* gives `csr` its columns and values */
    VISIT_DIAGONAL, /* sets csr.values[i] = a_ii where that is stored */
} visit_task;

/* A pass over all entries. `csr` has the offsets of the whole matrix. */
typedef struct visit_arguments {
    struct control control;
    matrix_view a;
    visit_task task;
    int64_t threads;
    device_csr csr;
} visit_arguments;

/* For a visit that takes one batch a thread, with the batch's slots BLOCK_THREADS apart: how many
 * threads it needs, and a thread's first slot. */
SHARED_FUNCTION int64_t spread_threads(int64_t slots)
{
    return blocks_of(slots, (int64_t)BLOCK_THREADS * VISIT_BATCH) * BLOCK_THREADS;
}

SHARED_FUNCTION int64_t spread_index(int64_t thread)
{
    return thread / BLOCK_THREADS * BLOCK_THREADS * VISIT_BATCH + thread % BLOCK_THREADS;
}

/* How many entries of a row the view holds. */
SHARED_FUNCTION int64_t held_length(const matrix_view *a, int64_t row)
{
    int64_t length = a->offsets[row + 1] - a->offsets[row];
    return length < a->width ? length : a->width;
}

#endif
