/* HDIA on `cpu`: the rows of a slice are the SIMD lanes, and each band is two contiguous loads. */
#include "sparse/hdia/hdia.h"
#include "sparse/kernel/product_cpu.h"

/* sums += values * x[column ... column + 31], where `present` has a bit. */
KERNEL_FUNCTION void add_band(scalar *restrict sums, const scalar *values, uint32_t present,
                              const scalar *x, int64_t column)
{
    if (present == UINT32_MAX) {
#pragma omp simd
        for (int i = 0; i < SLICE_ROWS; i++)
            sums[i] += values[i] * x[column + i];
    } else {
#pragma omp simd
        for (int i = 0; i < SLICE_ROWS; i++)
            sums[i] += values[i] * (present >> i & 1 ? x[column + i] : 0);
    }
}

CPU_KERNEL(hdia_product)(const void *arguments, share own)
{
    const product_arguments *p = arguments;
    const int64_t *starts = p->a.parts[PART_STARTS];
    const hdia_band *bands = p->a.parts[PART_INDICES];
    span slices = share_slices(own, &p->a);
    double energy = 0;
    for (int64_t s = slices.begin; s < slices.end; s++) {
        scalar sums[SLICE_ROWS] = {0};
        for (int64_t k = starts[s]; k < starts[s + 1]; k++) {
            const scalar *values = (const scalar *)p->a.parts[PART_VALUES] + k * SLICE_ROWS;
            prefetch_ahead(values, SLICE_ROWS * sizeof *values);
            add_band(sums, values, bands[k].present, p->x, s * SLICE_ROWS + bands[k].offset);
        }
        energy += finish_slice(p, s * SLICE_ROWS, p->a.rows, sums);
    }
    return (totals){{energy}};
}
