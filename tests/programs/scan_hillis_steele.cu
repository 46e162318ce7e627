// An inclusive scan in one block of 1,024: log n steps, each from one shared buffer to the other.
#include "cuda_runtime.h"
#include "device_launch_parameters.h"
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

const int SIZE = 1024;

__global__ void scan(int *output, const int *input)
{
    __shared__ int buffer[2][SIZE];
    const int t = threadIdx.x;
    int from = 0;
    buffer[from][t] = input[t];
    __syncthreads();
    for (int distance = 1; distance < SIZE; distance <<= 1) {
        int sum = buffer[from][t];
        if (t >= distance)
            sum += buffer[from][t - distance];
        from = 1 - from;
        buffer[from][t] = sum;
        __syncthreads();
    }
    output[t] = buffer[from][t];
}

int main(int argc, char **argv)
{
    int modulus = argc > 1 ? atoi(argv[1]) : 11;
    int h_in[SIZE], h_out[SIZE];
    for (int i = 0; i < SIZE; ++i)
        h_in[i] = (i * 7 + 3) % modulus;

    int *d_in = NULL, *d_out = NULL;
    gpuCheck(cudaSetDevice(0));
    gpuCheck(cudaMalloc((void **)&d_in, sizeof(h_in)));
    gpuCheck(cudaMalloc((void **)&d_out, sizeof(h_out)));
    gpuCheck(cudaMemcpy(d_in, h_in, sizeof(h_in), cudaMemcpyHostToDevice));
    scan<<<dim3(1, 1, 1), dim3(SIZE, 1, 1)>>>(d_out, d_in);
    gpuCheck(cudaGetLastError());
    gpuCheck(cudaMemcpy(h_out, d_out, sizeof(h_out), cudaMemcpyDeviceToHost));
    gpuCheck(cudaFree(d_in));
    gpuCheck(cudaFree(d_out));

    for (int i = 0; i < 10; ++i)
        printf("%d ", h_out[i]);
    printf("... %d\n", h_out[SIZE - 1]);
    for (int i = 0, running = 0; i < SIZE; ++i) {
        running += h_in[i];
        if (h_out[i] != running)
            return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
