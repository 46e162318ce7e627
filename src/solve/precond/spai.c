/* A factorised sparse approximate inverse (Kolotilina and Yeremin, 1993): M^-1 = U L, two products.
 *
 * Let J be row i with its largest neighbours before it. Row i of L and column i of U are the last
 * row and column of the inverse factors of the small matrix A(J, J). So each row is on its own, and
 * for a Hermitian definite A so is M. */
#include "base/error.h"
#include "runtime/primitives.h"
#include "solve/precond/arguments.h"
#include "solve/precond/preconditioner.h"
#include "sparse/algebra/temporaries.h"
#include "sparse/algebra/transpose.h"
#include "sparse/given/given.h"

UNTYPED_ROUTINE(solve_index_module, spai_count, .totals = 0);
ROUTINE(precond_module, spai_solve, .totals = 0);

enum { BATCH_ROWS = 1 << 15 }; /* a thread for each fills a GPU, with 64 MB of scratch in f64 */

typedef struct spai {
    ambi_matrix *factors[2];
    void *between;
} spai;

static ambi_status solve_rows(const preconditioner *self, temporaries *memory, spai_arguments *job)
{
    ambi_context *context = memory->context;
    ambi_type type = job->a.type;
    int64_t rows = job->a.rows;
    TRY(device_csr_create(context, type, rows, rows, &job->lower));
    TRY(routine_each(context, &spai_count_routine, type, rows, &job->inspection.control));
    TRY(context_scan(context, job->lower.offsets, rows, &job->lower.entries));
    TRY(device_csr_allocate_entries(context, &job->lower));
    TRY(temporaries_allocate(memory, job->lower.entries, type_bytes(type), &job->upper));
    TRY(temporaries_allocate(memory, min64(rows, BATCH_ROWS) * SPAI_WIDTH * SPAI_WIDTH,
                             type_bytes(type), &job->scratch));
    for (job->first = 0; job->first < rows; job->first += BATCH_ROWS) {
        verdict found;
        job->count = min64(rows - job->first, BATCH_ROWS);
        TRY(inspection_each(context, &spai_solve_routine, type, job->count, &job->inspection,
                            &found));
        TRY(preconditioner_check_pivot(self, found.first_fault));
    }
    return AMBI_OK;
}

static ambi_status build(preconditioner *self, temporaries *memory, spai_arguments *job,
                         device_csr *upper)
{
    spai *s = self->state;
    TRY(solve_rows(self, memory, job));
    TRY(preconditioner_matrix(self, &job->lower, (layout){0}, &s->factors[0]));
    device_csr turned = job->lower;
    turned.values = job->upper;
    TRY(csr_transpose(memory->context, &turned, false, upper, NULL));
    TRY(preconditioner_matrix(self, upper, (layout){0}, &s->factors[1]));
    return vector_allocate(matrix_range(self->a), &s->between);
}

static ambi_status set_up_from(preconditioner *self, device_csr *a)
{
    temporaries memory = {.context = self->a->context};
    spai_arguments job = {.a = *a};
    device_csr upper = {0};
    ambi_status status = build(self, &memory, &job, &upper);
    device_csr_destroy(memory.context, &job.lower);
    device_csr_destroy(memory.context, &upper);
    return temporaries_release(&memory, status);
}

static ambi_status set_up(preconditioner *self)
{
    return preconditioner_with_csr(self, set_up_from);
}

static ambi_status apply(preconditioner *self, const void *r, void *z, bool adjoint)
{
    const spai *s = self->state;
    TRY(preconditioner_multiply(self, s->factors[adjoint], adjoint, r, s->between));
    return preconditioner_multiply(self, s->factors[!adjoint], adjoint, s->between, z);
}

static void destroy(preconditioner *self)
{
    spai *s = self->state;
    ambi_matrix_destroy(s->factors[0]);
    ambi_matrix_destroy(s->factors[1]);
    context_release(self->a->context, s->between);
}

const preconditioner_kind spai_kind = {
    .name = "spai",
    .state_bytes = sizeof(spai),
    .set_up = set_up,
    .apply = apply,
    .destroy = destroy,
};
