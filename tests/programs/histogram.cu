// A histogram of bytes, by atomics on global memory and again on a shared copy for each block.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(call)                                                                                \
    do {                                                                                           \
        cudaError_t status_ = (call);                                                              \
        if (status_ != cudaSuccess) {                                                              \
            fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, cudaGetErrorString(status_));       \
            exit(EXIT_FAILURE);                                                                    \
        }                                                                                          \
    } while (0)

#define BINS 256
#define LENGTH (200 * 1000)

__global__ void histogram_global(const unsigned char *bytes, long length, unsigned int *bins)
{
    long i = threadIdx.x + (long)blockIdx.x * blockDim.x;
    while (i < length) {
        atomicAdd(&bins[bytes[i]], 1);
        i += blockDim.x * gridDim.x;
    }
}

__global__ void histogram_shared(const unsigned char *bytes, long length, unsigned int *bins)
{
    __shared__ unsigned int local[BINS];
    for (int b = threadIdx.x; b < BINS; b += blockDim.x)
        local[b] = 0;
    __syncthreads();
    for (long i = threadIdx.x + blockIdx.x * blockDim.x; i < length; i += blockDim.x * gridDim.x)
        atomicAdd(local + bytes[i], 1u);
    __syncthreads();
    for (int b = threadIdx.x; b < BINS; b += blockDim.x)
        if (local[b] > 0)
            atomicAdd(bins + b, local[b]);
}

typedef void (*histogram_kernel)(const unsigned char *, long, unsigned int *);

int main(void)
{
    unsigned char *bytes = (unsigned char *)malloc(LENGTH);
    unsigned int expected[BINS] = {0}, state = 2463534242u;
    for (int i = 0; i < LENGTH; i++) {
        state ^= state << 13;
        state ^= state >> 17;
        state ^= state << 5;
        bytes[i] = ((state & 255) + (state >> 24)) / 2;
        expected[bytes[i]]++;
    }

    unsigned char *d_bytes;
    unsigned int *d_bins, bins[BINS];
    CHECK(cudaMalloc((void **)&d_bytes, LENGTH));
    CHECK(cudaMalloc((void **)&d_bins, sizeof bins));
    CHECK(cudaMemcpy(d_bytes, bytes, LENGTH, cudaMemcpyHostToDevice));

    const char *names[] = {"global", "shared"};
    histogram_kernel kernels[] = {histogram_global, histogram_shared};
    int failed = 0;
    for (int k = 0; k < 2; k++) {
        CHECK(cudaMemset(d_bins, 0, sizeof bins));
        kernels[k]<<<40, 128>>>(d_bytes, LENGTH, d_bins);
        CHECK(cudaGetLastError());
        CHECK(cudaMemcpy(bins, d_bins, sizeof bins, cudaMemcpyDeviceToHost));
        printf("%s: %u %u %u %u %u\n", names[k], bins[0], bins[64], bins[128], bins[192],
               bins[255]);
        failed |= memcmp(bins, expected, sizeof bins) != 0;
    }

    CHECK(cudaFree(d_bytes));
    CHECK(cudaFree(d_bins));
    free(bytes);
    return failed;
}
