#include "sparse/jagged/jagged.h"
#include "sparse/kernel/values.cuh"

/* Rows and lengths are in blocks here. A row past the last is empty. */
KERNEL_FUNCTION int blocks_in_row(const matrix_view &a, int64_t row)
{
    return row * a.grain < a.rows ? static_cast<int>(held_length(&a, row * a.grain)) / a.grain : 0;
}

KERNEL_FUNCTION int64_t slices_of(const matrix_view &a)
{
    return blocks_of(a.rows / a.grain, SLICE_ROWS);
}

/* Calls use(k, column) for each block of a row, while that returns true. */
template <class Use>
KERNEL_FUNCTION void each_block(const build_arguments &b, int64_t row, Use use)
{
    int length = blocks_in_row(b.a, row);
    unsigned side = b.a.grain;
    const int32_t *columns = b.from.columns + b.a.offsets[length > 0 ? row * side : 0];
    for (int k = 0; k < length; k++)
        if (!use(k,
                 side == 1 ? columns[k] : static_cast<int32_t>(columns[int64_t(k) * side] / side)))
            return;
}

/* A row's lane is the number of rows that come before it. Ties keep their order, so the rows past
 * the last take the last lanes. */
KERNEL jagged_sort(build_arguments b)
{
    each_index(b.control, slices_of(b.a) * SLICE_ROWS, [&](int64_t row) {
        int place = static_cast<int>(row % SLICE_ROWS);
        int64_t first = row - place;
        auto entries_of = [&](int64_t i) {
            return i * b.a.grain < b.a.rows ? held_length(&b.a, i * b.a.grain) : 0;
        };
        int64_t own = entries_of(row);
        int lane = 0;
        for (int other = 0; other < SLICE_ROWS; other++)
            lane += entries_of(first + other) + (other < place) > own;
        part<uint16_t>(b.a, JAGGED_LANES)[first + lane] =
            static_cast<uint16_t>(blocks_in_row(b.a, row) << LANE_BITS | place);
    });
}

/* The pages that a slice has touched so far. It is indexed by constants, to stay in registers. */
struct page_set {
    int32_t pages[SLICE_PAGES];
    int32_t latest = -1;
    int count = 0;

    __device__ void add(int32_t page)
    {
        if (page == latest)
            return;
        latest = page;
        bool is_known = false;
#pragma unroll
        for (int i = 0; i < SLICE_PAGES; i++) {
            pages[i] = i >= count ? page : pages[i];
            is_known |= i < count && pages[i] == page;
        }
        count += !is_known;
    }
};

KERNEL jagged_measure(build_arguments b)
{
    each_index(b.control, slices_of(b.a), [&](int64_t slice) {
        page_set touched = {};
        int blocks = 0;
        for (int64_t row = slice * SLICE_ROWS; row < (slice + 1) * SLICE_ROWS; row++) {
            blocks += blocks_in_row(b.a, row);
            each_block(b, row, [&](int, int32_t column) {
                touched.add(column >> PAGE_BITS);
                return touched.count <= SLICE_PAGES;
            });
        }
        part<int64_t>(b.a, JAGGED_STARTS)[slice] = blocks;
        part<int64_t>(b.a, JAGGED_UPPER_STARTS)[slice] = touched.count > SLICE_PAGES ? blocks : 0;
#pragma unroll
        for (int i = 0; i < SLICE_PAGES; i++)
            part<int32_t>(b.a, JAGGED_PAGES)[slice * SLICE_PAGES + i] =
                (touched.pages[i] - i) * (1 << PAGE_BITS);
    });
}

KERNEL jagged_fill(build_arguments b)
{
    each_index(b.control, slices_of(b.a) * SLICE_ROWS, [&](int64_t thread) {
        int lane = static_cast<int>(thread % SLICE_ROWS);
        const uint16_t *lanes = part<uint16_t>(b.a, JAGGED_LANES) + (thread - lane);
        jagged_indices indices = indices_of(&b.a, thread / SLICE_ROWS);
        int count = SLICE_ROWS;
        int i = lane;
        each_block(b, thread - lane + lanes[lane] % SLICE_ROWS, [&](int k, int32_t column) {
            store_column(&indices, i, column);
            i += count = lanes_in_band(lanes, k, count);
            return true;
        });
    });
}
