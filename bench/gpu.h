/* What the GPU peers share. They all work on the stream of ambi's context. */
#ifndef BENCH_GPU_H
#define BENCH_GPU_H

#include "bench.h"

#include <cuda_runtime_api.h>

/* Success is 0 in the runtime, in cuSPARSE and in cuBLAS. */
#define GPU(call) gpu_check((int)(call), #call)
void gpu_check(int status, const char *call);

/* Makes the context's GPU current, and returns its stream. */
cudaStream_t gpu_stream(const contest *self);

/* A device copy of `host`, or zeros if that is NULL. */
void *gpu_array(const void *host, int64_t count, size_t size);

#endif
