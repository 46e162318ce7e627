/* What host code, GPU kernels and their `cpu` versions agree on. A kernel takes one struct, which
 * begins with a `control`, and whose layout is the same for every scalar type. */
#ifndef SPARSE_KERNEL_ARGUMENTS_H
#define SPARSE_KERNEL_ARGUMENTS_H

#include <stddef.h>
#include <stdint.h>

/* A function for both C and kernels. */
#ifdef __cplusplus
#define SHARED_FUNCTION static __device__ __forceinline__
#else
#define SHARED_FUNCTION static inline
#endif

enum {
    WARP_BITS = 5,
    WARP = 1 << WARP_BITS,
    BLOCK_THREADS = 256,
    BLOCK_WARPS = BLOCK_THREADS / WARP,
    ELEMENTS_PER_THREAD = 4, /* on an H100, 2 makes a CG iteration 4% slower */
    BLOCK_ELEMENTS = BLOCK_THREADS * ELEMENTS_PER_THREAD,
    MAX_TOTALS = 8,
    MAX_REDUCING_BLOCKS = 4096, /* on an H100, fewer lose locality and more lose time in meeting */
};

SHARED_FUNCTION int64_t lesser(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

SHARED_FUNCTION int64_t greater(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

SHARED_FUNCTION int64_t blocks_of(int64_t count, int64_t size)
{
    return (count + size - 1) / size;
}

/* The i-th of a fixed sample of [0, n) that follows no period of the data. */
SHARED_FUNCTION int64_t sample_index(int64_t i, int64_t n)
{
    uint64_t mixed = (uint64_t)(i + 1) * 0x9e3779b97f4a7c15U;
    return (int64_t)((mixed ^ mixed >> 29) % (uint64_t)n);
}

/* Where the blocks of one launch meet. `arrivals` is 0 between launches. */
typedef struct meeting {
    double totals[MAX_TOTALS]; /* for results that go straight to the host */
    unsigned arrivals;
    double partials[MAX_TOTALS][MAX_REDUCING_BLOCKS];
} meeting;

/* Its pointers are to device memory. The caller may set the first four members. */
typedef struct control {
    const int
        *skip; /* if it points to anything but 0, a product or a solver's kernel does nothing */
    double *totals;  /* where a reduction leaves its results; NULL if none are wanted */
    int backward;    /* go from the end, where the previous kernel has left the cache warm */
    int adds;        /* to the totals that are there */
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
