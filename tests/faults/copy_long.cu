// expect: too long
// The copy asks for 64 elements of a device array of 32.

__global__ void fill(int *out)
{
    out[threadIdx.x] = threadIdx.x;
}

int main()
{
    int host[64], *out;
    cudaMalloc(&out, 32 * sizeof(int));
    fill<<<1, 32>>>(out);
    cudaMemcpy(host, out, sizeof host, cudaMemcpyDeviceToHost); // fault
    cudaFree(out);
    return cudaGetLastError() != cudaSuccess;
}
