/* The pattern of a transpose. */
#include "sparse/algebra/arguments.h"
#include "sparse/kernel/grid.cuh"

KERNEL transpose_columns(transpose_arguments job)
{
    each_index(job.control, job.entries, [&](int64_t k) {
        job.columns[k] = static_cast<int32_t>(row_of(job.finder, job.sources[k]));
    });
}
