/* The scalars of conjugate gradients, which stay on the device, and the kernels' arguments. */
#ifndef SOLVE_FUSED_CG_ARGUMENTS_H
#define SOLVE_FUSED_CG_ARGUMENTS_H

#include "solve/krylov/course.h"

/* An iteration reads one of these and writes the other, so no block sees a scalar change. */
typedef struct cg_step {
    double rz; /* r^H z and r^H r, in the order of a reduction's totals */
    double rr;
    double pq; /* p^H A p */
    double previous_pq;
    double first_rz;
    int64_t iterations;
    int stop; /* the course's, as of this step */
} cg_step;

typedef struct cg_arguments {
    struct control control;
    int64_t n;
    const cg_step *now;
    cg_step *next;
    struct course *course;
    double scale;  /* that r is kept divided by */
    const void *d; /* the real diagonal preconditioner, or NULL */
    void *q;
    void *z;
    const void *p;
    void *other_p; /* the direction before p, until it becomes the one after */
    void *x;
    double *lag; /* the multiple of its p that an even iteration owes to x */
    int is_odd;
} cg_arguments;

#endif
