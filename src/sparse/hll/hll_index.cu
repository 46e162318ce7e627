#include "sparse/hll/hll.h"
#include "sparse/kernel/values.cuh"

KERNEL hll_count(hll_arguments h)
{
    each_index(h.control, blocks_of(h.a.rows, SLICE_ROWS), [&](int64_t slice) {
        int64_t bands = h.least_bands;
        int64_t end = lesser((slice + 1) * SLICE_ROWS, h.a.rows);
        for (int64_t row = slice * SLICE_ROWS; row < end; row++)
            bands = greater(bands, held_length(&h.a, row));
        part<int64_t>(h.a, HLL_STARTS)[slice] = bands;
    });
}

KERNEL hll_fill(build_arguments b)
{
    each_index(b.control, blocks_of(b.a.rows, SLICE_ROWS) * SLICE_ROWS, [&](int64_t row) {
        const int64_t *starts = part<int64_t>(b.a, HLL_STARTS) + row / SLICE_ROWS;
        int32_t *to = part<int32_t>(b.a, HLL_COLUMNS) + starts[0] * SLICE_ROWS + row % SLICE_ROWS;
        const int32_t *from = b.from.columns + b.a.offsets[lesser(row, b.a.rows)];
        int64_t length = row < b.a.rows ? held_length(&b.a, row) : 0;
        for (int64_t k = 0, bands = starts[1] - starts[0]; k < bands; k++)
            to[k * SLICE_ROWS] = k < length ? from[k] : HLL_PADDING;
    });
}

KERNEL hyb_sample(hll_arguments h)
{
    each_index(h.control, HYB_SAMPLES, [&](int64_t i) {
        h.lengths[i] = h.a.rows > 0 ? held_length(&h.a, sample_index(i, h.a.rows)) : 0;
    });
}
