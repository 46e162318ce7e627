/* The kernels of scale.c that change values. */
#include "sparse/algebra/arguments.h"
#include "sparse/kernel/grid.cuh"

KERNEL scale_rows_cols(scaling_arguments job)
{
    auto left = static_cast<const scalar *>(job.left);
    auto right = static_cast<const scalar *>(job.right);
    auto values = static_cast<scalar *>(job.a.values);
    each_index(job.control, job.a.entries, [&](int64_t k) {
        scalar value = values[k];
        if (left != nullptr)
            value = left[row_of(job.finder, k)] * value;
        if (right != nullptr)
            value = value * right[job.a.columns[k]];
        values[k] = value;
    });
}

KERNEL add_to_diagonal(diagonal_change_arguments job)
{
    auto d = static_cast<const scalar *>(job.d);
    auto values = static_cast<scalar *>(job.a.values);
    scalar alpha = scalar_of(job.alpha);
    each_index(job.control, job.length, [&](int64_t i) {
        values[place_of_entry(&job.a, i, i).position] += d != nullptr ? alpha * d[i] : alpha;
    });
}
