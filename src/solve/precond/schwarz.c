/* Any preconditioner of one process, on each process's *subdomain*: its own rows, and `overlap`
 * layers of others'. With none, that is block Jacobi. With some, it is additive Schwarz where M
 * must be Hermitian or have an adjoint. Otherwise a process keeps only its own rows of the result,
 * which saves an exchange and converges faster (Cai and Sarkis, 1999).
 *
 * For a direct solve, the first process's subdomain is everything, and the others have none. */
#include "solve/precond/preconditioner.h"
#include "sparse/spread/rows.h"
#include "sparse/spread/spread.h"

#include <stdlib.h>

typedef struct schwarz {
    ambi_matrix *subdomain;
    preconditioner inner;
    halo *overlap; /* NULL if there is none */
    void *r;       /* extended, as is z */
    void *z;
} schwarz;

static bool is_idle(const preconditioner *self)
{
    return self->gathers && team_rank(matrix_team(self->a)) > 0;
}

static ambi_status list_all(const halo *columns, growing *numbers, halo **all)
{
    const partition *owners = columns->owners;
    if (team_rank(partition_team(owners)) > 0) {
        TRY(growing_append(numbers, columns->ghosts, columns->count));
    } else {
        TRY(host_csr_check_size(owners->total, owners->total));
        for (int64_t ordinal = owners->count; ordinal < owners->total; ordinal++)
            TRY(growing_append(numbers, &ordinal, 1));
    }
    return halo_create(owners, numbers, all);
}

static ambi_status find_overlap(const preconditioner *self, const device_csr *a, halo **overlap)
{
    layout lay = self->a->layout;
    if (self->gathers) {
        growing numbers = numbers_list();
        ambi_status status = list_all(lay.columns, &numbers, overlap);
        free(numbers.items);
        return status;
    }
    *overlap = halo_retain(lay.columns);
    for (int layer = 1; layer < self->options->of[OPTION_OVERLAP].integer; layer++) {
        halo *inner = *overlap;
        *overlap = NULL;
        ambi_status status = rows_reach(inner, a, lay, overlap);
        halo_destroy(inner);
        TRY(status);
    }
    return AMBI_OK;
}

static ambi_status build_subdomain(preconditioner *self, device_csr *a)
{
    schwarz *s = self->state;
    TRY(find_overlap(self, a, &s->overlap));
    layout lay = layout_retain(self->a->layout);
    ambi_status status = rows_overlap(s->overlap, a, &lay);
    layout_destroy(&lay);
    TRY(status);
    vector_space extended = space_on(self->a->context, a->type, a->rows);
    TRY(vector_allocate(extended, &s->r));
    TRY(vector_allocate(extended, &s->z));
    return is_idle(self) ? AMBI_OK : preconditioner_matrix(self, a, (layout){0}, &s->subdomain);
}

static ambi_status set_up(preconditioner *self)
{
    schwarz *s = self->state;
    if (self->gathers || option_integer_or(self->options, OPTION_OVERLAP, 0) > 0)
        TRY(preconditioner_with_csr(self, build_subdomain));
    else
        s->subdomain = matrix_retain(self->a->spread->local);
    if (s->subdomain == NULL)
        return AMBI_OK;
    s->inner = *self;
    s->inner.kind = self->inner_kind;
    s->inner.a = s->subdomain;
    s->inner.state = NULL;
    ambi_status status = preconditioner_set_up(&s->inner);
    if (status == AMBI_NOT_CONVERGED && self->inner_kind == &direct_kind && !self->gathers)
        return FAIL(status, "its block of the matrix is singular or not finite, though the whole "
                            "may be neither; choose method=direct, which gathers the whole");
    return status;
}

static ambi_status apply_inner(schwarz *s, const void *r, void *z, bool adjoint)
{
    bool is_empty = s->inner.kind == &none_kind;
    return is_empty ? AMBI_OK : s->inner.kind->apply(&s->inner, r, z, adjoint);
}

static ambi_status apply(preconditioner *self, const void *r, void *z, bool adjoint)
{
    schwarz *s = self->state;
    if (s->overlap == NULL)
        return apply_inner(s, r, z, adjoint);
    vector_space own = matrix_range(self->a);
    size_t size = type_bytes(own.type);
    TRY(vector_copy(own, r, s->r));
    TRY(halo_exchange(s->overlap, s->r, size));
    TRY(is_idle(self)
            ? context_zero(own.context, s->z, (size_t)(own.length + s->overlap->count) * size)
            : apply_inner(s, s->r, s->z, adjoint));
    if (self->is_hermitian || self->needs_adjoint || self->gathers)
        TRY(halo_accumulate(s->overlap, s->z, own.type, 1));
    return vector_copy(own, s->z, z);
}

static void destroy(preconditioner *self)
{
    schwarz *s = self->state;
    preconditioner_destroy(&s->inner);
    ambi_matrix_destroy(s->subdomain);
    halo_destroy(s->overlap);
    context_release(self->a->context, s->r);
    context_release(self->a->context, s->z);
}

const preconditioner_kind schwarz_kind = {
    .name = "schwarz",
    .state_bytes = sizeof(schwarz),
    .set_up = set_up,
    .apply = apply,
    .destroy = destroy,
};
