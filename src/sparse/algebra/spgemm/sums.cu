/* The values of a sparse product, on its pattern. A warp takes consecutive rows, a team each. A
 * product finds its entry by bisection, which unlike probing takes every lane the same time. */
#include "sparse/algebra/spgemm/team.cuh"

struct product_term {
    int32_t column;
    scalar left;
    scalar right;
};

/* Some of C's entries, in either memory. */
struct entry_run {
    const int32_t *columns;
    scalar *sums;
};

/* The last of `length` columns, at least 1, that is not past each term's. */
KERNEL_FUNCTION void find_places(const int32_t *columns, int length, int rounds,
                                 const product_term (&terms)[PRODUCT_BATCH],
                                 int (&places)[PRODUCT_BATCH])
{
#pragma unroll 1
    for (int round = 0; round < rounds; round++) {
        int half = length >> 1;
#pragma unroll
        for (int k = 0; k < PRODUCT_BATCH; k++)
            places[k] += columns[places[k] + half] <= terms[k].column ? half : 0;
        length -= half;
    }
}

/* Adds the row's products to the `length` entries that it has from `own` on. Even an empty row may
 * read the first column. */
KERNEL_FUNCTION void sum_row(lane_team team, const spgemm_operands &of, int64_t row, entry_run own,
                             int length)
{
    int rounds = 0;
    while (any_lane((length - 1) >> rounds > 0))
        rounds++;
    auto load = [&](int64_t in_a, int64_t in_b) {
        return product_term{of.b.columns[in_b], static_cast<const scalar *>(of.a.values)[in_a],
                            static_cast<const scalar *>(of.b.values)[in_b]};
    };
    auto add = [&](const product_term(&terms)[PRODUCT_BATCH]) {
        int places[PRODUCT_BATCH] = {};
        find_places(own.columns, length, rounds, terms, places);
#pragma unroll
        for (int k = 0; k < PRODUCT_BATCH; k++) {
            bool exists = terms[k].column != EMPTY_SLOT;
            if (exists && length > 0 && own.columns[places[k]] == terms[k].column)
                own.sums[places[k]] += terms[k].left * terms[k].right;
            else if (exists)
                verdict_note(of.verdict, entry_code(row, terms[k].column));
            __syncwarp();
        }
        return true;
    };
    product_term nothing = {EMPTY_SLOT, SCALAR_ZERO, SCALAR_ZERO};
    if (!team_each_product(team, of, row, nothing, load, add) && team.lane == 0)
        atomicMax(reinterpret_cast<long long *>(&of.verdict->total), 1LL);
}

/* The warp's part of C goes through shared memory if it fits. */
KERNEL_FITTING(4) spgemm_sum(summing_arguments job)
{
    extern __shared__ scalar block_sums[];
    await_predecessor();
    const device_csr &c = job.of.c;
    lane_team team(job.lane_bits);
    int lane = static_cast<int>(threadIdx.x % WARP);
    int64_t row = (static_cast<int64_t>(blockIdx.x) * BLOCK_THREADS + threadIdx.x) >> job.lane_bits;
    int64_t begin = c.offsets[lesser(row, c.rows)];
    int64_t end = c.offsets[lesser(row + 1, c.rows)];
    int64_t first = __shfl_sync(ALL_LANES, begin, 0);
    int64_t entries = __shfl_sync(ALL_LANES, end, WARP - 1) - first;
    int length = static_cast<int>(end - begin);
    int64_t place = length > 0 ? begin - first : 0;
    row = row < c.rows ? row : NO_ROW;
    const int32_t *columns = c.columns + first;
    scalar *values = static_cast<scalar *>(c.values) + first;
    if (entries > job.warp_entries) {
#pragma unroll 1
        for (int64_t i = lane; i < entries; i += WARP)
            values[i] = SCALAR_ZERO;
        __syncwarp();
        sum_row(team, job.of, row, {columns + place, values + place}, length);
        return;
    }
    int block_entries = BLOCK_WARPS * job.warp_entries;
    int before = static_cast<int>(threadIdx.x / WARP) * job.warp_entries;
    scalar *sums = block_sums + before;
    int32_t *kept = reinterpret_cast<int32_t *>(block_sums + block_entries) + before;
#pragma unroll 1
    for (int i = lane; i < max(static_cast<int>(entries), 1); i += WARP) {
        kept[i] = i < entries ? columns[i] : 0;
        sums[i] = SCALAR_ZERO;
    }
    __syncwarp();
    sum_row(team, job.of, row, {kept + place, sums + place}, length);
#pragma unroll 1
    for (int i = lane; i < entries; i += WARP)
        values[i] = sums[i];
}
