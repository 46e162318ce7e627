/* HLL on `cpu`: the rows of a slice are the SIMD lanes, and x is gathered. */
#include "sparse/hll/hll.h"
#include "sparse/kernel/gather.h"
#include "sparse/kernel/product_cpu.h"

_Static_assert(HLL_PADDING == -1, "gather skips this column");

CPU_KERNEL(hll_product)(const void *arguments, share own)
{
    const product_arguments *p = arguments;
    const int64_t *starts = p->a.parts[PART_STARTS];
    span slices = share_slices(own, &p->a);
    double energy = 0;
    for (int64_t s = slices.begin; s < slices.end; s++) {
        scalar sums[SLICE_ROWS] = {0};
        for (int64_t band = starts[s]; band < starts[s + 1]; band++) {
            const int32_t *columns = (const int32_t *)p->a.parts[PART_INDICES] + band * SLICE_ROWS;
            const scalar *values = (const scalar *)p->a.parts[PART_VALUES] + band * SLICE_ROWS;
            prefetch_ahead(columns, SLICE_ROWS * sizeof *columns);
            prefetch_ahead(values, SLICE_ROWS * sizeof *values);
            scalar x[SLICE_ROWS];
            gather(x, p->x, columns);
#pragma omp simd
            for (int i = 0; i < SLICE_ROWS; i++)
                sums[i] += values[i] * x[i];
        }
        energy += finish_slice(p, s * SLICE_ROWS, p->a.rows, sums);
    }
    return (totals){{energy}};
}
