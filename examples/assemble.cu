/* The stiffness matrix of each linear element of length h, whose conductivity is 1 + u at its
 * middle. u holds the inner nodes; the two ends are at 0. */
__global__ void stiffness(int elements, double h, const double *u, double *values)
{
    int e = blockIdx.x * blockDim.x + threadIdx.x;
    if (e < elements) {
        double left = e > 0 ? u[e - 1] : 0;
        double right = e < elements - 1 ? u[e] : 0;
        double k = (1 + (left + right) / 2) / h;
        values[4L * e] = values[4L * e + 3] = k;
        values[4L * e + 1] = values[4L * e + 2] = -k;
    }
}
