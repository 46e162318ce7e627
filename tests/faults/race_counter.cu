// expect: race
// Every thread adds to one sum with no atomic.

__global__ void add_up(int *sum)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x + 1;
    *sum += x; // fault
}

int main()
{
    int *sum;
    cudaMalloc(&sum, sizeof(int));
    cudaMemset(sum, 0, sizeof(int));
    add_up<<<2, 64>>>(sum);
    cudaDeviceSynchronize();
    cudaFree(sum);
    return cudaGetLastError() != cudaSuccess;
}
