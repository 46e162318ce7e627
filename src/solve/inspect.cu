/* Kernels that look at a system, and that take in what the user tells of it. */
#include "solve/inspect.h"
#include "sparse/kernel/grid.cuh"

/* out_i is in (-1, 1) */
KERNEL vector_random(random_arguments a)
{
    each_index(a.control, a.n, [&](int64_t i) {
        uint32_t bits = scramble(static_cast<uint32_t>(a.first + i) + scramble(a.seed + 1));
        double draw = (bits + 0.5) * 0x1p-31 - 1;
        double size =
            a.diagonal != nullptr ? scalar_abs(static_cast<const scalar *>(a.diagonal)[i]) : 0;
        static_cast<scalar *>(a.out)[i] =
            static_cast<real>(size > 0 ? draw / sqrt(size) : draw) * SCALAR_ONE;
    });
}

KERNEL diagonal_sums(diagonal_arguments a)
{
    double sums[DIAGONAL_SUMS] = {};
    each_index(a.control, a.n, [&](int64_t i) { diagonal_add(&a, i, sums); });
    grid_reduce(a.control, sums);
}

KERNEL diagonal_maxima(diagonal_arguments a)
{
    double most[DIAGONAL_MAXIMA] = {};
    each_index(a.control, a.n, [&](int64_t i) { diagonal_compare(&a, i, most); });
    grid_reduce(a.control, most, [](double first, double second) { return larger(first, second); });
}

KERNEL given_copy(given_arguments a)
{
    each_index(a.control, a.n, [&](int64_t i) {
        for (int64_t v = 0; v < a.count; v++)
            static_cast<scalar *>(a.to)[v * a.n + i] =
                static_cast<const scalar *>(a.from)[i * a.step.row + v * a.step.vector];
    });
}

/* The translations, and then a rotation in each plane. */
KERNEL given_rigid_modes(given_arguments a)
{
    auto coordinate = [&](int64_t k) {
        return a.is_single ? static_cast<const float *>(a.from)[k]
                           : static_cast<const double *>(a.from)[k];
    };
    each_index(a.control, a.n, [&](int64_t i) {
        int axis = static_cast<int>(i % a.dimensions);
        auto offset = [&](int along) { return coordinate(i - axis + along) - a.centre[along]; };
        for (int v = 0; v < a.count; v++) {
            int from = v - a.dimensions;
            int to = (from + 1) % a.dimensions;
            double motion = v == axis;
            if (from >= 0)
                motion = axis == from ? -offset(to) : axis == to ? offset(from) : 0;
            static_cast<scalar *>(a.to)[v * a.n + i] = static_cast<real>(motion) * SCALAR_ONE;
        }
    });
}
