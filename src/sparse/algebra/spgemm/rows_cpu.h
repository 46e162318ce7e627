/* What the sparse product's `cpu` kernels share. */
#ifndef SPARSE_ALGEBRA_SPGEMM_ROWS_CPU_H
#define SPARSE_ALGEBRA_SPGEMM_ROWS_CPU_H

#include "sparse/algebra/spgemm/arguments.h"
#include "sparse/kernel/scalar.h"
#include "sparse/kernel/share.h"

enum { RUNS_A_THREAD = 16 };

/* Costs drift along the rows, so they are dealt out in many short runs. */
static inline span run_of_rows(share own, int run, int64_t rows)
{
    int64_t length = blocks_of(rows, (int64_t)own.count * RUNS_A_THREAD);
    int64_t first = ((int64_t)run * own.count + own.index) * length;
    return (span){first, lesser(first + length, rows)};
}

static inline span row_span(const device_csr *matrix, int64_t row)
{
    return (span){matrix->offsets[row], matrix->offsets[row + 1]};
}

/* Shell's sort, with gaps that shrink by 9/4. Columns are met in nearly rising order. */
static inline void sort_columns(int32_t *columns, int64_t count)
{
    enum { FEW = 32 };
    for (int64_t gap = count; gap > 1;) {
        gap = count <= FEW ? 1 : (gap * 4 / 9) | 1;
        for (int64_t i = gap; i < count; i++) {
            int32_t moved = columns[i];
            int64_t k = i;
            for (; k >= gap && columns[k - gap] > moved; k -= gap)
                columns[k] = columns[k - gap];
            columns[k] = moved;
        }
    }
}

#endif
