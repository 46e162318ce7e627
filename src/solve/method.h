/* What an iterative method must do. It only improves a guess; the solver judges the result. */
#ifndef SOLVE_METHOD_H
#define SOLVE_METHOD_H

#include "base/options.h"

#include <ambi/solver.h>

enum { MOST_SPAN = 500 }; /* the largest `restart` */

/* One run of a method from a fresh residual. The vectors are on the device. */
typedef struct attempt {
    void *x;
    void *r; /* b - A x; the method may overwrite it */
    double r_norm;
    double target;  /* the norm at which the method may believe that it is done */
    int64_t budget; /* the most iterations, at least 1 */
    /* In least squares, so it may once |A^H r| <= slope |r| + offset. */
    double slope;
    double offset;

    /* Is told now and then the iterations so far and the method's estimate of the norm, and may
     * give a reason to stop. If the run is stepwise, that is after each iteration, with none
     * queued.
     */
    ambi_reason (*observe)(void *observer, int64_t iterations, double r_norm);
    /* Gets each iteration's estimate, if a history is kept. */
    ambi_status (*record)(void *observer, double r_norm);
    void *observer;
    bool is_stepwise;

    int64_t iterations; /* the outcome */
    ambi_reason reason; /* none if the budget or a cycle has come to its end */
} attempt;

struct krylov;

typedef struct method {
    const char *name;
    const char *needs;    /* of the system, for messages; or NULL */
    size_t state_bytes;   /* which are followed by span^2 values */
    option_key span_from; /* the option that sets the length of a cycle; 0 if there are none */
    bool restarts;        /* a run ends with its first cycle */
    bool is_hermitian;    /* it needs a Hermitian A, and a definite M */
    bool uses_adjoint;
    void (*start)(struct krylov *k);
    void (*iterate)(struct krylov *k, int64_t iteration);
    void (*finish)(struct krylov *k, int64_t iterations); /* NULL if x is always up to date */
} method;

extern const method cg_method;
extern const method cg1_method;
extern const method fcg_method;
extern const method minres_method;
extern const method bicgstab_method;
extern const method bicgstabl_method;
extern const method gmres_method;
extern const method fgmres_method;
extern const method gcr_method;
extern const method cgs_method;
extern const method bicg_method;
extern const method lsqr_method;
extern const method direct_method;

/* CG in three kernels an iteration, where M is a real diagonal or nothing. */
extern const method fused_cg_method;

/* NULL for "auto". */
const method *method_named(const char *name);

#endif
