// expect: out of bounds
// The last thread reads element 4 of a constant array of 4.

__constant__ int weights[4] = {1, 3, 3, 1};

__global__ void weigh(int *out)
{
    out[threadIdx.x] = 10 * weights[threadIdx.x]; // fault
}

int main()
{
    int *out;
    cudaMalloc(&out, 5 * sizeof(int));
    weigh<<<1, 5>>>(out);
    cudaDeviceSynchronize();
    cudaFree(out);
    return cudaGetLastError() != cudaSuccess;
}
