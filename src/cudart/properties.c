/* What the device says of itself: an H100's limits, the program's own compute capability, and a
 * multiprocessor for each of the host's threads. */
#include "cudart/gpu.h"
#include "cudart/unit.h"

#include <stdio.h>

enum { ATTRIBUTE_COUNT = 148 }; /* in CUDA 13.0 */

/* The speeds are nominal. Programs divide by them, and one tick of clock64 is a nanosecond. */
static const cudaDeviceProp fixed = {
    .uuid = {"ambi"},
    .warpSize = AMBI_WARP_SIZE,
    .maxThreadsPerBlock = AMBI_MAX_BLOCK_THREADS,
    .maxThreadsDim = {AMBI_MAX_BLOCK_THREADS, AMBI_MAX_BLOCK_THREADS, MAX_BLOCK_Z},
    .maxGridSize = {MAX_GRID_X, MAX_GRID_YZ, MAX_GRID_YZ},
    .regsPerBlock = MULTIPROCESSOR_REGISTERS,
    .maxThreadsPerMultiProcessor = MULTIPROCESSOR_THREADS,
    .maxBlocksPerMultiProcessor = MULTIPROCESSOR_BLOCKS,
    .regsPerMultiprocessor = MULTIPROCESSOR_REGISTERS,
    .asyncEngineCount = 2,
    .totalConstMem = 64 << 10,
    .sharedMemPerBlock = ORDINARY_SHARED_BYTES,
    .sharedMemPerBlockOptin = AMBI_MAX_SHARED_BYTES,
    .sharedMemPerMultiprocessor = MULTIPROCESSOR_SHARED_BYTES,
    .reservedSharedMemPerBlock = RESERVED_SHARED_BYTES,
    .memPitch = INT32_MAX,
    .textureAlignment = ALLOCATION_ALIGNMENT,
    .texturePitchAlignment = 32,
    .surfaceAlignment = ALLOCATION_ALIGNMENT,
    .l2CacheSize = 4 << 20,
    .persistingL2CacheMaxSize = 3 << 20,
    .accessPolicyMaxWindowSize = 128 << 20,
    .clockRate = 1000000,
    .memoryClockRate = 1600000,
    .memoryBusWidth = 128,
    .singleToDoublePrecisionPerfRatio = 2,
    .concurrentKernels = 1,
    .deviceOverlap = 1,
    .streamPrioritiesSupported = 1,
    .unifiedAddressing = 1,
    .canMapHostMemory = 1,
    .hostRegisterSupported = 1,
    .hostRegisterReadOnlySupported = 1,
    .canUseHostPointerForRegisteredMem = 1,
    .managedMemory = 1,
    .concurrentManagedAccess = 1,
    .globalL1CacheSupported = 1,
    .localL1CacheSupported = 1,
    .memoryPoolsSupported = 1,
    .cooperativeLaunch = 1,
};

static cudaError_t describe(cudaDeviceProp *properties, int index)
{
    PASS(require_device(index));
    PASS(ANSWER(properties, fixed));
    snprintf(properties->name, sizeof properties->name, "ambi %s (%.200s)", gpu->table->kind,
             gpu->info.name);
    properties->major = units_architecture() / 100;
    properties->minor = units_architecture() / 10 % 10;
    properties->multiProcessorCount = gpu->threads;
    properties->totalGlobalMem = (size_t)gpu->info.memory_bytes;
    return cudaSuccess;
}

cudaError_t cudaGetDeviceProperties(cudaDeviceProp *properties, int index)
{
    return SERVE_DESPITE_FAULT(describe(properties, index));
}

