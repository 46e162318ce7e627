/* The kernels of tables_index.cu, for `cpu`: a thread a row. No table can fill. */
#include "sparse/algebra/spgemm/rows_cpu.h"

#include <string.h>

/* The column's slot, or the empty one where it belongs. */
static inline int slot_of(const int32_t *keys, int tier, int32_t column)
{
    int slot = home_slot(column, tier);
    while (keys[slot] != column && keys[slot] != EMPTY_SLOT)
        slot = (slot + 1) & ((1 << tier) - 1);
    return slot;
}

/* Counts the row's columns, and appends them to `listed` unless that is NULL. */
static inline int64_t find_columns(const table_arguments *job, int32_t *keys, int64_t row,
                                   int32_t *listed)
{
    const spgemm_operands *of = &job->of;
    int64_t added = 0;
    memset(keys, EMPTY_SLOT, sizeof *keys << job->tier);
    for (span a = row_span(&of->a, row); a.begin < a.end; a.begin++) {
        for (span b = row_span(&of->b, of->a.columns[a.begin]); b.begin < b.end; b.begin++) {
            int32_t column = of->b.columns[b.begin];
            int slot = slot_of(keys, job->tier, column);
            if (listed != NULL && keys[slot] == EMPTY_SLOT)
                listed[added] = column;
            added += keys[slot] == EMPTY_SLOT;
            keys[slot] = column;
        }
    }
    return added;
}

static void count_row(const table_arguments *job, int32_t *keys, int64_t row)
{
    job->of.c.offsets[row] = find_columns(job, keys, row, NULL);
}

static void list_row(const table_arguments *job, int32_t *keys, int64_t row)
{
    int32_t *columns = job->of.c.columns + job->of.c.offsets[row];
    sort_columns(columns, find_columns(job, keys, row, columns));
}

typedef void row_function(const table_arguments *job, int32_t *keys, int64_t row);

static inline totals each_row(const table_arguments *job, share own, row_function *work)
{
    int32_t *keys = job->keys + ((int64_t)own.index << job->tier);
    for (int run = 0; run < RUNS_A_THREAD; run++)
        for (span part = run_of_rows(own, run, job->count); part.begin < part.end; part.begin++)
            work(job, keys, job->rows[part.begin]);
    return (totals){0};
}

CPU_KERNEL(spgemm_count)(const void *arguments, share own)
{
    return each_row(arguments, own, count_row);
}

CPU_KERNEL(spgemm_list)(const void *arguments, share own)
{
    return each_row(arguments, own, list_row);
}
