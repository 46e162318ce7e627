#include "solve/amg/arguments.h"
#include "sparse/kernel/grid.cuh"

/* An entry's place in its row is the number of lesser columns; as unsigned, NO_NODE is none. */
KERNEL interpolation_fill(interpolation_arguments job)
{
    each_index(job.control, job.p.rows, [&](int64_t point) {
        parents row = job.from[point];
#pragma unroll
        for (int j = 0; j < PARENTS; j++) {
            int64_t position = job.p.offsets[point];
            for (int32_t other : row.columns)
                position += static_cast<uint32_t>(other) < static_cast<uint32_t>(row.columns[j]);
            if (row.columns[j] == NO_NODE)
                break;
            job.p.columns[position] = row.columns[j];
            static_cast<scalar *>(job.p.values)[position] =
                static_cast<real>(row.weights[j]) * SCALAR_ONE;
        }
    });
}

KERNEL interpolation_load(interpolation_arguments job)
{
    each_index(job.control, job.p.rows, [&](int64_t point) {
        parents row = {{NO_NODE, NO_NODE, NO_NODE, NO_NODE}, {0}};
#pragma unroll
        for (int j = 0; j < PARENTS; j++) {
            int64_t position = job.p.offsets[point] + j;
            if (position >= job.p.offsets[point + 1])
                break;
            row.columns[j] = job.p.columns[position];
            row.weights[j] =
                static_cast<float>(SCALAR_RE(static_cast<const scalar *>(job.p.values)[position]));
        }
        job.to[point] = row;
    });
}
