// A sum whose block size is a template argument, so that its tree unrolls. The last warp needs
// only __syncwarp, between each read and write of a level.
#include <cstdlib>
#include <iostream>
#include <numeric>
#include <vector>

static void check(cudaError_t error)
{
    if (error != cudaSuccess) {
        std::cerr << cudaGetErrorName(error) << ": " << cudaGetErrorString(error) << '\n';
        std::exit(1);
    }
}

template <unsigned int blockSize>
__global__ void __launch_bounds__(blockSize) reduce(const int *in, int *out, unsigned int n)
{
    extern __shared__ int sdata[];
    unsigned int tid = threadIdx.x;
    unsigned int i = blockIdx.x * (blockSize * 2) + tid;
    int sum = i < n ? in[i] : 0;
    if (i + blockSize < n)
        sum += in[i + blockSize];
    sdata[tid] = sum;
    __syncthreads();

    if (blockSize >= 256) {
        if (tid < 128)
            sdata[tid] = sum += sdata[tid + 128];
        __syncthreads();
    }
    if (blockSize >= 128) {
        if (tid < 64)
            sdata[tid] = sum += sdata[tid + 64];
        __syncthreads();
    }
    if (tid < 32) {
        volatile int *warp = sdata;
#pragma unroll
        for (int offset = 32; offset > 0; offset >>= 1) {
            sum += warp[tid + offset];
            __syncwarp();
            warp[tid] = sum;
            __syncwarp();
        }
    }
    if (tid == 0)
        out[blockIdx.x] = sum;
}

#define REDUCE_CASE(size)                                                                          \
    case size:                                                                                     \
        reduce<size><<<blocks, size, size * sizeof(int)>>>(in, out, n);                            \
        break

static int sumOnDevice(const std::vector<int> &values, unsigned int threads)
{
    unsigned int n = values.size();
    int *in, *out, total;
    check(cudaMalloc(&in, n * sizeof(int)));
    check(cudaMalloc(&out, n * sizeof(int)));
    check(cudaMemcpy(in, values.data(), n * sizeof(int), cudaMemcpyHostToDevice));
    while (n > 1) {
        unsigned int blocks = (n + 2 * threads - 1) / (2 * threads);
        switch (threads) {
            REDUCE_CASE(256);
            REDUCE_CASE(128);
            REDUCE_CASE(64);
        }
        check(cudaGetLastError());
        std::swap(in, out);
        n = blocks;
    }
    check(cudaMemcpy(&total, in, sizeof total, cudaMemcpyDeviceToHost));
    check(cudaFree(in));
    check(cudaFree(out));
    return total;
}

int main()
{
    std::vector<int> values(70001);
    for (size_t i = 0; i < values.size(); i++)
        values[i] = i * 37 % 101;
    for (unsigned int threads : {64, 128, 256}) {
        int total = sumOnDevice(values, threads);
        std::cout << threads << " threads: " << total << '\n';
        if (total != std::accumulate(values.begin(), values.end(), 0))
            return 1;
    }
}
