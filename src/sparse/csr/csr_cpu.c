/* CSR on `cpu`: each thread takes rows that hold an equal share of the entries. */
#include "sparse/kernel/product_cpu.h"

/* An addition takes four cycles, so a long row keeps four sums. A short one overlaps with the next
 * row instead, and has one loop end to mispredict rather than two. */
enum { CHAINS = 4, LONG_ROW = 32 };

KERNEL_FUNCTION scalar row_sum(const int32_t *columns, const scalar *values, int64_t length,
                               const scalar *x)
{
    prefetch_ahead(columns, CACHE_LINE);
    prefetch_ahead(values, 2 * CACHE_LINE);
    scalar sum = 0;
    int64_t k = 0;
    if (length >= LONG_ROW) {
        scalar sums[CHAINS] = {0};
        for (; k + CHAINS <= length; k += CHAINS) {
            prefetch_ahead(columns + k, CACHE_LINE);
            prefetch_ahead(values + k, CACHE_LINE);
            for (int i = 0; i < CHAINS; i++)
                sums[i] += values[k + i] * x[columns[k + i]];
        }
        sum = (sums[0] + sums[1]) + (sums[2] + sums[3]);
    }
    for (; k < length; k++)
        sum += values[k] * x[columns[k]];
    return sum;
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
