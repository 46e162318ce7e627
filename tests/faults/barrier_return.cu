// expect: barrier
// The last of four warps returns before the barrier.

__global__ void reverse(int *out, int n)
{
    __shared__ int tile[128];
    if (threadIdx.x >= n)
        return;
    tile[threadIdx.x] = threadIdx.x;
    __syncthreads(); // fault
    out[threadIdx.x] = tile[n - 1 - threadIdx.x];
}

int main()
{
    int *out;
    cudaMalloc(&out, 96 * sizeof(int));
    reverse<<<1, 128>>>(out, 96);
    cudaDeviceSynchronize();
    cudaFree(out);
    return cudaGetLastError() != cudaSuccess;
}
