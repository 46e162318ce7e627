// expect: use after free
// The array is freed before the second launch.

__global__ void fill(int *out)
{
    out[threadIdx.x] = threadIdx.x; // fault
}

int main()
{
    int *out;
    cudaMalloc(&out, 32 * sizeof(int));
    fill<<<1, 32>>>(out);
    cudaDeviceSynchronize();
    cudaFree(out);
    fill<<<1, 32>>>(out);
    cudaDeviceSynchronize();
    return cudaGetLastError() != cudaSuccess;
}
