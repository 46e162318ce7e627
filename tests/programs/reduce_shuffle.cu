// The sum and the maximum of an array, by shuffles in each warp and one atomic a block.
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#define gpuCheck(result) gpuReport((result), __LINE__)
inline void gpuReport(cudaError_t code, int line)
{
    if (code != cudaSuccess) {
        fprintf(stderr, "CUDA error %d at line %d\n", (int)code, line);
        exit(code);
    }
}

#define FULL_MASK 0xffffffff

__inline__ __device__ int warpSum(int value)
{
    for (int offset = warpSize / 2; offset > 0; offset /= 2)
        value += __shfl_down_sync(FULL_MASK, value, offset);
    return value;
}

__device__ __forceinline__ int warpMax(int value)
{
#pragma unroll
    for (int mask = 16; mask >= 1; mask >>= 1)
        value = max(value, __shfl_xor_sync(FULL_MASK, value, mask, 32));
    return value;
}

// Only thread 0 gets the whole sum.
__device__ int blockSum(int value)
{
    static __shared__ int sums[32];
    int lane = threadIdx.x % warpSize, warp = threadIdx.x / warpSize;
    value = warpSum(value);
    if (lane == 0)
        sums[warp] = value;
    __syncthreads();
    value = threadIdx.x < blockDim.x / warpSize ? sums[lane] : 0;
    return warp == 0 ? warpSum(value) : 0;
}

__global__ void sumAndMax(const int4 *data, int quads, int2 *result)
{
    int sum = 0, largest = INT_MIN;
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < quads; i += blockDim.x * gridDim.x) {
        int4 v = data[i];
        sum += v.x + v.y + v.z + v.w;
        largest = max(largest, max(max(v.x, v.y), max(v.z, v.w)));
    }
    largest = warpMax(largest);
    if ((threadIdx.x & 31) == 0)
        atomicMax(&result->y, largest);
    sum = blockSum(sum);
    if (threadIdx.x == 0)
        atomicAdd(&result->x, sum);
}

int main()
{
    const int n = 100000;
    int *host = new int[n], *data;
    int2 got = make_int2(0, INT_MIN), want = got, *result;
    unsigned seed = 7;
    for (int i = 0; i < n; i++) {
        seed = seed * 1664525u + 1013904223u;
        host[i] = (int)(seed >> 18) - 5000;
        want.x += host[i];
        want.y = host[i] > want.y ? host[i] : want.y;
    }
    gpuCheck(cudaMalloc(&data, n * sizeof(int)));
    gpuCheck(cudaMalloc(&result, sizeof(int2)));
    gpuCheck(cudaMemcpy(data, host, n * sizeof(int), cudaMemcpyHostToDevice));
    gpuCheck(cudaMemcpy(result, &got, sizeof got, cudaMemcpyHostToDevice));
    sumAndMax<<<24, 256>>>(reinterpret_cast<int4 *>(data), n / 4, result);
    gpuCheck(cudaGetLastError());
    gpuCheck(cudaMemcpy(&got, result, sizeof got, cudaMemcpyDeviceToHost));
    printf("sum %d\nmaximum %d\n", got.x, got.y);
    gpuCheck(cudaFree(data));
    gpuCheck(cudaFree(result));
    delete[] host;
    return got.x != want.x || got.y != want.y;
}
