#include "cudart/settings.h"

#include "cudart/call.h"

enum { LIMIT_COUNT = 8 }; /* a GPU knows one more than cudaLimit names */

typedef struct settings {
    unsigned flags;
    size_t limits[LIMIT_COUNT];
    cudaFuncCache cache;
} settings;

static const settings first = {
    .flags = cudaDeviceMapHost,
    .limits = {[cudaLimitStackSize] = 1 << 10,
               [cudaLimitPrintfFifoSize] = 1 << 20,
               [cudaLimitMallocHeapSize] = 8 << 20,
               [cudaLimitDevRuntimeSyncDepth] = 2,
               [cudaLimitDevRuntimePendingLaunchCount] = 2048,
               [cudaLimitMaxL2FetchGranularity] = 64},
};

static settings current;

void settings_reset(void)
{
    current = first;
}

cudaError_t cudaGetDeviceFlags(unsigned *flags)
{
    return SERVE(ANSWER(flags, current.flags));
}

static cudaError_t set_flags(unsigned flags)
{
    unsigned schedules = flags & cudaDeviceScheduleMask;
    PASS(require(flags <= cudaDeviceMask && (schedules & (schedules - 1)) == 0));
    current.flags = flags | cudaDeviceMapHost;
    return cudaSuccess;
}

cudaError_t cudaSetDeviceFlags(unsigned flags)
{
    return SERVE(set_flags(flags));
}

cudaError_t cudaDeviceGetLimit(size_t *value, cudaLimit limit)
{
    return SERVE((unsigned)limit < LIMIT_COUNT ? ANSWER(value, current.limits[limit])
                                               : cudaErrorUnsupportedLimit);
}

static cudaError_t set_limit(cudaLimit limit, size_t value)
{
    if ((unsigned)limit >= LIMIT_COUNT)
        return cudaErrorUnsupportedLimit;
    current.limits[limit] = value;
    return cudaSuccess;
}

cudaError_t cudaDeviceSetLimit(cudaLimit limit, size_t value)
{
    return SERVE(set_limit(limit, value));
}

cudaError_t cudaDeviceGetCacheConfig(cudaFuncCache *cache)
{
    return SERVE(ANSWER(cache, current.cache));
}

static cudaError_t set_cache(cudaFuncCache cache)
{
    PASS(require((unsigned)cache <= cudaFuncCachePreferEqual));
    current.cache = cache;
    return cudaSuccess;
}

cudaError_t cudaDeviceSetCacheConfig(cudaFuncCache cache)
{
    return SERVE(set_cache(cache));
}

/* Since Maxwell, banks have four bytes whatever is asked for. */
cudaError_t cudaDeviceGetSharedMemConfig(cudaSharedMemConfig *banks)
{
    return SERVE(ANSWER(banks, cudaSharedMemBankSizeFourByte));
}

cudaError_t cudaDeviceSetSharedMemConfig(cudaSharedMemConfig banks)
{
    return SERVE(require((unsigned)banks <= cudaSharedMemBankSizeEightByte));
}

cudaError_t cudaThreadGetLimit(size_t *value, cudaLimit limit)
{
    return cudaDeviceGetLimit(value, limit);
}

cudaError_t cudaThreadSetLimit(cudaLimit limit, size_t value)
{
    return cudaDeviceSetLimit(limit, value);
}

cudaError_t cudaThreadGetCacheConfig(cudaFuncCache *cache)
{
    return cudaDeviceGetCacheConfig(cache);
}

cudaError_t cudaThreadSetCacheConfig(cudaFuncCache cache)
{
    return cudaDeviceSetCacheConfig(cache);
}
