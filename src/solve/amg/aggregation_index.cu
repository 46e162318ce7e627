#include "solve/amg/arguments.h"
#include "sparse/kernel/grid.cuh"

/* A node with no aggregate joins that of its strongest neighbour among those that have one. */
KERNEL aggregates_join(aggregation_arguments job)
{
    const graph &g = job.links;
    auto none = static_cast<int32_t>(job.aggregates);
    each_index(job.control, g.nodes, [&](int64_t node) {
        if (job.from == nullptr) {
            bool is_root = job.numbers[node + 1] > job.numbers[node];
            job.to[node] = is_root ? static_cast<int32_t>(job.numbers[node]) : none;
            return;
        }
        int32_t own = job.from[node];
        float strongest = 0;
        for (int64_t k = first_link(&g, node), end = k + (own == none ? g.counts[node] : 0);
             k < end; k++) {
            if (job.from[g.targets[k]] != none && g.weights[k] > strongest) {
                strongest = g.weights[k];
                own = job.from[g.targets[k]];
            }
        }
        job.to[node] = own;
    });
}

KERNEL tentative_count(aggregation_arguments job)
{
    each_index(job.control, job.tentative.rows, [&](int64_t row) {
        job.tentative.offsets[row] =
            job.from[row / job.fine.block] < job.aggregates ? job.fine.count : 0;
    });
}
