// expect: nothing wrote
// Only the first n elements of the tile are set, and all 64 are read.

__global__ void reverse(int *out, int n)
{
    __shared__ int tile[64];
    if (threadIdx.x < n)
        tile[threadIdx.x] = threadIdx.x;
    __syncthreads();
    out[threadIdx.x] = tile[63 - threadIdx.x]; // fault
}

int main()
{
    int *out;
    cudaMalloc(&out, 64 * sizeof(int));
    reverse<<<1, 64>>>(out, 50);
    cudaDeviceSynchronize();
    cudaFree(out);
    return cudaGetLastError() != cudaSuccess;
}
