// expect: barrier
// The two warps wait at different barriers, one on each side of a branch.

__global__ void split(int *data)
{
    if (threadIdx.x < 32) {
        data[threadIdx.x] = 1;
        __syncthreads();
        data[threadIdx.x] += 10;
    } else {
        data[threadIdx.x] = threadIdx.x;
        __syncthreads(); // fault
        data[threadIdx.x] *= 3;
    }
}

int main()
{
    int *data;
    cudaMalloc(&data, 64 * sizeof(int));
    split<<<1, 64>>>(data);
    cudaDeviceSynchronize();
    cudaFree(data);
    return cudaGetLastError() != cudaSuccess;
}
