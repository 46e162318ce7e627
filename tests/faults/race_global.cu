// expect: race
// A block reads what the other block writes, and __syncthreads does not order blocks.

__global__ void mirror(int *data, int *out)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    data[i] = i; // other
    __syncthreads();
    out[i] = data[127 - i]; // fault
}

int main()
{
    int *data, *out;
    cudaMalloc(&data, 128 * sizeof(int));
    cudaMalloc(&out, 128 * sizeof(int));
    cudaMemset(data, 0, 128 * sizeof(int));
    mirror<<<2, 64>>>(data, out);
    cudaDeviceSynchronize();
    cudaFree(data);
    cudaFree(out);
    return cudaGetLastError() != cudaSuccess;
}
