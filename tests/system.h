/* Linear systems for the solvers' tests. */
#ifndef TESTS_SYSTEM_H
#define TESTS_SYSTEM_H

#include "sample.h"

/* A system whose solution is known, and the outcome of solving it. */
typedef struct trial {
    sample plain;
    ambi_type type;
    value *solution;
    value *rhs;
    ambi_matrix *a;
    ambi_array *b;
    ambi_array *x;
    ambi_solver *solver;
    const ambi_report *report;
} trial;

/* Takes over `plain`. The solution is random, times `scale`. */
trial trial_create(ambi_context *context, sample plain, ambi_type type, const char *format,
                   double scale);
trial trial_of(ambi_context *context, sample plain, ambi_type type);
void trial_destroy(trial *self);

/* Makes a new solver. The second also sets x to 0, formats the options, and expects success. */
ambi_status trial_solve(trial *self, const char *options);
int64_t trial_iterations(trial *self, const char *options, ...)
    __attribute__((format(printf, 2, 3)));

/* |b - A x| / |b|, by the plain reference. */
double trial_residual(trial *self);

void expect_stop(trial *self, const char *options, const char *reason, const char *advice);

/* Whether SuperLU is there. The second skips the test if it is not. */
bool has_direct_solve(ambi_context *context);
void require_direct_solve(ambi_context *context);

/* Five points on a square grid. Each link is -1 to the point after it and `back` to the one before,
 * in x turned by `phase` and its conjugate. */
sample sample_grid(int64_t side, value diagonal, double back, value phase);

/* The same with insulated edges: constants are its null space. */
sample sample_neumann(int64_t side);

/* From its rows in turn; zeros are left out. */
sample sample_dense(int64_t rows, int64_t cols, const value *entries);

sample sample_generate(ambi_context *context, const char *problem);

#endif
