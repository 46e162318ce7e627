/* Neighbouring lanes that share a row, so that they move its entries in whole sectors. */
#ifndef SPARSE_KERNEL_TEAMS_CUH
#define SPARSE_KERNEL_TEAMS_CUH

#include "sparse/kernel/csr_view.h"
#include "sparse/kernel/grid.cuh"

KERNEL_FUNCTION bool any_lane(bool holds)
{
    return __any_sync(ALL_LANES, holds);
}

/* 2^bits lanes. All of a warp's teams must vote or reduce together. */
struct lane_team {
    int lanes;
    int lane;
    int first_lane; /* within the warp */

    __device__ explicit lane_team(int bits)
        : lanes(1 << bits), lane(static_cast<int>(threadIdx.x) & (lanes - 1)),
          first_lane(static_cast<int>(threadIdx.x % WARP) - lane)
    {
    }

    /* A bit for each of its lanes. */
    __device__ unsigned vote(bool holds) const
    {
        return __ballot_sync(ALL_LANES, holds) >> first_lane & ALL_LANES >> (WARP - lanes);
    }

    /* Each lane gets the result. */
    template <class T, class Combine = add>
    __device__ T reduce(T value, Combine combine = {}) const
    {
#pragma unroll 1
        for (int distance = lanes / 2; distance > 0; distance /= 2)
            value = combine(value, __shfl_xor_sync(ALL_LANES, value, distance));
        return value;
    }
};

#if __CUDA_ARCH__ >= 800 || defined(AMBI_ON_HOST)

KERNEL_FUNCTION int warp_total(int value)
{
    return __reduce_add_sync(ALL_LANES, value);
}

KERNEL_FUNCTION int warp_least(int value)
{
    return __reduce_min_sync(ALL_LANES, value);
}

#else

KERNEL_FUNCTION int warp_total(int value)
{
    return lane_team(WARP_BITS).reduce(value);
}

KERNEL_FUNCTION int warp_least(int value)
{
    return lane_team(WARP_BITS).reduce(value, [](int a, int b) { return min(a, b); });
}

#endif

struct team_row {
    lane_team team;
    int64_t index;
    int64_t begin; /* of its entries */
    int64_t end;
    bool is_led; /* by this lane */
};

/* Calls body(row) in whole warps. A team past the last row gets that one, with no entries and no
 * leader. It goes with routine_each of rows << lane_bits. */
template <class Body>
KERNEL_FUNCTION void each_team_row(const control &c, const device_csr &a, int lane_bits, Body body)
{
    each_index(c, blocks_of(a.rows << lane_bits, WARP) * WARP, [&](int64_t thread) {
        lane_team team(lane_bits);
        int64_t row = lesser(thread >> lane_bits, a.rows - 1);
        bool exists = row == thread >> lane_bits;
        body(
            team_row{team, row, a.offsets[row], a.offsets[row + exists], exists && team.lane == 0});
    });
}

/* Likewise, calls body(row, position) for each entry. */
template <class Body>
KERNEL_FUNCTION void each_entry_of(const control &c, const device_csr &a, int lane_bits, Body body)
{
    each_team_row(c, a, lane_bits, [&](team_row row) {
#pragma unroll 2
        for (int64_t k = row.begin + row.team.lane; k < row.end; k += row.team.lanes)
            body(row.index, k);
    });
}

#endif
