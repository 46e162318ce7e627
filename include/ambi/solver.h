/* Solving A x = b. docs/solvers.md says which method and preconditioner to choose.
 *
 * For a distributed matrix, these are collective: making a solver, solving, resetting, and the
 * three calls that tell more about the matrix. */
#ifndef AMBI_SOLVER_H
#define AMBI_SOLVER_H

#include <ambi/matrix.h>

AMBI_BEGIN_DECLARATIONS

typedef enum ambi_reason {
    AMBI_REASON_NONE = 0,           /* no solve has finished */
    AMBI_REASON_CONVERGED = 1,      /* the recomputed residual meets the tolerance */
    AMBI_REASON_MAX_ITER = 2,       /* the iterations ran out */
    AMBI_REASON_STAGNATED = 3,      /* the true residual has stopped falling */
    AMBI_REASON_INDEFINITE = 4,     /* the matrix or the preconditioner is indefinite or singular */
    AMBI_REASON_DIVERGED = 5,       /* the residual grows without bound */
    AMBI_REASON_NOT_FINITE = 6,     /* an Inf or a NaN came in, or arose */
    AMBI_REASON_BREAKDOWN = 7,      /* the method would divide by zero */
    AMBI_REASON_ZERO_PIVOT = 8,     /* the preconditioner would */
    AMBI_REASON_STOPPED = 9,        /* by the monitor, or by ambi_solver_stop */
    AMBI_REASON_LEAST_SQUARES = 10, /* a success: no x has a smaller residual */
    AMBI_REASON_SLOW = 11,          /* only of a try: auto gave it up */
    AMBI_REASON_UNAVAILABLE = 12    /* only of a try: it did not fit, or is not installed */
} ambi_reason;

/* "converged", "max_iter", "stagnated" and so on. */
const char *ambi_reason_name(ambi_reason reason);

/* Later versions may add members at the end of this struct, and of the next two. */
typedef struct ambi_report {
    const char *method; /* those in use, never "auto" */
    const char *precond;
    ambi_reason reason;
    int64_t iterations;   /* of all tries */
    double residual;      /* |b - A x| / |b| in the 2-norm, recomputed from x */
    double setup_seconds; /* of the latest set-up: at creation, for new values, or for more tries */
    double solve_seconds; /* without any set-up */
    double incompatible;  /* the part of b that lies along the null space, over |b| */
    double grid_complexity;     /* multigrid's rows on all levels over the first's; else 0 */
    double operator_complexity; /* the same for entries */
} ambi_report;

/* One method with one preconditioner. */
typedef struct ambi_try {
    const char *method;
    const char *precond;
    const char *why; /* they were chosen */
    ambi_reason reason;
    const char *cause; /* of a failure, in words; else "" */
    int64_t iterations;
    double residual;
} ambi_try;

/* One level of multigrid. */
typedef struct ambi_level {
    int64_t rows;
    int64_t nnz;
    const char *format; /* "dense" if the level is solved exactly */
    ambi_type type;     /* that the cycle works in */
} ambi_level;

/* Sets up a solver. Options: those of AMBI_SCOPE_SOLVER. A zero pivot is no error here, since new
 * values may mend it: ambi_solve reports it. */
ambi_status ambi_solver_create(ambi_matrix *a, const char *options, ambi_solver **solver);

/* The same with your own preconditioner: `inverse` stands for A^-1, and may be a function. */
ambi_status ambi_solver_create_with(ambi_matrix *a, ambi_matrix *inverse, const char *options,
                                    ambi_solver **solver);
void ambi_solver_destroy(ambi_solver *solver);

/* What ambi_solver_create would begin with, and why, for the cost of a few products and no set-up.
 * The strings last for ever. It is collective as that call is. */
ambi_status ambi_solver_predict(const ambi_matrix *a, const char *options, const char **method_name,
                                const char **precond_name, const char **why);

/* Improves x, which holds the first guess. AMBI_OK means that the recomputed residual meets the
 * tolerance, or is the least there is. With AMBI_NOT_CONVERGED, ambi_last_error has a remedy, and x
 * is the last iterate; after several tries it is the best of theirs. If the matrix has new values,
 * the preconditioner first follows them as the option `reuse` says. */
ambi_status ambi_solve(ambi_solver *solver, ambi_array *b, ambi_array *x);

/* z = M^-1 r, for use in another library's iteration. M is the preconditioner that the next solve
 * would begin with, so it first follows new values. AMBI_NOT_CONVERGED stands for a zero pivot. It
 * waits for the norm of r, and is collective as a solve is. */
ambi_status ambi_solver_precondition(ambi_solver *solver, ambi_array *r, ambi_array *z);

/* Sets up anew for the matrix as it is now, reusing nothing. */
ambi_status ambi_solver_reset(ambi_solver *solver);

/* Is called after each iteration, with the method's own estimate of the relative residual, and
 * stops the solve by returning anything but 0. It must not use the solver, b or x. The host then
 * waits for the device in each iteration. NULL removes it. */
typedef int (*ambi_monitor_function)(int64_t iterations, double residual, void *user);
ambi_status ambi_solver_set_monitor(ambi_solver *solver, ambi_monitor_function monitor, void *user);

/* For the context's progress function, which unlike a monitor makes the host wait no more: ends the
 * solve that is reporting with AMBI_REASON_STOPPED, after the iterations that are queued. Other
 * processes follow within 16 iterations. Outside a solve it does nothing. */
ambi_status ambi_solver_stop(ambi_solver *solver);

/* These describe the latest solve. The solver owns what they return. The report lasts as long as
 * the solver, and the rest until its next solve or reset. Indices count from 0, and one past the
 * end gives NULL. */
const ambi_report *ambi_solver_report(const ambi_solver *solver);
const ambi_try *ambi_solver_try(const ambi_solver *solver, int index);
const ambi_level *ambi_solver_level(const ambi_solver *solver, int index);

/* With the option history=1: the relative residual at the start, and its estimate after each
 * iteration. Otherwise *count is 0. */
const double *ambi_solver_history(const ambi_solver *solver, int64_t *count);

/* The next three tell more about a square matrix, for solvers that are set up afterwards. They
 * copy the array, and NULL takes it back. Vectors are the columns of an array of rank 2, or lie one
 * after another; there are at most 16. */

/* Vectors v with A v = 0. A solve then ignores b's part along them, and gives the x that has none.
 */
ambi_status ambi_matrix_set_null_space(ambi_matrix *a, ambi_array *vectors);

/* Vectors that A nearly annihilates, which multigrid keeps on every level. Each `block_size`
 * consecutive unknowns are a node's. */
ambi_status ambi_matrix_set_near_null_space(ambi_matrix *a, int block_size, ambi_array *vectors);

/* Makes those the rigid-body modes of an elastic body in 2 or 3 dimensions. The coordinates are f32
 * or f64, and lie as the unknowns do: x, y and z of each node in turn. */
ambi_status ambi_matrix_set_coordinates(ambi_matrix *a, int dimensions, ambi_array *coordinates);

AMBI_END_DECLARATIONS

#endif
