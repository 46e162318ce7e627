/* HDIA on the GPU: a warp takes a slice, and each band is one coalesced load of values and of x. */
#include "sparse/hdia/hdia.h"
#include "sparse/kernel/product.cuh"

#ifndef HDIA_BATCH
#define HDIA_BATCH 4
#endif

/* A row's way through its slice. */
struct hdia_row {
    const hdia_band *bands;
    const scalar *values;
    int count;

    __device__ hdia_row(const matrix_view &a, unsigned row)
    {
        const int64_t *starts = part<int64_t>(a, PART_STARTS) + row / SLICE_ROWS;
        bands = part<hdia_band>(a, PART_INDICES) + starts[0];
        values = part<scalar>(a, PART_VALUES) + starts[0] * SLICE_ROWS + row % SLICE_ROWS;
        count = static_cast<int>(starts[1] - starts[0]);
    }

    __device__ void advance(int64_t steps)
    {
        bands += steps;
        values += steps * SLICE_ROWS;
        count -= static_cast<int>(steps);
    }
};

KERNEL hdia_product(product_arguments p)
{
    product_by_rows(p, [&](unsigned row) {
        const scalar *x = static_cast<const scalar *>(p.x) + row;
        unsigned own_bit = 1U << row % SLICE_ROWS;
        scalar sum = SCALAR_ZERO;
        for (hdia_row r(p.a, row); r.count > 0; r.advance(HDIA_BATCH)) {
            hdia_band bands[HDIA_BATCH];
            scalar values[HDIA_BATCH];
#pragma unroll
            for (int64_t k = 0; k < HDIA_BATCH; k++) {
                bands[k] = k < r.count ? r.bands[k] : hdia_band{};
                values[k] = k < r.count ? load_once(r.values + k * SLICE_ROWS) : SCALAR_ZERO;
            }
#pragma unroll
            for (int k = 0; k < HDIA_BATCH; k++)
                sum += values[k] * (bands[k].present & own_bit ? x[bands[k].offset] : SCALAR_ZERO);
        }
        return sum;
    });
}

KERNEL hdia_diagonal(diagonal_arguments d)
{
    diagonal_by_rows(d, [&](int64_t row) {
        for (hdia_row r(d.a, static_cast<unsigned>(row)); r.count > 0; r.advance(1))
            if (r.bands->offset == 0)
                return *r.values;
        return SCALAR_ZERO;
    });
}
