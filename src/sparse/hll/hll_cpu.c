/* HLL on `cpu`: the rows of a slice are the SIMD lanes, and x is gathered. */
#include "sparse/hll/hll.h"
#include "sparse/kernel/gather.h"
#include "sparse/kernel/many_cpu.h"

_Static_assert(HLL_PADDING == -1, "gather skips this column");

CPU_KERNEL(hll_product)(const void *arguments, share own)
{
    const product_arguments *p = arguments;
    const int64_t *starts = p->a.parts[HLL_STARTS];
    span slices = share_groups(own, starts, blocks_of(p->a.rows, SLICE_ROWS));
    row_writer out = start_writing(p, own);
    for (int64_t s = slices.begin; s < slices.end; s++) {
        scalar sums[SLICE_ROWS] = {0};
        for (int64_t band = starts[s]; band < starts[s + 1]; band++) {
            const int32_t *columns = (const int32_t *)p->a.parts[HLL_COLUMNS] + band * SLICE_ROWS;
            const scalar *values = (const scalar *)p->a.values + band * SLICE_ROWS;
            prefetch_ahead(columns, SLICE_ROWS * sizeof *columns);
            prefetch_ahead(values, SLICE_ROWS * sizeof *values);
            scalar x[SLICE_ROWS];
            gather(x, p->x, columns);
#pragma omp simd
            for (int i = 0; i < SLICE_ROWS; i++)
                sums[i] += values[i] * x[i];
        }
        write_slice(&out, s * SLICE_ROWS, p->a.rows, sums);
    }
    return finish_writing(&out);
}

KERNEL_FUNCTION void multiply_rows(const product_arguments *p, span slices, vector_set x)
{
    const int64_t *starts = p->a.parts[HLL_STARTS];
    const int32_t *columns = p->a.parts[HLL_COLUMNS];
    int64_t end = lesser(slices.end * SLICE_ROWS, p->a.rows);
    for (int64_t row = slices.begin * SLICE_ROWS; row < end; row++) {
        const int64_t *bands = starts + row / SLICE_ROWS;
        row_sums sums = {{0}};
        for (int64_t band = bands[0]; band < bands[1]; band++) {
            int64_t slot = band * SLICE_ROWS + row % SLICE_ROWS;
            if (columns[slot] != HLL_PADDING)
                add_entry(&sums, ((const scalar *)p->a.values)[slot], x, columns[slot]);
        }
        write_sums(p, row, &sums, x.count, scalar_of(p->beta));
    }
}

CPU_KERNEL(hll_many)(const void *arguments, share own)
{
    const product_arguments *p = arguments;
    span slices = share_groups(own, p->a.parts[HLL_STARTS], blocks_of(p->a.rows, SLICE_ROWS));
    if (lies_by_columns(p))
        multiply_columns(p, own, CPU_NAME(hll_product));
    else if (has_full_rows(p))
        multiply_rows(p, slices, full_rows(p));
    else
        multiply_rows(p, slices, any_rows(p));
    return (totals){{0}};
}
