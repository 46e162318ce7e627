/* Jagged slices on the GPU: a warp takes a slice, and a vote tells how wide each band is. */
#include "sparse/jagged/jagged.h"
#include "sparse/kernel/many.cuh"

/* Bands of single entries are short and share their sectors, which must stay in cache. */
template <int SIDE, class T>
KERNEL_FUNCTION T load_band(const T *address)
{
    return SIDE == 1 ? load_kept(address) : load_once(address);
}

template <int SIDE, int BATCH, bool IS_WIDE, class Values>
KERNEL_FUNCTION pack<SIDE> jagged_sums(jagged_indices indices, Values values, int length,
                                       const scalar *x)
{
    constexpr int AREA = SIDE * SIDE;
    int lane = static_cast<int>(threadIdx.x % WARP);
    int longest = __shfl_sync(ALL_LANES, length, 0);
    int done = 0; /* the blocks in earlier bands */
    int32_t page = indices.pages[lane % SLICE_PAGES];
    pack<SIDE> sums = {};
#pragma unroll 1
    for (int band = 0; band < longest; band += BATCH) {
        typename Values::stored stored[BATCH][AREA] = {};
        int32_t lower[BATCH] = {};
        int32_t upper[BATCH] = {};
#pragma unroll
        for (int k = 0; k < BATCH; k++) {
            int count = __popc(__ballot_sync(ALL_LANES, band + k < length));
            if (band + k < length) {
                lower[k] = load_band<SIDE>(indices.lower + (done + lane));
                upper[k] = IS_WIDE ? load_band<SIDE>(indices.upper + (done + lane)) : 0;
#pragma unroll
                for (int e = 0; e < AREA; e++)
                    stored[k][e] = load_band<SIDE>(values.slots + (done * AREA + e * count + lane));
            }
            done += count;
        }
        scalar gathered[BATCH][SIDE];
#pragma unroll
        for (int k = 0; k < BATCH; k++) {
            int32_t base =
                IS_WIDE ? upper[k] << 16 : __shfl_sync(ALL_LANES, page, lower[k] >> PAGE_BITS);
#pragma unroll
            for (int j = 0; j < SIDE; j++)
                gathered[k][j] = band + k < length ? x[(base + lower[k]) * SIDE + j] : SCALAR_ZERO;
        }
#pragma unroll
        for (int k = 0; k < BATCH; k++)
#pragma unroll
            for (int e = 0; e < AREA; e++)
                sums.of[e / SIDE] += values.decode(stored[k][e]) * gathered[k][e % SIDE];
    }
    return sums;
}

template <int SIDE, int BATCH>
KERNEL_FUNCTION void jagged_multiply(const product_arguments &p)
{
    product(p, [&](unsigned piece, row_writer &writer) {
        unsigned slice = piece * BLOCK_WARPS + threadIdx.x / WARP;
        if (slice * (int64_t{SLICE_ROWS} * SIDE) >= p.a.rows)
            return;
        int lane = part<uint16_t>(p.a, JAGGED_LANES)[piece * BLOCK_THREADS + threadIdx.x];
        const int64_t *starts = part<int64_t>(p.a, JAGGED_STARTS) + slice;
        int64_t first = starts[0];
        jagged_indices indices = indices_of(&p.a, slice);
        auto x = static_cast<const scalar *>(p.x);
        pack<SIDE> sums;
        with_values(p.a, [&](auto values) {
            values.slots += first * SIDE * SIDE;
            if (SIDE == 1) {
                warp_prefetch(values.slots, starts[1] - first);
                warp_prefetch(indices.lower, starts[1] - first);
            }
            sums = indices.upper != nullptr
                       ? jagged_sums<SIDE, BATCH, true>(indices, values, lane >> LANE_BITS, x)
                       : jagged_sums<SIDE, BATCH, false>(indices, values, lane >> LANE_BITS, x);
        });
        int64_t row = (int64_t{slice} * SLICE_ROWS + lane % SLICE_ROWS) * SIDE;
#pragma unroll
        for (int i = 0; i < SIDE; i++)
            if (row < p.a.rows)
                writer.write(row + i, sums.of[i]);
    });
}

/* The batches and the occupancies of sides 1 and 3 are an H100's best. */
KERNEL_FITTING(sizeof(scalar) < 16 ? 6 : 4) jagged_product_1(product_arguments p)
{
    jagged_multiply<1, 3>(p);
}

KERNEL jagged_product_2(product_arguments p)
{
    jagged_multiply<2, 2>(p);
}

KERNEL_FITTING(sizeof(scalar) < 16 ? 3 : 2) jagged_product_3(product_arguments p)
{
    jagged_multiply<3, sizeof(scalar) < 16 ? 2 : 1>(p);
}

KERNEL jagged_product_4(product_arguments p)
{
    jagged_multiply<4, 1>(p);
}

KERNEL jagged_product_5(product_arguments p)
{
    jagged_multiply<5, 1>(p);
}

