/* CSR on `cpu`: each thread takes rows that hold an equal share of the entries. */
#include "sparse/csr/csr.h"
#include "sparse/kernel/many_cpu.h"
#include "sparse/kernel/visit_cpu.h"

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

KERNEL_FUNCTION scalar sum_of(const product_arguments *p, int64_t row)
{
    int64_t first = p->a.offsets[row];
    return row_sum((const int32_t *)p->a.parts[CSR_COLUMNS] + first,
                   (const scalar *)p->a.values + first, p->a.offsets[row + 1] - first, p->x);
}

KERNEL_FUNCTION double add_tail(const product_arguments *p, span rows)
{
    const int32_t *numbers = p->a.parts[TAIL_ROWS];
    double energy = 0;
    for (int64_t row = rows.begin; row < rows.end; row++) {
        scalar gain = scalar_of(p->alpha) * sum_of(p, row);
        ((scalar *)p->y)[numbers[row]] += gain;
        if (p->control.totals != NULL)
            energy += dot_re(((const scalar *)p->x)[numbers[row]], gain);
    }
    return energy;
}

CPU_KERNEL(csr_product)(const void *arguments, share own)
{
    const product_arguments *p = arguments;
    span rows = share_groups(own, p->a.offsets, p->a.rows);
    if (p->a.parts[TAIL_ROWS] != NULL)
        return (totals){{add_tail(p, rows)}};
    row_writer out = start_writing(p, own);
    for (int64_t first = rows.begin; first < rows.end; first += SLICE_ROWS) {
        scalar sums[SLICE_ROWS] = {0};
        for (int64_t row = first; row < first + SLICE_ROWS && row < rows.end; row++)
            sums[row - first] = sum_of(p, row);
        write_slice(&out, first, rows.end, sums);
    }
    return finish_writing(&out);
}

KERNEL_FUNCTION void multiply_rows(const product_arguments *p, span rows, vector_set x)
{
    enum { AHEAD = 16 };
    const int32_t *columns = p->a.parts[CSR_COLUMNS];
    const int32_t *numbers = p->a.parts[TAIL_ROWS];
    int64_t last = p->a.offsets[p->a.rows] - 1;
    for (int64_t row = rows.begin; row < rows.end; row++) {
        row_sums sums = {{0}};
        for (int64_t k = p->a.offsets[row]; k < p->a.offsets[row + 1]; k++) {
            __builtin_prefetch(x.first + columns[lesser(k + AHEAD, last)] * x.step.row);
            add_entry(&sums, ((const scalar *)p->a.values)[k], x, columns[k]);
        }
        if (numbers != NULL)
            write_sums(p, numbers[row], &sums, x.count, 1);
        else
            write_sums(p, row, &sums, x.count, scalar_of(p->beta));
    }
}

CPU_KERNEL(csr_many)(const void *arguments, share own)
{
    const product_arguments *p = arguments;
    span rows = share_groups(own, p->a.offsets, p->a.rows);
    if (has_full_rows(p))
        multiply_rows(p, rows, full_rows(p));
    else
        multiply_rows(p, rows, any_rows(p));
    return (totals){{0}};
}

CPU_KERNEL(csr_visit)(const void *arguments, share own)
{
    const visit_arguments v = *(const visit_arguments *)arguments;
    const int32_t *columns = v.a.parts[CSR_COLUMNS];
    const int32_t *tail_rows = v.a.parts[TAIL_ROWS];
    const int64_t *tail_positions = v.a.parts[TAIL_POSITIONS];
    span rows = share_groups(own, v.a.offsets, v.a.rows);
    for (int64_t i = rows.begin; i < rows.end; i++) {
        int64_t row = tail_rows != NULL ? tail_rows[i] : i;
        int64_t position = tail_rows != NULL ? tail_positions[i] : v.a.offsets[i];
        for (int64_t slot = v.a.offsets[i], end = v.a.offsets[i + 1]; slot < end; slot++)
            visit_entry(&v, row, columns[slot], slot, position++);
    }
    return (totals){0};
}
