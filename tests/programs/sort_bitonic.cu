// A bitonic network. Runs that fit a block are sorted in shared memory; longer ones take a launch a
// step.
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

#define LOG_N 13
#define RUN 256

__device__ void order(unsigned &a, unsigned &b, bool ascending)
{
    if ((a > b) == ascending) {
        unsigned t = a;
        a = b;
        b = t;
    }
}

__global__ void sort_runs(unsigned *keys)
{
    __shared__ unsigned run[RUN];
    unsigned t = threadIdx.x, i = blockIdx.x * RUN + t;
    run[t] = keys[i];
    __syncthreads();
    for (unsigned k = 2; k <= RUN; k <<= 1) {
        for (unsigned j = k >> 1; j > 0; j >>= 1) {
            if ((t ^ j) > t)
                order(run[t], run[t ^ j], (i & k) == 0);
            __syncthreads();
        }
    }
    keys[i] = run[t];
}

__global__ void merge_step(unsigned *keys, unsigned k, unsigned j)
{
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if ((i ^ j) > i)
        order(keys[i], keys[i ^ j], (i & k) == 0);
}

static int compare(const void *a, const void *b)
{
    unsigned x = *(const unsigned *)a, y = *(const unsigned *)b;
    return (x > y) - (x < y);
}

int main(void)
{
    const unsigned n = 1u << LOG_N;
    static unsigned keys[n], sorted[n];
    unsigned long long state = 42;
    for (unsigned i = 0; i < n; i++) {
        state = state * 6364136223846793005ull + 1442695040888963407ull;
        keys[i] = (unsigned)(state >> 44);
    }

    unsigned *d_keys;
    CHECK(cudaMalloc(&d_keys, sizeof keys));
    CHECK(cudaMemcpy(d_keys, keys, sizeof keys, cudaMemcpyHostToDevice));
    sort_runs<<<n / RUN, RUN>>>(d_keys);
    // clang-format off
    for (unsigned k = 2 * RUN; k <= n; k <<= 1)
        for (unsigned j = k >> 1; j > 0; j >>= 1)
            merge_step<<<n >> 7, 1 << 7>>>(d_keys, k, j);
    // clang-format on
    CHECK(cudaGetLastError());
    CHECK(cudaMemcpy(sorted, d_keys, sizeof keys, cudaMemcpyDeviceToHost));
    CHECK(cudaFree(d_keys));

    qsort(keys, n, sizeof *keys, compare);
    printf("least %u, median %u, greatest %u\n", sorted[0], sorted[n / 2], sorted[n - 1]);
    for (unsigned i = 0; i < n; i++)
        if (sorted[i] != keys[i])
            return 1;
    puts("sorted");
    return 0;
}
