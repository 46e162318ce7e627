/* One run of a method. The device decides when to stop. The host queues iterations in batches, and
 * looks at how each batch ended while the next one runs, so the device never waits for it. */
#include "base/error.h"
#include "base/memory.h"
#include "solve/krylov/krylov.h"

#include <float.h>
#include <math.h>

ROUTINE(solve_module, krylov_begin, .threads = 1);

/* A batch is a quarter of the iterations so far: few are queued in vain, and few read back. */
enum { BATCH_FRACTION = 4, LEAST_BATCH = 4, MOST_BATCH = 32 };

_Static_assert(2 * MOST_BATCH <= HISTORY_RING, "the ring holds the two batches in flight");

/* No method has more than this many vectors, or uses as many cells in a cycle. */
static int most_vectors(int steps)
{
    return 2 * steps + 8;
}

static int32_t most_cells(int steps)
{
    return 8 * (steps + 4) * (steps + 4) + 16 * MOST_GIVEN_VECTORS * steps;
}

ambi_status krylov_create(krylov *k, bool keeps_history)
{
    ambi_context *context = k->a->context;
    size_t values = (size_t)k->span * (size_t)k->span;
    k->state = memory_allocate_zeroed(1, k->method->state_bytes + values * sizeof(value));
    k->vectors = memory_allocate_zeroed(most_vectors(k->span), sizeof *k->vectors);
    if (k->state == NULL || k->vectors == NULL)
        return AMBI_ERROR_MEMORY;
    k->vector_count = most_vectors(k->span);
    k->cell_count = most_cells(k->span);
    TRY(DEVICE_ARRAY(context, k->cell_count, &k->cells));
    TRY(context_zero(context, k->cells, (size_t)k->cell_count * sizeof *k->cells));
    k->pending = (arithmetic_arguments){.course = k->course, .cells = k->cells};
    if (keeps_history)
        TRY(context_allocate(context, AMBI_MEMORY_PINNED, HISTORY_RING, sizeof *k->history,
                             (void **)&k->history));
    TRY(readback_create(context, sizeof(course), &k->readbacks[0]));
    return readback_create(context, sizeof(course), &k->readbacks[1]);
}

void krylov_destroy(krylov *k)
{
    if (k->a == NULL)
        return;
    ambi_context *context = k->a->context;
    for (int i = 0; i < k->vector_count; i++)
        context_release(context, k->vectors[i]);
    context_release(context, k->cells);
    context_release(context, k->history);
    readback_destroy(context, &k->readbacks[0]);
    readback_destroy(context, &k->readbacks[1]);
    free(k->vectors);
    free(k->state);
    *k = (krylov){0};
}

double krylov_scale_near(double norm, ambi_type type)
{
    int most = (type_is_single(type) ? FLT_MAX_EXP : DBL_MAX_EXP) - 2;
    return ldexp(1, (int)min64(max64(ilogb(norm), -most), most));
}

static ambi_status begin(krylov *k, const attempt *task)
{
    k->task = task;
    k->x = (vector){task->x, matrix_domain(k->a).length};
    k->r = (vector){task->r, matrix_range(k->a).length};
    k->scale = krylov_scale_near(task->r_norm, k->a->type);
    k->status = AMBI_OK;
    k->pending.count = 0;
    k->owed_begin = k->owed_end = 0;
    k->next_cell = FIRST_RING_CELL;
    k->next_kept = FIRST_KEPT_CELL;
    begin_arguments job = {
        .course = k->course,
        .first = {task->r_norm / k->scale, task->target / k->scale, .history = k->history},
        .cells = k->cells,
        .scale = k->scale,
    };
    TRY(routine_each(k->a->context, &krylov_begin_routine, k->a->type, 1, &job.control));
    TRY(vector_axpby(matrix_range(k->a), (number){0, 0}, NULL, (number){1 / k->scale, 0}, task->r));
    if (k->method->start != NULL)
        k->method->start(k);
    return k->status;
}

typedef struct pace {
    int64_t budget;
    int64_t queued;
    bool looks_ahead;
    int sent;     /* batches */
    int received; /* of those, whose end has been seen */
} pace;

static ambi_status queue_batch(krylov *k, pace *now)
{
    int64_t batch = min64(max64(now->queued / BATCH_FRACTION, LEAST_BATCH), MOST_BATCH);
    if (!now->looks_ahead || !k->m->kind->is_cheap)
        batch = 1;
    int64_t end = now->queued + min64(batch, now->budget - now->queued);
    while (now->queued < end)
        k->method->iterate(k, now->queued++);
    krylov_flush(k);
    TRY(k->status);
    return readback_start(k->a->context, &k->readbacks[now->sent++ % 2], k->course);
}

/* Waits for the oldest batch. What the device decided counts for more than what the observer does.
 */
static ambi_status receive_batch(krylov *k, pace *now, attempt *task)
{
    course seen;
    TRY(readback_finish(k->a->context, &k->readbacks[now->received++ % 2], &seen));
    for (int64_t i = task->iterations; k->history != NULL && i < seen.iterations; i++)
        TRY(task->record(task->observer, k->history[i % HISTORY_RING] * k->scale));
    ambi_reason wish = AMBI_REASON_NONE;
    if (seen.iterations > task->iterations)
        wish = task->observe(task->observer, seen.iterations, seen.norm * k->scale);
    task->iterations = seen.iterations;
    if (seen.stop != AMBI_REASON_NONE && wish != AMBI_REASON_STOPPED)
        task->reason = (ambi_reason)seen.stop;
    else if (task->reason == AMBI_REASON_NONE)
        task->reason = wish;
    if (seen.stop != AMBI_REASON_NONE)
        now->received = now->sent;
    return AMBI_OK;
}

static ambi_status iterate(krylov *k, attempt *task)
{
    pace now = {
        .budget = k->method->restarts ? min64(task->budget, k->span) : task->budget,
        .looks_ahead = !task->is_stepwise,
    };
    if (now.looks_ahead)
        TRY(queue_batch(k, &now));
    while (task->reason == AMBI_REASON_NONE && task->iterations < now.budget) {
        TRY(queue_batch(k, &now));
        TRY(receive_batch(k, &now, task));
    }
    bool is_ahead = now.received < now.sent && task->iterations < now.queued;
    return is_ahead ? receive_batch(k, &now, task) : AMBI_OK;
}

ambi_status krylov_run(krylov *k, attempt *task)
{
    task->iterations = 0;
    task->reason = AMBI_REASON_NONE;
    TRY(begin(k, task));
    TRY(iterate(k, task));
    if (k->method->finish == NULL || task->iterations == 0)
        return AMBI_OK;
    TRY(context_zero(k->a->context, &k->course->stop, sizeof k->course->stop));
    k->method->finish(k, task->iterations);
    return k->status;
}
