/* Cutting CSR into tiles, and gathering a tail. */
#include "sparse/csr/csr.h"
#include "sparse/kernel/values.cuh"

KERNEL_FUNCTION csr_tile tile_at(const matrix_view &a, int64_t work)
{
    int64_t row = 0;
    for (int64_t high = a.rows + 1; high - row > 1;) {
        int64_t middle = (row + high) / 2;
        (csr_work_before(middle, a.offsets[middle]) <= work ? row : high) = middle;
    }
    int64_t into_row = row < a.rows ? work - csr_work_before(row, a.offsets[row]) : 0;
    return {row, a.offsets[row] + (into_row > CSR_SLACK ? into_row : 0)};
}

KERNEL csr_cut(build_arguments b)
{
    each_index(b.control, csr_tile_count(b.a.rows, b.from.entries) + 1, [&](int64_t i) {
        part<csr_tile>(b.a, CSR_TILES)[i] = i == 0 ? csr_tile{} : tile_at(b.a, i * CSR_TILE_WORK);
    });
}

KERNEL csr_narrow_offsets(build_arguments b)
{
    each_index(b.control, b.a.rows + 1, [&](int64_t row) {
        part<int32_t>(b.a, CSR_NARROW_OFFSETS)[row] = static_cast<int32_t>(b.a.offsets[row]);
    });
}

/* Calls use(row, entries) for each of a thread's rows that has entries past the width. */
template <class Use>
KERNEL_FUNCTION void each_long_row(const tail_arguments &t, int64_t thread, Use use)
{
    int64_t end = lesser((thread + 1) * TAIL_THREAD_ROWS, t.from.rows);
    for (int64_t row = thread * TAIL_THREAD_ROWS; row < end; row++) {
        int64_t excess = t.from.offsets[row + 1] - t.from.offsets[row] - t.width;
        if (excess > 0)
            use(row, excess);
    }
}

KERNEL tail_count(tail_arguments t)
{
    each_index(t.control, blocks_of(t.from.rows, TAIL_THREAD_ROWS), [&](int64_t thread) {
        int64_t rows = 0;
        int64_t entries = 0;
        each_long_row(t, thread, [&](int64_t, int64_t excess) {
            rows++;
            entries += excess;
        });
        t.ranks[thread] = rows;
        t.starts[thread] = entries;
    });
}

KERNEL tail_list(tail_arguments t)
{
    each_index(t.control, blocks_of(t.from.rows, TAIL_THREAD_ROWS), [&](int64_t thread) {
        int64_t rank = t.ranks[thread];
        int64_t end = t.starts[thread];
        if (thread == 0)
            t.tail.offsets[0] = 0;
        each_long_row(t, thread, [&](int64_t row, int64_t excess) {
            part<int32_t>(t.tail, TAIL_ROWS)[rank] = static_cast<int32_t>(row);
            part<int64_t>(t.tail, TAIL_POSITIONS)[rank] = t.from.offsets[row] + t.width;
            t.tail.offsets[++rank] = end += excess;
        });
    });
}

KERNEL tail_copy_columns(build_arguments b)
{
    await_predecessor();
    each_index(b.control, b.a.offsets[b.a.rows], [&](int64_t slot) {
        part<int32_t>(b.a, CSR_COLUMNS)[slot] = b.from.columns[csr_position(&b.a, slot)];
    });
}
