/* What a solver tries, and in which order. */
#ifndef SOLVE_PLAN_H
#define SOLVE_PLAN_H

#include "solve/method.h"
#include "solve/precond/preconditioner.h"

typedef struct plan {
    const method *method;
    const preconditioner_kind *precond;
    const char *why;
    int64_t patience; /* it is given up once it looks like needing more iterations */
} plan;

enum { MOST_PLANS = 6 };

typedef struct plans {
    plan of[MOST_PLANS];
    int count;
} plans;

/* At least one. `own` is the user's preconditioner, or NULL. It refuses choices that do not go with
 * each other, or with the matrix. */
ambi_status plans_choose(const ambi_matrix *a, const ambi_matrix *own, const option_set *options,
                         plans *chosen);

#endif
