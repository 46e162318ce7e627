/* The V-cycle. On one process it is recorded, so a GPU takes it as one graph. */
#include "base/error.h"
#include "solve/amg/amg.h"

ROUTINE_WITH_CPU(amg_module, amg_narrow, .totals = 0);
ROUTINE_WITH_CPU(amg_module, amg_widen, .totals = 0);

enum { B, T, X, U }; /* a level's vectors; one sweep needs only the first two */

/* y = alpha M x + beta addend */
static ambi_status multiply(const amg *self, double alpha, const ambi_matrix *m, const void *x,
                            double beta, const void *addend, void *y)
{
    return matrix_multiply_add(m, (number){alpha, 0}, x, (number){beta, 0}, addend, y,
                               (control){.skip = self->owner->skip});
}

static vector_space space_of(const amg *self, const level *own)
{
    return space_on(self->context, self->cycle_type, own->rows);
}

/* From x = 0. A step c takes x += c r and r = (1 - c) r + c S r. The last r is left in T. */
static ambi_status smooth_before(const amg *self, const level *own)
{
    void *const *v = own->vectors;
    const void *r = v[B];
    for (int i = 0; i < self->sweeps; i++) {
        double step = self->steps[i];
        void *next = v[(self->sweeps - i) % 2 == 1 ? T : U];
        if (self->sweeps > 1)
            TRY(vector_axpby(space_of(self, own), (number){step, 0}, r, (number){i > 0, 0}, v[X]));
        TRY(multiply(self, step, own->iteration, r, 1 - step, r, next));
        r = next;
    }
    return AMBI_OK;
}

/* Adds P times the correction, if there is one, and smooths. */
static ambi_status smooth_after(const amg *self, const level *own, const void *correction,
                                const void **x)
{
    void *const *v = own->vectors;
    *x = v[self->sweeps > 1 ? X : B];
    if (self->sweeps == 1 && correction == NULL)
        return vector_axpby(space_of(self, own), (number){1, 0}, v[T], (number){1, 0}, v[B]);
    if (self->sweeps == 1) {
        TRY(multiply(self, own->stretch, own->prolongation, correction, 1, v[B], v[T]));
        return multiply(self, 1, own->iteration, v[T], 1, v[B], v[B]);
    }
    if (correction != NULL)
        TRY(multiply(self, own->stretch, own->prolongation, correction, 1, v[X], v[X]));
    for (int i = self->sweeps - 1; i >= 0; i--) {
        double step = self->steps[i];
        TRY(multiply(self, step, own->iteration, v[X], step, v[B], v[T]));
        TRY(vector_axpby(space_of(self, own), (number){1, 0}, v[T], (number){1 - step, 0}, v[X]));
    }
    return AMBI_OK;
}

static ambi_status queue_cycle(amg *self)
{
    const level *last = &self->levels[self->count - 1];
    int smoothed = self->count - (last->inverse != NULL);
    for (const level *own = self->levels; own < self->levels + smoothed; own++) {
        TRY(smooth_before(self, own));
        if (own != last)
            TRY(multiply(self, 1, own->restriction, own->vectors[T], 0, NULL, own[1].vectors[B]));
    }
    self->result = last->inverse != NULL ? last->vectors[T] : NULL;
    if (last->inverse != NULL)
        TRY(coarsest_solve(self, last, last->vectors[B], last->vectors[T]));
    for (int i = smoothed - 1; i >= 0; i--)
        TRY(smooth_after(self, &self->levels[i], self->result, &self->result));
    return AMBI_OK;
}

ambi_status cycle_record(amg *self)
{
    for (level *each = self->levels; each < self->levels + self->count; each++)
        for (int i = 0; i <= (self->sweeps > 1 ? U : T); i++)
            TRY(vector_allocate(space_of(self, each), &each->vectors[i]));
    if (matrix_team(self->owner->a) != NULL)
        return AMBI_OK;
    TRY(ambi_recording_begin(self->context));
    ambi_status status = queue_cycle(self);
    ambi_status ended = ambi_recording_end(self->context, &self->cycle);
    return status != AMBI_OK ? status : ended;
}

ambi_status cycle_apply(amg *self, const void *r, void *z)
{
    vector_space space = matrix_range(self->owner->a);
    transfer_arguments job = {{.skip = self->owner->skip},
                              space.length,
                              self->gain,
                              self->weights,
                              amg_is_narrow(self),
                              r,
                              self->levels->vectors[B]};
    TRY(vector_run(space, &amg_narrow_routine, &job.control));
    TRY(self->cycle != NULL ? ambi_recording_replay(self->cycle, NULL) : queue_cycle(self));
    job.gain = 1 / self->gain;
    job.from = self->result;
    job.to = z;
    return vector_run(space, &amg_widen_routine, &job.control);
}
