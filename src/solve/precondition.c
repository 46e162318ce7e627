/* A solver's preconditioner, applied once for someone else's iteration. */
#include "base/error.h"
#include "solve/solver.h"
#include "sparse/operands.h"

#include <math.h>

/* As in a solve, M gets a vector whose norm is near 1, since it may work in single precision. */
static ambi_status apply_scaled(ambi_solver *self, const void *r, void *z)
{
    vector_space space = matrix_range(self->a);
    double norm = 0;
    TRY(vector_norm(space, r, AMBI_NORM_2, &norm));
    double scale = isfinite(norm) && norm > 0 ? krylov_scale_near(norm, self->a->type) : 1;
    TRY(vector_axpby(space, (number){1 / scale, 0}, r, (number){0, 0}, self->r));
    TRY(context_zero(self->a->context, &self->course->stop, sizeof self->course->stop));
    TRY(self->m.kind->apply(&self->m, self->r, z, false));
    return vector_axpby(space, (number){0, 0}, NULL, (number){scale, 0}, z);
}

static ambi_status apply(ambi_solver *self, const void *r, void *z)
{
    TRY(solver_follow_values(self));
    if (!self->is_ready)
        return FAIL(AMBI_NOT_CONVERGED, "%s",
                    ambi_solver_try(self, self->journal.try_count - 1)->cause);
    if (self->m.kind->apply == NULL)
        return vector_copy(matrix_range(self->a), r, z);
    return apply_scaled(self, r, z);
}

static ambi_status borrow_and_apply(ambi_solver *self, ambi_array *r, ambi_array *z,
                                    const char *call)
{
    if (matrix_total_rows(self->a) != matrix_total_cols(self->a))
        return FAIL(AMBI_ERROR_ARGUMENT, "%s: only a square matrix has a preconditioner", call);
    operands v = {.of = {{"r", r, matrix_range(self->a), AMBI_READ},
                         {"z", z, matrix_domain(self->a), AMBI_WRITE}}};
    TRY(operands_acquire(&v, call));
    self->is_busy = true;
    ambi_status status = apply(self, v.pointers[0], v.pointers[1]);
    self->is_busy = false;
    /* A zero pivot leaves z unwritten, which a release takes any error to mean. */
    bool has_zero_pivot = status == AMBI_NOT_CONVERGED;
    status = operands_release(&v, has_zero_pivot ? AMBI_ERROR_ARGUMENT : status);
    return has_zero_pivot ? AMBI_NOT_CONVERGED : status;
}

ambi_status ambi_solver_precondition(ambi_solver *solver, ambi_array *r, ambi_array *z)
{
    REQUIRE(solver);
    team *everyone = matrix_team(solver->a);
    TRY(COLLECTIVE(everyone, solver_check_idle(solver, __func__)));
    REQUIRE_ON_ALL(everyone, r);
    REQUIRE_ON_ALL(everyone, z);
    return solver_conclude(solver, COLLECTIVE(everyone, borrow_and_apply(solver, r, z, __func__)));
}
