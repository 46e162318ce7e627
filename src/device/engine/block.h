/* Runs one block at a time on the calling thread, with CUDA's barriers and warp operations. */
#ifndef DEVICE_ENGINE_BLOCK_H
#define DEVICE_ENGINE_BLOCK_H

#include "device/device.h"

typedef struct block_runner block_runner;

/* NULL if memory runs out. */
block_runner *block_runner_create(void);
void block_runner_destroy(block_runner *runner);

/* False if the block's threads came to wait for each other for ever. */
bool block_run(block_runner *runner, const ambi_host_kernel *kernel, launch_shape shape,
               ambi_dim3 index, void *const *arguments);

/* The position of the `rank`-th of `size` things, x fastest. */
static inline ambi_dim3 dim3_unflatten(uint64_t rank, ambi_dim3 size)
{
    return (ambi_dim3){(unsigned)(rank % size.x), (unsigned)(rank / size.x % size.y),
                       (unsigned)(rank / size.x / size.y)};
}

static inline uint64_t dim3_volume(ambi_dim3 size)
{
    return (uint64_t)size.x * size.y * size.z;
}

#endif
