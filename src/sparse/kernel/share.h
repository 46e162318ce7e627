/* The `cpu` version of a kernel is a C function that does one thread's share, and returns its part
 * of any totals. Its file is built for each scalar type and each instruction set. */
#ifndef SPARSE_KERNEL_SHARE_H
#define SPARSE_KERNEL_SHARE_H

#include "sparse/kernel/arguments.h"

typedef struct share {
    int index;
    int count;
} share;

typedef struct totals {
    double of[MAX_TOTALS];
} totals;

typedef totals cpu_function(const void *arguments, share own);

/* Name and define this compilation's variant of `name`, such as vector_dot_f64_avx2. */
#define CPU_NAME(name) CPU_NAME_EXPANDED(name, CPU_VARIANT)
#define CPU_NAME_EXPANDED(name, variant) CPU_NAME_PASTED(name, variant)
#define CPU_NAME_PASTED(name, variant) name##_##variant
#define CPU_KERNEL(name)                                                                           \
    cpu_function CPU_NAME(name);                                                                   \
    totals CPU_NAME(name)

typedef struct span {
    int64_t begin;
    int64_t end;
} span;

/* An equal share of n elements, cut between cache lines. */
static inline span share_elements(share own, int64_t n)
{
    enum { GRAIN = 32 };
    int64_t grains = (n + GRAIN - 1) / GRAIN;
    int64_t begin = grains * own.index / own.count * GRAIN;
    int64_t end = grains * (own.index + 1) / own.count * GRAIN;
    return (span){begin < n ? begin : n, end < n ? end : n};
}

/* The first group of a share, where group g costs 1 + starts[g + 1] - starts[g]. */
static inline int64_t share_first_group(share own, const int64_t *starts, int64_t groups)
{
    int64_t target = (starts[groups] + groups) * own.index / own.count;
    int64_t low = 0;
    int64_t high = groups;
    while (low < high) {
        int64_t middle = low + (high - low) / 2;
        if (starts[middle] + middle < target)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* A share of rows or slices that holds an equal share of their entries. */
static inline span share_groups(share own, const int64_t *starts, int64_t groups)
{
    share next = {own.index + 1, own.count};
    return (span){share_first_group(own, starts, groups), share_first_group(next, starts, groups)};
}

#endif
