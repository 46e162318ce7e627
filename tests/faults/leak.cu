// warn: leak
// The second array is never freed.

__global__ void fill(int *out)
{
    out[threadIdx.x] = threadIdx.x;
}

int main()
{
    int *first, *second;
    cudaMalloc(&first, 32 * sizeof(int));
    cudaMalloc(&second, 32 * sizeof(int)); // fault
    fill<<<1, 32>>>(first);
    fill<<<1, 32>>>(second);
    cudaDeviceSynchronize();
    cudaFree(first);
    return cudaGetLastError() != cudaSuccess;
}
