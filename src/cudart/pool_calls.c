/* The API of the default memory pool. It keeps nothing back, so there is nothing to tune. */
#include "cudart/call.h"

struct CUmemPoolHandle_st {
    unsigned long long release_threshold;
};

static struct CUmemPoolHandle_st only;

static cudaError_t get_pool(cudaMemPool_t *pool, int index)
{
    PASS(require_device(index));
    return ANSWER(pool, &only);
}

cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t *pool, int index)
{
    return SERVE(get_pool(pool, index));
}

cudaError_t cudaDeviceGetMemPool(cudaMemPool_t *pool, int index)
{
    return SERVE(get_pool(pool, index));
}

static cudaError_t require_attribute(cudaMemPool_t pool, cudaMemPoolAttr attribute,
                                     const void *value)
{
    return require(pool == &only && attribute == cudaMemPoolAttrReleaseThreshold && value != NULL);
}

static cudaError_t get_attribute(cudaMemPool_t pool, cudaMemPoolAttr attribute,
                                 unsigned long long *value)
{
    PASS(require_attribute(pool, attribute, value));
    return ANSWER(value, only.release_threshold);
}

cudaError_t cudaMemPoolGetAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute, void *value)
{
    return SERVE(get_attribute(pool, attribute, value));
}

static cudaError_t set_attribute(cudaMemPool_t pool, cudaMemPoolAttr attribute,
                                 const unsigned long long *value)
{
    PASS(require_attribute(pool, attribute, value));
    only.release_threshold = *value;
    return cudaSuccess;
}

cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute, void *value)
{
    return SERVE(set_attribute(pool, attribute, value));
}

cudaError_t cudaMemPoolTrimTo(cudaMemPool_t pool, size_t bytes)
{
    (void)bytes;
    return SERVE(require(pool == &only));
}

cudaError_t cudaMallocFromPoolAsync(void **pointer, size_t bytes, cudaMemPool_t pool,
                                    cudaStream_t stream)
{
    if (pool != &only)
        return SERVE(cudaErrorInvalidValue);
    return cudaMallocAsync(pointer, bytes, stream);
}
