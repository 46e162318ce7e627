/* Why a solve stopped, and what to do about it. */
#include "base/common.h"
#include "base/error.h"
#include "solve/solver.h"

#include <inttypes.h>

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
    [AMBI_REASON_INDEFINITE] = {"indefinite", "the matrix is indefinite or singular", true},
    [AMBI_REASON_DIVERGED] = {"diverged", "the residual grows without bound", true},
    [AMBI_REASON_NOT_FINITE] = {"not_finite",
                                "an Inf or a NaN arose; look for one in the matrix, the right-hand "
                                "side and the first guess, or scale them",
                                false},
};

const char *ambi_reason_name(ambi_reason reason)
{
    return (unsigned)reason < COUNT_OF(reasons) ? reasons[reason].name : "invalid";
}

ambi_status solver_explain(const ambi_solver *solver)
{
    const ambi_report *report = &solver->report;
    /* With a residual above 1, the matrix is the likelier cause. */
    bool grew = report->reason == AMBI_REASON_MAX_ITER && report->residual > 1;
    error_set("%s stopped after %" PRId64 " iteration%s at residual %.2e, short of %g: %s",
              report->method, report->iterations, report->iterations == 1 ? "" : "s",
              report->residual, solver->rtol,
              grew ? "max_iter is reached, and the residual is still larger than b"
                   : reasons[report->reason].advice);
    if (reasons[report->reason].blames_matrix)
        error_set("%s. Note that %s needs %s", ambi_last_error(), report->method,
                  solver->method->needs);
    return AMBI_NOT_CONVERGED;
}