/* A warp takes one line of each of a slice's blocks. Each lane finds its own column a band ahead.
 */
template <class Values>
KERNEL_FUNCTION void jagged_multiply_pairs(const matrix_view &a, unsigned warp, Values values,
                                           pair_share share)
{
    int side = a.grain;
    unsigned slice = warp / side;
    int line = static_cast<int>(warp % side);
    const uint16_t *lanes = part<uint16_t>(a, JAGGED_LANES) + int64_t{slice} * SLICE_ROWS;
    const int64_t *starts = part<int64_t>(a, JAGGED_STARTS) + slice;
    const auto *slots = values.slots + starts[0] * side * side + share.lane;
    jagged_indices indices = indices_of(&a, slice);
    int own_lane = static_cast<int>(threadIdx.x % WARP);
    int length = lanes[own_lane] >> LANE_BITS;
    warp_prefetch(indices.lower, starts[1] - starts[0]);
    if (side == 1)
        warp_prefetch(slots - share.lane, starts[1] - starts[0]);
    pack<2> sums[PAIR_LANES] = {};
    int count = __popc(__ballot_sync(ALL_LANES, length > 0));
    int32_t own = length > 0 ? column_at(&indices, own_lane) : 0;
    for (int band = 1, done = 0; count > 0; band++) {
        int32_t columns[PAIR_LANES];
#pragma unroll
        for (int i = 0; i < PAIR_LANES; i++)
            columns[i] = __shfl_sync(ALL_LANES, own, share.lane + i * PAIR_STRIDE) * side;
        if (band < length)
            own = column_at(&indices, done + count + own_lane);
#pragma unroll 1
        for (int j = 0; j < side; j++) {
            const auto *run = slots + (done * side * side + (line * side + j) * count);
            typename Values::stored stored[PAIR_LANES] = {};
            pack<2> x[PAIR_LANES];
#pragma unroll
            for (int i = 0, lane = share.lane; i < PAIR_LANES; i++, lane += PAIR_STRIDE) {
                if (lane < count)
                    stored[i] = run[lane - share.lane];
                x[i] = share.load_if(lane < count, columns[i] + j);
            }
#pragma unroll
            for (int i = 0; i < PAIR_LANES; i++)
                sums[i].add(values.decode(stored[i]), x[i]);
        }
        done += count;
        count = __popc(__ballot_sync(ALL_LANES, band < length));
    }
#pragma unroll
    for (int i = 0, lane = share.lane; i < PAIR_LANES; i++, lane += PAIR_STRIDE) {
        int64_t row = (int64_t{slice} * SLICE_ROWS + lanes[lane] % SLICE_ROWS) * side + line;
        if (row < a.rows)
            share.write(row, sums[i], false);
    }
}

KERNEL_FITTING(sizeof(scalar) < 16 ? 4 : 2) jagged_pairs(product_arguments p)
{
    int height = SLICE_ROWS * p.a.grain;
    each_index(p.control, blocks_of(p.a.rows, height) * height, [&](int64_t i) {
        with_values(p.a, [&](auto values) {
            jagged_multiply_pairs(p.a, static_cast<unsigned>(i / WARP), values, pair_share(p));
        });
    });
}

/* A slice's rows are stored by their line within a block, then by lane. */
struct jagged_cursor {
    jagged_indices indices;
    const uint16_t *lanes;
    int64_t row;
    int64_t first_slot;
    int side, line, lane, length;
    int band = 0, within = 0, done = 0, count = SLICE_ROWS;

    __device__ jagged_cursor(const matrix_view &a, int64_t i) : side(a.grain)
    {
        unsigned height = SLICE_ROWS * side;
        unsigned slice = static_cast<unsigned>(i) / height;
        unsigned first_row = slice * height;
        int filled = static_cast<int>(lesser(height, a.rows - first_row)) / side;
        line = static_cast<int>(i - first_row) / filled;
        lane = static_cast<int>(i - first_row) % filled;
        indices = indices_of(&a, slice);
        lanes = part<uint16_t>(a, JAGGED_LANES) + int64_t{slice} * SLICE_ROWS;
        length = lanes[lane] >> LANE_BITS;
        row = first_row + lanes[lane] % SLICE_ROWS * side + line;
        first_slot = part<int64_t>(a, JAGGED_STARTS)[slice] * side * side + lane;
    }

    __device__ bool is_done() const
    {
        return band >= length;
    }

    __device__ stored_entry next()
    {
        if (is_done())
            return {};
        count = lanes_in_band(lanes, band, count);
        stored_entry entry = {true, column_at(&indices, done + lane) * side + within,
                              first_slot + (done * side * side + (line * side + within) * count),
                              0};
        if (++within == side) {
            within = 0;
            band++;
            done += count;
        }
        return entry;
    }
};

KERNEL jagged_many(product_arguments p)
{
    multiply_many<jagged_cursor>(p);
}

KERNEL jagged_visit(visit_arguments v)
{
    visit_rows<jagged_cursor>(v);
}
