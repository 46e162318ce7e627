/* A solver's life, and what it tells of itself. */
#include "solve/solver.h"

#include "base/error.h"
#include "base/memory.h"
#include "runtime/recording.h"

#include <ambi/trace.h>

#include <inttypes.h>

#define DEFAULT_RTOL 1e-8
#define DEFAULT_SINGLE_RTOL 1e-5

ambi_status solver_check_idle(const ambi_solver *self, const char *call)
{
    if (self->is_busy)
        return FAIL(AMBI_ERROR_ARGUMENT, "%s: this solver is in the middle of a solve; use another",
                    call);
    return recording_forbids(self->a->context, call);
}

ambi_status solver_conclude(ambi_solver *self, ambi_status status)
{
    if (status != AMBI_OK && status != AMBI_NOT_CONVERGED && matrix_team(self->a) != NULL)
        solver_tear_down(self);
    return status;
}

static ambi_status start_over(ambi_solver *self, const char *call)
{
    self->is_busy = true;
    ambi_range_push(call);
    ambi_status status = solver_start_over(self);
    ambi_range_pop();
    self->is_busy = false;
    return status;
}

static ambi_status check_inverse(const ambi_matrix *a, const ambi_matrix *inverse)
{
    int64_t n = ambi_matrix_cols(a);
    if (inverse->context != a->context)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "the preconditioner belongs to another context than the matrix");
    if (matrix_team(inverse) != NULL && matrix_team(a) == NULL)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "the preconditioner is distributed, and the matrix is not");
    if (inverse->type != a->type || ambi_matrix_rows(inverse) != n ||
        ambi_matrix_cols(inverse) != n)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "the preconditioner is %" PRId64 " by %" PRId64 " in %s, and must be %" PRId64
                    " by %" PRId64 " in %s",
                    ambi_matrix_rows(inverse), ambi_matrix_cols(inverse),
                    ambi_type_name(inverse->type), n, n, ambi_type_name(a->type));
    return AMBI_OK;
}

static ambi_status set_up(ambi_solver *self, const char *options, const char *call)
{
    if (self->own != NULL)
        TRY(check_inverse(self->a, self->own));
    TRY(options_parse(options, AMBI_SCOPE_SOLVER, &self->options));
    TRY(solver_check_idle(self, call));
    TRY(team_require_same_options(matrix_team(self->a), &self->options));
    TRY(team_require_same(matrix_team(self->a), self->own != NULL, "the preconditioners"));
    const option_value *rtol = &self->options.of[OPTION_RTOL];
    double fallback = type_is_single(self->a->type) ? DEFAULT_SINGLE_RTOL : DEFAULT_RTOL;
    self->rtol = rtol->automatic ? fallback : rtol->real;
    TRY(DEVICE_ARRAY(self->a->context, 1, &self->course));
    TRY(vector_allocate(matrix_range(self->a), &self->r));
    return start_over(self, call);
}

static ambi_status create(ambi_matrix *a, ambi_matrix *own, const char *options,
                          ambi_solver **solver, const char *call)
{
    ambi_solver *self = memory_allocate_zeroed(1, sizeof *self);
    if (self != NULL) {
        self->a = matrix_retain(a);
        self->own = own != NULL ? matrix_retain(own) : NULL;
    }
    ambi_status status =
        COLLECTIVE(matrix_team(a), self != NULL ? set_up(self, options, call) : AMBI_ERROR_MEMORY);
    if (status == AMBI_OK)
        *solver = self;
    else
        ambi_solver_destroy(self);
    return status;
}

ambi_status ambi_solver_create(ambi_matrix *a, const char *options, ambi_solver **solver)
{
    if (solver != NULL)
        *solver = NULL;
    REQUIRE(a);
    REQUIRE_ON_ALL(matrix_team(a), solver);
    return create(a, NULL, options, solver, __func__);
}

ambi_status ambi_solver_create_with(ambi_matrix *a, ambi_matrix *inverse, const char *options,
                                    ambi_solver **solver)
{
    if (solver != NULL)
        *solver = NULL;
    REQUIRE(a);
    REQUIRE_ON_ALL(matrix_team(a), inverse);
    REQUIRE_ON_ALL(matrix_team(a), solver);
    return create(a, inverse, options, solver, __func__);
}

static ambi_status predict(const ambi_matrix *a, const char *options, plans *chosen)
{
    option_set parsed;
    TRY(options_parse(options, AMBI_SCOPE_SOLVER, &parsed));
    TRY(recording_forbids(a->context, "ambi_solver_predict"));
    TRY(team_require_same_options(matrix_team(a), &parsed));
    return plans_choose(a, NULL, &parsed, chosen);
}

ambi_status ambi_solver_predict(const ambi_matrix *a, const char *options, const char **method_name,
                                const char **precond_name, const char **why)
{
    REQUIRE(a);
    team *everyone = matrix_team(a);
    REQUIRE_ON_ALL(everyone, method_name);
    REQUIRE_ON_ALL(everyone, precond_name);
    REQUIRE_ON_ALL(everyone, why);
    plans chosen = {0};
    ambi_status status = COLLECTIVE(everyone, predict(a, options, &chosen));
    *method_name = chosen.count > 0 ? chosen.of[0].method->name : NULL;
    *precond_name = chosen.count > 0 ? chosen.of[0].precond->name : NULL;
    *why = chosen.of[0].why;
    return status;
}

void ambi_solver_destroy(ambi_solver *solver)
{
    if (solver == NULL)
        return;
    ambi_context *context = solver->a->context;
    solver_tear_down(solver);
    null_space_destroy(context, &solver->null);
    context_release(context, solver->course);
    context_release(context, solver->r);
    ambi_matrix_destroy(solver->own);
    ambi_matrix_destroy(solver->a);
    free(solver->journal.history);
    free(solver);
}

ambi_status ambi_solver_reset(ambi_solver *solver)
{
    REQUIRE(solver);
    team *everyone = matrix_team(solver->a);
    TRY(COLLECTIVE(everyone, solver_check_idle(solver, __func__)));
    return solver_conclude(solver, COLLECTIVE(everyone, start_over(solver, __func__)));
}

ambi_status ambi_solver_set_monitor(ambi_solver *solver, ambi_monitor_function monitor, void *user)
{
    REQUIRE(solver);
    solver->monitor = monitor;
    solver->monitor_user = user;
    return AMBI_OK;
}

ambi_status ambi_solver_stop(ambi_solver *solver)
{
    REQUIRE(solver);
    solver->should_stop = true;
    return AMBI_OK;
}

const ambi_report *ambi_solver_report(const ambi_solver *solver)
{
    return solver != NULL ? &solver->report : NULL;
}

const ambi_level *ambi_solver_level(const ambi_solver *solver, int index)
{
    bool has_levels = solver != NULL && solver->m.kind != NULL && solver->m.kind->level != NULL;
    return has_levels && index >= 0 ? solver->m.kind->level(&solver->m, index) : NULL;
}
