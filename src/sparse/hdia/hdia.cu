/* HDIA on the GPU: a thread takes a few neighbouring rows, and loads several bands together. */
#include "sparse/hdia/hdia.h"
#include "sparse/kernel/product.cuh"

/* On Hopper, more of either spills or serialises the loads, and fewer leave the memory idle. */
enum {
    HDIA_BATCH = 4,  /* bands loaded together */
    HDIA_BLOCKS = 5, /* on a multiprocessor */
};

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

enum { THREAD_ROWS = HDIA_LOAD_BYTES / sizeof(scalar) };
using hdia_pack = pack<THREAD_ROWS>;

KERNEL_FUNCTION hdia_pack hdia_row_sums(const matrix_view &a, unsigned row, const scalar *x)
{
    hdia_pack sums = {};
#pragma unroll 1
    for (hdia_row r(a, row); r.count > 0; r.advance(HDIA_BATCH)) {
        hdia_band bands[HDIA_BATCH];
        hdia_pack values[HDIA_BATCH];
#pragma unroll
        for (int k = 0, slot = 0; k < HDIA_BATCH; k++, slot += SLICE_ROWS) {
            bands[k] = k < r.count ? r.bands[k] : hdia_band{};
            auto address = reinterpret_cast<const hdia_pack *>(r.values + slot);
            values[k] = k < r.count ? load_once(address) : hdia_pack{};
        }
#pragma unroll
        for (int k = 0; k < HDIA_BATCH; k++) {
            int64_t column = static_cast<int>(row + bands[k].offset);
            unsigned present = bands[k].present >> row % SLICE_ROWS;
#pragma unroll
            for (int i = 0; i < THREAD_ROWS; i++)
                sums.of[i] += values[k].of[i] * (present >> i & 1 ? x[column + i] : SCALAR_ZERO);
        }
    }
    return sums;
}

KERNEL_FITTING(HDIA_BLOCKS) hdia_product(product_arguments p)
{
    product(p, [&](unsigned piece, row_writer &writer) {
        unsigned row = (piece * BLOCK_THREADS + threadIdx.x) * THREAD_ROWS;
        if (row < p.a.rows)
            writer.write(row, hdia_row_sums(p.a, row, static_cast<const scalar *>(p.x)));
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
