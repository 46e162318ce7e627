// expect: barrier
// Only the first of two warps reaches the barrier.

__global__ void double_low(int *data)
{
    data[threadIdx.x] = threadIdx.x;
    if (threadIdx.x < 32) {
        __syncthreads(); // fault
        data[threadIdx.x] *= 2;
    }
    data[threadIdx.x] += 1;
}

int main()
{
    int *data;
    cudaMalloc(&data, 64 * sizeof(int));
    double_low<<<1, 64>>>(data);
    cudaDeviceSynchronize();
    cudaFree(data);
    return cudaGetLastError() != cudaSuccess;
}
