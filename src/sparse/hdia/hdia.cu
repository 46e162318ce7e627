/* HDIA on the GPU: a thread takes rows that are a warp apart, and loads several bands together. */
#include "sparse/hdia/hdia.h"
#include "sparse/kernel/many.cuh"

/* Which of a thread's places in a band it reads x for; none, if it is left empty. The first kind
 * goes by the mask. */
template <int ROWS>
struct entries_only {
    uint32_t words[ROWS];

    __device__ void load(const matrix_view &, const hdia_mask &mask, unsigned row)
    {
#pragma unroll
        for (int i = 0; i < ROWS; i++)
            words[i] = mask.words[row % HDIA_ROWS / WARP + i];
    }

    __device__ bool reads(unsigned row, int32_t, int i) const
    {
        return words[i] & 1U << row % WARP;
    }
};

/* The second needs no mask, and takes every column that exists. */
struct padding_too {
    unsigned columns;

    __device__ void load(const matrix_view &a, const hdia_mask &, unsigned)
    {
        columns = static_cast<unsigned>(a.cols);
    }

    __device__ bool reads(unsigned row, int32_t offset, int i) const
    {
        return row + static_cast<unsigned>(offset) + static_cast<unsigned>(i * WARP) < columns;
    }
};

template <int ROWS, int BATCH, class Filter, class Values>
KERNEL_FUNCTION pack<ROWS> hdia_sums(const product_arguments &p, unsigned row, Values values)
{
    enum { HALF_LINE = LINE_BYTES / 2 };
    const int64_t *starts = part<int64_t>(p.a, HDIA_STARTS) + row / HDIA_ROWS;
    const int32_t *offsets = part<int32_t>(p.a, HDIA_OFFSETS) + starts[0];
    const hdia_mask *masks = part<hdia_mask>(p.a, HDIA_MASKS) + starts[0];
    const auto *slots = values.slots + starts[0] * HDIA_ROWS + row % HDIA_ROWS;
    const scalar *x = settled(static_cast<const scalar *>(p.x) + row);
    int left = static_cast<int>(starts[1] - starts[0]);
    int lane = static_cast<int>(row % WARP);
    pack<ROWS> sums = {};
    /* A warp that has a whole slice waits for memory in each batch, unless it has asked ahead. */
    if (ROWS == HDIA_WORDS && sizeof *slots == 1 && left > 0) {
        warp_prefetch(slots - lane, min(left, int{WARP}) * HDIA_ROWS);
        /* No earlier slice has read the last band's part of x. */
        warp_prefetch<HALF_LINE>(x - lane + offsets[left - 1], HDIA_ROWS + 1);
    }
#pragma unroll 1
    for (; left > 0; left -= BATCH) {
        typename Values::stored stored[BATCH][ROWS] = {};
        Filter filter[BATCH] = {};
        int32_t offset[BATCH] = {};
#pragma unroll
        for (int k = 0; k < BATCH; k++) {
            if (k > 0 && k >= left)
                break;
            offset[k] = offsets[k];
            filter[k].load(p.a, masks[k], row);
#pragma unroll
            for (int i = 0; i < ROWS; i++)
                stored[k][i] = load_once(slots + k * HDIA_ROWS + i * WARP);
        }
        if (ROWS == HDIA_WORDS && sizeof *slots > 1)
            warp_prefetch<HALF_LINE>(slots - lane + BATCH * HDIA_ROWS,
                                     min(left - BATCH, BATCH) * HDIA_ROWS);
        scalar gathered[BATCH][ROWS];
#pragma unroll
        for (int k = 0; k < BATCH; k++)
#pragma unroll
            for (int i = 0; i < ROWS; i++)
                gathered[k][i] = filter[k].reads(row, offset[k], i)
                                     ? x[offset[k] + int64_t{i} * WARP]
                                     : SCALAR_ZERO;
#pragma unroll
        for (int k = 0; k < BATCH; k++)
#pragma unroll
            for (int i = 0; i < ROWS; i++)
                sums.of[i] += values.decode(stored[k][i]) * gathered[k][i];
        offsets += BATCH;
        masks += BATCH;
        slots += BATCH * HDIA_ROWS;
    }
    return sums;
}

/* sum(row, values) gives a thread's ROWS sums. */
template <int ROWS, class Sum>
KERNEL_FUNCTION void hdia_multiply(const product_arguments &p, Sum sum)
{
    product(p, [&](unsigned piece, row_writer &writer) {
        unsigned thread = piece * BLOCK_THREADS + threadIdx.x;
        unsigned row = thread / WARP * (WARP * ROWS) + thread % WARP;
        if (row >= p.a.rows)
            return;
        writer.expect(row - thread % WARP, WARP * ROWS);
        with_values(p.a, [&](auto values) {
            pack<ROWS> sums = sum(row, values);
#pragma unroll
            for (int i = 0; i < ROWS; i++)
                if (row + i * WARP < p.a.rows)
                    writer.write(row + i * WARP, sums.of[i]);
        });
    });
}

