// expect: race
// The lanes of one warp exchange values with no __syncwarp between the write and the read.

__global__ void exchange(int *out)
{
    __shared__ int lanes[32];
    lanes[threadIdx.x] = 0;
    __syncwarp();
    lanes[threadIdx.x] = threadIdx.x;          // other
    out[threadIdx.x] = lanes[threadIdx.x ^ 1]; // fault
}

int main()
{
    int *out;
    cudaMalloc(&out, 32 * sizeof(int));
    exchange<<<1, 32>>>(out);
    cudaDeviceSynchronize();
    cudaFree(out);
    return cudaGetLastError() != cudaSuccess;
}
