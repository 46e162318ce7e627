/* What the cases of the suite launch share: the kernel of tiny.cu, run as one block. */
#ifndef BENCH_LAUNCH_LAUNCH_H
#define BENCH_LAUNCH_LAUNCH_H

#include "bench.h"

#include <limits.h>

enum { TINY_LENGTH = 32, BATCH_LAUNCHES = 500 };
#define TINY_FACTOR 0.5

void tiny_inputs(double x[TINY_LENGTH], double y[TINY_LENGTH]);

/* Checks the sums that so many launches leave, from zero. */
void tiny_check(const char *who, const double sum[TINY_LENGTH], int launches);

/* The kernel and its arguments as ambi holds them. */
typedef struct tiny_call {
    ambi_context *context;
    char path[PATH_MAX];
    ambi_module *module;
    ambi_kernel *kernel;
    ambi_recording *recording; /* or NULL */
    ambi_array *x;
    ambi_array *y;
    ambi_array *sum;
} tiny_call;

/* Adds ambi to the contest. The module is not loaded yet. */
tiny_call *tiny_enter(contest *match, void (*run)(void *state));
void tiny_load(tiny_call *self);
void tiny_launch(const tiny_call *self, int launches);

void bench_load(contest *self);
void bench_first_load(contest *self);

/* Adds nothing in a build without the toolkit. */
void add_driver_launch(contest *self);

#endif
