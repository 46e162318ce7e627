/* Vector operations. Each reads and writes its vectors once. */
#include "sparse/kernel/grid.cuh"
#include "sparse/vector/norms.h"

struct scalar_pair {
    scalar x;
    scalar y;
};

template <class Use>
KERNEL_FUNCTION void each_x(const vector_arguments &a, Use use)
{
    auto x = static_cast<const scalar *>(a.x);
    auto load = [=](int64_t i) { return x[i]; };
    each_element(a.control, a.n, load, use);
}

template <class Use>
KERNEL_FUNCTION void each_x_and_y(const vector_arguments &a, Use use)
{
    auto x = static_cast<const scalar *>(a.x);
    auto y = static_cast<const scalar *>(a.y);
    auto load = [=](int64_t i) { return scalar_pair{x[i], y[i]}; };
    each_element(a.control, a.n, load, use);
}

/* out = alpha */
KERNEL vector_fill(vector_arguments a)
{
    auto out = static_cast<scalar *>(a.out);
    auto load = [&](int64_t) { return scalar_of(a.alpha); };
    each_element(a.control, a.n, load, [=](int64_t i, scalar alpha) { out[i] = alpha; });
}

/* out = alpha x */
KERNEL vector_scale(vector_arguments a)
{
    auto out = static_cast<scalar *>(a.out);
    each_x(a, [&](int64_t i, scalar x) { out[i] = scalar_of(a.alpha) * x; });
}

/* out = alpha x + beta y */
KERNEL vector_axpby(vector_arguments a)
{
    auto out = static_cast<scalar *>(a.out);
    each_x_and_y(a, [&](int64_t i, scalar_pair v) {
        out[i] = scalar_of(a.alpha) * v.x + scalar_of(a.beta) * v.y;
    });
}

/* out_i = x_i y_i */
KERNEL vector_multiply(vector_arguments a)
{
    auto out = static_cast<scalar *>(a.out);
    each_x_and_y(a, [=](int64_t i, scalar_pair v) { out[i] = v.x * v.y; });
}

/* totals = the real and imaginary parts of x^H y */
KERNEL vector_dot(vector_arguments a)
{
    double sums[2] = {};
    each_x_and_y(a, [&](int64_t, scalar_pair v) {
        sums[0] += dot_re(v.x, v.y);
        sums[1] += dot_im(v.x, v.y);
    });
    grid_reduce(a.control, sums);
}

KERNEL vector_norm1(vector_arguments a)
{
    double sum[1] = {};
    each_x(a, [&](int64_t, scalar x) { sum[0] += scalar_abs(x); });
    grid_reduce(a.control, sum);
}

/* totals = Blue's three sums */
KERNEL vector_norm2(vector_arguments a)
{
    double sums[3] = {};
    each_x(a, [&](int64_t, scalar x) {
        squares_add(x, &sums[NORM_SMALL], &sums[NORM_MEDIUM], &sums[NORM_LARGE]);
    });
    grid_reduce(a.control, sums);
}

KERNEL vector_norm_max(vector_arguments a)
{
    double most[1] = {};
    each_x(a, [&](int64_t, scalar x) { most[0] = larger(most[0], scalar_abs(x)); });
    grid_reduce(a.control, most, [](double first, double second) { return larger(first, second); });
}
