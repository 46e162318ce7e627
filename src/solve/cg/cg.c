/* Conjugate gradients for a Hermitian definite A, with a diagonal preconditioner D:
 *
 *     q = A p                                alpha = r^H z / p^H q       reads A, p; writes q
 *     z -= alpha D^-1 q                      beta = new r^H z / old      reads q, D; updates z
 *     x += alpha p;  p = z + beta p                                      reads z; updates x, p
 *
 * The residual r = D z is never stored. An iteration is three kernels, and moves A and 11 vectors.
 * The device decides when to stop; the host queues iterations in batches, and looks at each batch's
 * last step while the next batch runs. */
#include "base/common.h"
#include "base/error.h"
#include "base/memory.h"
#include "runtime/readback.h"
#include "solve/cg/arguments.h"
#include "solve/method.h"

#include <float.h>
#include <math.h>

ROUTINE_WITH_CPU(solve_module, cg_start, .totals = 2);
ROUTINE_WITH_CPU(solve_module, cg_residual, .totals = 2);
ROUTINE_WITH_CPU(solve_module, cg_direction, .totals = 0);

/* A batch is a quarter of the iterations so far: few are queued in vain, and few read back. */
enum { BATCH_FRACTION = 4, LEAST_BATCH = 4, MOST_BATCH = 32 };

typedef struct cg {
    const ambi_matrix *a;
    vector_space space;
    const void *diagonal;
    void *z;
    void *p;
    void *steps; /* two cg_step, taken in turn */
    readback readbacks[2];
} cg;

static ambi_status cg_create(const ambi_matrix *a, const void *diagonal, void **state)
{
    cg *self = *state = memory_allocate_zeroed(1, sizeof *self);
    if (self == NULL)
        return AMBI_ERROR_MEMORY;
    *self = (cg){.a = a, .space = matrix_range(a), .diagonal = diagonal};
    ambi_context *context = self->space.context;
    TRY(vector_allocate(self->space, &self->z));
    TRY(vector_allocate(self->space, &self->p));
    TRY(context_allocate(context, AMBI_MEMORY_DEVICE, 2, sizeof(cg_step), &self->steps));
    TRY(readback_create(context, sizeof(cg_step), &self->readbacks[0]));
    return readback_create(context, sizeof(cg_step), &self->readbacks[1]);
}

static void cg_destroy(void *state)
{
    cg *self = state;
    ambi_context *context = self->space.context;
    context_release(context, self->z);
    context_release(context, self->p);
    context_release(context, self->steps);
    readback_destroy(context, &self->readbacks[0]);
    readback_destroy(context, &self->readbacks[1]);
    free(self);
}

static cg_step *step_of(const cg *self, int64_t iteration)
{
    return (cg_step *)self->steps + iteration % 2;
}

/* Each kernel runs against the direction of the one before, and so starts on cached data. */
static ambi_status queue_iteration(const cg *self, cg_arguments *arguments, int64_t iteration)
{
    cg_step *now = step_of(self, iteration);
    arguments->now = now;
    arguments->next = step_of(self, iteration + 1);
    int odd = (int)(iteration % 2);

    control product = {.skip = &now->stop, .totals = &now->pq, .backward = odd};
    TRY(matrix_multiply(self->a, (number){1, 0}, self->p, (number){0, 0}, arguments->q, product));
    arguments->control = (control){.totals = &arguments->next->rz, .backward = !odd};
    TRY(vector_run(self->space, &cg_residual_routine, &arguments->control));
    arguments->control = (control){.backward = odd};
    return vector_run(self->space, &cg_direction_routine, &arguments->control);
}

static ambi_status queue_batch(const cg *self, cg_arguments *arguments, int64_t budget,
                               int64_t *queued, readback *last_step)
{
    int64_t batch = min64(max64(*queued / BATCH_FRACTION, LEAST_BATCH), MOST_BATCH);
    for (int64_t end = *queued + min64(batch, budget - *queued); *queued < end; ++*queued)
        TRY(queue_iteration(self, arguments, *queued));
    return readback_start(self->space.context, last_step, step_of(self, *queued));
}

/* A power of two near `norm`, which the type can hold, as it can its inverse. */
static double scale_near(double norm, ambi_type type)
{
    int most = (type_is_single(type) ? FLT_MAX_EXP : DBL_MAX_EXP) - 2;
    return ldexp(1, (int)min64(max64(ilogb(norm), -most), most));
}

static ambi_status start(const cg *self, const attempt *task, cg_arguments *arguments)
{
    double scale = scale_near(task->r_norm, self->space.type);
    *arguments = (cg_arguments){
        .control = {.totals = &step_of(self, 0)->rz},
        .n = self->space.length,
        .scale = scale,
        .target_rr = (task->target / scale) * (task->target / scale),
        .d = self->diagonal,
        .q = task->r,
        .z = self->z,
        .p = self->p,
        .x = task->x,
    };
    TRY(context_zero(self->space.context, self->steps, 2 * sizeof(cg_step)));
    return vector_run(self->space, &cg_start_routine, &arguments->control);
}

static ambi_status cg_improve(void *state, attempt *task)
{
    cg *self = state;
    cg_arguments arguments;
    TRY(start(self, task, &arguments));
    int64_t queued = 0;
    TRY(queue_batch(self, &arguments, task->budget, &queued, &self->readbacks[0]));
    for (int turn = 0;; turn = 1 - turn) {
        TRY(queue_batch(self, &arguments, task->budget, &queued, &self->readbacks[1 - turn]));
        cg_step step;
        TRY(readback_finish(self->space.context, &self->readbacks[turn], &step));
        task->iterations = step.iterations;
        task->reason =
            step.stop != AMBI_REASON_NONE ? (ambi_reason)step.stop : AMBI_REASON_MAX_ITER;
        if (step.stop != AMBI_REASON_NONE || step.iterations == task->budget)
            return AMBI_OK;
        task->observe(task->observer, step.iterations, sqrt(step.rr) * arguments.scale);
    }
}

const method cg_method = {
    .name = "cg",
    .create = cg_create,
    .destroy = cg_destroy,
    .improve = cg_improve,
    .needs = "a symmetric (or Hermitian) definite matrix",
};
