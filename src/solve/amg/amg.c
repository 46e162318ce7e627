/* Multigrid as a preconditioner, and its settings. */
#include "solve/amg/amg.h"

#include "base/error.h"

#include <inttypes.h>
#include <math.h>

/* Over a row's sum of magnitudes, any weight under 2 is safe. This is 0.85 on an M-matrix. */
#define CLASSICAL_REACH 1.7
#define AGGREGATION_REACH (4.0 / 3) /* which suits the smoothing of P too */

/* The weaker the coarse levels, the more is left to smoothing. A system's are weakest without its
 * rotations. */
static int usual_sweeps(const amg *self, modes first)
{
    if (self->aggregates)
        return first.block > 1 && first.values == NULL ? 3 : 2;
    return self->owner->is_hermitian ? 1 : 2;
}

/* Several sweeps are Chebyshev's polynomial of the fourth kind (Lottes, 2023), root by root. That
 * needs real eigenvalues. */
static void choose_steps(amg *self, modes first)
{
    self->sweeps =
        option_integer_or(self->owner->options, OPTION_AMG_SWEEPS, usual_sweeps(self, first));
    for (int i = 0; i < self->sweeps; i++) {
        double root = self->reach * pow(sin(M_PI * (self->sweeps - i) / (2 * self->sweeps + 1)), 2);
        self->steps[i] = self->sweeps > 1 && self->owner->is_hermitian ? 1 / root : 1;
    }
}

static ambi_status choose_modes(const preconditioner *owner, const device_csr *a, modes *first)
{
    const given_vectors *given = &owner->a->near_null_space;
    int side = 1;
    if (!option_is(owner->options, OPTION_AMG_COARSENING, "classical"))
        TRY(preconditioner_block_size(owner, a, &side));
    if (a->rows % side != 0)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "block_size is %d, which does not divide the %" PRId64 " rows", side, a->rows);
    *first =
        given->count > 0 ? (modes){given->values, given->count, side} : (modes){NULL, side, side};
    return AMBI_OK;
}

static ambi_status set_up_from(preconditioner *owner, device_csr *a)
{
    amg *self = owner->state;
    modes first;
    TRY(choose_modes(owner, a, &first));
    self->aggregates = owner->options->of[OPTION_AMG_COARSENING].automatic
                           ? first.block > 1 || first.values != NULL
                           : option_is(owner->options, OPTION_AMG_COARSENING, "aggregation");
    self->reach = self->aggregates ? AGGREGATION_REACH : CLASSICAL_REACH;
    choose_steps(self, first);
    return hierarchy_build(self, a, self->aggregates ? first : (modes){.block = 1});
}

static ambi_status set_up(preconditioner *owner)
{
    amg *self = owner->state;
    self->owner = owner;
    self->context = owner->a->context;
    self->type = owner->a->type;
    TRY(preconditioner_with_csr(owner, set_up_from));
    return cycle_record(self);
}

static ambi_status refresh_from(preconditioner *owner, device_csr *a)
{
    return hierarchy_build(owner->state, a, (modes){0});
}

/* The cycle's recording follows its matrices' values by itself. */
static ambi_status refresh(preconditioner *owner)
{
    return preconditioner_with_csr(owner, refresh_from);
}

static ambi_status apply(preconditioner *owner, const void *r, void *z, bool adjoint)
{
    (void)adjoint;
    return cycle_apply(owner->state, r, z);
}

static void destroy(preconditioner *owner)
{
    amg *self = owner->state;
    ambi_recording_destroy(self->cycle);
    hierarchy_destroy(self);
}

static const ambi_level *level_at(const preconditioner *owner, int index)
{
    const amg *self = owner->state;
    return index < self->count ? &self->levels[index].about : NULL;
}

const preconditioner_kind amg_kind = {
    .name = "amg",
    .state_bytes = sizeof(amg),
    .lacks_adjoint = true,
    .spans_processes = true,
    .set_up = set_up,
    .refresh = refresh,
    .apply = apply,
    .destroy = destroy,
    .level = level_at,
};
