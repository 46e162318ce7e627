// expect: race
// With no __threadfence before its ticket, a block's part may not have reached the last block.

__device__ unsigned int tickets = 0;
__device__ int total;

__global__ void add_parts(int *parts)
{
    __shared__ bool is_last;
    if (threadIdx.x == 0) {
        parts[blockIdx.x] = blockIdx.x + 1; // other
        is_last = atomicInc(&tickets, gridDim.x) == gridDim.x - 1;
    }
    __syncthreads();
    if (is_last && threadIdx.x < gridDim.x)
        atomicAdd(&total, parts[threadIdx.x]); // fault
}

int main()
{
    int *parts;
    cudaMalloc(&parts, 8 * sizeof(int));
    cudaMemset(parts, 0, 8 * sizeof(int));
    add_parts<<<8, 32>>>(parts);
    cudaDeviceSynchronize();
    cudaFree(parts);
    return cudaGetLastError() != cudaSuccess;
}
