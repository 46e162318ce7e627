// expect: race
// Each thread owns three bytes, but puts its terminator in the first byte of the next thread.

__global__ void label(char *out)
{
    __shared__ char text[3 * 64 + 1];
    char *mine = text + 3 * threadIdx.x;
    mine[0] = 'a' + threadIdx.x % 26; // other
    mine[1] = '-';
    mine[2] = '0' + threadIdx.x % 10;
    mine[3] = '\0'; // fault
    __syncthreads();
    for (int i = threadIdx.x; i < 3 * 64 + 1; i += blockDim.x)
        out[i] = text[i];
}

int main()
{
    char *out;
    cudaMalloc(&out, 3 * 64 + 1);
    label<<<1, 64>>>(out);
    cudaDeviceSynchronize();
    cudaFree(out);
    return cudaGetLastError() != cudaSuccess;
}
