/* M = L U on A's own pattern, with the rows in the order of their colours:
 *
 *     sgs     symmetric Gauss-Seidel: L and U are A's triangles
 *     ilu0    elimination that drops whatever falls outside the pattern
 *     ic0     the same for a Hermitian A, where U = D L^H. Should a pivot lose its sign, the
 * diagonal is raised until none does (Manteuffel, 1980), so that M is definite.
 *
 * Each of the two solves is a launch a colour. */
#include "base/error.h"
#include "solve/precond/arguments.h"
#include "solve/precond/colouring.h"
#include "solve/precond/preconditioner.h"
#include "sparse/algebra/permute.h"
#include "sparse/algebra/temporaries.h"
#include "sparse/algebra/transpose.h"
#include "sparse/given/given.h"

UNTYPED_ROUTINE(solve_index_module, triangular_find_pivots, .totals = 0);
ROUTINE(precond_module, triangular_factor, .totals = 0);
ROUTINE(precond_module, triangular_forward, .totals = 0);
ROUTINE(precond_module, triangular_backward, .totals = 0);

#define FIRST_SHIFT 0x1p-10
#define SHIFT_GROWTH 4
#define LAST_SHIFT 0x1p10

typedef struct triangular {
    colouring colours;
    triangular_arguments factors[2]; /* and their adjoint, if that is needed */
    void *y;
} triangular;

static ambi_status run_colour(const preconditioner *self, const routine *kernel,
                              triangular_arguments *job, int64_t colour)
{
    const int64_t *starts = ((const triangular *)self->state)->colours.starts;
    job->first = starts[colour];
    job->count = starts[colour + 1] - job->first;
    return routine_each(self->a->context, kernel, job->lu.type, job->count,
                        &job->inspection.control);
}

static ambi_status find_pivots(ambi_context *context, triangular_arguments *job)
{
    TRY(DEVICE_ARRAY(context, job->lu.rows, &job->pivots));
    return routine_each(context, &triangular_find_pivots_routine, job->lu.type, job->lu.rows,
                        &job->inspection.control);
}

/* The verdict is the first in the order of elimination, since one bad pivot spoils later ones. */
static ambi_status eliminate(const preconditioner *self, triangular_arguments job,
                             const void *original, verdict *found)
{
    const triangular *s = self->state;
    ambi_context *context = self->a->context;
    TRY(vector_copy(space_on(context, job.lu.type, job.lu.entries), original, job.lu.values));
    TRY(verdict_clear(context, job.inspection.verdict));
    for (int64_t colour = 0; colour < s->colours.count; colour++)
        TRY(run_colour(self, &triangular_factor_routine, &job, colour));
    return verdict_read(context, job.inspection.verdict, found);
}

static ambi_status factor(const preconditioner *self, temporaries *memory, triangular_arguments job)
{
    void *original = NULL;
    TRY(TEMPORARY_ARRAY(memory, 1, &job.inspection.verdict));
    TRY(temporaries_allocate(memory, job.lu.entries, type_bytes(job.lu.type), &original));
    TRY(vector_copy(space_on(memory->context, job.lu.type, job.lu.entries), job.lu.values,
                    original));
    verdict found;
    TRY(eliminate(self, job, original, &found));
    for (job.shift = FIRST_SHIFT;
         job.how == FACTOR_CHOLESKY && found.first_fault != NO_FAULT && job.shift <= LAST_SHIFT;
         job.shift *= SHIFT_GROWTH)
        TRY(eliminate(self, job, original, &found));
    int64_t row = found.first_fault;
    if (row != NO_FAULT)
        TRY(integer_fetch(memory->context, (integers){job.order, .are_wide = true}, row, &row));
    return preconditioner_check_pivot(self, row);
}

static ambi_status set_up_from(preconditioner *self, device_csr *a)
{
    triangular *s = self->state;
    ambi_context *context = self->a->context;
    triangular_arguments *job = &s->factors[0];
    TRY(csr_store_diagonal(context, a));
    TRY(colouring_create(context, a, &s->colours));
    job->order = s->colours.order;
    job->how = self->kind == &sgs_kind   ? FACTOR_GAUSS_SEIDEL
               : self->kind == &ic0_kind ? FACTOR_CHOLESKY
                                         : FACTOR_LU;
    TRY(csr_permute(context, a, job->order, &job->lu));
    device_csr_destroy(context, a);
    TRY(find_pivots(context, job));
    temporaries memory = {.context = context};
    TRY(temporaries_release(&memory, factor(self, &memory, *job)));
    TRY(vector_allocate(matrix_range(self->a), &s->y));
    if (!self->needs_adjoint)
        return AMBI_OK;
    s->factors[1] = (triangular_arguments){.order = job->order, .is_adjoint = true};
    TRY(csr_transpose(context, &job->lu, true, &s->factors[1].lu, NULL));
    return find_pivots(context, &s->factors[1]);
}

static ambi_status set_up(preconditioner *self)
{
    return preconditioner_with_csr(self, set_up_from);
}

static ambi_status apply(preconditioner *self, const void *r, void *z, bool adjoint)
{
    const triangular *s = self->state;
    triangular_arguments job = s->factors[adjoint];
    job.inspection.control = (control){.skip = self->skip};
    job.r = r;
    job.y = s->y;
    job.z = z;
    for (int64_t colour = 0; colour < s->colours.count; colour++)
        TRY(run_colour(self, &triangular_forward_routine, &job, colour));
    for (int64_t colour = s->colours.count - 1; colour >= 0; colour--)
        TRY(run_colour(self, &triangular_backward_routine, &job, colour));
    return AMBI_OK;
}

static void destroy(preconditioner *self)
{
    triangular *s = self->state;
    ambi_context *context = self->a->context;
    for (size_t i = 0; i < COUNT_OF(s->factors); i++) {
        device_csr_destroy(context, &s->factors[i].lu);
        context_release(context, s->factors[i].pivots);
    }
    colouring_destroy(context, &s->colours);
    context_release(context, s->y);
}

#define TRIANGULAR                                                                                 \
    .state_bytes = sizeof(triangular), .set_up = set_up, .apply = apply, .destroy = destroy

const preconditioner_kind sgs_kind = {.name = "sgs", TRIANGULAR};
const preconditioner_kind ilu0_kind = {.name = "ilu0", TRIANGULAR};
const preconditioner_kind ic0_kind = {.name = "ic0", TRIANGULAR};
