/* The kernel of sums.cu, for `cpu`: a thread a row, however heavy. */
#include "sparse/algebra/spgemm/rows_cpu.h"

static void sum_row(const spgemm_operands *of, int64_t row)
{
    const scalar *a_values = of->a.values;
    const scalar *b_values = of->b.values;
    scalar *sums = of->c.values;
    for (span c = row_span(&of->c, row); c.begin < c.end; c.begin++)
        sums[c.begin] = SCALAR_ZERO;
    for (span a = row_span(&of->a, row); a.begin < a.end; a.begin++) {
        for (span b = row_span(&of->b, of->a.columns[a.begin]); b.begin < b.end; b.begin++) {
            entry_place place = place_of_entry(&of->c, row, of->b.columns[b.begin]);
            if (place.is_stored)
                sums[place.position] += a_values[a.begin] * b_values[b.begin];
            else
                verdict_note(of->verdict, entry_code(row, of->b.columns[b.begin]));
        }
    }
}

CPU_KERNEL(spgemm_sum)(const void *arguments, share own)
{
    const spgemm_operands *of = &((const summing_arguments *)arguments)->of;
    for (int run = 0; run < RUNS_A_THREAD; run++)
        for (span part = run_of_rows(own, run, of->c.rows); part.begin < part.end; part.begin++)
            sum_row(of, part.begin);
    return (totals){0};
}
