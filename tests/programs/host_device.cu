// Functions compiled for both sides, which use __CUDA_ARCH__ to pick intrinsics on the device.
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

#ifdef __CUDACC__
#define HOST_DEVICE __host__ __device__
#else
#define HOST_DEVICE
#endif

HOST_DEVICE int runs_on_device()
{
#ifdef __CUDA_ARCH__
    return 1;
#else
    return 0;
#endif
}

HOST_DEVICE unsigned reverse_bits(unsigned word)
{
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 200
    return __brev(word);
#else
    unsigned reversed = 0;
    for (int bit = 0; bit < 32; bit++)
        reversed |= (word >> bit & 1) << (31 - bit);
    return reversed;
#endif
}

HOST_DEVICE void add_to(unsigned *total, unsigned amount)
{
#ifndef __CUDA_ARCH__
    *total += amount;
#else
    atomicAdd(total, amount);
#endif
}

// Has no test of its own, yet must call the right version of each.
HOST_DEVICE void visit(unsigned i, unsigned totals[2])
{
    add_to(&totals[0], reverse_bits(i * i) >> 20);
    add_to(&totals[1], runs_on_device());
}

__global__ void visit_all(unsigned *totals)
{
    visit(blockIdx.x * blockDim.x + threadIdx.x, totals);
}

int main()
{
    const unsigned n = 5 * 200;
    unsigned host[2] = {0, 0}, device[2], *totals;
    gpuCheck(cudaMalloc(&totals, sizeof device));
    gpuCheck(cudaMemset(totals, 0, sizeof device));
    visit_all<<<5, 200>>>(totals);
    gpuCheck(cudaGetLastError());
    for (unsigned i = 0; i < n; i++)
        visit(i, host);
    gpuCheck(cudaMemcpy(device, totals, sizeof device, cudaMemcpyDeviceToHost));
    gpuCheck(cudaFree(totals));

    printf("host:   total %u, calls on the device %u\n", host[0], host[1]);
    printf("device: total %u, calls on the device %u\n", device[0], device[1]);
    return !(host[0] == device[0] && host[1] == 0 && device[1] == n);
}
