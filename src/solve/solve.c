/* A solve: the plans are tried in turn, each from the best x so far. If all fail, the one that was
 * given up as slow with the best rate gets the iterations that are left. */
#include "base/clock.h"
#include "base/error.h"
#include "solve/solver.h"
#include "sparse/operands.h"

#include <ambi/trace.h>

#include <math.h>
#include <string.h>

typedef struct search {
    ambi_solver *solver;
    linear_system task;
    void *best_x; /* NULL if there is only one try to make */
    double best_norm;
    int decisive;  /* the try that explains a failure */
    int slow_plan; /* or -1 */
    double slow_rate;
    bool has_failed_before;
} search;

static const ambi_try *latest_try(const ambi_solver *solver)
{
    return ambi_solver_try(solver, solver->journal.try_count - 1);
}

/* After a failed try, x and its copy both become the better of the two. */
static ambi_status keep_best(search *self, const outcome *result)
{
    vector_space space = matrix_domain(self->solver->a);
    const ambi_try *tried = latest_try(self->solver);
    double rate = log(result->r_norm / self->best_norm) / (double)tried->iterations;
    if (result->reason == AMBI_REASON_SLOW && (self->slow_plan < 0 || rate < self->slow_rate)) {
        self->slow_plan = self->solver->current;
        self->slow_rate = rate;
    }
    if (!(result->r_norm <= self->best_norm))
        return vector_copy(space, self->best_x, self->task.x);
    self->best_norm = result->r_norm;
    return vector_copy(space, self->task.x, self->best_x);
}

static ambi_status try_once(search *self, bool is_watched, outcome *result)
{
    ambi_solver *solver = self->solver;
    TRY(solver_try(solver, &self->task, is_watched, result));
    self->decisive = solver->journal.try_count - 1;
    if (!self->has_failed_before)
        self->best_norm = result->first_norm;
    bool is_alone = result->is_final && !self->has_failed_before;
    if (self->best_x == NULL || is_alone || reason_is_success(result->reason))
        self->best_norm = result->r_norm;
    else
        TRY(keep_best(self, result));
    self->has_failed_before = true;
    return AMBI_OK;
}

static ambi_status try_all(search *self)
{
    ambi_solver *solver = self->solver;
    outcome result = {0};
    while (solver->is_ready) {
        bool retries = solver->is_reused && self->best_x != NULL;
        bool is_last = solver->current == solver->plans.count - 1;
        TRY(try_once(self, !is_last || retries, &result));
        if (result.is_final || (is_last && !retries))
            break;
        TRY(solver_set_up_from(solver, solver->current + !retries));
    }
    if (result.is_final || self->slow_plan < 0)
        return AMBI_OK;
    TRY(solver_set_up_from(solver, self->slow_plan));
    return solver->is_ready ? try_once(self, false, &result) : AMBI_OK;
}

static ambi_status search_and_report(search *self)
{
    ambi_solver *solver = self->solver;
    ambi_report *report = &solver->report;
    if (solver->plans.count > 1) {
        TRY(vector_allocate(matrix_domain(solver->a), &self->best_x));
        TRY(vector_copy(matrix_domain(solver->a), self->task.x, self->best_x));
    }
    if (!solver->is_ready) {
        self->decisive = solver->journal.try_count - 1;
        TRY(solver_residual(solver, &self->task, &self->best_norm));
    }
    TRY(try_all(self));
    const ambi_try *decisive = ambi_solver_try(solver, self->decisive);
    report->method = decisive->method;
    report->precond = decisive->precond;
    report->reason = decisive->reason;
    report->residual = isfinite(self->task.b_norm) ? self->best_norm / self->task.b_norm : NAN;
    solver->has_failed = !reason_is_success(report->reason);
    if (!solver->has_failed)
        return AMBI_OK;
    ambi_status status = journal_explain(solver, self->decisive);
    if (matrix_team(solver->a) != NULL && solver->plans.count > 1 &&
        report->reason != AMBI_REASON_STOPPED && strstr(ambi_last_error(), "method=direct") == NULL)
        error_set("%s; method=direct would gather the matrix on one process", ambi_last_error());
    return status;
}

static ambi_status solve(ambi_solver *solver, const void *b, void *x)
{
    search self = {solver, {.b = b, .x = x}, .best_norm = NAN, .slow_plan = -1};
    TRY(vector_norm(matrix_range(solver->a), b, AMBI_NORM_2, &self.task.b_norm));
    if (self.task.b_norm == 0) {
        TRY(vector_fill(matrix_domain(solver->a), (number){0, 0}, x));
        solver->report.reason = AMBI_REASON_CONVERGED;
        solver->report.residual = 0;
        return AMBI_OK;
    }
    self.task.tolerance =
        fmax(solver->rtol * self.task.b_norm, solver->options.of[OPTION_ATOL].real);
    ambi_status status = search_and_report(&self);
    context_release(solver->a->context, self.best_x);
    return status;
}

/* Set-up's failures since the latest solve stay in the journal. */
static ambi_status prepare_and_solve(ambi_solver *solver, const void *b, void *x)
{
    double watchers[] = {solver->monitor != NULL, solver->a->context->progress != NULL};
    TRY(team_sum(matrix_team(solver->a), watchers, 2));
    solver->is_monitored = watchers[0] > 0;
    solver->is_followed = watchers[1] > 0;
    solver->should_stop = false;
    if (solver->has_solved)
        solver->journal.try_count = 0;
    TRY(solver_follow_values(solver));
    solver->has_solved = true;
    double earlier_setup = solver->report.setup_seconds;
    double began = clock_seconds();
    ambi_status status = solve(solver, b, x);
    solver->report.solve_seconds =
        clock_seconds() - began - (solver->report.setup_seconds - earlier_setup);
    return status;
}

static ambi_status borrow_and_solve(ambi_solver *solver, ambi_array *b, ambi_array *x,
                                    const char *call)
{
    operands v = {.of = {{"b", b, matrix_range(solver->a), AMBI_READ},
                         {"x", x, matrix_domain(solver->a), AMBI_READ_WRITE}}};
    TRY(operands_acquire(&v, call));
    solver->is_busy = true;
    ambi_range_push(call);
    ambi_status status = prepare_and_solve(solver, v.pointers[0], v.pointers[1]);
    ambi_range_pop();
    solver->is_busy = false;
    return operands_release(&v, status);
}

ambi_status ambi_solve(ambi_solver *solver, ambi_array *b, ambi_array *x)
{
    REQUIRE(solver);
    team *everyone = matrix_team(solver->a);
    TRY(COLLECTIVE(everyone, solver_check_idle(solver, __func__)));
    ambi_report *report = &solver->report;
    report->reason = AMBI_REASON_NONE;
    report->iterations = solver->journal.history_count = 0;
    report->residual = NAN;
    report->solve_seconds = report->incompatible = 0;
    REQUIRE_ON_ALL(everyone, b);
    REQUIRE_ON_ALL(everyone, x);
    return solver_conclude(solver, COLLECTIVE(everyone, borrow_and_solve(solver, b, x, __func__)));
}
