/* What a solve tried, why each try stopped, and what to do about it. */
#include "base/error.h"
#include "base/memory.h"
#include "solve/solver.h"

#include <inttypes.h>
#include <stdio.h>

static const struct {
    const char *name;
    const char *advice;
    bool blames_matrix; /* the matrix may not suit the method */
} reasons[] = {
    [AMBI_REASON_NONE] = {"none", "", false},
    [AMBI_REASON_CONVERGED] = {"converged", "", false},
    [AMBI_REASON_MAX_ITER] = {"max_iter", "the iterations ran out; raise max_iter or rtol", true},
    [AMBI_REASON_STAGNATED] =
        {"stagnated", "rounding in this type allows no better; raise rtol, or scale the system",
         false},
    [AMBI_REASON_INDEFINITE] = {"indefinite",
                                "the matrix or its preconditioner is indefinite or singular; try "
                                "minres with jacobi, or gmres",
                                true},
    [AMBI_REASON_DIVERGED] = {"diverged", "the residual grows without bound; try gmres", true},
    [AMBI_REASON_NOT_FINITE] = {"not_finite",
                                "an Inf or a NaN arose; look for one in the matrix, the right-hand "
                                "side and the first guess, or scale them",
                                false},
    [AMBI_REASON_BREAKDOWN] = {"breakdown",
                               "the method would divide by zero; try gmres or another "
                               "preconditioner, or lsqr if the matrix is singular",
                               true},
    [AMBI_REASON_ZERO_PIVOT] = {"zero_pivot", "", false},
    [AMBI_REASON_STOPPED] = {"stopped", "the monitor asked for that, or ambi_solver_stop", false},
    [AMBI_REASON_LEAST_SQUARES] = {"least_squares", "", false},
    [AMBI_REASON_SLOW] = {"slow", "at its rate it would take too long", false},
    [AMBI_REASON_UNAVAILABLE] = {"unavailable", "", false},
};

const char *ambi_reason_name(ambi_reason reason)
{
    return (unsigned)reason < COUNT_OF(reasons) ? reasons[reason].name : "invalid";
}

void journal_add_try(ambi_solver *self, ambi_reason reason, const char *cause, int64_t iterations,
                     double residual)
{
    const plan *tried = solver_plan(self);
    journal *log = &self->journal;
    log->try_count -= log->try_count == MOST_TRIES;
    logged_try *entry = &log->tries[log->try_count++];
    entry->about = (ambi_try){tried->method->name, tried->precond->name, tried->why, reason,
                              entry->cause,        iterations,           residual};
    int length =
        snprintf(entry->cause, CAUSE_BYTES, "%s", cause != NULL ? cause : reasons[reason].advice);
    if (reasons[reason].blames_matrix && tried->method->needs != NULL && length < CAUSE_BYTES)
        snprintf(entry->cause + length, (size_t)(CAUSE_BYTES - length), ". Note that %s needs %s",
                 tried->method->name, tried->method->needs);
}

ambi_status journal_add_residual(journal *self, double residual)
{
    double *grown = memory_grow(self->history, self->history_count, sizeof *grown);
    if (grown == NULL)
        return AMBI_ERROR_MEMORY;
    self->history = grown;
    grown[self->history_count++] = residual;
    return AMBI_OK;
}

ambi_status journal_explain(const ambi_solver *solver, int decisive)
{
    const journal *log = &solver->journal;
    const ambi_report *report = &solver->report;
    const ambi_try *last = &log->tries[decisive].about;
    error_set("%s stopped after %" PRId64 " iteration%s at residual %.2e, short of %g: %s",
              last->method, report->iterations, report->iterations == 1 ? "" : "s",
              report->residual, solver->rtol, last->cause);
    for (int i = 0; log->try_count > 1 && i < log->try_count; i++) {
        const ambi_try *each = &log->tries[i].about;
        bool never_ran =
            each->reason == AMBI_REASON_ZERO_PIVOT || each->reason == AMBI_REASON_UNAVAILABLE;
        error_set("%s%s %s with %s (%s)", ambi_last_error(), i == 0 ? ". Tried:" : ",",
                  each->method, each->precond,
                  never_ran && i != decisive ? each->cause : ambi_reason_name(each->reason));
    }
    return AMBI_NOT_CONVERGED;
}

const ambi_try *ambi_solver_try(const ambi_solver *solver, int index)
{
    bool exists = solver != NULL && index >= 0 && index < solver->journal.try_count;
    return exists ? &solver->journal.tries[index].about : NULL;
}

const double *ambi_solver_history(const ambi_solver *solver, int64_t *count)
{
    if (count != NULL)
        *count = solver != NULL ? solver->journal.history_count : 0;
    return solver != NULL ? solver->journal.history : NULL;
}
