/* What the formats' `cpu` kernels share. Each sums a slice of rows, then finishes it. */
#ifndef SPARSE_KERNEL_PRODUCT_CPU_H
#define SPARSE_KERNEL_PRODUCT_CPU_H

#include "sparse/kernel/product.h"
#include "sparse/kernel/scalar.h"
#include "sparse/kernel/share.h"

enum {
    CACHE_LINE = 64,
    PREFETCH_BYTES = 8192, /* and into L2 alone: 2 kB ahead into L1 costs HDIA 12% on Zen 4 */
    INTO_L2 = 2,
};

/* Asks for the bytes of a stream that lie some way ahead of [address, address + bytes). */
KERNEL_FUNCTION void prefetch_ahead(const void *address, int bytes)
{
    for (int line = 0; line < bytes; line += CACHE_LINE)
        __builtin_prefetch((const char *)address + PREFETCH_BYTES + line, 0, INTO_L2);
}

KERNEL_FUNCTION double finish_rows(const product_arguments *p, int64_t first, int count,
                                   const scalar *sums)
{
    scalar alpha = scalar_of(p->alpha);
    scalar beta = scalar_of(p->beta);
    scalar *y = (scalar *)p->y + first;
    if (scalar_is_zero(beta)) {
#pragma omp simd
        for (int i = 0; i < count; i++)
            y[i] = alpha * sums[i];
    } else {
#pragma omp simd
        for (int i = 0; i < count; i++)
            y[i] = alpha * sums[i] + beta * y[i];
    }
    double energy = 0;
    if (p->control.totals != NULL) {
        const scalar *x = (const scalar *)p->x + first;
#pragma omp simd reduction(+ : energy)
        for (int i = 0; i < count; i++)
            energy += dot_re(x[i], y[i]);
    }
    return energy;
}

/* Stores a slice of y from row `first`, as far as `end`; returns its part of the total. */
KERNEL_FUNCTION double finish_slice(const product_arguments *p, int64_t first, int64_t end,
                                    const scalar sums[SLICE_ROWS])
{
    if (end - first >= SLICE_ROWS)
        return finish_rows(p, first, SLICE_ROWS, sums);
    return finish_rows(p, first, (int)(end - first), sums);
}

KERNEL_FUNCTION span share_slices(share own, const matrix_view *a)
{
    return share_groups(own, a->parts[PART_STARTS], (a->rows + SLICE_ROWS - 1) / SLICE_ROWS);
}

#endif
