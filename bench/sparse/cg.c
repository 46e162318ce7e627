/* The suite cg: a fixed number of iterations of CG with Jacobi, from x = 0. ambi's time is that of
 * a whole ambi_solve, so unlike the peer's it includes the norm of b and two true residuals. */
#include "sparse/sparse.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { ITERATIONS = 192 };
#define AGREEMENT 1e-6

typedef struct solve {
    operands operands;
    ambi_solver *solver;
} solve;

static void run(void *state)
{
    solve *ours = state;
    must(ambi_vector_fill(0, ours->operands.out));
    if (ambi_solve(ours->solver, ours->operands.in, ours->operands.out) != AMBI_NOT_CONVERGED ||
        ambi_solver_report(ours->solver)->iterations != ITERATIONS)
        die("the solve did not take %d iterations: %s", ITERATIONS, ambi_last_error());
}

static void fetch(void *state, void *host)
{
    ambi_array *x = ((solve *)state)->operands.out;
    must(ambi_array_read(x, 0, ambi_array_length(x), host));
}

static void destroy(void *state)
{
    solve *ours = state;
    ambi_solver_destroy(ours->solver);
    operands_destroy(&ours->operands);
}

/* CG keeps its residual orthogonal to its iterate: x^T (b - A x) = 0. */
static void check_galerkin(const contest *self, const double *x)
{
    const problem *given = self->problem;
    double xb = 0;
    double xax = 0;
#pragma omp parallel for schedule(static) reduction(+ : xb, xax)
    for (int32_t i = 0; i < given->n; i++) {
        xb += x[i] * problem_value(given, given->vector, i);
        xax += x[i] * problem_row(given, x, i);
    }
    if (!(fabs(xb - xax) < AGREEMENT * xb))
        die("ambi's iterate on %s has x.b = %g, and x.Ax = %g", self->name, xb, xax);
}

static void check_agreement(const contest *self, int index, const double *ours)
{
    double *theirs = contest_result(self, index, self->problem->n, sizeof *theirs);
    double difference = 0;
    double size = 0;
    for (int32_t i = 0; i < self->problem->n; i++) {
        difference += pow(theirs[i] - ours[i], 2);
        size += pow(ours[i], 2);
    }
    free(theirs);
    if (!(sqrt(difference) <= AGREEMENT * sqrt(size)))
        die("%s (%s) and ambi differ by %g on %s", self->of[index].name, self->of[index].setting,
            sqrt(difference / size), self->name);
}

void bench_cg(contest *self)
{
    if (self->type != AMBI_F64)
        die("the suite cg is in f64");
    problem given = problem_create(self, false);
    self->problem = &given;
    self->steps = ITERATIONS;
    solve ours = {.operands = operands_create(self)};
    char settings[64];
    snprintf(settings, sizeof settings, "method=cg precond=jacobi rtol=0 max_iter=%d", ITERATIONS);
    must(ambi_solver_create(ours.operands.a, settings, &ours.solver));
    contender entrant = {"ambi", "", &ours, run, fetch, destroy, 0};
    snprintf(entrant.setting, sizeof entrant.setting, "%s", ambi_matrix_format(ours.operands.a));
    contest_add(self, entrant);
    bool on_gpu = contest_on(self, "cuda");
    if (on_gpu)
        add_vendor_cg(self);

    double *x = contest_result(self, 0, given.n, sizeof *x);
    check_galerkin(self, x);
    for (int i = 1; i < self->count; i++)
        check_agreement(self, i, x);
    free(x);
    contest_time_queued(self);
    const char *const peers[] = {"cusparse-cublas", on_gpu ? "cusparse-cublas-graph" : NULL, NULL};
    contest_finish(self, peers);
    problem_destroy(&given);
}
