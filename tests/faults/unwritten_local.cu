// expect: nothing wrote
// Only 6 elements of a local array are set, and all 8 are read.

__global__ void look_up(int *out, int count)
{
    int squares[8];
    for (int k = 0; k < count; k++)
        squares[k] = k * k;
    out[threadIdx.x] = squares[threadIdx.x]; // fault
}

int main()
{
    int *out;
    cudaMalloc(&out, 8 * sizeof(int));
    look_up<<<1, 8>>>(out, 6);
    cudaDeviceSynchronize();
    cudaFree(out);
    return cudaGetLastError() != cudaSuccess;
}
