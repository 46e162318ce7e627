/* The kernels of tests/languages/, as one writes them in CUDA C. */

__global__ void add(const float *a, const float *b, float *c, int n)
{
    int i = static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x);
    if (i < n)
        c[i] = a[i] + b[i];
}

__global__ void stencil(const float *u, float *v, int n)
{
    int i = static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x);
    if (i > 0 && i < n - 1)
        v[i] = 0.25F * (u[i - 1] + u[i + 1]) + 0.5F * sinf(u[i]);
}

__global__ void reduce(const float *values, float *sums, int n)
{
    __shared__ float tile[256];
    int i = static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x);
    tile[threadIdx.x] = i < n ? values[i] : 0;
    for (unsigned half = blockDim.x / 2; half > 0; half /= 2) {
        __syncthreads();
        if (threadIdx.x < half)
            tile[threadIdx.x] += tile[threadIdx.x + half];
    }
    if (threadIdx.x == 0)
        sums[blockIdx.x] = tile[0];
}
