// expect: host memory
// The kernel is given memory from malloc.

#include <stdlib.h>

__global__ void fill(int *out)
{
    out[threadIdx.x] = threadIdx.x; // fault
}

int main()
{
    int *out = (int *)malloc(32 * sizeof(int));
    fill<<<1, 32>>>(out);
    cudaDeviceSynchronize();
    free(out);
    return cudaGetLastError() != cudaSuccess;
}
