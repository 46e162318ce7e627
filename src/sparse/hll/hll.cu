/* HLL on the GPU: a warp takes a slice, and each band is one coalesced load of each array. */
#include "sparse/hll/hll.h"
#include "sparse/kernel/product.cuh"

enum { HLL_BATCH = 4 }; /* bands loaded together; 8 costs occupancy, and 8% on short rows */

/* A row's way through its slice. */
struct hll_row {
    const int32_t *columns;
    const scalar *values;
    int bands;

    __device__ hll_row(const matrix_view &a, unsigned row)
    {
        const int64_t *starts = part<int64_t>(a, PART_STARTS) + row / SLICE_ROWS;
        int64_t slot = starts[0] * SLICE_ROWS + row % SLICE_ROWS;
        columns = part<int32_t>(a, PART_INDICES) + slot;
        values = part<scalar>(a, PART_VALUES) + slot;
        bands = static_cast<int>(starts[1] - starts[0]);
    }

    __device__ void advance(int64_t count)
    {
        columns += count * SLICE_ROWS;
        values += count * SLICE_ROWS;
        bands -= static_cast<int>(count);
    }
};

KERNEL_FUNCTION scalar hll_row_sum(hll_row r, const scalar *x)
{
    scalar sum = SCALAR_ZERO;
#pragma unroll 1
    for (; r.bands > 0; r.advance(HLL_BATCH)) {
        int32_t columns[HLL_BATCH];
        scalar values[HLL_BATCH];
#pragma unroll
        for (int k = 0, slot = 0; k < HLL_BATCH; k++, slot += SLICE_ROWS) {
            columns[k] = k < r.bands ? load_once(r.columns + slot) : HLL_PADDING;
            values[k] = k < r.bands ? load_once(r.values + slot) : SCALAR_ZERO;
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
            writer.write(row, hll_row_sum(hll_row(p.a, row), static_cast<const scalar *>(p.x)));
    });
}

KERNEL hll_diagonal(diagonal_arguments d)
{
    diagonal_by_rows(d, [&](int64_t row) {
        for (hll_row r(d.a, static_cast<unsigned>(row)); r.bands > 0; r.advance(1))
            if (*r.columns == row)
                return *r.values;
        return SCALAR_ZERO;
    });
}
