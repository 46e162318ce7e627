/* The device, launches, and what a fault leaves behind. */
#pragma once

#include "common.cuh"

static void devices()
{
    int value = -1;
    cudaDeviceProp of;
    show("count into null", cudaGetDeviceCount(NULL));
    show("device into null", cudaGetDevice(NULL));
    show("set no device", cudaSetDevice(99));
    show("set a device", cudaSetDevice(0));
    show("properties of no device", cudaGetDeviceProperties(&of, 99));
    show("properties into null", cudaGetDeviceProperties(NULL, 0));
    show("properties", cudaGetDeviceProperties(&of, 0));
    printf("limits: %d %d %d %d %d %d %d %d %d\n", of.warpSize, of.maxThreadsPerBlock,
           of.maxThreadsDim[0], of.maxThreadsDim[1], of.maxThreadsDim[2], of.maxGridSize[0],
           of.maxGridSize[1], of.maxGridSize[2], of.regsPerBlock);
    printf("sizes: %zu %zu %zu %zu %zu\n", of.sharedMemPerBlock, of.sharedMemPerBlockOptin,
           of.totalConstMem, of.memPitch, of.textureAlignment);
    show("choose", cudaChooseDevice(&value, &of));
    show("attribute", cudaDeviceGetAttribute(&value, cudaDevAttrMultiProcessorCount, 0));
    fact("which agrees", value == of.multiProcessorCount);
    show("no attribute", cudaDeviceGetAttribute(&value, (cudaDeviceAttr)0, 0));
    show("attribute of no device", cudaDeviceGetAttribute(&value, cudaDevAttrWarpSize, 99));
    show("own peer", cudaDeviceCanAccessPeer(&value, 0, 0));
    fact("which is", value);
    show("no peer", cudaDeviceCanAccessPeer(&value, 0, 99));
    show("enable own peer", cudaDeviceEnablePeerAccess(0, 0));
    show("enable no peer", cudaDeviceEnablePeerAccess(99, 0));
    show("disable own peer", cudaDeviceDisablePeerAccess(0));
    show("version into null", cudaRuntimeGetVersion(NULL));
    show("start the profiler", cudaProfilerStart());
    show("stop the profiler", cudaProfilerStop());
}

static void settings()
{
    unsigned flags = 0;
    show("device flags", cudaGetDeviceFlags(&flags));
    fact("which are", flags);
    int *p = allocate();
    show("set flags in use", cudaSetDeviceFlags(cudaDeviceScheduleBlockingSync));
    cudaGetDeviceFlags(&flags);
    fact("which are", flags);
    show("set bad flags", cudaSetDeviceFlags(0x1000));
    show("set two schedules", cudaSetDeviceFlags(3));
    size_t value = 0;
    show("stack limit", cudaDeviceGetLimit(&value, cudaLimitStackSize));
    fact("which is", (long long)value);
    show("heap limit", cudaDeviceGetLimit(&value, cudaLimitMallocHeapSize));
    fact("which is", (long long)value);
    show("set a limit", cudaDeviceSetLimit(cudaLimitMallocHeapSize, 16 << 20));
    cudaDeviceGetLimit(&value, cudaLimitMallocHeapSize);
    fact("which is", (long long)value);
    show("no limit", cudaDeviceGetLimit(&value, (cudaLimit)7));
    cudaFuncCache cache;
    show("set the cache", cudaDeviceSetCacheConfig(cudaFuncCachePreferL1));
    cudaDeviceGetCacheConfig(&cache);
    fact("which is", cache);
    cudaMemcpyToSymbol(weights, &flags, 4);
    show("reset", cudaDeviceReset());
    show("free after a reset", cudaFree(p));
    cudaDeviceGetLimit(&value, cudaLimitMallocHeapSize);
    fact("limit after a reset", (long long)value);
    cudaMemcpyFromSymbol(&flags, weights, 4);
    fact("variable after a reset", flags);
}

static void configure(const char *what, dim3 grid, dim3 block, size_t shared_bytes = 0)
{
    nothing<<<grid, block, shared_bytes>>>();
    launched(what);
}

