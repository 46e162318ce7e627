/* The kernel engine: runs a module's host code as a grid of blocks, on CPU threads. */
#ifndef DEVICE_ENGINE_ENGINE_H
#define DEVICE_ENGINE_ENGINE_H

#include "device/device.h"

typedef struct engine engine;

/* A seed other than 0 starts each launch's blocks in an order of its own. */
ambi_status engine_create(int threads, uint64_t seed, engine **created);
void engine_destroy(engine *self);

/* Allocates what a launch of this shape needs, so that running it cannot lack memory. */
ambi_status engine_prepare(engine *self, launch_shape shape);

/* Runs a launch that has been prepared, and returns when the grid is done. */
ambi_status engine_run(engine *self, const ambi_host_kernel *kernel, launch_shape shape,
                       void *const *arguments);

#endif
