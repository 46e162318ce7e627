/* The kernels of pattern.c. */
#include "sparse/algebra/arguments.h"
#include "sparse/kernel/grid.cuh"

/* The one past the last entry is the last row. */
KERNEL note_milestones(milestone_arguments job)
{
    each_index(job.control, job.count, [&](int64_t i) {
        int64_t row = last_at_most(job.a.offsets, 0, job.a.rows, i * MILESTONE_ENTRIES);
        job.milestones[i] = static_cast<int32_t>(row);
    });
}

KERNEL grouping_pack(grouping_arguments job)
{
    each_index(job.control, job.items, [&](int64_t i) {
        job.keys[i] = static_cast<uint64_t>(i) << job.group_bits | job.group_of[i];
    });
}

KERNEL grouping_find_starts(grouping_arguments job)
{
    uint64_t group_mask = (uint64_t{1} << job.group_bits) - 1;
    each_index(job.control, job.groups + 1, [&](int64_t group) {
        int64_t low = 0;
        for (int64_t high = job.items; low < high;) {
            int64_t middle = low + (high - low) / 2;
            if (static_cast<int64_t>(job.keys[middle] & group_mask) < group)
                low = middle + 1;
            else
                high = middle;
        }
        job.starts[group] = low;
    });
}

KERNEL grouping_unpack(grouping_arguments job)
{
    each_index(job.control, job.items, [&](int64_t i) { job.keys[i] >>= job.group_bits; });
}
