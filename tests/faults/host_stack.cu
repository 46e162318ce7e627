// expect: host memory
// The kernel is given the address of a variable on the host's stack.

__global__ void scale(int *out, const int *factor)
{
    out[threadIdx.x] = *factor * threadIdx.x; // fault
}

int main()
{
    int factor = 3;
    int *out;
    cudaMalloc(&out, 32 * sizeof(int));
    scale<<<1, 32>>>(out, &factor);
    cudaDeviceSynchronize();
    cudaFree(out);
    return cudaGetLastError() != cudaSuccess;
}
