/* Typical arguments and next to no work. ambi loads this file, and nvcc builds it for the peer. It
 * accumulates, so that a lost launch shows. */
extern "C" __global__ void tiny(int n, double a, const double *x, const double *y, double *sum)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        sum[i] += a * x[i] + y[i];
}
