// expect: out of bounds
// The launch gives the size of shared memory in elements, not in bytes.

__global__ void reverse(int *out, int kept)
{
    extern __shared__ int tile[];
    tile[threadIdx.x] = threadIdx.x; // fault
    __syncthreads();
    if (threadIdx.x < kept)
        out[threadIdx.x] = tile[kept - 1 - threadIdx.x];
}

int main()
{
    int *out;
    cudaMalloc(&out, 16 * sizeof(int));
    reverse<<<1, 64, 64>>>(out, 16);
    cudaDeviceSynchronize();
    cudaFree(out);
    return cudaGetLastError() != cudaSuccess;
}
