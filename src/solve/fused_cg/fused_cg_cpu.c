/* The kernels of fused_cg.cu, for `cpu`. */
#include "solve/fused_cg/step.h"
#include "sparse/kernel/share.h"

CPU_KERNEL(cg_start)(const void *arguments, share own)
{
    const cg_arguments *a = arguments;
    const real *diagonal = a->d;
    const scalar *r = a->q;
    scalar *z = a->z;
    scalar *p = a->other_p;
    span part = share_elements(own, a->n);
    double rz = 0;
    double rr = 0;
    for (int64_t i = part.begin; i < part.end; i++) {
        real d = diagonal != NULL ? diagonal[i] : 1;
        z[i] = p[i] = (1 / d) * r[i];
        cg_measure(z[i], d, &rz, &rr);
    }
    return (totals){{rz, rr}};
}

/* Inlined once with a diagonal and once without, so that neither loop tests for it. */
KERNEL_FUNCTION totals update_residual(const cg_arguments *a, const real *diagonal, span own)
{
    real alpha = (real)cg_alpha(a);
    const scalar *q = a->q;
    scalar *z = a->z;
    double rz = 0;
    double rr = 0;
#pragma omp simd reduction(+ : rz, rr)
    for (int64_t i = own.begin; i < own.end; i++) {
        real d = diagonal != NULL ? diagonal[i] : 1;
        z[i] -= (alpha / d) * q[i];
        cg_measure(z[i], d, &rz, &rr);
    }
    return (totals){{rz, rr}};
}

CPU_KERNEL(cg_residual)(const void *arguments, share own)
{
    const cg_arguments *a = arguments;
    if (cg_obstacle(a->now) != AMBI_REASON_NONE)
        return (totals){0};
    span part = share_elements(own, a->n);
    return a->d != NULL ? update_residual(a, a->d, part) : update_residual(a, NULL, part);
}

CPU_KERNEL(cg_direction)(const void *arguments, share own)
{
    const cg_arguments *a = arguments;
    if (own.index == 0)
        cg_advance(a);
    if (cg_obstacle(a->now) != AMBI_REASON_NONE)
        return (totals){0};
    real beta = (real)cg_beta(a);
    const scalar *z = a->z;
    const scalar *p = a->p;
    scalar *other_p = a->other_p;
    span part = share_elements(own, a->n);
    if (!a->is_odd) {
#pragma omp simd
        for (int64_t i = part.begin; i < part.end; i++)
            other_p[i] = z[i] + beta * p[i];
        return (totals){0};
    }
    real lag = (real)*a->lag;
    real step = (real)cg_stride(a);
    scalar *x = a->x;
#pragma omp simd
    for (int64_t i = part.begin; i < part.end; i++) {
        x[i] = x[i] + lag * other_p[i] + step * p[i];
        other_p[i] = z[i] + beta * p[i];
    }
    return (totals){0};
}
