#include "solve/precond/preconditioner.h"

#include "base/error.h"
#include "base/memory.h"
#include "solve/precond/arguments.h"
#include "sparse/descriptor/descriptor.h"
#include "sparse/spread/spread.h"

#include <inttypes.h>
#include <string.h>

UNTYPED_ROUTINE(solve_index_module, count_block_rows, .totals = LARGEST_FOUND_BLOCK);

#define BLOCK_MAJORITY 0.75 /* boundary conditions often break the blocks of some nodes */

static ambi_status apply_own(preconditioner *self, const void *r, void *z, bool adjoint)
{
    return preconditioner_multiply(self, self->own, adjoint, r, z);
}

const preconditioner_kind none_kind = {.name = "none", .is_cheap = true};
const preconditioner_kind user_kind = {.name = "user", .apply = apply_own};

static const preconditioner_kind *const kinds[] = {
    &none_kind, &jacobi_kind, &l1_jacobi_kind, &block_jacobi_kind, &chebyshev_kind, &sgs_kind,
    &ilu0_kind, &ic0_kind,    &spai_kind,      &amg_kind,          &direct_kind,
};

const preconditioner_kind *preconditioner_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (strcmp(kinds[i]->name, name) == 0)
            return kinds[i];
    return NULL;
}

/* A matrix with no rows needs none. */
ambi_status preconditioner_set_up(preconditioner *self)
{
    if (matrix_total_rows(self->a) == 0)
        self->kind = &none_kind;
    bool is_local = !self->kind->spans_processes || !self->options->of[OPTION_OVERLAP].automatic;
    if (self->a->spread != NULL && self->kind->set_up != NULL && is_local) {
        self->inner_kind = self->kind;
        self->kind = &schwarz_kind;
    }
    if (self->kind->set_up == NULL)
        return AMBI_OK;
    self->state = memory_allocate_zeroed(1, self->kind->state_bytes);
    return self->state != NULL ? self->kind->set_up(self) : AMBI_ERROR_MEMORY;
}

void preconditioner_destroy(preconditioner *self)
{
    if (self->state != NULL)
        self->kind->destroy(self);
    free(self->state);
    *self = (preconditioner){0};
}

ambi_status preconditioner_with_csr(preconditioner *self,
                                    ambi_status (*work)(preconditioner *self, device_csr *a))
{
    device_csr a;
    ambi_status status = matrix_to_device_csr(self->a, &a);
    if (status == AMBI_OK)
        status = work(self, &a);
    device_csr_destroy(self->a->context, &a);
    return status;
}

ambi_status preconditioner_matrix(const preconditioner *self, const device_csr *csr, layout lay,
                                  ambi_matrix **matrix)
{
    return matrix_from_rows(self->a->context, csr, lay, self->options, matrix);
}

ambi_status preconditioner_multiply(const preconditioner *self, const ambi_matrix *b, bool adjoint,
                                    const void *x, void *y)
{
    if (adjoint)
        TRY(matrix_companion(b, AMBI_CONJUGATE_TRANSPOSE, &b));
    return matrix_multiply(b, (number){1, 0}, x, (number){0, 0}, y, (control){.skip = self->skip});
}

ambi_status preconditioner_check_pivot(const preconditioner *self, int64_t row)
{
    if (row == NO_FAULT)
        return AMBI_OK;
    if (self->names != NULL && row >= ambi_descriptor_owned(self->names))
        return FAIL(
            AMBI_NOT_CONVERGED,
            "%s meets a pivot that is zero or not finite in the overlap; choose jacobi, which "
            "needs none, or method=direct, which swaps rows",
            self->kind->name);
    row = self->names != NULL ? descriptor_index(self->names, row) : row;
    return FAIL(AMBI_NOT_CONVERGED,
                "%s meets a pivot that is zero or not finite in row %" PRId64
                " (counting from 1); choose jacobi, which needs none, or direct, which swaps rows",
                self->kind->name, row + 1);
}

ambi_status preconditioner_block_size(const preconditioner *self, const device_csr *a, int *side)
{
    *side = option_integer_or(self->options, OPTION_BLOCK_SIZE, self->a->near_null_space.block);
    if (*side != 0)
        return AMBI_OK;
    block_search_arguments job = {.a = *a};
    totals rows;
    TRY(vector_reduce(matrix_range(self->a), &count_block_rows_routine,
                      work_of_indices(SAMPLED_ROWS), &job.control, &rows));
    double misfits[LARGEST_FOUND_BLOCK];
    for (int i = 0; i < LARGEST_FOUND_BLOCK; i++)
        misfits[i] = a->rows % (i + 1) != 0;
    TRY(team_sum(matrix_team(self->a), misfits, LARGEST_FOUND_BLOCK));
    *side = LARGEST_FOUND_BLOCK;
    while (*side > 1 &&
           (misfits[*side - 1] > 0 || rows.of[*side - 1] <= BLOCK_MAJORITY * rows.of[0]))
        --*side;
    return AMBI_OK;
}
