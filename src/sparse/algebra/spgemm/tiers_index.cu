/* Which way each row of a sparse product goes. */
#include "sparse/algebra/spgemm/arguments.h"
#include "sparse/kernel/grid.cuh"

struct row_cost {
    bool is_heavy;
    int64_t products;
    int64_t least_entries;
};

KERNEL_FUNCTION row_cost cost_of_row(const spgemm_operands &of, int64_t row)
{
    int64_t length = length_of_row(&of.a, row);
    if (length > MOST_STEPS)
        return {true, 0, 0};
    const int32_t *columns = of.a.columns + of.a.offsets[row];
    int64_t products = 0;
    int64_t longest = 0;
    for (int k = 0; k < length; k++) {
        int64_t part = length_of_row(&of.b, columns[k]);
        products += part;
        longest = part > longest ? part : longest;
    }
    return {products > most_products(length), products, longest};
}

/* The smallest table that so many entries leave half empty, which keeps probes short. */
KERNEL_FUNCTION int tier_to_hold(int64_t entries)
{
    int tier = TIER_SMALLEST;
    while (int64_t{1} << tier < 2 * entries)
        tier++;
    return tier;
}

KERNEL_FUNCTION int tier_for_counting(const tiering_arguments &job, int64_t row)
{
    if (job.of.c.offsets[row] != NOT_COUNTED)
        return TIER_DONE;
    row_cost cost = cost_of_row(job.of, row);
    if (cost.least_entries > NOTABLE_ENTRIES)
        atomicAdd(&job.summary->least_entries, static_cast<uint64_t>(cost.least_entries));
    if (cost.is_heavy || job.largest_tier < TIER_SMALLEST)
        return TIER_HEAVY;
    int64_t most_entries = cost.products < job.of.c.cols ? cost.products : job.of.c.cols;
    return min(tier_to_hold(most_entries), job.largest_tier);
}

KERNEL_FUNCTION int tier_for_listing(const tiering_arguments &job, int64_t row)
{
    int tier = tier_to_hold(length_of_row(&job.of.c, row));
    return tier > job.largest_tier || cost_of_row(job.of, row).is_heavy ? TIER_HEAVY : tier;
}

KERNEL spgemm_choose_tiers(tiering_arguments job)
{
    each_index(job.control, job.of.c.rows, [&](int64_t row) {
        if (job.of.has_pattern)
            job.tiers[row] = cost_of_row(job.of, row).is_heavy ? TIER_HEAVY : TIER_DONE;
        else
            job.tiers[row] =
                job.of.is_counting ? tier_for_counting(job, row) : tier_for_listing(job, row);
    });
}
