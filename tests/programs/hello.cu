// Device printf is held until the host waits, so the host's line comes before the kernel's.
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

__global__ void announce()
{
    printf("A kernel with no arguments, on a grid of %u and a warp of %d\n", gridDim.x, warpSize);
}

__global__ void hello(int *squares)
{
    int id = threadIdx.x;
    squares[id] = id * id;
    if (id % 4 == 0)
        printf("Hello from %s thread %2d: square %3d, root %.5f, letter %c\n",
               id < 16 ? "low" : "high", id, squares[id], sqrtf((float)id), 'a' + id / 4);
}

int main()
{
    // Neither this comment's hello<<<1, 1>>>() nor the string below is a launch.
    printf("About to run hello<<<1, 32>>>(squares)\n");
    int *squares;
    gpuCheck(cudaMalloc(&squares, 32 * sizeof(int)));
    hello<<<1, 32>>>(squares);
    gpuCheck(cudaGetLastError());
    printf("The host goes on after the launch\n");
    gpuCheck(cudaDeviceSynchronize());
    printf("The host has waited\n");

    announce<<<1, 1>>>();
    gpuCheck(cudaGetLastError());
    gpuCheck(cudaDeviceSynchronize());

    int result[32], sum = 0;
    gpuCheck(cudaMemcpy(result, squares, sizeof result, cudaMemcpyDeviceToHost));
    gpuCheck(cudaFree(squares));
    for (int i = 0; i < 32; i++)
        sum += result[i];
    printf("Sum of squares: %d\n", sum);
    return sum == 31 * 32 * 63 / 6 ? 0 : 1;
}
