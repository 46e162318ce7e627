/* The weight on each of n points, which grows along them. */
__global__ void load(int n, double g, double *b)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        b[i] = g * (i + 1) / n;
}
