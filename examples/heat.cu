/* The right-hand side of a time step: the plate as it is, plus what a torch at (x, y) adds. */
__global__ void apply_torch(int n, double x, double y, const double *u, double *b)
{
    int column = blockIdx.x * blockDim.x + threadIdx.x;
    int row = blockIdx.y * blockDim.y + threadIdx.y;
    if (row < n && column < n) {
        double squared = (column - x) * (column - x) + (row - y) * (row - y);
        b[row * n + column] = u[row * n + column] + exp(-squared / 20);
    }
}
