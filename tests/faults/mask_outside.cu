// expect: not in the mask
// The mask is one digit short, and leaves out the last four lanes.

__global__ void broadcast(int *out)
{
    out[threadIdx.x] = __shfl_sync(0xfffffff, threadIdx.x, 0); // fault
}

int main()
{
    int *out;
    cudaMalloc(&out, 32 * sizeof(int));
    broadcast<<<1, 32>>>(out);
    cudaDeviceSynchronize();
    cudaFree(out);
    return cudaGetLastError() != cudaSuccess;
}
