// expect: out of bounds
// The last thread reads element 8 of a local array of 8.

__global__ void look_up(int *out, int base)
{
    int powers[8];
    for (int k = 0, power = 1; k < 8; k++, power *= base)
        powers[k] = power;
    out[threadIdx.x] = powers[threadIdx.x]; // fault
}

int main()
{
    int *out;
    cudaMalloc(&out, 9 * sizeof(int));
    look_up<<<1, 9>>>(out, 3);
    cudaDeviceSynchronize();
    cudaFree(out);
    return cudaGetLastError() != cudaSuccess;
}
