/* The inside of a solver. */
#ifndef SOLVE_SOLVER_H
#define SOLVE_SOLVER_H

#include "solve/method.h"

struct ambi_solver {
    ambi_matrix *a;
    double rtol;
    int64_t max_iter;
    const method *method;
    void *state;
    const struct preconditioner *precond;
    int64_t version; /* of the matrix's values that the preconditioner is for */
    void *diagonal;  /* on the device, as is r */
    void *r;
    ambi_report report;
};

/* Sets the preconditioner up again, in place, if the matrix's values have changed. */
ambi_status solver_follow_values(ambi_solver *self);

/* Sets the message for a solve that has not converged, and returns AMBI_NOT_CONVERGED. */
ambi_status solver_explain(const ambi_solver *solver);

#endif
