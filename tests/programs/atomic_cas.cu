// Atomics that the hardware lacks, built from compare-and-swap, on __device__ and __managed__
// variables.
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

#define N 4096

__device__ float samples[N];
__device__ double sum = 0.5;
__managed__ float largest;
__device__ __managed__ int above = 0, threshold = 3;

// Starts from a guess of zero, which a failed swap corrects, so every access is atomic.
__device__ double atomicAddDouble(double *address, double amount)
{
    unsigned long long *bits = (unsigned long long *)address;
    unsigned long long seen = 0, guess;
    do {
        guess = seen;
        seen = atomicCAS(bits, guess, __double_as_longlong(__longlong_as_double(guess) + amount));
    } while (seen != guess);
    return __longlong_as_double(seen);
}

__device__ void atomicMaxFloat(float *address, float value)
{
    int seen = atomicOr((int *)address, 0);
    while (__int_as_float(seen) < value) {
        int guess = seen;
        seen = atomicCAS((int *)address, guess, __float_as_int(value));
        if (seen == guess)
            break;
    }
}

__global__ void summarise(void)
{
    float x = samples[blockIdx.x * blockDim.x + threadIdx.x];
    atomicAddDouble(&sum, x);
    atomicMaxFloat(&largest, x);
    if (x > threshold)
        atomicAdd(&above, 1);
}

int main(void)
{
    float host[N], want_largest = 0;
    double got_sum, want_sum = 0.5;
    int want_above = 0;
    threshold += 2;
    largest = -1.0f;
    for (int i = 0; i < N; i++) {
        host[i] = (i * 389 % 1009) / 128.0f;
        want_sum += host[i];
        want_largest = fmaxf(want_largest, host[i]);
        want_above += host[i] > threshold;
    }

    float *address;
    CHECK(cudaGetSymbolAddress((void **)&address, samples));
    CHECK(cudaMemcpy(address, host, sizeof host / 2, cudaMemcpyHostToDevice));
    CHECK(cudaMemcpyToSymbol(samples, host + N / 2, sizeof host / 2, sizeof host / 2));
    summarise<<<N / 64, 64>>>();
    CHECK(cudaGetLastError());
    CHECK(cudaDeviceSynchronize());
    CHECK(cudaMemcpyFromSymbol(&got_sum, sum, sizeof(double)));

    printf("sum %.6f\nlargest %.6f\n%d above %d\n", got_sum, largest, above, threshold);
    return !(got_sum == want_sum && largest == want_largest && above == want_above);
}
