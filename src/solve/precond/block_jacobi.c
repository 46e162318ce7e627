/* Block Jacobi: M is A's dense blocks along the diagonal. Its inverse is a matrix like any other.
 */
#include "base/error.h"
#include "solve/precond/arguments.h"
#include "solve/precond/preconditioner.h"
#include "sparse/given/given.h"

ROUTINE(precond_module, blocks_invert, .totals = 0);

enum { SCALAR_BLOCK = 4 }; /* for a matrix that has no blocks of its own */

static ambi_status invert(preconditioner *self, block_arguments *job)
{
    ambi_context *context = self->a->context;
    int64_t rows = job->a.rows;
    int64_t rest = rows % job->block;
    TRY(device_csr_create(context, job->a.type, rows, rows, &job->inverse));
    job->inverse.entries = (rows - rest) * job->block + rest * rest;
    TRY(device_csr_allocate_entries(context, &job->inverse));
    verdict found;
    TRY(inspection_each(context, &blocks_invert_routine, job->a.type, divide_up(rows, job->block),
                        &job->inspection, &found));
    TRY(preconditioner_check_pivot(self, found.first_fault));
    return preconditioner_matrix(self, &job->inverse, (layout){0}, self->state);
}

static ambi_status set_up_from(preconditioner *self, device_csr *a)
{
    block_arguments job = {.a = *a};
    TRY(preconditioner_block_size(self, a, &job.block));
    if (job.block == 1 && self->options->of[OPTION_BLOCK_SIZE].automatic)
        job.block = SCALAR_BLOCK;
    ambi_status status = invert(self, &job);
    device_csr_destroy(self->a->context, &job.inverse);
    return status;
}

static ambi_status set_up(preconditioner *self)
{
    return preconditioner_with_csr(self, set_up_from);
}

static ambi_status apply(preconditioner *self, const void *r, void *z, bool adjoint)
{
    return preconditioner_multiply(self, *(ambi_matrix **)self->state, adjoint, r, z);
}

static void destroy(preconditioner *self)
{
    ambi_matrix_destroy(*(ambi_matrix **)self->state);
}

const preconditioner_kind block_jacobi_kind = {
    .name = "block_jacobi",
    .state_bytes = sizeof(ambi_matrix *),
    .set_up = set_up,
    .apply = apply,
    .destroy = destroy,
};
