// expect: out of bounds
// The guard has <= for <, so one thread writes past the end.

__global__ void fill(int *out, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i <= n)
        out[i] = i; // fault
}

int main()
{
    int *out;
    cudaMalloc(&out, 100 * sizeof(int));
    fill<<<2, 64>>>(out, 100);
    cudaDeviceSynchronize();
    cudaFree(out);
    return cudaGetLastError() != cudaSuccess;
}
