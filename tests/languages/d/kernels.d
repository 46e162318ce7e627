/// The kernels that every language has; test_languages.c says what each must do.
module kernels;

import ambi.threads;
import helpers;
import std.math : atan2, cos, exp, log, sin, sqrt, tan, tanh;

struct Line
{
    float slope;
    double offset;
    int times;
}

__gshared int visits;
float gain = 2;

void addAny(T)(const T[] a, const T[] b, T[] c) @safe
{
    const i = globalIndex.x;
    if (i < c.length)
        c[i] = a[i] + b[i];
}

@kernel void add(const float[] a, const float[] b, float[] c) @safe
{
    addAny(a, b, c);
}

@kernel void add_matrices(Table!(const double) a, Table!(const double) b, Table!double c)
{
    const i = globalIndex.y, j = globalIndex.x;
    if (i < c.rows && j < c.columns)
        c[i, j] = a[i, j] + b[i, j];
}

@kernel void reduce(const float[] values, float[] sums) @safe
{
    @blockShared static float[256] tile;
    const own = threadIndex.x;
    tile[own] = globalIndex.x < values.length ? values[globalIndex.x] : 0;
    for (uint half = blockSize.x / 2; half > 0; half /= 2)
    {
        barrier();
        if (own < half)
            tile[own] += tile[own + half];
    }
    if (own == 0)
        sums[blockIndex.x] = tile[0];
}

@kernel void histogram(const int[] keys, int[] bins)
{
    if (globalIndex.x < keys.length)
        atomicAdd(bins[keys[globalIndex.x]], 1);
}

@kernel void stencil(const float[] u, float[] v)
{
    const size_t i = globalIndex.x;
    if (i > 0 && i + 1 < u.length)
        v[i] = smoothed(u[i - 1], u[i], u[i + 1]);
}

int place()
{
    deviceOnly();
    const width = gridSize.x * blockSize.x, height = gridSize.y * blockSize.y;
    return globalIndex.x + width * (globalIndex.y + height * globalIndex.z);
}

@kernel void count_threads(int[] ranks)
{
    ranks[place] = place;
    atomicAdd(visits, 1);
}

@kernel void apply(Line how, long n, double* x)
{
    const i = globalIndex.x;
    if (i < n)
        x[i] = gain * how.times * (how.slope * x[i] + how.offset);
}

@kernel void warp_sums(const double[] values, ref double total)
{
    double own = values[globalIndex.x];
    foreach_reverse (step; 0 .. 5)
        own += shuffleDown(own, 1 << step);
    if (threadIndex.x % warpSize == 0)
        atomicAdd(total, own);
}

@kernel void reverse_blocks(int[] values)
{
    auto tile = dynamicShared!int(blockSize.x);
    tile[threadIndex.x] = values[globalIndex.x];
    barrier();
    values[globalIndex.x] = tile[$ - 1 - threadIndex.x];
}

@kernel void elementary(double x, double[] results)
{
    const double[9] all = [
        sin(x), cos(x), tan(x), exp(x), log(x), sqrt(x), atan2(x, 2 + x), tanh(x), x ^^ x
    ];
    results[] = all[];
}
