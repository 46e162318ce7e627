// A sum in one launch: each block publishes its part and takes a ticket, and the block that takes
// the last ticket adds the parts. The fence orders a block's part before its ticket.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define CHECK(call)                                                                                \
    do {                                                                                           \
        cudaError_t status_ = (call);                                                              \
        if (status_ != cudaSuccess) {                                                              \
            fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, cudaGetErrorString(status_));       \
            exit(EXIT_FAILURE);                                                                    \
        }                                                                                          \
    } while (0)

enum { THREADS = 128, BLOCKS = 48, COUNT = 60000 };

__device__ unsigned int tickets = 0;

__device__ double block_sum(double value)
{
    __shared__ double tree[THREADS];
    tree[threadIdx.x] = value;
    for (int half = THREADS / 2; half > 0; half /= 2) {
        __syncthreads();
        if (threadIdx.x < half)
            tree[threadIdx.x] += tree[threadIdx.x + half];
    }
    __syncthreads();
    return tree[0];
}

// The sum of 1 / k^power for k from 1 to n.
__global__ void zeta(int n, double power, volatile double *parts, double *total)
{
    __shared__ bool is_last;
    double mine = 0;
    for (int k = blockIdx.x * THREADS + threadIdx.x + 1; k <= n; k += gridDim.x * THREADS)
        mine += pow((double)k, -power);
    double part = block_sum(mine);
    if (threadIdx.x == 0) {
        parts[blockIdx.x] = part;
        __threadfence();
        // atomicInc wraps to 0 at the last ticket, ready for the next launch.
        is_last = atomicInc(&tickets, gridDim.x - 1) == gridDim.x - 1;
    }
    __syncthreads();
    if (is_last) {
        double sum = block_sum(threadIdx.x < gridDim.x ? parts[threadIdx.x] : 0.0);
        if (threadIdx.x == 0)
            *total = sum;
    }
}

int main(void)
{
    double *parts, *total;
    CHECK(cudaMalloc(&parts, BLOCKS * sizeof(double)));
    CHECK(cudaMalloc(&total, sizeof(double)));
    int failures = 0;
    for (int power = 1; power <= 3; power++) {
        zeta<<<BLOCKS, THREADS>>>(COUNT, power, parts, total);
        CHECK(cudaGetLastError());
        double got, want = 0;
        CHECK(cudaMemcpy(&got, total, sizeof got, cudaMemcpyDeviceToHost));
        for (int k = COUNT; k >= 1; k--)
            want += pow(k, -power);
        printf("power %d: %.8f\n", power, got);
        failures += !(fabs(got - want) < 1e-10);
    }
    CHECK(cudaFree(parts));
    CHECK(cudaFree(total));
    return failures;
}
