/* The kernels of test_kernels.f90. */
struct sample {
    double weight;
    int count;
};

__constant__ double coefficients[3];

__global__ void echo(signed char tiny, long long huge, float single, double wide, bool flag,
                     double2 z, sample s, double *out)
{
    const double given[] = {1.0 * tiny, double(huge >> 40), single,       wide, 1.0 * flag, z.x,
                            z.y,        s.weight,           1.0 * s.count};
    for (int k = 0; k < 9; k++)
        out[k] = given[k];
}

/* Each element gets its own two subscripts, from 1, as digits. */
__global__ void label(int rows, int cols, double *u)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    int j = blockIdx.y * blockDim.y + threadIdx.y;
    if (i < rows && j < cols)
        u[i + rows * j] = 10 * (i + 1) + (j + 1);
}

__global__ void reverse(double *u)
{
    extern __shared__ double staged[];
    staged[threadIdx.x] = u[threadIdx.x];
    __syncthreads();
    u[threadIdx.x] = staged[blockDim.x - 1 - threadIdx.x];
}

__global__ void add_coefficients(double *u)
{
    u[threadIdx.x] += coefficients[threadIdx.x];
}

__global__ void many(int a1, int a2, int a3, int a4, int a5, int a6, int a7, int a8, int a9,
                     int a10, int a11, int a12, int a13, int a14, int a15, int a16, int a17,
                     int a18, int a19, int a20, int a21, int a22, int a23, int a24, int a25,
                     int a26, int a27, int a28, int a29, int a30, int a31, double *out)
{
    const int given[] = {a1,  a2,  a3,  a4,  a5,  a6,  a7,  a8,  a9,  a10, a11,
                         a12, a13, a14, a15, a16, a17, a18, a19, a20, a21, a22,
                         a23, a24, a25, a26, a27, a28, a29, a30, a31};
    out[threadIdx.x] = given[threadIdx.x];
}
