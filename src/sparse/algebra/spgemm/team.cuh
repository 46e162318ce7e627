/* A team is 4 to 32 neighbouring lanes with a row of C. The teams of a warp go round their loops
 * together, since once apart they would take turns. */
#ifndef SPARSE_ALGEBRA_SPGEMM_TEAM_CUH
#define SPARSE_ALGEBRA_SPGEMM_TEAM_CUH

#include "sparse/algebra/spgemm/arguments.h"
#include "sparse/kernel/teams.cuh"

constexpr int64_t NO_ROW = -1;
enum { PRODUCT_BATCH = 1 << LEAST_LANE_BITS }; /* that a lane loads together */

/* Calls use(batch) with load(position in A, position in B) for each of the row's products, and with
 * `nothing` between them. The team's products at one place of a batch share their entry of A, so no
 * two have the same column; and A's entries come in order.
 *
 * It gives the row up, and returns false, if that is heavy or `use` returns false to the whole
 * team. */
template <class Product, class Load, class Use>
KERNEL_FUNCTION bool team_each_product(lane_team team, const spgemm_operands &of, int64_t row,
                                       Product nothing, Load load, Use use)
{
    int64_t first = row != NO_ROW ? of.a.offsets[row] : 0;
    int64_t entries = row != NO_ROW ? of.a.offsets[row + 1] - first : 0;
    /* Of products, before the row counts as heavy. */
    int allowance = static_cast<int>(greater(-1, most_products(entries)));
    int length = allowance >= 0 ? static_cast<int>(entries) : 0;
    for (int done = 0; any_lane(done < length && allowance >= 0); done += team.lanes) {
        /* Each lane looks up one row of B, so that the team waits for all of them at once. */
        int64_t own_start = 0;
        int own_size = 0;
        if (done + team.lane < length && allowance >= 0) {
            int64_t b_row = of.a.columns[first + done + team.lane];
            own_start = of.b.offsets[b_row];
            own_size = static_cast<int>(of.b.offsets[b_row + 1] - own_start);
        }
        int step = 0;
        int taken = 0; /* of that step's row of B */
        while (step < team.lanes && any_lane(done + step < length)) {
            Product batch[PRODUCT_BATCH];
#pragma unroll
            for (Product &each : batch) {
                int64_t start = __shfl_sync(ALL_LANES, own_start, step, team.lanes);
                int size = __shfl_sync(ALL_LANES, own_size, step, team.lanes);
                size = step < team.lanes && allowance >= 0 ? size : 0;
                allowance -= taken == 0 ? size : 0;
                int k = taken + team.lane;
                each = k < size ? load(first + (done + step), start + k) : nothing;
                bool has_more = any_lane(taken + team.lanes < size);
                taken = has_more ? taken + team.lanes : 0;
                step += !has_more;
            }
            if (!use(batch))
                allowance = -1;
        }
    }
    return allowance >= 0;
}

#endif
