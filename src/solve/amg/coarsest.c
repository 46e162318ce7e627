/* The last level's W A is inverted as a dense matrix, in A's own type. Elimination passes over a
 * pivot that has vanished, so a singular level gets a generalised inverse. */
#include "base/error.h"
#include "solve/amg/amg.h"

ROUTINE(amg_module, dense_fill, .totals = 0);
ROUTINE(amg_module, dense_eliminate, .totals = 0);
ROUTINE(amg_module, dense_multiply, .totals = 0);

/* The two take turns, so that the last step ends in the first. */
static ambi_status eliminate(const amg *self, const stage *fine, void *turns[2])
{
    int64_t n = fine->a.rows;
    dense_arguments job = {.n = n, .a = fine->a, .weights = fine->weights, .to = turns[n % 2]};
    TRY(routine_each(self->context, &dense_fill_routine, self->type, n * n, &job.control));
    for (job.pivot = 0; job.pivot < n; job.pivot++) {
        job.from = job.to;
        job.to = turns[job.from == turns[0]];
        TRY(routine_each(self->context, &dense_eliminate_routine, self->type, n * n, &job.control));
    }
    return AMBI_OK;
}

ambi_status coarsest_invert(const amg *self, level *last, const stage *fine)
{
    vector_space square = space_on(self->context, self->type, fine->a.rows * fine->a.rows);
    if (last->inverse == NULL)
        TRY(vector_allocate(square, &last->inverse));
    void *turns[2] = {last->inverse};
    TRY(vector_allocate(square, &turns[1]));
    ambi_status status = eliminate(self, fine, turns);
    context_release(self->context, turns[1]);
    return status;
}

ambi_status coarsest_solve(const amg *self, const level *last, const void *b, void *x)
{
    dense_arguments job = {.control = {.skip = self->owner->skip},
                           .n = last->rows,
                           .from = last->inverse,
                           .is_narrow = amg_is_narrow(self),
                           .lane_bits = context_is_host(self->context) ? 0 : WARP_BITS,
                           .b = b,
                           .x = x};
    return routine_each(self->context, &dense_multiply_routine, self->type, job.n << job.lane_bits,
                        &job.control);
}
