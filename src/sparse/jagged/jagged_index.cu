#include "sparse/jagged/jagged.h"
#include "sparse/kernel/teams.cuh"
#include "sparse/kernel/values.cuh"

/* Rows and lengths are in blocks here. A row past the last is empty. */
KERNEL_FUNCTION int blocks_in_row(const matrix_view &a, int64_t row)
{
    return row * a.grain < a.rows ? static_cast<int>(held_length(&a, row * a.grain)) / a.grain : 0;
}

KERNEL_FUNCTION int32_t block_column(const build_arguments &b, int64_t row, int k)
{
    unsigned side = b.a.grain;
    int32_t column = b.from.columns[b.a.offsets[row * side] + int64_t{k} * side];
    return side == 1 ? column : static_cast<int32_t>(column / side);
}

/* A row's lane is the number of rows that come before it. A key's low bits fall with its place, so
 * ties keep their order, and the rows past the last take the last lanes. */
KERNEL jagged_sort(build_arguments b)
{
    each_index(b.control, slices_of(&b.a) * SLICE_ROWS, [&](int64_t row) {
        int place = static_cast<int>(row % SLICE_ROWS);
        int key = blocks_in_row(b.a, row) << LANE_BITS | (SLICE_ROWS - 1 - place);
        int lane = 0;
#pragma unroll
        for (int other = 0; other < SLICE_ROWS; other++)
            lane += __shfl_sync(ALL_LANES, key, other) > key;
        part<uint16_t>(b.a, JAGGED_LANES)[row - place + lane] =
            static_cast<uint16_t>(key ^ (SLICE_ROWS - 1));
    });
}

/* A warp finds its slice's pages in rising order. Each lane skips its row's blocks on the latest.
 */
KERNEL jagged_measure(build_arguments b)
{
    each_index(b.control, slices_of(&b.a) * SLICE_ROWS, [&](int64_t row) {
        int lane = static_cast<int>(row % SLICE_ROWS);
        int64_t slice = row / SLICE_ROWS;
        int length = blocks_in_row(b.a, row);
        int blocks = warp_total(length);
        int count = 0;
        int32_t own = 0;
        for (int k = 0; count <= SLICE_PAGES; count++) {
            int32_t next = k < length ? block_column(b, row, k) >> PAGE_BITS : INT32_MAX;
            int32_t page = warp_least(next);
            if (page == INT32_MAX)
                break;
            own = lane >= count ? page : own;
            for (int end = next == page ? length : k; k < end;) {
                int middle = (k + end) / 2;
                bool is_past = block_column(b, row, middle) >> PAGE_BITS > page;
                k = is_past ? k : middle + 1;
                end = is_past ? middle : end;
            }
        }
        if (lane < SLICE_PAGES)
            store_page(&b.a, slice, lane, own);
        if (lane == 0)
            store_counts(&b.a, slice, blocks, count);
    });
}

KERNEL jagged_fill(build_arguments b)
{
    each_index(b.control, slices_of(&b.a) * SLICE_ROWS, [&](int64_t thread) {
        int lane = static_cast<int>(thread % SLICE_ROWS);
        const uint16_t *lanes = part<uint16_t>(b.a, JAGGED_LANES) + (thread - lane);
        jagged_indices indices = indices_of(&b.a, thread / SLICE_ROWS);
        int64_t row = thread - lane + lanes[lane] % SLICE_ROWS;
        int length = lanes[lane] >> LANE_BITS;
        for (int k = 0, i = lane, count = 1; count > 0; k++, i += count) {
            if (k < length)
                store_column(&indices, i, block_column(b, row, k));
            count = __popc(__ballot_sync(ALL_LANES, k < length));
        }
    });
}
