/* A team is 2 to 32 neighbouring lanes, with a row of C and a hash table in shared memory. The
 * teams of a warp go round their loops together, since once apart they would take turns. */
#ifndef SPARSE_ALGEBRA_SPGEMM_TEAM_CUH
#define SPARSE_ALGEBRA_SPGEMM_TEAM_CUH

#include "sparse/algebra/spgemm/arguments.h"
#include "sparse/kernel/grid.cuh"

struct row_team {
    int lanes;
    int lane;
    int first_lane; /* within the warp */
    int tier;
    int slots;
    int first_slot; /* within the block's arrays */
    bool has_row;
    int32_t row;
};

KERNEL_FUNCTION row_team team_of_thread(const table_arguments &job)
{
    int thread = static_cast<int>(threadIdx.x);
    int index = thread >> job.lane_bits;
    int64_t item = static_cast<int64_t>(blockIdx.x) * job.teams + index;
    row_team team;
    team.lanes = 1 << job.lane_bits;
    team.lane = thread & (team.lanes - 1);
    team.first_lane = thread % WARP - team.lane;
    team.tier = job.tier;
    team.slots = 1 << job.tier;
    team.first_slot = index << job.tier;
    team.has_row = index < job.teams && item < job.count;
    team.row = team.has_row ? static_cast<int32_t>(job.rows[item]) : 0;
    return team;
}

KERNEL_FUNCTION bool any_lane(bool holds)
{
    return __any_sync(ALL_LANES, holds);
}

/* A permutation of the team's slots that puts the teams of a warp on different banks. */
KERNEL_FUNCTION int team_skew(const row_team &team, int i)
{
    return (i ^ team.first_lane) & (team.slots - 1);
}

/* Every lane makes the same number of calls. */
template <class Body>
KERNEL_FUNCTION void team_each_slot(const row_team &team, Body body)
{
    for (int i = team.lane; i < team.slots; i += team.lanes)
        body(team_skew(team, i));
    __syncwarp();
}

/* Calls use(position in A, position in B) for each product of the row, until that returns false.
 * The team takes A's entries one at a time, so no two of its lanes are at one column at once. */
template <class Use>
KERNEL_FUNCTION void team_each_product(const row_team &team, const spgemm_operands &of, Use use)
{
    int64_t first = of.a.offsets[team.row];
    int length = team.has_row ? static_cast<int>(of.a.offsets[team.row + 1] - first) : 0;
    bool goes_on = true;
    for (int done = 0; any_lane(done < length); done += team.lanes) {
        /* Each lane looks up one row of B, so that the team waits for all of them at once. */
        int64_t own_start = 0;
        int own_size = 0;
        if (done + team.lane < length) {
            int64_t b_row = of.a.columns[first + done + team.lane];
            own_start = of.b.offsets[b_row];
            own_size = static_cast<int>(of.b.offsets[b_row + 1] - own_start);
        }
        for (int step = 0; step < team.lanes && any_lane(done + step < length); step++) {
            int64_t start = __shfl_sync(ALL_LANES, own_start, step, team.lanes);
            int size = __shfl_sync(ALL_LANES, own_size, step, team.lanes);
            for (int k = team.lane; k < size && goes_on; k += team.lanes)
                goes_on = use(first + done + step, start + k);
            __syncwarp();
        }
    }
}

enum probe_outcome { PROBE_FOUND, PROBE_ABSENT, PROBE_GAVE_UP };

struct table_probe {
    probe_outcome outcome;
    int slot;
};

/* Looks for a column by linear probing. If it was absent and `adds` is set, it now has the slot. */
KERNEL_FUNCTION table_probe team_probe(const row_team &team, int32_t *keys, int32_t column,
                                       bool adds, int most_probes)
{
    int slot = home_slot(column, team.tier);
#pragma unroll 1
    for (int probes = 0; probes < most_probes; probes++) {
        int32_t held = *static_cast<volatile int32_t *>(&keys[slot]);
        if (held == EMPTY_SLOT && adds)
            held = atomicCAS(&keys[slot], held, column);
        if (held == column || held == EMPTY_SLOT)
            return {held == column ? PROBE_FOUND : PROBE_ABSENT, slot};
        slot = (slot + 1) & (team.slots - 1);
    }
    return {PROBE_GAVE_UP, slot};
}

#endif
