/* The passes of classical interpolation, a thread a row. */
#include "solve/amg/interpolation.h"
#include "sparse/kernel/grid.cuh"

KERNEL interpolation_pass(interpolation_arguments job)
{
    each_index(job.control, job.links.nodes,
               [&](int64_t point) { job.to[point] = next_row(&job, point); });
}

KERNEL interpolation_count(interpolation_arguments job)
{
    each_index(job.control, job.p.rows, [&](int64_t point) {
        int64_t count = 0;
        for (int32_t column : job.from[point].columns)
            count += column != NO_NODE;
        job.p.offsets[point] = count;
    });
}
