/* One try. A method's own residual drifts from b - A x through rounding, so whenever the method
 * stops, the true one is recomputed. That alone decides success; if it falls short, the method
 * starts again from it, for as long as that helps. */
#include "base/error.h"
#include "solve/solver.h"
#include "solve/spectrum.h"

#include <math.h>

#define RESTART_MARGIN 0.5 /* a restart aims this far under the tolerance, to outrun the drift */
#define LEAST_GAIN 0.9     /* a run that leaves more of the residual is not worth repeating */
#define LEAST_CYCLE_GAIN 0.999 /* nor is a whole cycle, or a long stretch, that leaves this */
#define GRADIENT_EPSILONS 10   /* of |A| |b|: the rounding in A^H r */

enum { LEAST_STRETCH = 1000 };
enum { POLL_ITERATIONS = 16 }; /* between the global sums that ambi_solver_stop costs */

typedef struct trial {
    ambi_solver *solver;
    const linear_system *task;
    int64_t patience;   /* 0 if it has no end */
    int64_t iterations; /* of the runs that have ended */
    double first_norm;
    double best_norm;
    int64_t best_iteration;
    const char *cause; /* if the reason's own does not fit */
} trial;

/* At the mean rate so far. A plateau at the start is common, so it gets a quarter of its time. */
static bool is_slow(const trial *self, int64_t iterations)
{
    double gained = log(self->first_norm / self->best_norm);
    double most = -log(type_epsilon(self->solver->a->type));
    double needed = fmin(log(self->first_norm / self->task->tolerance), most);
    return self->patience > 0 && 4 * iterations >= self->patience &&
           (double)iterations * needed > (double)self->patience * gained;
}

/* Without rounding, a method that does not restart would end within as many steps as there are
 * rows, however long it has stood still. */
static bool is_stalled(const trial *self, int64_t iterations)
{
    int64_t stretch = max64(LEAST_STRETCH, 2 * matrix_total_cols(self->solver->a));
    return iterations - self->best_iteration > stretch;
}

/* All processes give the same answer. */
static bool is_asked_to_stop(const ambi_solver *solver, ambi_progress progress)
{
    team *everyone = matrix_team(solver->a);
    bool objects = solver->monitor != NULL &&
                   solver->monitor(progress.done, progress.residual, solver->monitor_user) != 0;
    double wishes = objects || solver->should_stop;
    bool is_due = solver->is_followed && progress.done % POLL_ITERATIONS == 0;
    if (everyone != NULL && !solver->is_monitored && !is_due)
        return false;
    (void)team_sum(everyone, &wishes, 1); /* a failure is still there at the next global step */
    return wishes > 0;
}

static ambi_reason observe(void *observer, int64_t in_run, double r_norm)
{
    trial *self = observer;
    const ambi_solver *solver = self->solver;
    int64_t iterations = self->iterations + in_run;
    ambi_progress progress = {AMBI_STAGE_SOLVE, solver->report.iterations + in_run,
                              solver->options.of[OPTION_MAX_ITER].integer,
                              r_norm / self->task->b_norm};
    context_report(solver->a->context, progress);
    if (is_asked_to_stop(solver, progress))
        return AMBI_REASON_STOPPED;
    if (r_norm < LEAST_CYCLE_GAIN * self->best_norm) {
        self->best_norm = r_norm;
        self->best_iteration = iterations;
    }
    if (is_slow(self, iterations))
        return AMBI_REASON_SLOW;
    return is_stalled(self, iterations) ? AMBI_REASON_STAGNATED : AMBI_REASON_NONE;
}

static ambi_status record(void *observer, double r_norm)
{
    const trial *self = observer;
    return journal_add_residual(&self->solver->journal, r_norm / self->task->b_norm);
}

ambi_status solver_residual(ambi_solver *self, const linear_system *task, double *norm)
{
    vector_space space = matrix_range(self->a);
    double removed = 0;
    TRY(null_space_remove(&self->null, space, task->x, &removed));
    TRY(vector_copy(space, task->b, self->r));
    TRY(matrix_multiply(self->a, (number){-1, 0}, task->x, (number){1, 0}, self->r, (control){0}));
    TRY(null_space_remove(&self->null, space, self->r, &removed));
    self->report.incompatible = removed / task->b_norm;
    return vector_norm(space, self->r, AMBI_NORM_2, norm);
}

/* Sets *is_least if r is orthogonal to A's columns, as far as the tolerance or rounding can tell.
 */
static ambi_status test_gradient(const ambi_solver *self, const attempt *run, double r_norm,
                                 bool *is_least)
{
    const ambi_matrix *adjoint = NULL;
    void *gradient = NULL;
    double stretch = 0;
    TRY(matrix_companion(self->a, AMBI_CONJUGATE_TRANSPOSE, &adjoint));
    TRY(vector_allocate(matrix_domain(self->a), &gradient));
    ambi_status status = matrix_stretch(adjoint, self->r, gradient, &stretch);
    context_release(self->a->context, gradient);
    double flat = (run->slope + run->offset / r_norm) / RESTART_MARGIN;
    *is_least = isfinite(self->a_norm) && stretch <= flat;
    return status;
}

static const char *const STALLED =
    "the residual has stopped falling; raise restart, or choose a stronger "
    "preconditioner, or lsqr if the matrix is singular";

