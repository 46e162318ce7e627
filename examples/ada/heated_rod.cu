/* The right-hand side of a time step: the rod as it is, plus what an even heater adds. */
__global__ void heat(int n, double gain, const double *u, double *b)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        b[i] = u[i] + gain;
}
