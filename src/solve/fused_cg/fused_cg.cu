/* The fused vector work of conjugate gradients; fused_cg.c has the method. */
#include "solve/fused_cg/step.h"
#include "sparse/kernel/grid.cuh"

KERNEL_FUNCTION real weight(const cg_arguments &a, int64_t i)
{
    return a.d != nullptr ? load_once(static_cast<const real *>(a.d) + i) : 1;
}

/* z = p = q / d, where q holds the residual; totals = r^H z, r^H r */
KERNEL cg_start(cg_arguments a)
{
    struct loaded {
        scalar r;
        real d;
    };
    double sums[2] = {};
    auto load = [&](int64_t i) {
        return loaded{static_cast<const scalar *>(a.q)[i], weight(a, i)};
    };
    each_element(a.control, a.n, load, [&](int64_t i, loaded v) {
        scalar z = (1 / v.d) * v.r;
        static_cast<scalar *>(a.z)[i] = static_cast<scalar *>(a.other_p)[i] = z;
        cg_measure(z, v.d, &sums[0], &sums[1]);
    });
    grid_reduce(a.control, sums);
}

/* z -= alpha q / d; totals = r^H z, r^H r */
KERNEL cg_residual(cg_arguments a)
{
    struct loaded {
        scalar z;
        scalar q;
        real d;
    };
    await_predecessor();
    if (cg_obstacle(a.now) != AMBI_REASON_NONE)
        return;
    real alpha = static_cast<real>(cg_alpha(&a));
    auto z = static_cast<scalar *>(a.z);
    auto q = static_cast<const scalar *>(a.q);
    double sums[2] = {};
    auto load = [&](int64_t i) { return loaded{z[i], load_once(q + i), weight(a, i)}; };
    each_element(a.control, a.n, load, [&](int64_t i, loaded v) {
        scalar updated = v.z - (alpha / v.d) * v.q;
        z[i] = updated;
        cg_measure(updated, v.d, &sums[0], &sums[1]);
    });
    grid_reduce(a.control, sums);
}

/* other p = z + beta p; but before that in an odd iteration, x += lag other p + scale alpha p */
KERNEL cg_direction(cg_arguments a)
{
    struct loaded {
        scalar p;
        scalar z;
        scalar x;
    };
    await_predecessor();
    if (blockIdx.x == 0 && threadIdx.x == 0)
        cg_advance(&a);
    if (cg_obstacle(a.now) != AMBI_REASON_NONE)
        return;
    real beta = static_cast<real>(cg_beta(&a));
    auto p = static_cast<const scalar *>(a.p);
    auto z = static_cast<const scalar *>(a.z);
    auto other_p = static_cast<scalar *>(a.other_p);
    if (!a.is_odd) {
        auto load = [=](int64_t i) { return loaded{load_once(p + i), load_once(z + i), {}}; };
        each_element(a.control, a.n, load,
                     [=](int64_t i, loaded v) { other_p[i] = v.z + beta * v.p; });
        return;
    }
    real lag = static_cast<real>(*a.lag);
    real step = static_cast<real>(cg_stride(&a));
    auto x = static_cast<scalar *>(a.x);
    auto load = [=](int64_t i) {
        return loaded{load_once(p + i), load_once(z + i), x[i] + lag * other_p[i]};
    };
    each_element(a.control, a.n, load, [=](int64_t i, loaded v) {
        x[i] = v.x + step * v.p;
        other_p[i] = v.z + beta * v.p;
    });
}
