// expect: nothing wrote
// The memset is given a count of elements, so it clears only a quarter of the sums.

__global__ void accumulate(int *sums)
{
    sums[threadIdx.x] += threadIdx.x; // fault
}

int main()
{
    int *sums;
    cudaMalloc(&sums, 64 * sizeof(int));
    cudaMemset(sums, 0, 64);
    accumulate<<<1, 64>>>(sums);
    cudaDeviceSynchronize();
    cudaFree(sums);
    return cudaGetLastError() != cudaSuccess;
}