/* Why the try ends after the run `last`, or AMBI_REASON_NONE if it goes on. */
static ambi_reason judge(trial *self, const attempt *last, double r_norm)
{
    const ambi_solver *solver = self->solver;
    bool believed = reason_is_success(last->reason);
    if (!isfinite(r_norm) || !isfinite(self->task->b_norm))
        return AMBI_REASON_NOT_FINITE;
    if (r_norm <= self->task->tolerance)
        return AMBI_REASON_CONVERGED;
    if (last->reason == AMBI_REASON_STAGNATED)
        self->cause = STALLED;
    if (believed || last->reason == AMBI_REASON_BREAKDOWN) {
        if (r_norm > LEAST_GAIN * last->r_norm || last->iterations == 0)
            return believed ? AMBI_REASON_STAGNATED : last->reason;
    } else if (last->reason != AMBI_REASON_NONE) {
        return last->reason;
    }
    if (solver->report.iterations == solver->options.of[OPTION_MAX_ITER].integer) {
        if (r_norm > self->task->b_norm)
            self->cause = "max_iter is reached, and the residual is still larger than b";
        return AMBI_REASON_MAX_ITER;
    }
    if (last->iterations == 0 || r_norm <= LEAST_CYCLE_GAIN * last->r_norm)
        return AMBI_REASON_NONE;
    self->cause = STALLED;
    return AMBI_REASON_STAGNATED;
}

static attempt first_run(trial *self)
{
    const ambi_solver *solver = self->solver;
    bool calls_back = solver->monitor != NULL || matrix_is_function(solver->a) ||
                      (solver->own != NULL && matrix_is_function(solver->own));
    return (attempt){
        .x = self->task->x,
        .r = solver->r,
        .slope = RESTART_MARGIN * solver->rtol * solver->a_norm,
        .offset = RESTART_MARGIN * GRADIENT_EPSILONS * type_epsilon(solver->a->type) *
                  solver->a_norm * self->task->b_norm,
        .observe = observe,
        .record = record,
        .observer = self,
        .is_stepwise =
            calls_back || solver->m.kind == &direct_kind || matrix_team(solver->a) != NULL,
    };
}

static ambi_status iterate(trial *self, outcome *result)
{
    ambi_solver *solver = self->solver;
    attempt run = first_run(self);
    for (double aim = self->task->tolerance;;) {
        TRY(solver_residual(solver, self->task, &result->r_norm));
        double r_norm = result->r_norm;
        if (solver->k.history != NULL && solver->journal.history_count == 0)
            TRY(record(self, r_norm));
        result->reason = judge(self, &run, r_norm);
        bool is_least = false;
        if (solver_plan(solver)->method == &lsqr_method &&
            result->reason != AMBI_REASON_CONVERGED && isfinite(r_norm))
            TRY(test_gradient(solver, &run, r_norm, &is_least));
        result->reason = is_least ? AMBI_REASON_LEAST_SQUARES : result->reason;
        if (result->reason != AMBI_REASON_NONE)
            return AMBI_OK;
        if (self->iterations == 0)
            self->first_norm = self->best_norm = r_norm;
        if (run.reason == AMBI_REASON_CONVERGED)
            aim = RESTART_MARGIN * self->task->tolerance;
        run.r_norm = r_norm;
        /* One run cannot gain more digits than the type has. */
        run.target = fmax(aim, type_epsilon(solver->a->type) * r_norm);
        run.budget = solver->options.of[OPTION_MAX_ITER].integer - solver->report.iterations;
        TRY(krylov_run(&solver->k, &run));
        self->iterations += run.iterations;
        solver->report.iterations += run.iterations;
    }
}

/* An unstable method or factorisation has a floor of its own, which others may pass. */
static bool is_at_rounding_floor(const trial *self, ambi_reason reason)
{
    const plan *tried = solver_plan(self->solver);
    return reason == AMBI_REASON_STAGNATED && self->cause == NULL &&
           (tried->method == &cg_method || tried->precond == &amg_kind);
}

ambi_status solver_try(ambi_solver *self, const linear_system *task, bool is_watched,
                       outcome *result)
{
    trial now = {self, task, .patience = is_watched ? solver_plan(self)->patience : 0};
    TRY(iterate(&now, result));
    ambi_reason reason = result->reason;
    bool came_in_broken = reason == AMBI_REASON_NOT_FINITE && now.first_norm == 0;
    if (reason == AMBI_REASON_STAGNATED && solver_plan(self)->precond == &direct_kind &&
        (matrix_team(self->a) == NULL || self->m.gathers))
        now.cause = "the matrix is singular, or so nearly that rounding allows no better; name its "
                    "null space, choose lsqr, or raise rtol";
    result->first_norm = now.first_norm != 0 ? now.first_norm : result->r_norm;
    result->is_final = reason_is_success(reason) || reason == AMBI_REASON_MAX_ITER ||
                       reason == AMBI_REASON_STOPPED || came_in_broken ||
                       is_at_rounding_floor(&now, reason);
    journal_add_try(self, reason, reason_is_success(reason) ? NULL : now.cause, now.iterations,
                    isfinite(task->b_norm) ? result->r_norm / task->b_norm : NAN);
    return AMBI_OK;
}
