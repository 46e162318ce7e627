/* The kernels and helpers that all parts use. */
#pragma once

#include <assert.h>
#include <cuda_profiler_api.h>
#include <cuda_runtime.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

enum { COUNT = 256, BYTES = COUNT * sizeof(int) };

static const cudaMemcpyKind up = cudaMemcpyHostToDevice;
static const cudaMemcpyKind down = cudaMemcpyDeviceToHost;
static const cudaMemcpyKind across = cudaMemcpyDeviceToDevice;
static const cudaMemcpyKind on_host = cudaMemcpyHostToHost;
static const cudaMemcpyKind inferred = cudaMemcpyDefault;

__device__ int table[COUNT];
__constant__ int weights[4];
__managed__ int counter;
static int host[COUNT];
static int other[4 * COUNT];

__global__ void nothing()
{
}

__global__ void store(int *to, int value)
{
    *to = value;
}

__global__ void add(int *to, int value)
{
    *to += value;
}

__global__ void __launch_bounds__(128) bounded()
{
}

__global__ void with_shared(int *to)
{
    __shared__ int kept[1024];
    kept[threadIdx.x] = 1;
    __syncthreads();
    *to = kept[blockDim.x - 1 - threadIdx.x];
}

__global__ void say(int number)
{
    printf("kernel %d speaks\n", number);
}

__global__ void insist(int value)
{
    assert(value == 1);
}

__global__ void trap()
{
    __trap();
}

static void name(const char *what, cudaError_t error)
{
    printf("%s: %s\n", what, cudaGetErrorName(error));
}

/* Also takes the last error, and shows it if it is not the call's. */
static void show(const char *what, cudaError_t error)
{
    cudaError_t last = cudaGetLastError();
    if (last == error)
        name(what, error);
    else
        printf("%s: %s, last %s\n", what, cudaGetErrorName(error), cudaGetErrorName(last));
}

static void launched(const char *what)
{
    name(what, cudaGetLastError());
}

static void fact(const char *what, long long value)
{
    printf("%s: %lld\n", what, value);
}

static int *allocate(size_t bytes = BYTES)
{
    int *pointer = NULL;
    cudaMalloc(&pointer, bytes);
    return pointer;
}

static int *allocate_pinned()
{
    int *pointer = NULL;
    cudaMallocHost(&pointer, BYTES);
    return pointer;
}

static int *allocate_managed()
{
    int *pointer = NULL;
    cudaMallocManaged(&pointer, BYTES);
    return pointer;
}

static int fetch(const int *from)
{
    int value = -1;
    cudaMemcpy(&value, from, sizeof value, down);
    return value;
}
