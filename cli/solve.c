/* ambi solve: A x = b. */
#include "charts.h"
#include "coordinates.h"
#include "interrupt.h"
#include "json.h"
#include "problem.h"
#include "processes.h"
#include "progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int make_vectors(problem *self)
{
    const char *const *flags = self->given->flags;
    ambi_type type = ambi_matrix_type(self->a);
    int64_t rows = ambi_matrix_rows(self->a);
    int64_t cols = ambi_matrix_cols(self->a);
    const char *rhs = flags[FLAG_RHS];
    if (rhs == NULL && ambi_file_has_rhs(self->given->operand))
        rhs = self->given->operand;
    if (rhs != NULL) {
        STEP(problem_vector(self, rhs, problem_rows(self), &self->b));
    } else {
        STEP(problem_vector(self, NULL, problem_cols(self), &self->x));
        CHECK(ambi_array_create(self->context, type, rows, &self->b));
        CHECK(ambi_spmv(1, self->a, self->x, 0, self->b));
        ambi_array_destroy(self->x);
        self->x = NULL;
    }
    if (flags[FLAG_GUESS] != NULL)
        STEP(problem_vector(self, flags[FLAG_GUESS], problem_cols(self), &self->x));
    else
        CHECK(ambi_array_create(self->context, type, cols, &self->x));
    return exit_status(ambi_context_synchronize(self->context));
}

/* --plot has the solver keep one too, which is not printed. */
static const double *wanted_history(const problem *self, int64_t *count)
{
    static const char key[] = " history=";
    bool is_wanted = false;
    for (const char *at = self->given->solver_options; (at = strstr(at, key)) != NULL; at++)
        is_wanted = strtod(at + strlen(key), NULL) != 0;
    *count = 0;
    return is_wanted ? ambi_solver_history(self->solver, count) : NULL;
}

static void print_json_details(const problem *self)
{
    const ambi_solver *solver = self->solver;
    const ambi_try *tried = NULL;
    json_open("tries", '[');
    for (int i = 0; (tried = ambi_solver_try(solver, i)) != NULL; i++) {
        json_open(NULL, '{');
        json_text("method", tried->method);
        json_text("precond", tried->precond);
        json_text("why", tried->why);
        json_text("reason", ambi_reason_name(tried->reason));
        json_text("cause", tried->cause);
        json_integer("iterations", tried->iterations);
        json_real("residual", tried->residual);
        json_close('}');
    }
    json_close(']');
    const ambi_level *level = NULL;
    json_open("levels", '[');
    for (int i = 0; (level = ambi_solver_level(solver, i)) != NULL; i++) {
        json_open(NULL, '{');
        json_integer("rows", level->rows);
        json_integer("nnz", level->nnz);
        json_text("format", level->format);
        json_text("type", ambi_type_name(level->type));
        json_close('}');
    }
    json_close(']');
    int64_t count = 0;
    const double *history = wanted_history(self, &count);
    json_open("history", '[');
    for (int64_t i = 0; i < count; i++)
        json_real(NULL, history[i]);
    json_close(']');
}

static void print_json(const problem *self, bool converged)
{
    const ambi_report *report = ambi_solver_report(self->solver);
    problem_print_json(self);
    json_text("method", report->method);
    json_text("precond", report->precond);
    json_boolean("converged", converged);
    json_text("reason", ambi_reason_name(report->reason));
    json_integer("iterations", report->iterations);
    json_real("residual", report->residual);
    json_real("incompatible", report->incompatible);
    json_real("setup_seconds", report->setup_seconds);
    json_real("solve_seconds", report->solve_seconds);
    json_real("grid_complexity", report->grid_complexity);
    json_real("operator_complexity", report->operator_complexity);
    print_json_details(self);
    json_close('}');
}

static const char *plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

static void print_tries(const ambi_solver *solver)
{
    const ambi_try *tried = NULL;
    for (int i = 0; (tried = ambi_solver_try(solver, i)) != NULL; i++) {
        printf("try %-6d%s with %s, since %s\n          %s", i + 1, tried->method, tried->precond,
               tried->why, ambi_reason_name(tried->reason));
        if (tried->iterations > 0)
            printf(" after %" PRId64 " iteration%s, at %.2e", tried->iterations,
                   plural(tried->iterations), tried->residual);
        printf("%s%s\n", *tried->cause != '\0' ? ": " : "", tried->cause);
    }
}

