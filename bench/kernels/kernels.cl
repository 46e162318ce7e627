/* The kernels of kernels.cu, line for line, in OpenCL C. */

kernel void vector_add(int n, global const float *a, global const float *b, global float *c)
{
    int i = get_global_id(0);
    if (i < n)
        c[i] = a[i] + b[i];
}

kernel void matrix_add(int n, global const float *a, global const float *b, global float *c)
{
    int column = get_global_id(0);
    int row = get_global_id(1);
    if (row < n && column < n)
        c[row * n + column] = a[row * n + column] + b[row * n + column];
}

/* Abramowitz and Stegun, 26.2.17. */
float normal_below(float d)
{
    float k = 1 / (1 + 0.2316419F * fabs(d));
    float series =
        k * (0.31938153F +
             k * (-0.356563782F + k * (1.781477937F + k * (-1.821255978F + k * 1.330274429F))));
    float tail = 0.39894228F * exp(-0.5F * d * d) * series;
    return d > 0 ? 1 - tail : tail;
}

/* A call at a strike of 1, with interest of 2% and a volatility of 30%. */
kernel void black_scholes(int n, global const float *price, global const float *years,
                          global float *call)
{
    int i = get_global_id(0);
    if (i < n) {
        float spread = 0.3F * sqrt(years[i]);
        float d = (log(price[i]) + 0.065F * years[i]) / spread;
        call[i] = price[i] * normal_below(d) - exp(-0.02F * years[i]) * normal_below(d - spread);
    }
}

kernel void n_body(int n, global const float4 *bodies, global const float *mass,
                   global float4 *pull)
{
    int i = get_global_id(0);
    if (i >= n)
        return;
    float4 own = bodies[i];
    float4 sum = {0, 0, 0, 0};
    for (int j = 0; j < n; j++) {
        float x = bodies[j].x - own.x;
        float y = bodies[j].y - own.y;
        float z = bodies[j].z - own.z;
        float inverse = rsqrt(x * x + y * y + z * z + 0.01F);
        float force = mass[j] * inverse * inverse * inverse;
        sum.x += force * x;
        sum.y += force * y;
        sum.z += force * z;
    }
    pull[i] = sum;
}

/* Each block's sum of a[i] b[i]. */
kernel void reduction(int n, global const float *a, global const float *b, global float *sums)
{
    local float part[256];
    unsigned t = get_local_id(0);
    int i = get_global_id(0);
    part[t] = i < n ? a[i] * b[i] : 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (unsigned reach = get_local_size(0) / 2; reach > 0; reach /= 2) {
        if (t < reach)
            part[t] += part[t + reach];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (t == 0)
        sums[get_group_id(0)] = part[0];
}

kernel void tiled_product(int n, global const float *a, global const float *b, global float *c)
{
    local float a_tile[16][16];
    local float b_tile[16][16];
    int x = get_local_id(0);
    int y = get_local_id(1);
    int column = get_group_id(0) * 16 + x;
    int row = get_group_id(1) * 16 + y;
    float sum = 0;
    for (int start = 0; start < n; start += 16) {
        a_tile[y][x] = a[row * n + start + x];
        b_tile[y][x] = b[(start + y) * n + column];
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int k = 0; k < 16; k++)
            sum += a_tile[y][k] * b_tile[k][x];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    c[row * n + column] = sum;
}

/* For a checker to find: all groups write to the same places. */
kernel void planted_race(int n, global const float *a, global const float *b, global float *c)
{
    unsigned t = get_local_id(0);
    c[t] = a[t] + b[t] * get_group_id(0);
}
