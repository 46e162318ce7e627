/* The kernels of precond/jacobi.c. They are in the methods' module, since most solves need no
 * other.
 */
#include "solve/precond/arguments.h"
#include "sparse/kernel/grid.cuh"

KERNEL jacobi_weights(jacobi_arguments job)
{
    each_index(job.control, job.n, [&](int64_t i) {
        scalar entry = static_cast<const scalar *>(job.diagonal)[i];
        double own = scalar_abs(entry);
        double size = job.rows.offsets != nullptr ? 0 : own;
        if (job.rows.offsets != nullptr)
            for (int64_t k = job.rows.offsets[i]; k < job.rows.offsets[i + 1]; k++)
                size += scalar_abs(static_cast<const scalar *>(job.rows.values)[k]);
        size = size != 0 ? size : 1;
        if (job.magnitudes != nullptr)
            static_cast<real *>(job.magnitudes)[i] = static_cast<real>(size);
        else if (own != 0)
            static_cast<scalar *>(job.inverses)[i] =
                static_cast<real>(own / size) * scalar_inverse(entry);
        else
            static_cast<scalar *>(job.inverses)[i] = static_cast<real>(1 / size) * SCALAR_ONE;
    });
}

KERNEL jacobi_divide(divide_arguments job)
{
    if (is_skipped(job.control))
        return;
    auto load = [&](int64_t i) {
        scalar r = static_cast<const scalar *>(job.r)[i];
        if (job.magnitudes != nullptr)
            return (1 / static_cast<const real *>(job.magnitudes)[i]) * r;
        scalar inverse = static_cast<const scalar *>(job.inverses)[i];
        return (job.conjugates ? scalar_conjugate(inverse) : inverse) * r;
    };
    each_element(job.control, job.n, load,
                 [&](int64_t i, scalar z) { static_cast<scalar *>(job.z)[i] = z; });
}
