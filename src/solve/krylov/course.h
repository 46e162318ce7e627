/* How a run of a method is going. It lives on the device, which decides when to stop. */
#ifndef SOLVE_KRYLOV_COURSE_H
#define SOLVE_KRYLOV_COURSE_H

#include "sparse/kernel/arguments.h"

#include <ambi/solver.h>

enum { HISTORY_RING = 128 };

/* The residual's square can grow by at most the condition number, and nothing is solvable past this
 * one. */
#define DIVERGENCE 1e16

/* The residuals of BiCG and its kin come back from far higher peaks. */
#define ERRATIC_DIVERGENCE 1e32

typedef struct course {
    double norm; /* the method's estimate of its residual's */
    double target;
    double *history; /* NULL, or a ring of the latest norms in pinned memory */
    int64_t iterations;
    int stop; /* an ambi_reason; once it is set, the work still queued does nothing */
} course;

SHARED_FUNCTION void course_advance(course *self, double norm)
{
    if (self->history != NULL)
        self->history[self->iterations % HISTORY_RING] = norm;
    self->iterations++;
    self->norm = norm;
    if (norm <= self->target)
        self->stop = AMBI_REASON_CONVERGED;
}

#endif
