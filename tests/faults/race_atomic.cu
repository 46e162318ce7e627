// expect: race
// Thread 0 reads the counter with no barrier after the other threads' atomics.

__global__ void count_odd(int *out)
{
    __shared__ int count;
    if (threadIdx.x == 0)
        count = 0;
    __syncthreads();
    if (threadIdx.x % 2 == 1)
        atomicAdd(&count, 1); // other
    if (threadIdx.x == 0)
        *out = count; // fault
}

int main()
{
    int *out;
    cudaMalloc(&out, sizeof(int));
    count_odd<<<1, 128>>>(out);
    cudaDeviceSynchronize();
    cudaFree(out);
    return cudaGetLastError() != cudaSuccess;
}
