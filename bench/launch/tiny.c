/* The kernel of tiny.cu: its data, its answer, and ambi's way to it. */
#include "launch/launch.h"

#include <stdio.h>
#include <stdlib.h>

/* Small whole numbers, so that the sums are exact. */
void tiny_inputs(double x[TINY_LENGTH], double y[TINY_LENGTH])
{
    for (int i = 0; i < TINY_LENGTH; i++) {
        x[i] = i + 1;
        y[i] = i * i;
    }
}

void tiny_check(const char *who, const double sum[TINY_LENGTH], int launches)
{
    double x[TINY_LENGTH];
    double y[TINY_LENGTH];
    tiny_inputs(x, y);
    for (int i = 0; i < TINY_LENGTH; i++) {
        double expected = launches * (TINY_FACTOR * x[i] + y[i]);
        if (sum[i] != expected)
            die("%s left %g in element %d, not %g", who, sum[i], i, expected);
    }
}

void tiny_load(tiny_call *self)
{
    must(ambi_module_load(self->context, self->path, NULL, &self->module));
    must(ambi_module_kernel(self->module, "tiny", &self->kernel));
}

void tiny_launch(const tiny_call *self, int launches)
{
    for (int i = 0; i < launches; i++)
        must(AMBI_LAUNCH(self->kernel, ambi_grid(1, TINY_LENGTH), TINY_LENGTH, TINY_FACTOR, self->x,
                         self->y, self->sum));
}

static void fetch(void *state, void *host)
{
    must(ambi_array_read(((tiny_call *)state)->sum, 0, TINY_LENGTH, host));
}

static void destroy(void *state)
{
    tiny_call *self = state;
    ambi_recording_destroy(self->recording);
    ambi_module_destroy(self->module);
    ambi_array_destroy(self->x);
    ambi_array_destroy(self->y);
    ambi_array_destroy(self->sum);
    free(self);
}

tiny_call *tiny_enter(contest *match, void (*run)(void *state))
{
    tiny_call *self = allocate(1, sizeof *self);
    self->context = match->context;
    snprintf(self->path, sizeof self->path, "%s/launch/tiny.cu", match->folder);
    double x[TINY_LENGTH];
    double y[TINY_LENGTH];
    tiny_inputs(x, y);
    must(ambi_array_from_host(self->context, AMBI_F64, TINY_LENGTH, x, NULL, &self->x));
    must(ambi_array_from_host(self->context, AMBI_F64, TINY_LENGTH, y, NULL, &self->y));
    must(ambi_array_create(self->context, AMBI_F64, TINY_LENGTH, &self->sum));
    contest_add(match, (contender){"ambi", "", self, run, fetch, destroy, 0});
    return self;
}
