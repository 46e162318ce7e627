// expect: race
// No barrier separates filling the tile from reading another warp's part of it.

__global__ void reverse(int *out)
{
    __shared__ int tile[64];
    tile[threadIdx.x] = 0;
    __syncthreads();
    tile[threadIdx.x] = threadIdx.x;           // other
    out[threadIdx.x] = tile[63 - threadIdx.x]; // fault
}

int main()
{
    int *out;
    cudaMalloc(&out, 64 * sizeof(int));
    reverse<<<1, 64>>>(out);
    cudaDeviceSynchronize();
    cudaFree(out);
    return cudaGetLastError() != cudaSuccess;
}
