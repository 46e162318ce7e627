/* The arithmetic and the decisions of an iteration, for the GPU and for `cpu` alike. */
#ifndef SOLVE_FUSED_CG_STEP_H
#define SOLVE_FUSED_CG_STEP_H

#include "solve/fused_cg/arguments.h"
#include "sparse/kernel/scalar.h"

/* Why this iteration must not be taken, if there is a reason. p^H A p keeps one sign for as long
 * as A looks definite. */
KERNEL_FUNCTION int cg_obstacle(const cg_step *now)
{
    if (now->stop != AMBI_REASON_NONE)
        return now->stop;
    if (!isfinite(now->pq) || !isfinite(now->rz))
        return AMBI_REASON_NOT_FINITE;
    if (now->pq == 0 || (now->iterations > 0 && (now->pq < 0) != (now->previous_pq < 0)))
        return AMBI_REASON_INDEFINITE;
    return AMBI_REASON_NONE;
}

KERNEL_FUNCTION double cg_alpha(const cg_arguments *a)
{
    return a->now->rz / a->now->pq;
}

/* The multiple of p that x takes. */
KERNEL_FUNCTION double cg_stride(const cg_arguments *a)
{
    return a->scale * cg_alpha(a);
}

KERNEL_FUNCTION double cg_beta(const cg_arguments *a)
{
    return a->next->rz / a->now->rz;
}

/* Completes the next step's scalars; one thread calls it. */
KERNEL_FUNCTION void cg_advance(const cg_arguments *a)
{
    const cg_step *now = a->now;
    cg_step *next = a->next;
    int obstacle = cg_obstacle(now);
    if (obstacle != AMBI_REASON_NONE) {
        *next = *now;
        next->stop = a->course->stop = obstacle;
        return;
    }
    if (!a->is_odd)
        *a->lag = cg_stride(a);
    next->previous_pq = now->pq;
    next->first_rz = now->iterations == 0 ? now->rz : now->first_rz;
    next->iterations = now->iterations + 1;
    course_advance(a->course, sqrt(next->rr));
    if (a->course->stop == AMBI_REASON_NONE && next->rz > DIVERGENCE * next->first_rz)
        a->course->stop = AMBI_REASON_DIVERGED;
    next->stop = a->course->stop;
}

/* Adds an element's part of r^H z and r^H r, where r = d z. */
KERNEL_FUNCTION void cg_measure(scalar z, real d, double *rz, double *rr)
{
    scalar r = d * z;
    *rz += dot_re(r, z);
    *rr += dot_re(r, r);
}

#endif
