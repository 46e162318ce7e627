// A dot product: each block sums its products in a shared tree, and the host sums the blocks.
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

#define N 33000
#define THREADS 256
#define BLOCKS 32

__global__ void dot(const float *a, const float *b, float *partial)
{
    __shared__ float tree[THREADS];
    float mine = 0;
    for (int i = threadIdx.x + blockIdx.x * blockDim.x; i < N; i += blockDim.x * gridDim.x)
        mine += a[i] * b[i];
    tree[threadIdx.x] = mine;
    __syncthreads();

    for (unsigned int s = blockDim.x / 2; s > 0; s >>= 1) {
        if (threadIdx.x < s)
            tree[threadIdx.x] += tree[threadIdx.x + s];
        __syncthreads();
    }
    if (threadIdx.x == 0)
        partial[blockIdx.x] = tree[0];
}

static float a[N], b[N];

int main(void)
{
    double expected = 0;
    for (int i = 0; i < N; i++) {
        a[i] = 1.0f + i % 13;
        b[i] = 1.0f / (1 + i % 29);
        expected += (double)a[i] * b[i];
    }

    float *dev_a, *dev_b, *dev_partial, partial[BLOCKS];
    CHECK(cudaMalloc((void **)&dev_a, sizeof a));
    CHECK(cudaMalloc((void **)&dev_b, sizeof b));
    CHECK(cudaMalloc((void **)&dev_partial, sizeof partial));
    CHECK(cudaMemcpy(dev_a, a, sizeof a, cudaMemcpyHostToDevice));
    CHECK(cudaMemcpy(dev_b, b, sizeof b, cudaMemcpyHostToDevice));
    dot<<<BLOCKS, THREADS>>>(dev_a, dev_b, dev_partial);
    CHECK(cudaGetLastError());
    CHECK(cudaMemcpy(partial, dev_partial, sizeof partial, cudaMemcpyDeviceToHost));

    double total = 0;
    for (int i = 0; i < BLOCKS; i++)
        total += partial[i];
    printf("block 0 gives %f\ndot product %f\n", partial[0], total);

    CHECK(cudaFree(dev_a));
    CHECK(cudaFree(dev_b));
    CHECK(cudaFree(dev_partial));
    return fabs(total - expected) < 1e-5 * expected ? 0 : 1;
}
