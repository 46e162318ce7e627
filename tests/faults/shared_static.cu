// expect: out of bounds
// The last thread reads its right neighbour, which the shared array does not have.

__global__ void shift(int *out)
{
    __shared__ int tile[64];
    tile[threadIdx.x] = threadIdx.x;
    __syncthreads();
    out[threadIdx.x] = tile[threadIdx.x + 1]; // fault
}

int main()
{
    int *out;
    cudaMalloc(&out, 64 * sizeof(int));
    shift<<<1, 64>>>(out);
    cudaDeviceSynchronize();
    cudaFree(out);
    return cudaGetLastError() != cudaSuccess;
}
