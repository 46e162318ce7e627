/* A cooperative launch, whose blocks may wait for each other at a barrier for the grid. Shared
 * memory and the engine's state belong to a host thread, so each block gets one. They take turns,
 * in order of rank: a turn ends at the barrier or at the block's end. */
#ifndef DEVICE_COOPERATIVE_H
#define DEVICE_COOPERATIVE_H

#include "device/worker.h"

typedef struct cooperative_plan {
    const command *work;
    int at_once; /* how many blocks may have their turn */
    /* Runs one block, as worker_run does. */
    bool (*run)(worker *own, const command *work, uint64_t block);
    /* If set, it is called on a block's thread each time that it has passed the barrier. */
    void (*resume)(void);
} cooperative_plan;

/* Returns false if a block failed, or could not be started. `failure` then says how. */
bool cooperative_run(const cooperative_plan *plan, char failure[WORKER_FAILURE_BYTES]);

/* Whether this thread runs a block of such a launch. */
bool cooperative_is_here(void);

/* Waits for all other blocks. If they will never come, it abandons this one. */
void cooperative_await(void);

#endif