static void launches()
{
    configure("launch", 1, 1024);
    configure("no blocks", 0, 1);
    configure("no threads", 1, 0);
    configure("too many threads", 1, 1025);
    configure("too many threads in all", 1, dim3(32, 33));
    configure("a block too deep", 1, dim3(1, 1, 65));
    configure("a grid too high", dim3(1, 65536), 1);
    configure("a grid too wide", 1U << 31, 1);
    configure("all the shared memory", 1, 1, 48 << 10);
    configure("too much shared memory", 1, 1, (48 << 10) + 1);
    bounded<<<1, 129>>>();
    launched("past the launch bounds");
    with_shared<<<1, 1, (44 << 10) + 1>>>(allocate());
    launched("too much with the static part");
    cudaFuncAttribute most = cudaFuncAttributeMaxDynamicSharedMemorySize;
    show("allow too much", cudaFuncSetAttribute(nothing, most, (227 << 10) + 1));
    show("allow too much with the static part", cudaFuncSetAttribute(with_shared, most, 227 << 10));
    show("allow less than none", cudaFuncSetAttribute(nothing, most, -1));
    show("allow more", cudaFuncSetAttribute(nothing, most, 227 << 10));
    configure("with more", 1, 1, 227 << 10);
    show("allow little", cudaFuncSetAttribute(nothing, most, 1024));
    configure("with more than little", 1, 1, 2048);
    cudaFuncAttribute carveout = cudaFuncAttributePreferredSharedMemoryCarveout;
    show("carve out", cudaFuncSetAttribute(nothing, carveout, 50));
    show("carve out too much", cudaFuncSetAttribute(nothing, carveout, 101));
    show("prefer a cache", cudaFuncSetCacheConfig(nothing, cudaFuncCachePreferShared));
    show("wait after bad launches", cudaDeviceSynchronize());
}

static void kernels()
{
    cudaFuncAttributes of;
    show("kernel attributes", cudaFuncGetAttributes(&of, with_shared));
    printf("which are: %zu %d %d\n", of.sharedSizeBytes, of.maxThreadsPerBlock,
           of.maxDynamicSharedSizeBytes);
    cudaFuncGetAttributes(&of, bounded);
    fact("launch bounds", of.maxThreadsPerBlock);
    int blocks = -1;
    int threads = -1;
    show("occupancy", cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, nothing, 256, 0));
    fact("which is some", blocks > 0);
    show("of no threads", cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, nothing, 0, 0));
    show("of too many", cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, nothing, 2048, 0));
    fact("which is", blocks);
    show("of too much shared memory",
         cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, nothing, 32, 64 << 10));
    fact("which is", blocks);
    show("best block", cudaOccupancyMaxPotentialBlockSize(&blocks, &threads, bounded));
    fact("which is", threads);
}

static void aftermath()
{
    int *p = NULL;
    int number = 0;
    cudaStream_t stream;
    cudaDeviceProp of;
    name("wait", cudaDeviceSynchronize());
    name("get", cudaGetLastError());
    name("get again", cudaGetLastError());
    name("peek", cudaPeekAtLastError());
    show("wait again", cudaDeviceSynchronize());
    show("allocate", cudaMalloc(&p, 4));
    show("free null", cudaFree(NULL));
    show("create a stream", cudaStreamCreate(&stream));
    show("get the device", cudaGetDevice(&number));
    show("set the device", cudaSetDevice(0));
    show("properties", cudaGetDeviceProperties(&of, 0));
    configure("launch", 1, 1);
    show("reset", cudaDeviceReset());
    show("allocate after the reset", cudaMalloc(&p, 4));
}

static void illegal_address()
{
    store<<<1, 1>>>(NULL, 1);
    launched("launch with a null pointer");
    aftermath();
}

static void failed_assertion()
{
    insist<<<1, 1>>>(0);
    launched("launch with a false assertion");
    name("wait", cudaDeviceSynchronize());
    name("wait again", cudaDeviceSynchronize());
}

static void trapped()
{
    int *p = allocate();
    trap<<<1, 1>>>();
    launched("launch with a trap");
    name("copy", cudaMemcpy(host, p, 4, down));
}
