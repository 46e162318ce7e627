/* ambi solve: A x = b, from a first guess of 0. */
#include "json.h"
#include "problem.h"
#include "progress.h"

#include <inttypes.h>
#include <stdio.h>

static int make_rhs(problem *self)
{
    const char *source = self->given->flags[FLAG_RHS];
    STEP(problem_vector(self, source, ambi_matrix_rows(self->a), &self->b));
    CHECK(ambi_array_create(self->context, ambi_matrix_type(self->a), ambi_matrix_rows(self->a),
                            &self->x));
    if (source == NULL)
        CHECK(ambi_spmv(1, self->a, self->b, 0, self->b));
    return exit_status(ambi_context_synchronize(self->context));
}

static void print_json(const problem *self, const ambi_report *report)
{
    problem_print_json(self);
    json_text("method", report->method);
    json_text("precond", report->precond);
    json_boolean("converged", report->reason == AMBI_REASON_CONVERGED);
    json_text("reason", ambi_reason_name(report->reason));
    json_integer("iterations", report->iterations);
    json_real("residual", report->residual);
    json_real("setup_seconds", report->setup_seconds);
    json_real("solve_seconds", report->solve_seconds);
    json_integer("processes", 1);
    json_close('}');
}

static void print_text(const problem *self, const ambi_report *report)
{
    problem_print_text(self);
    printf("solver    %s, preconditioner %s\n", report->method, report->precond);
    if (report->reason == AMBI_REASON_CONVERGED)
        printf("result    converged in");
    else
        printf("result    NOT converged (%s) after", ambi_reason_name(report->reason));
    printf(" %" PRId64 " iteration%s, residual %.2e\n", report->iterations,
           report->iterations == 1 ? "" : "s", report->residual);
    printf("time      set-up %.1f ms, solve %.1f ms\n", 1e3 * report->setup_seconds,
           1e3 * report->solve_seconds);
}

static int solve(problem *self)
{
    progress_say("setting up");
    CHECK(ambi_solver_create(self->a, self->given->solver_options, &self->solver));
    STEP(make_rhs(self));
    int status = exit_status(ambi_solve(self->solver, self->b, self->x));
    if (status != EXIT_DONE && status != EXIT_NOT_CONVERGED)
        return status;
    STEP(problem_save(self, self->x));
    const ambi_report *report = ambi_solver_report(self->solver);
    (self->given->flags[FLAG_JSON] != NULL ? print_json : print_text)(self, report);
    return status;
}

static int run(const request *given)
{
    return problem_run(given, solve);
}

const command solve_command = {
    .name = "solve",
    .summary = "Solve A x = b",
    .example = "ambi solve poisson3d:64 --rhs ones --rtol 1e-10 --out x.mtx",
    .operand = "MATRIX",
    .flags = 1U << FLAG_DEVICE | 1U << FLAG_RHS | 1U << FLAG_OUT | 1U << FLAG_JSON,
    .scopes = AMBI_SCOPE_CONTEXT | AMBI_SCOPE_VALUES | AMBI_SCOPE_MATRIX | AMBI_SCOPE_SOLVER,
    .run = run,
};
