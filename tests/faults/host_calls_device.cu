// expect: __device__ function
// The host calls a function that is declared for the device alone.

#include <stdio.h>

__device__ int square(int x)
{
    return x * x;
}

__global__ void fill(int *out)
{
    out[threadIdx.x] = square(threadIdx.x);
}

int main()
{
    int last = 0, *out;
    cudaMalloc(&out, 32 * sizeof(int));
    fill<<<1, 32>>>(out);
    cudaMemcpy(&last, out + 31, sizeof last, cudaMemcpyDeviceToHost);
    int expected = square(31); // fault
    printf("%d, expected %d\n", last, expected);
    cudaFree(out);
    return cudaGetLastError() != cudaSuccess;
}