/* Those that are not listed are 0. */
static int attribute_in(const cudaDeviceProp *of, cudaDeviceAttr attribute)
{
    const int values[ATTRIBUTE_COUNT] = {
        [cudaDevAttrMaxThreadsPerBlock] = of->maxThreadsPerBlock,
        [cudaDevAttrMaxPersistingL2CacheSize] = of->persistingL2CacheMaxSize,
        [cudaDevAttrMaxAccessPolicyWindowSize] = of->accessPolicyMaxWindowSize,
        [cudaDevAttrMaxBlockDimX] = of->maxThreadsDim[0],
        [cudaDevAttrMaxBlockDimY] = of->maxThreadsDim[1],
        [cudaDevAttrMaxBlockDimZ] = of->maxThreadsDim[2],
        [cudaDevAttrMaxGridDimX] = of->maxGridSize[0],
        [cudaDevAttrMaxGridDimY] = of->maxGridSize[1],
        [cudaDevAttrMaxGridDimZ] = of->maxGridSize[2],
        [cudaDevAttrMaxSharedMemoryPerBlock] = (int)of->sharedMemPerBlock,
        [cudaDevAttrTotalConstantMemory] = (int)of->totalConstMem,
        [cudaDevAttrWarpSize] = of->warpSize,
        [cudaDevAttrMaxPitch] = (int)of->memPitch,
        [cudaDevAttrMaxRegistersPerBlock] = of->regsPerBlock,
        [cudaDevAttrClockRate] = of->clockRate,
        [cudaDevAttrTextureAlignment] = (int)of->textureAlignment,
        [cudaDevAttrGpuOverlap] = of->deviceOverlap,
        [cudaDevAttrMultiProcessorCount] = of->multiProcessorCount,
        [cudaDevAttrCanMapHostMemory] = of->canMapHostMemory,
        [cudaDevAttrSurfaceAlignment] = (int)of->surfaceAlignment,
        [cudaDevAttrConcurrentKernels] = of->concurrentKernels,
        [cudaDevAttrMemoryClockRate] = of->memoryClockRate,
        [cudaDevAttrGlobalMemoryBusWidth] = of->memoryBusWidth,
        [cudaDevAttrL2CacheSize] = of->l2CacheSize,
        [cudaDevAttrMaxThreadsPerMultiProcessor] = of->maxThreadsPerMultiProcessor,
        [cudaDevAttrAsyncEngineCount] = of->asyncEngineCount,
        [cudaDevAttrUnifiedAddressing] = of->unifiedAddressing,
        [cudaDevAttrTexturePitchAlignment] = (int)of->texturePitchAlignment,
        [cudaDevAttrComputeCapabilityMajor] = of->major,
        [cudaDevAttrComputeCapabilityMinor] = of->minor,
        [cudaDevAttrStreamPrioritiesSupported] = of->streamPrioritiesSupported,
        [cudaDevAttrGlobalL1CacheSupported] = of->globalL1CacheSupported,
        [cudaDevAttrLocalL1CacheSupported] = of->localL1CacheSupported,
        [cudaDevAttrMaxSharedMemoryPerMultiprocessor] = (int)of->sharedMemPerMultiprocessor,
        [cudaDevAttrMaxRegistersPerMultiprocessor] = of->regsPerMultiprocessor,
        [cudaDevAttrManagedMemory] = of->managedMemory,
        [cudaDevAttrSingleToDoublePrecisionPerfRatio] = of->singleToDoublePrecisionPerfRatio,
        [cudaDevAttrConcurrentManagedAccess] = of->concurrentManagedAccess,
        [cudaDevAttrCanUseHostPointerForRegisteredMem] = of->canUseHostPointerForRegisteredMem,
        [cudaDevAttrCooperativeLaunch] = of->cooperativeLaunch,
        [cudaDevAttrMaxSharedMemoryPerBlockOptin] = (int)of->sharedMemPerBlockOptin,
        [cudaDevAttrHostRegisterSupported] = of->hostRegisterSupported,
        [cudaDevAttrMaxBlocksPerMultiprocessor] = of->maxBlocksPerMultiProcessor,
        [cudaDevAttrReservedSharedMemoryPerBlock] = (int)of->reservedSharedMemPerBlock,
        [cudaDevAttrHostRegisterReadOnlySupported] = of->hostRegisterReadOnlySupported,
        [cudaDevAttrMemoryPoolsSupported] = of->memoryPoolsSupported,
    };
    return values[attribute];
}

static cudaError_t get_attribute(int *value, cudaDeviceAttr attribute, int index)
{
    cudaDeviceProp properties;
    PASS(describe(&properties, index));
    PASS(require((int)attribute > 0 && (int)attribute < ATTRIBUTE_COUNT));
    return ANSWER(value, attribute_in(&properties, attribute));
}

cudaError_t cudaDeviceGetAttribute(int *value, cudaDeviceAttr attribute, int index)
{
    return SERVE_DESPITE_FAULT(get_attribute(value, attribute, index));
}

static cudaError_t get_bus(char *text, int capacity, int index)
{
    PASS(require_device(index));
    PASS(require(text != NULL && capacity > 0));
    snprintf(text, (size_t)capacity, "0000:00:00.0");
    return cudaSuccess;
}

cudaError_t cudaDeviceGetPCIBusId(char *text, int capacity, int index)
{
    return SERVE_DESPITE_FAULT(get_bus(text, capacity, index));
}
