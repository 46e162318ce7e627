struct Particle {
    float position;
    double speed;
    signed char charge;
};

__device__ int counter = 5;
__constant__ float weights[4];

__global__ void add(int n, const float *a, const float *b, float *sum)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        sum[i] = a[i] + b[i];
}

__global__ void echo(signed char a, unsigned long long b, float c, bool d, char e, int f,
                     const int *missing, double *out)
{
    double values[] = {double(a), double(b >> 32),           c, double(d), double(e),
                       double(f), double(missing == nullptr)};
    for (int i = 0; i < 7; i++)
        out[i] = values[i];
}

__global__ void push(Particle by, float2 shift, Particle *particles)
{
    Particle &each = particles[threadIdx.x];
    each.position += by.position + shift.x * shift.y;
    each.speed *= by.speed;
    each.charge = by.charge;
}

__global__ void place(int *out)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    out[y * gridDim.x * blockDim.x + x] = 10 * y + x;
}

__global__ void reverse(int *values)
{
    extern __shared__ int held[];
    held[threadIdx.x] = values[threadIdx.x];
    __syncthreads();
    values[threadIdx.x] = held[blockDim.x - 1 - threadIdx.x];
}

__global__ void count()
{
    counter += int(weights[3]);
}

/* b = A x for the second difference A and x = 1. */
__global__ void load(int n, double *b)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        b[i] = i == 0 || i == n - 1;
}

__global__ void second_difference(int n, const double *x, double *y)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        y[i] = 2 * x[i] - (i > 0 ? x[i - 1] : 0) - (i < n - 1 ? x[i + 1] : 0);
}
