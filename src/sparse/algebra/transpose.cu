/* The values of a transpose. */
#include "sparse/algebra/arguments.h"
#include "sparse/kernel/grid.cuh"

KERNEL transpose_values(transpose_arguments job)
{
    auto from = static_cast<const scalar *>(job.from);
    auto to = static_cast<scalar *>(job.to);
    each_index(job.control, job.entries, [&](int64_t k) {
        scalar z = from[job.sources[k]];
        to[k] = job.conjugate ? scalar_conjugate(z) : z;
    });
}
