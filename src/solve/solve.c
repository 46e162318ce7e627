/* A solve. A method's own residual drifts from b - A x through rounding, so whenever the method
 * stops, the true one is recomputed. That alone decides success; if it falls short, the method
 * starts again from it, for as long as that helps. */
#include "base/clock.h"
#include "base/error.h"
#include "runtime/recording.h"
#include "solve/solver.h"
#include "sparse/operands.h"

#include <ambi/trace.h>

#include <math.h>

#define RESTART_MARGIN 0.5 /* a restart aims this far under the tolerance, to outrun the drift */
#define LEAST_GAIN 0.9     /* an attempt that leaves more of the residual has stagnated */

typedef struct progress_scale {
    const ambi_solver *solver;
    double b_norm;
} progress_scale;

static void observe(void *observer, int64_t iterations, double r_norm)
{
    const progress_scale *scale = observer;
    const ambi_solver *solver = scale->solver;
    context_report(solver->a->context, (ambi_progress){
                                           .stage = AMBI_STAGE_SOLVE,
                                           .done = solver->report.iterations + iterations,
                                           .total = solver->max_iter,
                                           .residual = r_norm / scale->b_norm,
                                       });
}

/* r = b - A x */
static ambi_status recompute_residual(const ambi_solver *self, const void *b, const void *x,
                                      double *norm)
{
    vector_space space = matrix_range(self->a);
    TRY(vector_copy(space, b, self->r));
    TRY(matrix_multiply(self->a, (number){-1, 0}, x, (number){1, 0}, self->r, (control){0}));
    return vector_norm(space, self->r, AMBI_NORM_2, norm);
}

/* Why the solve ends after attempt `last`, or AMBI_REASON_NONE if it goes on. */
static ambi_reason judge(const ambi_solver *self, const attempt *last, double r_norm, double b_norm)
{
    if (self->report.residual <= self->rtol)
        return AMBI_REASON_CONVERGED;
    if (!isfinite(r_norm) || !isfinite(b_norm))
        return AMBI_REASON_NOT_FINITE;
    if (last->reason != AMBI_REASON_NONE && last->reason != AMBI_REASON_CONVERGED)
        return last->reason;
    if (last->reason == AMBI_REASON_CONVERGED && r_norm > LEAST_GAIN * last->r_norm)
        return AMBI_REASON_STAGNATED;
    return self->report.iterations == self->max_iter ? AMBI_REASON_MAX_ITER : AMBI_REASON_NONE;
}

static ambi_status iterate(ambi_solver *self, const void *b, double b_norm, void *x)
{
    ambi_report *report = &self->report;
    progress_scale scale = {self, b_norm};
    attempt task = {.x = x, .r = self->r, .observe = observe, .observer = &scale};
    for (double aim = self->rtol;; aim = RESTART_MARGIN * self->rtol) {
        double r_norm = 0;
        TRY(recompute_residual(self, b, x, &r_norm));
        report->residual = isfinite(b_norm) ? r_norm / b_norm : NAN;
        report->reason = judge(self, &task, r_norm, b_norm);
        if (report->reason != AMBI_REASON_NONE)
            return report->reason == AMBI_REASON_CONVERGED ? AMBI_OK : solver_explain(self);
        task.r_norm = r_norm;
        /* One attempt cannot gain more digits than the type has. */
        task.target = fmax(aim * b_norm, type_epsilon(self->a->type) * r_norm);
        task.budget = self->max_iter - report->iterations;
        TRY(self->method->improve(self->state, &task));
        report->iterations += task.iterations;
    }
}

static ambi_status solve(ambi_solver *self, const void *b, void *x)
{
    vector_space space = matrix_range(self->a);
    TRY(solver_follow_values(self));
    double b_norm = 0;
    TRY(vector_norm(space, b, AMBI_NORM_2, &b_norm));
    if (b_norm != 0)
        return iterate(self, b, b_norm, x);
    TRY(vector_fill(space, (number){0, 0}, x));
    self->report.reason = AMBI_REASON_CONVERGED;
    self->report.residual = 0;
    return AMBI_OK;
}

ambi_status ambi_solve(ambi_solver *solver, ambi_array *b, ambi_array *x)
{
    REQUIRE(solver);
    ambi_report *report = &solver->report;
    *report = (ambi_report){.method = report->method,
                            .precond = report->precond,
                            .residual = NAN,
                            .setup_seconds = report->setup_seconds};
    REQUIRE(b);
    REQUIRE(x);
    TRY(recording_forbids(solver->a->context, __func__));
    double began = clock_seconds();
    vector_space space = matrix_range(solver->a);
    operands v = {.of = {{"b", b, space, AMBI_READ}, {"x", x, space, AMBI_READ_WRITE}}};
    TRY(operands_acquire(&v, __func__));
    ambi_range_push(__func__);
    ambi_status status = operands_release(&v, solve(solver, v.pointers[0], v.pointers[1]));
    ambi_range_pop();
    report->solve_seconds = clock_seconds() - began;
    return status;
}
