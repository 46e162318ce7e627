#include "solve/precond/arguments.h"
#include "sparse/kernel/grid.cuh"

KERNEL chebyshev_step(chebyshev_arguments job)
{
    struct loaded {
        scalar step;
        scalar z;
    };
    if (is_skipped(job.control))
        return;
    auto step = static_cast<scalar *>(job.step);
    auto z = static_cast<scalar *>(job.z);
    auto load = [&](int64_t i) {
        scalar fresh = static_cast<real>(job.gain) * (static_cast<const scalar *>(job.inverses)[i] *
                                                      static_cast<const scalar *>(job.r)[i]);
        return job.is_first ? loaded{fresh, SCALAR_ZERO}
                            : loaded{fresh + static_cast<real>(job.kept) * step[i], z[i]};
    };
    each_element(job.control, job.n, load, [&](int64_t i, loaded v) {
        step[i] = v.step;
        z[i] = v.z + v.step;
    });
}
