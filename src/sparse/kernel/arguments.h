/* What host code, GPU kernels and their `cpu` versions agree on. A kernel takes one struct, which
 * begins with a `control`, and whose layout is the same for every scalar type. */
#ifndef SPARSE_KERNEL_ARGUMENTS_H
#define SPARSE_KERNEL_ARGUMENTS_H

#include <stddef.h>
#include <stdint.h>

enum {
    BLOCK_THREADS = 256,
    ELEMENTS_PER_THREAD = 4, /* on an H100, 2 makes a CG iteration 4% slower */
    BLOCK_ELEMENTS = BLOCK_THREADS * ELEMENTS_PER_THREAD,
    MAX_TOTALS = 3,
    MAX_REDUCING_BLOCKS = 4096, /* on an H100, fewer lose locality and more lose time in meeting */
};

/* Where the blocks of one launch meet. `arrivals` is 0 between launches. */
typedef struct meeting {
    double totals[MAX_TOTALS]; /* for results that go straight to the host */
    unsigned arrivals;
    double partials[MAX_TOTALS][MAX_REDUCING_BLOCKS];
} meeting;

/* Its pointers are to device memory. The caller may set the first three members. */
typedef struct control {
    const int *skip; /* if it points to anything but 0, a product does nothing */
    double *totals;  /* where a reduction leaves its results; NULL if none are wanted */
    int backward;    /* go from the end, where the previous kernel has left the cache warm */
    unsigned pieces; /* of work, as the kernel defines them */
    unsigned pieces_per_block;
    struct meeting *meeting;
} control;

/* A scalar in the kernel's own type. */
typedef union scalar_value {
    float f32[2];
    double f64[2];
} scalar_value;

#endif
