// warn: never looked at
// A block has at most 1,024 threads, so the launch fails, and nothing asks for its error.

__global__ void fill(int *out)
{
    out[threadIdx.x] = threadIdx.x;
}

int main()
{
    int *out;
    cudaMalloc(&out, 2048 * sizeof(int));
    fill<<<1, 2048>>>(out); // fault
    cudaDeviceSynchronize();
    cudaFree(out);
    return 0;
}
