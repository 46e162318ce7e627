/* Summing rows of a sparse product, a team a row. Each table is known to be large enough. */
#include "sparse/algebra/spgemm/team.cuh"

/* A team's part of shared memory, and its row's part of C. */
struct row_table {
    int32_t *keys;
    scalar *sums;
    int32_t *list; /* of the row's columns, indexed through team_skew */
    int64_t first;
    int length;
};

KERNEL_FUNCTION void table_take_pattern(const row_team &team, const row_table &table,
                                        const device_csr &c)
{
    for (int i = team.lane; i < table.length; i += team.lanes) {
        int32_t column = c.columns[table.first + i];
        table.list[team_skew(team, i)] = column;
        team_probe(team, table.keys, column, true, team.slots);
    }
    __syncwarp();
}

KERNEL_FUNCTION void table_add_products(const row_team &team, const row_table &table,
                                        const spgemm_operands &of)
{
    auto a = static_cast<const scalar *>(of.a.values);
    auto b = static_cast<const scalar *>(of.b.values);
    team_each_product(team, of, [&](int64_t in_a, int64_t in_b) {
        int32_t column = of.b.columns[in_b];
        scalar left = a[in_a];
        scalar right = b[in_b];
        table_probe probe = team_probe(team, table.keys, column, !of.has_pattern, team.slots);
        if (of.has_pattern && probe.outcome != PROBE_FOUND) {
            verdict_note(of.verdict, entry_code(team.row, column));
            return false;
        }
        table.sums[probe.slot] += left * right;
        return true;
    });
}

KERNEL_FUNCTION void table_list_columns(const row_team &team, const row_table &table)
{
    // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): a team has a lane
    unsigned members = ALL_LANES >> (WARP - team.lanes);
    int listed = 0;
    team_each_slot(team, [&](int slot) {
        int32_t column = table.keys[slot];
        unsigned used = __ballot_sync(ALL_LANES, column != EMPTY_SLOT) >> team.first_lane & members;
        if (column != EMPTY_SLOT)
            table.list[team_skew(team, listed + __popc(used & ((1U << team.lane) - 1)))] = column;
        listed += __popc(used);
    });
}

/* Orders each pair i < i ^ flip, where `distance` is the highest bit of `flip`. */
KERNEL_FUNCTION void table_order_pairs(const row_team &team, const row_table &table, int distance,
                                       int flip)
{
    for (int pair = team.lane;; pair += team.lanes) {
        int i = 2 * pair - (pair & (distance - 1));
        if (i >= table.length)
            break;
        if ((i ^ flip) >= table.length)
            continue;
        int32_t &low = table.list[team_skew(team, i)];
        int32_t &high = table.list[team_skew(team, i ^ flip)];
        int32_t first = low;
        int32_t second = high;
        low = min(first, second);
        high = max(first, second);
    }
    __syncwarp();
}

/* A bitonic sort, in the form whose comparisons all face one way, and so need no padding. */
KERNEL_FUNCTION void table_sort_list(const row_team &team, const row_table &table)
{
    for (int sorted = 1; any_lane(sorted < table.length); sorted *= 2) {
        table_order_pairs(team, table, sorted, 2 * sorted - 1);
        for (int distance = sorted / 2; distance > 0; distance /= 2)
            table_order_pairs(team, table, distance, distance);
    }
}

KERNEL_FUNCTION void table_store(const row_team &team, const row_table &table,
                                 const spgemm_operands &of)
{
    for (int i = team.lane; i < table.length; i += team.lanes) {
        int32_t column = table.list[team_skew(team, i)];
        int slot = team_probe(team, table.keys, column, false, team.slots).slot;
        static_cast<scalar *>(of.c.values)[table.first + i] = table.sums[slot];
        if (!of.has_pattern)
            of.c.columns[table.first + i] = column;
    }
}

KERNEL spgemm_sum(table_arguments job)
{
    __shared__ scalar block_sums[SUMMING_SLOTS];
    __shared__ int32_t block_keys[SUMMING_SLOTS];
    __shared__ int32_t block_lists[SUMMING_SLOTS];
    await_predecessor();
    row_team team = team_of_thread(job);
    if (!any_lane(team.has_row))
        return;
    const device_csr &c = job.of.c;
    row_table table = {block_keys + team.first_slot, block_sums + team.first_slot,
                       block_lists + team.first_slot, c.offsets[team.row],
                       team.has_row ? static_cast<int>(length_of_row(&c, team.row)) : 0};
    team_each_slot(team, [&](int slot) {
        table.keys[slot] = EMPTY_SLOT;
        table.sums[slot] = SCALAR_ZERO;
    });
    if (job.of.has_pattern)
        table_take_pattern(team, table, c);
    table_add_products(team, table, job.of);
    if (!job.of.has_pattern) {
        table_list_columns(team, table);
        table_sort_list(team, table);
    }
    table_store(team, table, job.of);
}