/* Padding is zero, so it adds nothing unless x is not finite, and then it leaves a NaN. Only a
 * thread that finds one reads the masks. On an H100, larger batches cost more in occupancy than
 * they gain. */
KERNEL_FITTING(sizeof(scalar) == 4 ? 5 : 4) hdia_product(product_arguments p)
{
    constexpr int ROWS = HDIA_WORDS;
    constexpr int BATCH = sizeof(scalar) < 16 ? 2 : 1;
    hdia_multiply<ROWS>(p, [&](unsigned row, auto values) {
        pack<ROWS> sums = hdia_sums<ROWS, BATCH, padding_too>(p, row, values);
        return sums.has_nan() ? hdia_sums<ROWS, 1, entries_only<ROWS>>(p, row, values) : sums;
    });
}

KERNEL hdia_product_small(product_arguments p)
{
    hdia_multiply<1>(p, [&](unsigned row, auto values) {
        return hdia_sums<1, 8, entries_only<1>>(p, row, values);
    });
}

template <class Values>
KERNEL_FUNCTION void hdia_multiply_pairs(const matrix_view &a, int64_t first_row, Values values,
                                         pair_share share)
{
    const int64_t *starts = part<int64_t>(a, HDIA_STARTS) + first_row / HDIA_ROWS;
    const int32_t *offsets = part<int32_t>(a, HDIA_OFFSETS) + starts[0];
    const uint32_t *words =
        part<hdia_mask>(a, HDIA_MASKS)[starts[0]].words + first_row % HDIA_ROWS / WARP;
    int bands = static_cast<int>(starts[1] - starts[0]);
    int64_t row = first_row + share.lane;
    const auto *slots = values.slots + starts[0] * HDIA_ROWS + row % HDIA_ROWS;
    pack<2> sums[PAIR_LANES] = {};
    if (int64_t half = threadIdx.x % WARP; half / 2 < bands)
        prefetch(slots - share.lane + half / 2 * HDIA_ROWS + half % 2 * (WARP / 2));
#pragma unroll 1
    for (int k = 0; k < bands; k++, slots += HDIA_ROWS) {
        uint32_t present = words[int64_t{k} * HDIA_WORDS] >> share.lane;
        typename Values::stored stored[PAIR_LANES];
        pack<2> x[PAIR_LANES];
#pragma unroll
        for (int64_t i = 0; i < PAIR_LANES; i++) {
            stored[i] = slots[i * PAIR_STRIDE];
            x[i] =
                share.load_if(present >> i * PAIR_STRIDE & 1, row + offsets[k] + i * PAIR_STRIDE);
        }
#pragma unroll
        for (int i = 0; i < PAIR_LANES; i++)
            sums[i].add(values.decode(stored[i]), x[i]);
    }
#pragma unroll
    for (int i = 0; i < PAIR_LANES; i++, row += PAIR_STRIDE)
        if (row < a.rows)
            share.write(row, sums[i], false);
}

KERNEL_FITTING(sizeof(scalar) < 16 ? 4 : 2) hdia_pairs(product_arguments p)
{
    each_index(p.control, blocks_of(p.a.rows, WARP) * WARP, [&](int64_t i) {
        with_values(p.a, [&](auto values) {
            hdia_multiply_pairs(p.a, i / WARP * WARP, values, pair_share(p));
        });
    });
}

struct hdia_cursor {
    const matrix_view &a;
    int64_t row;
    int64_t band;
    int left;

    __device__ hdia_cursor(const matrix_view &view, int64_t i) : a(view), row(i)
    {
        const int64_t *starts = part<int64_t>(a, HDIA_STARTS) + (row / HDIA_ROWS);
        band = starts[0];
        left = static_cast<int>(starts[1] - band);
    }

    __device__ bool is_done() const
    {
        return left <= 0;
    }

    __device__ stored_entry next()
    {
        unsigned place = static_cast<unsigned>(row) % HDIA_ROWS;
        stored_entry entry = {false, 0, band * HDIA_ROWS + place, 0};
        if (left-- > 0) {
            uint32_t word = part<hdia_mask>(a, HDIA_MASKS)[band].words[place / WARP];
            entry.exists = word >> place % WARP & 1;
            entry.column = static_cast<int32_t>(row + part<int32_t>(a, HDIA_OFFSETS)[band]);
        }
        band++;
        return entry;
    }
};

KERNEL hdia_many(product_arguments p)
{
    multiply_many<hdia_cursor>(p);
}

KERNEL hdia_visit(visit_arguments v)
{
    visit_rows<hdia_cursor>(v);
}

KERNEL hdia_extract(visit_arguments v)
{
    extract_rows<hdia_cursor>(v);
}
