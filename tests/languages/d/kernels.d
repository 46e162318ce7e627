/// The kernels that every language has; test_languages.c says what each must do.
module kernels;

import ambi.threads;
import helpers;
import core.bitop : bsr, bswap, popcnt, rol;
import std.algorithm : count, map, max, min, sum;
import std.math;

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

@kernel void pick(int index, const float[] values, float[] picked) @safe
{
    if (globalIndex.x == 37)
        picked[0] = values[index - 1]; // this may fail
    barrier();
    if (globalIndex.x == 0)
        picked[1] += 1;
}

@kernel void demand(T)(T value)
{
    assert(value > 0, "100%ld negative");
}

alias demandShort = demand!short;

/// Much of what a compiler has instructions for. The host's own results are the right ones.
@kernel void arithmetic(const int[] p, const double[] x, long[] wholes, double[] reals)
{
    static immutable int[4] primes = [2, 3, -5, 7];
    static immutable string[2] words = ["even", "uneven"];
    const i = globalIndex.x;
    const a = p[i], b = p[$ - 1 - i] / 1024 | 1;
    const uint u = a;
    const y = x[i];
    ulong triangle;
    foreach (ulong each; 0 .. ulong(u) << 8 & 0xffff)
        triangle += each * each;
    const long[25] exact = [
        a / b, a % b, u / 7, u % 1000, long(a) * b, long(a) * a / 1_000_003, a << (b & 31), a >> 3,
        a >>> 3, u >> 4 & 511, rol(u, 5), bswap(u), popcnt(u), bsr(u | 1), ~a ^ b, min(a, b),
        cast(byte) a, cast(ushort)(a * 3), cast(long) y, cast(int) floor(y), primes[a & 3] ^^ (b & 7),
        p[0 .. i].count!(each => each > a), (y > 0) != (a < b), words[a & 1][1] + words[a & 1].length,
        triangle
    ];
    const double[12] near = [
        y / b, cast(float) y * 3, copysign(2.0, y), y % 3, trunc(y), ceil(y), max(y, 1.0), abs(y),
        x[0 .. i].map!(each => each * each).sum, 2 * PI * y, u, cbrt(y)
    ];
    wholes[exact.length * i .. exact.length * (i + 1)] = exact;
    reals[near.length * i .. near.length * (i + 1)] = near;
}
