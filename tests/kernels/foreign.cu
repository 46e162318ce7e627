/* Built by nvcc into PTX, a cubin and a fatbin. */
__device__ int offset = 100;

namespace outside
{
__global__ void axpy(int n, float a, const double *x, double *y)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        y[i] += a * x[i] + offset;
}
} // namespace outside

extern "C" __global__ void nothing()
{
}
