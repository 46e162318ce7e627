// expect: host function
// The kernel calls a function that lacks __device__.

int square(int x)
{
    return x * x;
}

__global__ void fill(int *out)
{
    out[threadIdx.x] = square(threadIdx.x); // fault
}

int main()
{
    int *out;
    cudaMalloc(&out, 32 * sizeof(int));
    fill<<<1, 32>>>(out);
    cudaDeviceSynchronize();
    cudaFree(out);
    return cudaGetLastError() != cudaSuccess;
}
