/* What the GPU peers share. They all work on the stream of ambi's context. */
#ifndef BENCH_GPU_H
#define BENCH_GPU_H

#include "bench.h"

#include <cuda_runtime_api.h>
#include <cusparse.h>

/* Success is 0 in the runtime, in cuSPARSE and in cuBLAS. */
#define GPU(call) gpu_check((int)(call), #call)
void gpu_check(int status, const char *call);

/* Makes the context's GPU current, and returns its stream. */
cudaStream_t gpu_stream(const contest *self);

/* A device copy of `host`, or zeros if that is NULL. */
void *gpu_array(const void *host, int64_t count, size_t size);

/* A cuSPARSE product with its analysis done. */
typedef struct product {
    cusparseHandle_t handle;
    cusparseSpMatDescr_t a;
    cusparseDnVecDescr_t x_description;
    cusparseDnVecDescr_t y_description;
    cusparseSpMVAlg_t algorithm;
    const problem *given;
    void *arrays[3];
    void *buffer;
    void *x;
    void *y;
} product;

/* As add_cusparse, whose contenders have a `product` as their state, keeping only the fastest. */
contender fastest_cusparse(const contest *self);

#endif
