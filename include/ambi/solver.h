/* Iterative solution of A x = b. */
#ifndef AMBI_SOLVER_H
#define AMBI_SOLVER_H

#include <ambi/matrix.h>

AMBI_BEGIN_DECLARATIONS

typedef enum ambi_reason {
    AMBI_REASON_NONE = 0,       /* no solve has finished */
    AMBI_REASON_CONVERGED = 1,  /* the recomputed residual meets the tolerance */
    AMBI_REASON_MAX_ITER = 2,   /* the iterations ran out */
    AMBI_REASON_STAGNATED = 3,  /* rounding keeps the true residual above the tolerance */
    AMBI_REASON_INDEFINITE = 4, /* the matrix is indefinite or singular */
    AMBI_REASON_DIVERGED = 5,   /* the residual grows without bound */
    AMBI_REASON_NOT_FINITE = 6  /* an Inf or a NaN came in, or arose */
} ambi_reason;

/* "converged", "max_iter", "stagnated" and so on. */
const char *ambi_reason_name(ambi_reason reason);

/* Later versions may add members at the end. */
typedef struct ambi_report {
    const char *method; /* those in use, never "auto" */
    const char *precond;
    ambi_reason reason;
    int64_t iterations;
    double residual; /* |b - A x| / |b| in the 2-norm, recomputed from x */
    double setup_seconds;
    double solve_seconds;
} ambi_report;

/* Sets up a solver for a square matrix. Options: method, precond, rtol, max_iter. */
ambi_status ambi_solver_create(ambi_matrix *a, const char *options, ambi_solver **solver);
void ambi_solver_destroy(ambi_solver *solver);

/* Improves x, which holds the first guess. AMBI_OK means that the recomputed residual meets the
 * tolerance. With AMBI_NOT_CONVERGED, x is the last iterate and ambi_last_error has a remedy.
 * If the matrix has new values, the preconditioner is first set up for them. */
ambi_status ambi_solve(ambi_solver *solver, ambi_array *b, ambi_array *x);

/* The latest solve. The solver owns the report. */
const ambi_report *ambi_solver_report(const ambi_solver *solver);

AMBI_END_DECLARATIONS

#endif
