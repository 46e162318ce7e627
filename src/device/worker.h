/* What a module's code needs from the host thread that runs it: stacks, and a way out. */
#ifndef DEVICE_WORKER_H
#define DEVICE_WORKER_H

#include "device/command.h"

#include <setjmp.h>

enum { WORKER_FAILURE_BYTES = 768 };

/* It starts as zeros, but for visible.checker. */
typedef struct worker {
    ambi_worker visible; /* first, since modules hand it back */
    char *stacks;
    int stack_count;
    unsigned stack_ids[AMBI_MAX_BLOCK_THREADS]; /* Valgrind's */
    jmp_buf way_out;
    char failure[WORKER_FAILURE_BYTES];
} worker;

void worker_destroy(worker *self);

/* Runs `count` blocks of a launch. If that fails, `failure` says how. */
bool worker_run(worker *self, const command *launch, uint64_t first, uint64_t count);

#endif
