/* The kernels of tables.cu and tables_index.cu, for `cpu`: a thread a row. No table can fill. */
#include "sparse/algebra/spgemm/rows_cpu.h"

#include <string.h>

typedef struct table {
    int tier;
    int32_t *keys;
    scalar *sums; /* NULL while counting */
} table;

/* The column's slot, or the empty one where it belongs. */
static inline int slot_of(table self, int32_t column)
{
    int slot = home_slot(column, self.tier);
    while (self.keys[slot] != column && self.keys[slot] != EMPTY_SLOT)
        slot = (slot + 1) & ((1 << self.tier) - 1);
    return slot;
}

static void count_row(const spgemm_operands *of, table self, int64_t row)
{
    int64_t added = 0;
    for (span a = row_span(&of->a, row); a.begin < a.end; a.begin++) {
        for (span b = row_span(&of->b, of->a.columns[a.begin]); b.begin < b.end; b.begin++) {
            int32_t column = of->b.columns[b.begin];
            int slot = slot_of(self, column);
            added += self.keys[slot] == EMPTY_SLOT;
            self.keys[slot] = column;
        }
    }
    of->c.offsets[row] = added;
}

/* Unless C has its pattern, each new column is appended to its row. */
static void add_products(const spgemm_operands *of, table self, int64_t row)
{
    const scalar *a_values = of->a.values;
    const scalar *b_values = of->b.values;
    int32_t *next = of->c.columns + of->c.offsets[row];
    for (span a = row_span(&of->a, row); a.begin < a.end; a.begin++) {
        scalar factor = a_values[a.begin];
        for (span b = row_span(&of->b, of->a.columns[a.begin]); b.begin < b.end; b.begin++) {
            int32_t column = of->b.columns[b.begin];
            int slot = slot_of(self, column);
            if (self.keys[slot] == EMPTY_SLOT) {
                if (of->has_pattern) {
                    verdict_note(of->verdict, entry_code(row, column));
                    return;
                }
                self.keys[slot] = *next++ = column;
            }
            self.sums[slot] += factor * b_values[b.begin];
        }
    }
}

static void sum_row(const spgemm_operands *of, table self, int64_t row)
{
    int64_t length = length_of_row(&of->c, row);
    int32_t *columns = of->c.columns + of->c.offsets[row];
    scalar *values = (scalar *)of->c.values + of->c.offsets[row];
    memset(self.sums, 0, sizeof *self.sums << self.tier);
    for (int64_t i = 0; of->has_pattern && i < length; i++)
        self.keys[slot_of(self, columns[i])] = columns[i];
    add_products(of, self, row);
    if (!of->has_pattern)
        sort_columns(columns, length);
    for (int64_t i = 0; i < length; i++)
        values[i] = self.sums[slot_of(self, columns[i])];
}

typedef void row_function(const spgemm_operands *of, table self, int64_t row);

static inline totals each_row(const table_arguments *job, share own, row_function *work)
{
    int64_t first_slot = (int64_t)own.index << job->tier;
    table self = {job->tier, job->keys + first_slot,
                  work == sum_row ? (scalar *)job->sums + first_slot : NULL};
    for (int run = 0; run < RUNS_A_THREAD; run++) {
        for (span part = run_of_rows(own, run, job->count); part.begin < part.end; part.begin++) {
            memset(self.keys, EMPTY_SLOT, sizeof *self.keys << self.tier);
            work(&job->of, self, job->rows[part.begin]);
        }
    }
    return (totals){0};
}

CPU_KERNEL(spgemm_count)(const void *arguments, share own)
{
    return each_row(arguments, own, count_row);
}

CPU_KERNEL(spgemm_sum)(const void *arguments, share own)
{
    return each_row(arguments, own, sum_row);
}
