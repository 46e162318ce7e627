/* Setting up a solver from its options. */
#include "solve/solver.h"

#include "base/clock.h"
#include "base/common.h"
#include "base/error.h"
#include "base/memory.h"
#include "runtime/recording.h"
#include "solve/jacobi/jacobi.h"

#include <ambi/trace.h>

#include <inttypes.h>
#include <string.h>

#define DEFAULT_RTOL 1e-8
#define DEFAULT_SINGLE_RTOL 1e-5

typedef struct preconditioner {
    const char *name;
    ambi_status (*set_up)(const ambi_matrix *a, void **diagonal);
} preconditioner;

/* In each table, auto is the first. */
static const method *const methods[] = {&cg_method};
static const preconditioner preconditioners[] = {{"jacobi", jacobi_set_up}, {"none", NULL}};

static const method *find_method(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(methods); i++)
        if (strcmp(methods[i]->name, name) == 0)
            return methods[i];
    return methods[0];
}

static const preconditioner *find_preconditioner(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(preconditioners); i++)
        if (strcmp(preconditioners[i].name, name) == 0)
            return &preconditioners[i];
    return &preconditioners[0];
}

ambi_status solver_follow_values(ambi_solver *self)
{
    if (self->version != self->a->version && self->precond->set_up != NULL)
        TRY(self->precond->set_up(self->a, &self->diagonal));
    self->version = self->a->version;
    return AMBI_OK;
}

static ambi_status set_up(ambi_solver *self, const option_set *options)
{
    const option_value *rtol = &options->of[OPTION_RTOL];
    double fallback = type_is_single(self->a->type) ? DEFAULT_SINGLE_RTOL : DEFAULT_RTOL;
    self->rtol = rtol->automatic ? fallback : rtol->real;
    self->max_iter = options->of[OPTION_MAX_ITER].integer;
    self->method = find_method(options->of[OPTION_METHOD].word);
    self->precond = find_preconditioner(options->of[OPTION_PRECOND].word);
    self->version = self->a->version;

    double began = clock_seconds();
    if (self->precond->set_up != NULL)
        TRY(self->precond->set_up(self->a, &self->diagonal));
    TRY(vector_allocate(matrix_range(self->a), &self->r));
    TRY(self->method->create(self->a, self->diagonal, &self->state));
    TRY(stream_finish(self->a->context->streams.active));
    self->report = (ambi_report){
        .method = self->method->name,
        .precond = self->precond->name,
        .setup_seconds = clock_seconds() - began,
    };
    return AMBI_OK;
}

ambi_status ambi_solver_create(ambi_matrix *a, const char *options, ambi_solver **solver)
{
    REQUIRE(solver);
    *solver = NULL;
    REQUIRE(a);
    option_set parsed;
    TRY(options_parse(options, AMBI_SCOPE_SOLVER, &parsed));
    if (ambi_matrix_rows(a) != ambi_matrix_cols(a))
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "a solve needs a square matrix, and this one is %" PRId64 " by %" PRId64,
                    ambi_matrix_rows(a), ambi_matrix_cols(a));
    TRY(recording_forbids(a->context, __func__));
    ambi_solver *self = memory_allocate_zeroed(1, sizeof *self);
    if (self == NULL)
        return AMBI_ERROR_MEMORY;
    self->a = matrix_retain(a);
    ambi_range_push(__func__);
    ambi_status status = set_up(self, &parsed);
    ambi_range_pop();
    if (status == AMBI_OK)
        *solver = self;
    else
        ambi_solver_destroy(self);
    return status;
}

void ambi_solver_destroy(ambi_solver *solver)
{
    if (solver == NULL)
        return;
    if (solver->state != NULL)
        solver->method->destroy(solver->state);
    context_release(solver->a->context, solver->diagonal);
    context_release(solver->a->context, solver->r);
    ambi_matrix_destroy(solver->a);
    free(solver);
}

const ambi_report *ambi_solver_report(const ambi_solver *solver)
{
    return solver != NULL ? &solver->report : NULL;
}
