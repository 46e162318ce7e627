/* The kernel engine: runs commands on the host's threads. It shares out a launch's blocks, and a
 * module's own code runs the threads within each (device/language/block.hpp). */
#ifndef DEVICE_ENGINE_H
#define DEVICE_ENGINE_H

#include "device/command.h"

typedef struct engine engine;

/* A seed other than 0 starts each launch's blocks in an order of its own. */
ambi_status engine_create(int threads, uint64_t seed, engine **created);
void engine_destroy(engine *self);

/* Returns when the work is done, or when a kernel has failed. */
ambi_status engine_run(engine *self, const command *work);

#endif
