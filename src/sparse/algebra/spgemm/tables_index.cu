/* The pattern of a sparse product. A team takes a row, with a hash table in shared memory. */
#include "sparse/algebra/spgemm/team.cuh"

enum { PROBES_UNTIL_FULL = 32 };

struct row_table {
    lane_team team;
    int64_t row;
    int tier;
    int32_t *slots;

    __device__ row_table(const table_arguments &job, int32_t *block_slots)
        : team(job.lane_bits), tier(job.tier)
    {
        int index = static_cast<int>(threadIdx.x) >> job.lane_bits;
        int64_t item = static_cast<int64_t>(blockIdx.x) * job.teams + index;
        bool has_row = index < job.teams && item < job.count;
        row = !has_row ? NO_ROW : job.rows != nullptr ? job.rows[item] : item;
        slots = block_slots + (has_row ? index << tier : 0);
        for (int i = team.lane; has_row && i < 1 << tier; i += team.lanes)
            (*this)[i] = EMPTY_SLOT;
        __syncwarp();
    }

    /* The slots in an order that puts the teams of a warp on different banks. */
    __device__ int32_t &operator[](int i) const
    {
        return slots[(i ^ team.first_lane) & ((1 << tier) - 1)];
    }
};

enum probe_outcome { PROBE_KNOWN, PROBE_ADDED, PROBE_GAVE_UP };

/* Linear probing. */
KERNEL_FUNCTION probe_outcome table_add(const row_table &table, int32_t column, int most_probes)
{
    if (column == EMPTY_SLOT)
        return PROBE_KNOWN;
    int slot = home_slot(column, table.tier);
#pragma unroll 1
    for (int probes = 0; probes < most_probes; probes++) {
        int32_t held = *static_cast<volatile int32_t *>(&table.slots[slot]);
        if (held == EMPTY_SLOT)
            held = atomicCAS(&table.slots[slot], held, column);
        if (held == column || held == EMPTY_SLOT)
            return held == column ? PROBE_KNOWN : PROBE_ADDED;
        slot = (slot + 1) & ((1 << table.tier) - 1);
    }
    return PROBE_GAVE_UP;
}

template <class Use>
KERNEL_FUNCTION bool table_each_column(const row_table &table, const spgemm_operands &of, Use use)
{
    auto load = [&](int64_t, int64_t in_b) { return of.b.columns[in_b]; };
    return team_each_product(table.team, of, table.row, int32_t{EMPTY_SLOT}, load, use);
}

/* A row that is heavy, or nearly fills its table, stays NOT_COUNTED. */
KERNEL spgemm_count(table_arguments job)
{
    __shared__ int32_t block_slots[BLOCK_SLOTS];
    await_predecessor();
    row_table table(job, block_slots);
    int added = 0;
    bool is_counted = table_each_column(table, job.of, [&](const auto &columns) {
        bool is_full = false;
#pragma unroll
        for (int32_t column : columns) {
            probe_outcome outcome = table_add(table, column, PROBES_UNTIL_FULL);
            added += outcome == PROBE_ADDED;
            is_full |= outcome == PROBE_GAVE_UP;
            __syncwarp();
        }
        return table.team.vote(is_full) == 0;
    });
    added = table.team.reduce(added);
    if (table.row == NO_ROW || table.team.lane != 0)
        return;
    if (is_counted)
        job.of.c.offsets[table.row] = added;
    else
        verdict_note_any(job.of.verdict);
}

/* Orders each pair i < i ^ flip, where `distance` is the highest bit of `flip`. */
KERNEL_FUNCTION void table_order_pairs(const row_table &list, int length, int distance, int flip)
{
#pragma unroll 1
    for (int pair = list.team.lane;; pair += list.team.lanes) {
        int i = 2 * pair - (pair & (distance - 1));
        if (i >= length)
            break;
        if ((i ^ flip) >= length)
            continue;
        int32_t first = list[i];
        int32_t second = list[i ^ flip];
        list[i] = min(first, second);
        list[i ^ flip] = max(first, second);
    }
    __syncwarp();
}

/* A bitonic sort, in the form whose comparisons all face one way, and so need no padding. */
KERNEL_FUNCTION void table_sort(const row_table &list, int32_t *columns, int length)
{
#pragma unroll 1
    for (int i = list.team.lane; i < length; i += list.team.lanes)
        list[i] = columns[i];
    __syncwarp();
    for (int sorted = 1; any_lane(sorted < length); sorted *= 2) {
        table_order_pairs(list, length, sorted, 2 * sorted - 1);
        for (int distance = sorted / 2; distance > 0; distance /= 2)
            table_order_pairs(list, length, distance, distance);
    }
#pragma unroll 1
    for (int i = list.team.lane; i < length; i += list.team.lanes)
        columns[i] = list[i];
}

/* Each table is known to be large enough. Once it has served, it is the room for sorting. */
KERNEL spgemm_list(table_arguments job)
{
    __shared__ int32_t block_slots[BLOCK_SLOTS];
    await_predecessor();
    row_table table(job, block_slots);
    int32_t *listed = job.of.c.columns + (table.row != NO_ROW ? job.of.c.offsets[table.row] : 0);
    int length = 0;
    table_each_column(table, job.of, [&](const auto &columns) {
        unsigned lanes_before = (1U << table.team.lane) - 1;
#pragma unroll
        for (int32_t column : columns) {
            bool is_new = table_add(table, column, BLOCK_SLOTS) == PROBE_ADDED;
            unsigned adders = table.team.vote(is_new);
            if (is_new)
                listed[length + __popc(adders & lanes_before)] = column;
            length += __popc(adders);
        }
        return true;
    });
    __syncwarp();
    table_sort(table, listed, length);
}
