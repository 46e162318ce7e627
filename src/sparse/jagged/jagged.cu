/* Jagged slices on the GPU: a warp takes a slice, or a share of its bands, and a vote tells how
 * wide each band is. */
#include "sparse/jagged/jagged.h"
#include "sparse/kernel/many.cuh"

/* Bands of single entries are short and share their sectors, which must stay in cache. */
template <int SIDE, class T>
KERNEL_FUNCTION T load_band(const T *address)
{
    return SIDE == 1 ? load_kept(address) : load_once(address);
}

/* From the slice's first band, up to this lane's `length`. A lane past that repeats the loads of
 * the first block, which takes fewer instructions than leaving them out. */
template <int SIDE, int BATCH, bool IS_WIDE, class Values>
KERNEL_FUNCTION pack<SIDE> jagged_sums(jagged_indices indices, Values values, int length,
                                       const scalar *x)
{
    constexpr int AREA = SIDE * SIDE;
    unsigned lane = threadIdx.x % WARP;
    int longest = __shfl_sync(ALL_LANES, length, 0);
    unsigned done = 0; /* the blocks in earlier bands */
    int32_t page = indices.pages[lane % SLICE_PAGES];
    const uint16_t *lowers = settled(indices.lower);
    const uint16_t *uppers = IS_WIDE ? settled(indices.upper) : nullptr;
    const auto *slots = settled(values.slots);
    pack<SIDE> sums = {};
#pragma unroll 1
    for (; longest > 0; longest -= BATCH, length -= BATCH) {
        typename Values::stored stored[BATCH][AREA];
        unsigned lower[BATCH];
        unsigned upper[BATCH];
#pragma unroll
        for (int k = 0; k < BATCH; k++) {
            unsigned count = __popc(__ballot_sync(ALL_LANES, k < length));
            unsigned block = k < length ? done + lane : 0;
            unsigned slot = k < length ? done * AREA + lane : 0;
            lower[k] = load_band<SIDE>(lowers + block);
            upper[k] = IS_WIDE ? load_band<SIDE>(uppers + block) : 0;
#pragma unroll
            for (int e = 0; e < AREA; e++)
                stored[k][e] = load_band<SIDE>(slots + (slot + e * count));
            done += count;
        }
        scalar gathered[BATCH][SIDE];
#pragma unroll
        for (int k = 0; k < BATCH; k++) {
            unsigned base =
                IS_WIDE ? upper[k] << 16 : __shfl_sync(ALL_LANES, page, lower[k] >> PAGE_BITS);
#pragma unroll
            for (int j = 0; j < SIDE; j++)
                gathered[k][j] = (x + (base + lower[k]) * SIDE)[j];
        }
#pragma unroll
        for (int k = 0; k < BATCH; k++) {
#pragma unroll
            for (int e = 0; e < AREA; e++) {
                scalar sum =
                    sums.of[e / SIDE] + values.decode(stored[k][e]) * gathered[k][e % SIDE];
                sums.of[e / SIDE] = k < length ? sum : sums.of[e / SIDE];
            }
        }
    }
    return sums;
}

/* The same for the `blocks` that follow the first `skipped`, which are whole bands. */
template <int SIDE, int BATCH>
KERNEL_FUNCTION pack<SIDE> jagged_part(const product_arguments &p, unsigned slice, int skipped,
                                       int blocks, int length)
{
    jagged_indices indices = indices_of(&p.a, slice);
    bool is_wide = indices.upper != nullptr;
    indices.lower += skipped;
    indices.upper += is_wide ? skipped : 0;
    int64_t first = part<int64_t>(p.a, JAGGED_STARTS)[slice] + skipped;
    auto x = static_cast<const scalar *>(p.x);
    pack<SIDE> sums;
    with_values(p.a, [&](auto values) {
        values.slots += first * SIDE * SIDE;
        if (SIDE == 1) {
            warp_prefetch(values.slots, blocks);
            warp_prefetch(indices.lower, blocks);
        }
        sums = is_wide ? jagged_sums<SIDE, BATCH, true>(indices, values, length, x)
                       : jagged_sums<SIDE, BATCH, false>(indices, values, length, x);
    });
    return sums;
}

template <int SIDE, int BATCH>
KERNEL_FUNCTION void jagged_multiply(const product_arguments &p)
{
    product(p, [&](unsigned piece, row_writer &writer) {
        unsigned slice = piece * BLOCK_WARPS + threadIdx.x / WARP;
        int64_t first_row = slice * (int64_t{SLICE_ROWS} * SIDE);
        if (first_row >= p.a.rows)
            return;
        writer.expect(static_cast<unsigned>(first_row), SLICE_ROWS * SIDE);
        int lane = part<uint16_t>(p.a, JAGGED_LANES)[piece * BLOCK_THREADS + threadIdx.x];
        const int64_t *starts = part<int64_t>(p.a, JAGGED_STARTS) + slice;
        pack<SIDE> sums = jagged_part<SIDE, BATCH>(
            p, slice, 0, static_cast<int>(starts[1] - starts[0]), lane >> LANE_BITS);
        int place = lane % SLICE_ROWS * SIDE;
        int64_t row = first_row + place;
#pragma unroll
        for (int i = 0; i < SIDE; i++)
            if (row < p.a.rows)
                writer.write(row + i, sums.of[i]);
    });
}

/* The batches and the occupancies of sides 1 and 3 are an H100's best. */
enum { SINGLE_BATCH = sizeof(scalar) < 16 ? 4 : 3, SINGLE_BLOCKS = sizeof(scalar) < 16 ? 6 : 4 };

/* One of a slice's warps takes an equal share of its bands. */
KERNEL_FUNCTION scalar jagged_share(const product_arguments &p, unsigned slice, int length, int own)
{
    int bands = (__shfl_sync(ALL_LANES, length, 0) + (1 << p.a.warp_bits) - 1) >> p.a.warp_bits;
    int before = min(length, own * bands);
    int taken = min(length - before, bands);
    return jagged_part<1, SINGLE_BATCH>(p, slice, warp_total(before), warp_total(taken), taken)
        .of[0];
}

KERNEL_FITTING(SINGLE_BLOCKS) jagged_product_split(product_arguments p)
{
    __shared__ scalar shares[BLOCK_THREADS];
    product(p, [&](unsigned piece, row_writer &writer) {
        unsigned warp = piece * BLOCK_WARPS + threadIdx.x / WARP;
        unsigned slice = warp >> p.a.warp_bits;
        int own = static_cast<int>(warp - (slice << p.a.warp_bits));
        int64_t row = int64_t{slice} * SLICE_ROWS;
        if (row < p.a.rows) {
            writer.expect(static_cast<unsigned>(row), own == 0 ? SLICE_ROWS : 0);
            int lane = part<uint16_t>(p.a, JAGGED_LANES)[row + threadIdx.x % WARP];
            shares[threadIdx.x] = jagged_share(p, slice, lane >> LANE_BITS, own);
            row += lane % SLICE_ROWS;
        }
        __syncthreads();
        if (own == 0 && row < p.a.rows) {
            scalar sum = shares[threadIdx.x];
            for (int other = 1; other < 1 << p.a.warp_bits; other++)
                sum += shares[threadIdx.x + other * WARP];
            writer.write(row, sum);
        }
        if (p.control.pieces_per_block > 1)
            __syncthreads();
    });
}

KERNEL_FITTING(SINGLE_BLOCKS) jagged_product_1(product_arguments p)
{
    jagged_multiply<1, SINGLE_BATCH>(p);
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

KERNEL jagged_extract(visit_arguments v)
{
    extract_rows<jagged_cursor>(v);
}
