/* Kernels as a textbook writes them. kernels.cl has the same ones in OpenCL C. */

__global__ void vector_add(int n, const float *a, const float *b, float *c)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        c[i] = a[i] + b[i];
}

__global__ void matrix_add(int n, const float *a, const float *b, float *c)
{
    int column = blockIdx.x * blockDim.x + threadIdx.x;
    int row = blockIdx.y * blockDim.y + threadIdx.y;
    if (row < n && column < n)
        c[row * n + column] = a[row * n + column] + b[row * n + column];
}

/* Abramowitz and Stegun, 26.2.17. */
__device__ float normal_below(float d)
{
    float k = 1 / (1 + 0.2316419F * fabsf(d));
    float series =
        k * (0.31938153F +
             k * (-0.356563782F + k * (1.781477937F + k * (-1.821255978F + k * 1.330274429F))));
    float tail = 0.39894228F * expf(-0.5F * d * d) * series;
    return d > 0 ? 1 - tail : tail;
}

/* A call at a strike of 1, with interest of 2% and a volatility of 30%. */
__global__ void black_scholes(int n, const float *price, const float *years, float *call)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) {
        float spread = 0.3F * sqrtf(years[i]);
        float d = (logf(price[i]) + 0.065F * years[i]) / spread;
        call[i] = price[i] * normal_below(d) - expf(-0.02F * years[i]) * normal_below(d - spread);
    }
}

__global__ void n_body(int n, const float4 *bodies, const float *mass, float4 *pull)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n)
        return;
    float4 own = bodies[i];
    float4 sum = {0, 0, 0, 0};
    for (int j = 0; j < n; j++) {
        float x = bodies[j].x - own.x;
        float y = bodies[j].y - own.y;
        float z = bodies[j].z - own.z;
        float inverse = rsqrtf(x * x + y * y + z * z + 0.01F);
        float force = mass[j] * inverse * inverse * inverse;
        sum.x += force * x;
        sum.y += force * y;
        sum.z += force * z;
    }
    pull[i] = sum;
}

/* Each block's sum of a[i] b[i]. */
__global__ void reduction(int n, const float *a, const float *b, float *sums)
{
    __shared__ float part[256];
    unsigned t = threadIdx.x;
    int i = blockIdx.x * blockDim.x + t;
    part[t] = i < n ? a[i] * b[i] : 0;
    __syncthreads();
    for (unsigned half = blockDim.x / 2; half > 0; half /= 2) {
        if (t < half)
            part[t] += part[t + half];
        __syncthreads();
    }
    if (t == 0)
        sums[blockIdx.x] = part[0];
}

__global__ void tiled_product(int n, const float *a, const float *b, float *c)
{
    __shared__ float a_tile[16][16];
    __shared__ float b_tile[16][16];
    int x = threadIdx.x;
    int y = threadIdx.y;
    int column = blockIdx.x * 16 + x;
    int row = blockIdx.y * 16 + y;
    float sum = 0;
    for (int start = 0; start < n; start += 16) {
        a_tile[y][x] = a[row * n + start + x];
        b_tile[y][x] = b[(start + y) * n + column];
        __syncthreads();
        for (int k = 0; k < 16; k++)
            sum += a_tile[y][k] * b_tile[k][x];
        __syncthreads();
    }
    c[row * n + column] = sum;
}

/* For a checker to find: all blocks write to the same places. */
__global__ void planted_race(int, const float *a, const float *b, float *c)
{
    unsigned t = threadIdx.x;
    c[t] = a[t] + b[t] * float(blockIdx.x);
}
