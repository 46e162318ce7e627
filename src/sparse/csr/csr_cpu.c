/* CSR on `cpu`: each thread takes rows that hold an equal share of the entries. */
#include "sparse/kernel/product_cpu.h"

/* Four sums at once, since an addition takes four cycles. */
KERNEL_FUNCTION scalar row_sum(const int32_t *columns, const scalar *values, int64_t length,
                               const scalar *x)
{
    scalar sums[4] = {0};
    int64_t k = 0;
    for (; k + 4 <= length; k += 4) {
        prefetch_ahead(columns + k, 1);
        prefetch_ahead(values + k, 1);
        for (int i = 0; i < 4; i++)
            sums[i] += values[k + i] * x[columns[k + i]];
    }
    for (; k < length; k++)
        sums[0] += values[k] * x[columns[k]];
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

CPU_KERNEL(csr_product)(const void *arguments, share own)
{
    const product_arguments *p = arguments;
    const int64_t *offsets = p->a.parts[PART_STARTS];
    const int32_t *columns = p->a.parts[PART_INDICES];
    const scalar *values = p->a.parts[PART_VALUES];
    span rows = share_groups(own, offsets, p->a.rows);
    double energy = 0;
    for (int64_t first = rows.begin; first < rows.end; first += SLICE_ROWS) {
        scalar sums[SLICE_ROWS] = {0};
        for (int64_t row = first; row < first + SLICE_ROWS && row < rows.end; row++)
            sums[row - first] = row_sum(columns + offsets[row], values + offsets[row],
                                        offsets[row + 1] - offsets[row], p->x);
        energy += finish_slice(p, first, rows.end, sums);
    }
    return (totals){{energy}};
}
