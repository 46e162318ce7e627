// expect: out of bounds
// A function is told to fill 9 elements of its caller's local array of 8.

__device__ void fill_squares(int *values, int count)
{
    for (int k = 0; k < count; k++)
        values[k] = k * k; // fault
}

__global__ void look_up(int *out, int count)
{
    int squares[8];
    fill_squares(squares, count);
    out[threadIdx.x] = squares[threadIdx.x];
}

int main()
{
    int *out;
    cudaMalloc(&out, 8 * sizeof(int));
    look_up<<<1, 8>>>(out, 9);
    cudaDeviceSynchronize();
    cudaFree(out);
    return cudaGetLastError() != cudaSuccess;
}
