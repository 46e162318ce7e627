/* The inside of a solver. */
#ifndef SOLVE_SOLVER_H
#define SOLVE_SOLVER_H

#include "solve/krylov/krylov.h"
#include "solve/plan.h"

enum { CAUSE_BYTES = 512, MOST_TRIES = 2 * MOST_PLANS + 2 };

typedef struct logged_try {
    ambi_try about;
    char cause[CAUSE_BYTES];
} logged_try;

/* What the latest solve has left to be read. */
typedef struct journal {
    logged_try tries[MOST_TRIES];
    int try_count;
    double *history;
    int64_t history_count;
} journal;

struct ambi_solver {
    ambi_matrix *a;
    ambi_matrix *own; /* the user's preconditioner, or NULL */
    option_set options;
    double rtol;
    ambi_monitor_function monitor;
    void *monitor_user;
    null_space null;
    course *course; /* on the device, as is r */
    void *r;

    plans plans;
    int current;
    bool is_ready;  /* the current plan is set up */
    bool is_reused; /* in part for older values */
    bool is_busy;
    bool is_monitored; /* on any process */
    bool is_followed;  /* by a progress function, on any process */
    bool should_stop;
    bool has_failed; /* in the latest solve */
    bool has_solved; /* since the journal's first entry */
    int64_t version; /* of the matrix's values, that the set-up has followed */
    double a_norm;   /* for least squares */
    preconditioner m;
    krylov k;

    ambi_report report;
    journal journal;
};

static inline const plan *solver_plan(const ambi_solver *self)
{
    return &self->plans.of[self->current];
}

/* Refuses a call from the solver's own callbacks, or into a recording. */
ambi_status solver_check_idle(const ambi_solver *self, const char *call);

/* Returns `status`, that of a collective call. An error may have met the processes at different
 * steps, so then they all start over at the next solve. */
ambi_status solver_conclude(ambi_solver *self, ambi_status status);

/* setup.c. The first chooses the plans anew, and sets up the first that can be. */
ambi_status solver_start_over(ambi_solver *self);
ambi_status solver_follow_values(ambi_solver *self);

/* Sets up plan `index`, or the first after it that can be. If none can, the solver is not ready,
 * and the journal says why; that is an error only if it is the only plan, and has no zero pivot. */
ambi_status solver_set_up_from(ambi_solver *self, int index);
void solver_tear_down(ambi_solver *self);

/* One solve's vectors, on the device. */
typedef struct linear_system {
    const void *b;
    void *x;
    double b_norm;
    double tolerance; /* on the residual's norm */
} linear_system;

/* try.c: runs the current plan until it succeeds or fails, and logs that. Unless it `is_watched`,
 * it is never given up as slow. */
typedef struct outcome {
    ambi_reason reason;
    double first_norm; /* of the residual */
    double r_norm;
    bool is_final; /* no other plan would do better */
} outcome;

ambi_status solver_try(ambi_solver *self, const linear_system *task, bool is_watched,
                       outcome *result);

/* r = b - A x, with both x and r free of the null space. */
ambi_status solver_residual(ambi_solver *self, const linear_system *task, double *norm);

/* journal.c. The first logs a try of the current plan, with `cause` or else the reason's own. */
void journal_add_try(ambi_solver *self, ambi_reason reason, const char *cause, int64_t iterations,
                     double residual);
ambi_status journal_add_residual(journal *self, double residual);

/* Sets the message for a solve that has failed as the try `decisive` did, and returns
 * AMBI_NOT_CONVERGED. */
ambi_status journal_explain(const ambi_solver *solver, int decisive);

static inline bool reason_is_success(ambi_reason reason)
{
    return reason == AMBI_REASON_CONVERGED || reason == AMBI_REASON_LEAST_SQUARES;
}

#endif
