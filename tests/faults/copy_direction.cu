// expect: wrong direction
// The copy back to the host is labelled host to device.

__global__ void fill(int *out)
{
    out[threadIdx.x] = threadIdx.x;
}

int main()
{
    int host[32] = {0}, *out;
    cudaMalloc(&out, 32 * sizeof(int));
    fill<<<1, 32>>>(out);
    cudaMemcpy(host, out, sizeof host, cudaMemcpyHostToDevice); // fault
    cudaFree(out);
    return cudaGetLastError() != cudaSuccess;
}
