/* Jacobi's preconditioner is M = diag(A), and l1-Jacobi's has each row's sum of magnitudes, with
 * the diagonal's sign. A zero counts as 1. For a method that needs a definite M, signs are dropped.
 */
#include "base/error.h"
#include "solve/precond/arguments.h"
#include "solve/precond/preconditioner.h"

ROUTINE(solve_module, jacobi_weights, .totals = 0);
ROUTINE(solve_module, jacobi_divide, .totals = 0);

typedef struct jacobi {
    void *inverses;
} jacobi;

static ambi_status weigh(const ambi_matrix *a, jacobi_arguments job)
{
    void *diagonal = NULL;
    TRY(vector_allocate(matrix_range(a), &diagonal));
    job.n = matrix_range(a).length;
    job.diagonal = diagonal;
    ambi_status status = matrix_diagonal(a, diagonal);
    if (status == AMBI_OK)
        status = routine_each(a->context, &jacobi_weights_routine, a->type, job.n, &job.control);
    context_release(a->context, diagonal);
    return status;
}

ambi_status jacobi_inverses(const ambi_matrix *a, void **inverses)
{
    TRY(vector_allocate(matrix_range(a), inverses));
    return weigh(a, (jacobi_arguments){.inverses = *inverses});
}

static ambi_status set_up_from_rows(preconditioner *self, device_csr *rows)
{
    jacobi *s = self->state;
    vector_space space = matrix_range(self->a);
    if (self->is_hermitian)
        space.type = type_real(space.type);
    TRY(vector_allocate(space, self->is_hermitian ? &self->diagonal : &s->inverses));
    return weigh(
        self->a,
        (jacobi_arguments){.rows = *rows, .magnitudes = self->diagonal, .inverses = s->inverses});
}

static ambi_status set_up(preconditioner *self)
{
    return set_up_from_rows(self, &(device_csr){0});
}

static ambi_status set_up_l1(preconditioner *self)
{
    return preconditioner_with_csr(self, set_up_from_rows);
}

static ambi_status apply(preconditioner *self, const void *r, void *z, bool adjoint)
{
    const jacobi *s = self->state;
    vector_space space = matrix_range(self->a);
    divide_arguments job = {
        {.skip = self->skip}, space.length, self->diagonal, s->inverses, adjoint, r, z};
    return vector_run(space, &jacobi_divide_routine, &job.control);
}

static void destroy(preconditioner *self)
{
    context_release(self->a->context, self->diagonal);
    context_release(self->a->context, ((jacobi *)self->state)->inverses);
}

const preconditioner_kind jacobi_kind = {
    .name = "jacobi",
    .state_bytes = sizeof(jacobi),
    .is_cheap = true,
    .spans_processes = true,
    .set_up = set_up,
    .apply = apply,
    .destroy = destroy,
};

const preconditioner_kind l1_jacobi_kind = {
    .name = "l1_jacobi",
    .state_bytes = sizeof(jacobi),
    .is_cheap = true,
    .spans_processes = true,
    .set_up = set_up_l1,
    .apply = apply,
    .destroy = destroy,
};
