/* The suite solve: from CSR on the device to x, with b = 1 and default options. Set-up includes
 * building the matrix. As for the peers, each time is the least of a few warm runs; bench/run adds
 * theirs. */
#include "sparse/resident.h"

#include <math.h>
#include <omp.h>
#include <stdio.h>
#include <stdlib.h>

enum { WARM_RUNS = 3 };
#define TOLERANCE 1.01e-8 /* the default rtol, and the rounding of a second opinion */

typedef struct solve {
    operands system;
    ambi_solver *solver;
    double setup_seconds;
    double solve_seconds;
} solve;

static double seconds_now(ambi_context *context)
{
    must(ambi_context_synchronize(context));
    return omp_get_wtime();
}

/* With `frees_csr`, that goes as soon as the matrix is built. */
static solve solve_create(const contest *match, const resident *csr, bool frees_csr)
{
    solve self = {0};
    operands *system = &self.system;
    must(ambi_array_create(match->context, match->type, csr->given->n, &system->in));
    must(ambi_array_create(match->context, match->type, csr->given->n, &system->out));
    must(ambi_vector_fill(1, system->in));
    must(ambi_vector_fill(0, system->out));
    double began = seconds_now(match->context);
    system->a = resident_matrix(csr, match->format);
    if (frees_csr)
        resident_destroy(csr);
    must(ambi_solver_create(system->a, NULL, &self.solver));
    double ready = seconds_now(match->context);
    must(ambi_solve(self.solver, system->in, system->out));
    self.solve_seconds = seconds_now(match->context) - ready;
    self.setup_seconds = ready - began;
    return self;
}

static void solve_destroy(solve *self)
{
    ambi_solver_destroy(self->solver);
    operands_destroy(&self->system);
}

static void check(const contest *match, const solve *done)
{
    const problem *given = match->problem;
    double *x = allocate(given->n, sizeof *x);
    must(ambi_array_read(done->system.out, 0, given->n, x));
    double squares = 0;
#pragma omp parallel for schedule(static) reduction(+ : squares)
    for (int32_t i = 0; i < given->n; i++)
        squares += pow(1 - problem_row(given, x, i), 2);
    free(x);
    if (!(sqrt(squares / given->n) <= TOLERANCE))
        die("ambi's x for %s leaves a residual of %g", match->name, sqrt(squares / given->n));
}

/* A step in time: the diagonal grows by a thousandth. */
static void change_values(problem *given)
{
    double *values = given->values;
#pragma omp parallel for schedule(static)
    for (int32_t i = 0; i < given->n; i++)
        for (int32_t k = given->offsets[i]; k < given->offsets[i + 1]; k++)
            values[k] *= given->columns[k] == i ? 1.001 : 1;
}

/* Storing the values, and the set-up that the next solve does for them. */
static double time_new_values(const contest *match, problem *given, const solve *self)
{
    double least = INFINITY;
    for (int run = 0; run < WARM_RUNS; run++) {
        ambi_array *values = NULL;
        change_values(given);
        must(ambi_array_from_host(match->context, given->type, given->offsets[given->n],
                                  given->values, "storage=device", &values));
        double began = seconds_now(match->context);
        must(ambi_matrix_set_values(self->system.a, values));
        double storing = seconds_now(match->context) - began;
        ambi_array_destroy(values);
        must(ambi_solve(self->solver, self->system.in, self->system.out));
        least = fmin(least, storing + ambi_solver_report(self->solver)->setup_seconds);
        check(match, self);
    }
    return least;
}

static void solve_once(const contest *match)
{
    resident csr = resident_create(match->context, match->problem);
    solve done = solve_create(match, &csr, true);
    solve_destroy(&done);
}

void bench_solve(contest *self)
{
    if (self->type != AMBI_F64)
        die("the suite solve is in f64");
    problem given = problem_create(self, false);
    self->problem = &given;
    int64_t peak = peak_bytes(self, solve_once);
    resident csr = resident_create(self->context, &given);
    solve best = {.setup_seconds = INFINITY};
    solve last = solve_create(self, &csr, false);
    for (int run = 0; run < WARM_RUNS; run++) {
        solve_destroy(&last);
        last = solve_create(self, &csr, false);
        check(self, &last);
        if (last.setup_seconds + last.solve_seconds < best.setup_seconds + best.solve_seconds)
            best = last;
    }
    const ambi_report *report = ambi_solver_report(last.solver);
    printf("{\"suite\": \"solve\", \"device\": \"%s\", \"type\": \"f64\", \"method\": \"%s\", "
           "\"precond\": \"%s\", \"iterations\": %lld, \"operator_complexity\": %.3g, ",
           ambi_context_kind(self->context), report->method, report->precond,
           (long long)report->iterations, report->operator_complexity);
    printf("\"seconds\": %.6g, \"setup_seconds\": %.6g, \"solve_seconds\": %.6g, "
           "\"values_seconds\": %.6g, \"csr_bytes\": %lld, \"peak_bytes\": %lld, ",
           best.setup_seconds + best.solve_seconds, best.setup_seconds, best.solve_seconds,
           time_new_values(self, &given, &last), (long long)csr.bytes, (long long)peak);
    puts("\"peer\": null, \"peer_setting\": null, \"peer_seconds\": null, \"peer_solve_seconds\": "
         "null}");
    solve_destroy(&last);
    resident_destroy(&csr);
    problem_destroy(&given);
}
