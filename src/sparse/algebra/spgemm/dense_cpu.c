/* Gustavson's product. A column's mark is the latest row that reached it. No branch depends on
 * that, since none could be predicted. */
#include "sparse/algebra/spgemm/rows_cpu.h"
#include "sparse/kernel/prefetch_cpu.h"

#include <string.h>

typedef struct slots {
    int32_t *restrict marks;
    int32_t *restrict found; /* the row's columns, as they are met */
    scalar *restrict sums;   /* 0 between rows */
} slots;

KERNEL_FUNCTION void prefetch_lines(const void *first, int lines)
{
    for (int offset = 0; offset < lines * CACHE_LINE; offset += CACHE_LINE)
        __builtin_prefetch((const char *)first + offset);
}

/* B's rows come in no order that the processor could foresee. These lines hold some 20 entries. */
KERNEL_FUNCTION void prefetch_rows(const spgemm_operands *of, int64_t position, int with_values)
{
    enum { AHEAD = 12, COLUMN_LINES = 2, VALUE_LINES = 3 };
    if (position + AHEAD + AHEAD >= of->a.entries)
        return;
    __builtin_prefetch(&of->b.offsets[of->a.columns[position + AHEAD + AHEAD]]);
    int64_t first = of->b.offsets[of->a.columns[position + AHEAD]];
    prefetch_lines(of->b.columns + first, COLUMN_LINES);
    if (with_values)
        prefetch_lines((const scalar *)of->b.values + first, VALUE_LINES);
}

/* Products on their way into a row. B's rows are copied here in whole runs and then summed in one
 * loop, so a short row's end is no branch. */
enum { RUN = 8, QUEUED = 64 * RUN };

typedef struct queue {
    int32_t columns[QUEUED + RUN];
    scalar terms[QUEUED + RUN];
} queue;

KERNEL_FUNCTION void queue_run(queue *restrict self, int64_t at, const device_csr *b, int64_t first,
                               int64_t count, scalar factor, int adds)
{
    memcpy(self->columns + at, b->columns + first, (size_t)count * sizeof *b->columns);
    if (!adds)
        return;
#pragma omp simd
    for (int64_t i = 0; i < count; i++)
        self->terms[at + i] = factor * ((const scalar *)b->values)[first + i];
}

/* Gives the row's `count` of columns, with those that the queue adds. */
KERNEL_FUNCTION int64_t drain(const queue *self, int64_t length, slots own, int32_t row,
                              int64_t count, int adds)
{
    for (int64_t i = 0; i < length; i++) {
        int32_t column = self->columns[i];
        if (adds) {
            own.found[count] = column;
            own.sums[column] += self->terms[i];
        }
        count += own.marks[column] != row;
        own.marks[column] = row;
    }
    return count;
}

KERNEL_FUNCTION int64_t gather_row(const spgemm_operands *of, slots own, int64_t row, int adds)
{
    queue waiting;
    int64_t length = 0;
    int64_t count = 0;
    for (span a = row_span(&of->a, row); a.begin < a.end; a.begin++) {
        prefetch_rows(of, a.begin, adds);
        scalar factor = adds ? ((const scalar *)of->a.values)[a.begin] : 0;
        for (span b = row_span(&of->b, of->a.columns[a.begin]); b.begin < b.end; b.begin += RUN) {
            if (b.begin + RUN <= of->b.entries)
                queue_run(&waiting, length, &of->b, b.begin, RUN, factor, adds);
            else
                queue_run(&waiting, length, &of->b, b.begin, b.end - b.begin, factor, adds);
            length += lesser(b.end - b.begin, RUN);
            if (length > QUEUED) {
                count = drain(&waiting, length, own, (int32_t)row, count, adds);
                length = 0;
            }
        }
    }
    return drain(&waiting, length, own, (int32_t)row, count, adds);
}

/* In a short row, each column's place is the number of lesser ones, which takes no branch either.
 */
KERNEL_FUNCTION void write_sorted(const int32_t *restrict found, int64_t count,
                                  int32_t *restrict columns)
{
    enum { SHORT_ROW = 192, LANES = 8 };
    typedef int32_t lanes __attribute__((vector_size(LANES * sizeof(int32_t))));
    if (count > SHORT_ROW) {
        memcpy(columns, found, (size_t)count * sizeof *columns);
        sort_columns(columns, count);
        return;
    }
    for (int64_t first = 0; first < count; first += LANES) {
        lanes own;
        lanes places = {0};
        memcpy(&own, found + first, sizeof own);
        for (int64_t other = 0; other < count; other++)
            places -= found[other] < own;
        for (int i = 0; i < LANES && first + i < count; i++)
            columns[places[i]] = found[first + i];
    }
}

KERNEL_FUNCTION void sum_row(const spgemm_operands *of, slots own, int64_t row)
{
    span c = row_span(&of->c, row);
    for (int64_t k = c.begin; of->has_pattern && k < c.end; k++)
        own.marks[of->c.columns[k]] = (int32_t)row;
    int64_t new_columns = gather_row(of, own, row, 1);
    if (!of->has_pattern)
        write_sorted(own.found, new_columns, of->c.columns + c.begin);
    else if (new_columns > 0)
        verdict_note(of->verdict, entry_code(row, own.found[0]));
    for (int64_t k = c.begin; k < c.end; k++) {
        ((scalar *)of->c.values)[k] = own.sums[of->c.columns[k]];
        own.sums[of->c.columns[k]] = 0;
    }
}

CPU_KERNEL(spgemm_dense)(const void *arguments, share own)
{
    const dense_product_arguments *job = arguments;
    const spgemm_operands of = job->of;
    int64_t stride = dense_stride(of.c.cols);
    int64_t first = own.index * stride;
    slots mine = {job->marks + first, job->found + first, (scalar *)job->sums + first};
    memset(mine.marks, EMPTY_SLOT, (size_t)stride * sizeof *mine.marks);
    if (!of.is_counting) {
        memset(mine.found, 0, (size_t)stride * sizeof *mine.found);
        memset(mine.sums, 0, (size_t)stride * sizeof *mine.sums);
    }
    for (int run = 0; run < RUNS_A_THREAD; run++) {
        for (span rows = run_of_rows(own, run, of.c.rows); rows.begin < rows.end; rows.begin++) {
            if (of.is_counting)
                of.c.offsets[rows.begin] = gather_row(&of, mine, rows.begin, 0);
            else
                sum_row(&of, mine, rows.begin);
        }
    }
    return (totals){0};
}
