/* What an iterative method must do. It only improves a guess; the solver judges the result. */
#ifndef SOLVE_METHOD_H
#define SOLVE_METHOD_H

#include "sparse/matrix.h"

#include <ambi/solver.h>

/* One run of a method from a fresh residual. The vectors are on the device. */
typedef struct attempt {
    void *x;
    void *r; /* b - A x; the method may overwrite it */
    double r_norm;
    double target;  /* the norm at which the method may believe that it is done */
    int64_t budget; /* the most iterations, at least 1 */
    /* Is told now and then the iterations so far, and the method's estimate of the norm. */
    void (*observe)(void *observer, int64_t iterations, double r_norm);
    void *observer;

    int64_t iterations; /* the outcome */
    ambi_reason reason;
} attempt;

typedef struct method {
    const char *name;
    /* `diagonal` is a positive, real preconditioner on the device, or NULL for none. Sets *state as
     * soon as there is something to destroy, also if it then fails. */
    ambi_status (*create)(const ambi_matrix *a, const void *diagonal, void **state);
    void (*destroy)(void *state);
    ambi_status (*improve)(void *state, attempt *task);
    const char *needs; /* of the matrix, for messages */
} method;

extern const method cg_method;

#endif
