// expect: device memory
// The host reads the result without copying it back.

#include <stdio.h>

__global__ void fill(int *out)
{
    out[threadIdx.x] = threadIdx.x;
}

int main()
{
    int *out;
    cudaMalloc(&out, 32 * sizeof(int));
    fill<<<1, 32>>>(out);
    cudaDeviceSynchronize();
    printf("%d\n", out[5]); // fault
    cudaFree(out);
    return cudaGetLastError() != cudaSuccess;
}
