#include "sparse/algebra/arguments.h"
#include "sparse/kernel/grid.cuh"

KERNEL permutation_pattern(permutation_arguments job)
{
    each_index(job.control, job.p.rows + 1, [&](int64_t i) {
        job.p.offsets[i] = i;
        if (i < job.p.rows)
            job.p.columns[i] = static_cast<int32_t>(job.order != nullptr ? job.order[i] : i);
    });
}
