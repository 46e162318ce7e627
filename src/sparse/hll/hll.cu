/* HLL on the GPU: a warp takes a slice, and each band is one coalesced load of each array. */
#include "sparse/hll/hll.h"
#include "sparse/kernel/many.cuh"

enum { HLL_BATCH = 4 }; /* bands loaded together; 8 costs occupancy, and 8% on short rows */

KERNEL_FUNCTION scalar hll_row_sum(const matrix_view &a, unsigned row, const scalar *x)
{
    const int64_t *starts = part<int64_t>(a, HLL_STARTS) + row / SLICE_ROWS;
    int64_t first = starts[0] * SLICE_ROWS + row % SLICE_ROWS;
    const int32_t *all_columns = part<int32_t>(a, HLL_COLUMNS) + first;
    const scalar *all_values = static_cast<const scalar *>(a.values) + first;
    scalar sum = SCALAR_ZERO;
#pragma unroll 1
    for (int left = static_cast<int>(starts[1] - starts[0]); left > 0; left -= HLL_BATCH) {
        int32_t columns[HLL_BATCH];
        scalar values[HLL_BATCH];
#pragma unroll
        for (int k = 0; k < HLL_BATCH; k++, all_columns += SLICE_ROWS, all_values += SLICE_ROWS) {
            columns[k] = k < left ? load_once(all_columns) : HLL_PADDING;
            values[k] = k < left ? load_once(all_values) : SCALAR_ZERO;
        }
#pragma unroll
        for (int k = 0; k < HLL_BATCH; k++)
            sum += values[k] * (columns[k] != HLL_PADDING ? x[columns[k]] : SCALAR_ZERO);
    }
    return sum;
}

KERNEL hll_product(product_arguments p)
{
    product(p, [&](unsigned piece, row_writer &writer) {
        unsigned row = piece * BLOCK_THREADS + threadIdx.x;
        if (row < p.a.rows)
            writer.write(row, hll_row_sum(p.a, row, static_cast<const scalar *>(p.x)));
    });
}

struct hll_cursor {
    const matrix_view &a;
    int64_t row;
    int64_t slot;
    int left;

    __device__ hll_cursor(const matrix_view &view, int64_t i) : a(view), row(i)
    {
        slot = part<int64_t>(a, HLL_STARTS)[row / SLICE_ROWS] * SLICE_ROWS + row % SLICE_ROWS;
        left = static_cast<int>(held_length(&a, row));
    }

    __device__ bool is_done() const
    {
        return left <= 0;
    }

    __device__ stored_entry next()
    {
        bool exists = left-- > 0;
        stored_entry entry = {exists, exists ? part<int32_t>(a, HLL_COLUMNS)[slot] : 0, slot, 0};
        slot += SLICE_ROWS;
        return entry;
    }
};

KERNEL hll_many(product_arguments p)
{
    multiply_many<hll_cursor>(p);
}

KERNEL hll_visit(visit_arguments v)
{
    visit_rows<hll_cursor>(v);
}
