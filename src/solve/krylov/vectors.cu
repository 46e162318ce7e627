/* The methods' vector operations, whose factors and results are cells on the device. */
#include "solve/krylov/arguments.h"
#include "sparse/kernel/grid.cuh"

template <int N>
struct elements {
    scalar of[N];
};

KERNEL krylov_combine(combine_arguments a)
{
    if (is_skipped(a.control))
        return;
    scalar factors[MOST_TERMS];
#pragma unroll
    for (int t = 0; t < MOST_TERMS; t++) {
        cell factor = cell_of(a.cells, a.factors[t]);
        factors[t] = SCALAR_MAKE(static_cast<real>(factor.re), static_cast<real>(factor.im));
    }
    auto load = [&](int64_t i) {
        elements<MOST_TERMS> loaded = {};
#pragma unroll
        for (int t = 0; t < MOST_TERMS; t++)
            if (t < a.count)
                loaded.of[t] = static_cast<const scalar *>(a.vectors[t])[i];
        return loaded;
    };
    double sums[2] = {};
    each_element(a.control, a.n, load, [&](int64_t i, const elements<MOST_TERMS> &loaded) {
        scalar sum = SCALAR_ZERO;
#pragma unroll
        for (int t = 0; t < MOST_TERMS; t++)
            sum += factors[t] * loaded.of[t];
        static_cast<scalar *>(a.out)[i] = sum;
        sums[0] += dot_re(sum, sum);
    });
    if (a.control.totals != nullptr)
        grid_reduce(a.control, sums);
}

template <int N>
KERNEL_FUNCTION void dots(const dots_arguments &a)
{
    if (is_skipped(a.control))
        return;
    auto load = [&](int64_t i) {
        elements<N + 1> loaded = {};
#pragma unroll
        for (int t = 0; t < N; t++)
            if (t < a.count)
                loaded.of[t] = static_cast<const scalar *>(a.x[t])[i];
        loaded.of[N] = static_cast<const scalar *>(a.y)[i];
        return loaded;
    };
    double sums[2 * N] = {};
    each_element(a.control, a.n, load, [&](int64_t, const elements<N + 1> &loaded) {
#pragma unroll
        for (int64_t t = 0; t < N; t++) {
            sums[2 * t] += dot_re(loaded.of[t], loaded.of[N]);
            sums[2 * t + 1] += dot_im(loaded.of[t], loaded.of[N]);
        }
    });
    grid_reduce(a.control, sums);
}

KERNEL krylov_dot(dots_arguments a)
{
    dots<1>(a);
}

KERNEL krylov_dots(dots_arguments a)
{
    dots<MOST_DOTS>(a);
}