static void print_levels(const ambi_solver *solver)
{
    const ambi_level *level = NULL;
    for (int i = 0; (level = ambi_solver_level(solver, i)) != NULL; i++)
        printf("level %-4d%10" PRId64 " rows %11" PRId64 " entries %7.1f a row   %s, %s\n", i,
               level->rows, level->nnz, (double)level->nnz / (double)level->rows, level->format,
               ambi_type_name(level->type));
    const ambi_report *report = ambi_solver_report(solver);
    if (report->grid_complexity > 0)
        printf("levels    grid complexity %.2f, operator complexity %.2f\n",
               report->grid_complexity, report->operator_complexity);
}

static void print_text(const problem *self, bool converged)
{
    const ambi_report *report = ambi_solver_report(self->solver);
    bool is_verbose = self->given->flags[FLAG_VERBOSE] != NULL;
    problem_print_text(self);
    if (is_verbose || ambi_solver_try(self->solver, 1) != NULL)
        print_tries(self->solver);
    if (is_verbose)
        print_levels(self->solver);
    int64_t count = 0;
    const double *history = wanted_history(self, &count);
    for (int64_t i = 0; i < count; i++)
        printf("history   %6" PRId64 "  %.3e\n", i, history[i]);
    printf("solver    %s, preconditioner %s\n", report->method, report->precond);
    if (report->reason == AMBI_REASON_LEAST_SQUARES)
        printf("result    no exact solution; found the least squares in");
    else if (converged)
        printf("result    converged in");
    else
        printf("result    NOT converged (%s) after", ambi_reason_name(report->reason));
    printf(" %" PRId64 " iteration%s, residual %.2e\n", report->iterations,
           plural(report->iterations), report->residual);
    if (report->incompatible > report->residual)
        printf("ignored   %.2e of b, which lies along the null space\n", report->incompatible);
    printf("time      set-up %.1f ms, solve %.1f ms\n", 1e3 * report->setup_seconds,
           1e3 * report->solve_seconds);
}

static void follow(const ambi_progress *progress, void *solver)
{
    if (interrupt_is_pending())
        ambi_solver_stop(solver);
    progress_show(progress, NULL);
}

static bool was_stopped(const problem *self)
{
    return ambi_solver_report(self->solver)->reason == AMBI_REASON_STOPPED;
}

static int set_up_and_solve(problem *self)
{
    char options[2 * OPTIONS_BYTES];
    snprintf(options, sizeof options, "%s%s", self->given->solver_options,
             self->given->flags[FLAG_PLOT] != NULL ? " history=1" : "");
    progress_say("setting up");
    CHECK(ambi_solver_create(self->a, options, &self->solver));
    CHECK(ambi_context_set_progress(self->context, follow, self->solver));
    interrupt_defer();
    ambi_status status = ambi_solve(self->solver, self->b, self->x);
    if (status == AMBI_NOT_CONVERGED && was_stopped(self))
        return complain(EXIT_NOT_CONVERGED, "interrupted, so x is not written");
    return exit_status(status);
}

static int solve(problem *self)
{
    const char *const *flags = self->given->flags;
    if (flags[FLAG_COORDINATES] != NULL)
        STEP(coordinates_load(self, flags[FLAG_COORDINATES]));
    STEP(make_vectors(self));
    int status = set_up_and_solve(self);
    if (status != EXIT_DONE && status != EXIT_NOT_CONVERGED)
        return status;
    if (!was_stopped(self))
        STEP(problem_save(self, problem_cols(self), self->x));
    STEP(problem_save_picture(self, chart_convergence, self));
    if (processes_is_first())
        (flags[FLAG_JSON] != NULL ? print_json : print_text)(self, status == EXIT_DONE);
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
    .flags = 1U << FLAG_DEVICE | 1U << FLAG_RHS | 1U << FLAG_GUESS | 1U << FLAG_COORDINATES |
             1U << FLAG_OUT | 1U << FLAG_PLOT | 1U << FLAG_JSON | 1U << FLAG_VERBOSE,
    .picture = "FILE.svg",
    .scopes = SCOPES_OF_FILES | AMBI_SCOPE_CONTEXT | AMBI_SCOPE_VALUES | AMBI_SCOPE_MATRIX |
              AMBI_SCOPE_PARTITION | AMBI_SCOPE_SOLVER,
    .is_shared = true,
    .run = run,
};
