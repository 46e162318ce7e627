/* The kernels of dirichlet.c that change values. */
#include "sparse/algebra/arguments.h"
#include "sparse/kernel/grid.cuh"

/* What a listed unknown is to be. */
KERNEL_FUNCTION scalar prescribed_value(const dirichlet_arguments &job, int64_t i)
{
    auto g = static_cast<const scalar *>(job.g);
    return g != nullptr ? g[job.listed[i] - 1] : SCALAR_ZERO;
}

KERNEL dirichlet_clear(dirichlet_arguments job)
{
    auto values = static_cast<scalar *>(job.a.values);
    auto terms = static_cast<scalar *>(job.terms);
    scalar diagonal = SCALAR_MAKE(static_cast<real>(job.diagonal), 0);
    each_index(job.control, job.a.entries, [&](int64_t k) {
        int64_t row = row_of(job.finder, k);
        int64_t column = job.a.columns[k];
        bool in_column = job.clears_columns && job.listed[column] != 0;
        if (terms != nullptr)
            terms[k] = in_column ? values[k] * prescribed_value(job, column) : SCALAR_ZERO;
        if (in_column || job.listed[row] != 0)
            values[k] = row == column ? diagonal : SCALAR_ZERO;
    });
}

KERNEL dirichlet_correct(dirichlet_arguments job)
{
    auto corrections = static_cast<const scalar *>(job.corrections);
    auto b = static_cast<scalar *>(job.b);
    each_index(job.control, job.a.rows, [&](int64_t i) {
        if (job.listed[i] != 0)
            b[i] = static_cast<real>(job.diagonal) * prescribed_value(job, i);
        else if (corrections != nullptr)
            b[i] = b[i] - corrections[i];
    });
}
