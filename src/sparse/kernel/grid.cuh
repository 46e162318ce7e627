/* Loops and reductions over a grid of blocks of BLOCK_THREADS. Every sum has a fixed order,
 * whatever the order in which the blocks run, and no block waits for another. */
#ifndef SPARSE_KERNEL_GRID_CUH
#define SPARSE_KERNEL_GRID_CUH

#include "sparse/kernel/scalar.h"

/* The second lets the compiler use all the registers that leave room for so many blocks on a
 * multiprocessor. */
#define KERNEL extern "C" __global__ void __launch_bounds__(BLOCK_THREADS)
#if __CUDA_ARCH__ >= 800
#define KERNEL_FITTING(blocks) extern "C" __global__ void __launch_bounds__(BLOCK_THREADS, blocks)
#else
#define KERNEL_FITTING(blocks) KERNEL
#endif

enum { LINE_BYTES = 128 };
constexpr unsigned ALL_LANES = ~0U;

/* Every kernel calls this before it touches memory. From sm_90 on, a kernel is set up while the one
 * before it is still finishing, which hides some 1.3 us of each launch. */
KERNEL_FUNCTION void await_predecessor()
{
#if __CUDA_ARCH__ >= 900
    asm volatile("griddepcontrol.wait;" ::: "memory");
#endif
}

/* In its place, for a kernel that may be told to do nothing. */
KERNEL_FUNCTION bool is_skipped(const control &c)
{
    await_predecessor();
    return c.skip != nullptr && *c.skip != 0;
}

/* The integers that one load of so many bytes fetches. */
template <int bytes>
struct load_unit {
    using type = int4;
};

template <>
struct load_unit<8> {
    using type = int2;
};

template <>
struct load_unit<4> {
    using type = int;
};

template <>
struct load_unit<2> {
    using type = unsigned short;
};

template <>
struct load_unit<1> {
    using type = unsigned char;
};

template <class T, class Load>
KERNEL_FUNCTION T load_as_integers(const T *address, Load load)
{
    using bits = typename load_unit<sizeof(T)>::type;
    static_assert(sizeof(T) == sizeof(bits) && alignof(T) == alignof(bits), "it must be one load");
    bits loaded = load(reinterpret_cast<const bits *>(address));
    T value;
    memcpy(&value, &loaded, sizeof value);
    return value;
}

/* Loads data that the kernel reads once: the cache drops it first, and keeps the vectors. */
template <class T>
KERNEL_FUNCTION T load_once(const T *address)
{
    return load_as_integers(address, [](auto *bits) { return __ldcs(bits); });
}

/* Loads data that the kernel does not write, and that the cache should keep. */
template <class T>
KERNEL_FUNCTION T load_kept(const T *address)
{
    return load_as_integers(address, [](auto *bits) { return __ldg(bits); });
}

/* Hides where a pointer came from. The compiler would otherwise add its parts anew for each
 * element, in four instructions and not one. */
template <class T>
KERNEL_FUNCTION T *settled(T *pointer)
{
#ifndef AMBI_ON_HOST
    asm("" : "+l"(pointer));
    __builtin_assume(__isGlobal(pointer));
#endif
    return pointer;
}

/* Starts a line on its way to the L2 cache, and ties up no register. */
KERNEL_FUNCTION void prefetch([[maybe_unused]] const void *address)
{
#ifndef AMBI_ON_HOST
    asm volatile("prefetch.global.L2 [%0];" ::"l"(address));
#endif
}

/* The same for `count` elements, as far as STEP bytes a lane reach. */
template <int STEP = LINE_BYTES, class T, class Count>
KERNEL_FUNCTION void warp_prefetch(const T *first, Count count)
{
    int at = static_cast<int>(threadIdx.x % WARP * (STEP / sizeof(T)));
    if (at < count)
        prefetch(first + at);
}

/* Calls body(i) for this block's run of the pieces of work. Blocks start in order, so the grid
 * sweeps through memory. */
template <class Body>
KERNEL_FUNCTION void each_piece(const control &c, Body body)
{
    unsigned first = (c.backward ? gridDim.x - 1 - blockIdx.x : blockIdx.x) * c.pieces_per_block;
    unsigned end = min(first + c.pieces_per_block, c.pieces);
#pragma unroll 1
    for (unsigned piece = first; piece < end; piece++)
        body(piece);
}

/* Calls body(i) for each i under n, a thread each. It goes with routine_each. */
template <class Body>
KERNEL_FUNCTION void each_index(const control &c, int64_t n, Body body)
{
    await_predecessor();
    each_piece(c, [&](int64_t piece) {
        int64_t i = piece * BLOCK_THREADS + threadIdx.x;
        if (i < n)
            body(i);
    });
}

/* Calls use(i, load(i)) for this thread's share of n elements. The loads are issued together. */
template <class Load, class Use>
KERNEL_FUNCTION void each_element(const control &c, int64_t n, Load load, Use use)
{
    await_predecessor();
    each_piece(c, [&](int64_t piece) {
        int64_t first = piece * BLOCK_ELEMENTS + threadIdx.x;
        if (first + (BLOCK_ELEMENTS - BLOCK_THREADS) >= n) {
#pragma unroll 1
            for (int64_t i = first; i < n; i += BLOCK_THREADS)
                use(i, load(i));
            return;
        }
        decltype(load(first)) loaded[ELEMENTS_PER_THREAD];
#pragma unroll
        for (int64_t k = 0; k < ELEMENTS_PER_THREAD; k++)
            loaded[k] = load(first + k * BLOCK_THREADS);
#pragma unroll
        for (int64_t k = 0; k < ELEMENTS_PER_THREAD; k++)
            use(first + k * BLOCK_THREADS, loaded[k]);
    });
}

struct add {
    template <class T>
    __device__ T operator()(T a, T b) const
    {
        return a + b;
    }
};

/* Combines the values of a warp's lanes, in the first of them. */
template <class Combine>
KERNEL_FUNCTION double warp_reduce(double value, Combine combine)
{
    for (int distance = WARP / 2; distance > 0; distance /= 2)
        value = combine(value, __shfl_down_sync(ALL_LANES, value, distance));
    return value;
}

/* Combines each of N values over the block, in thread 0. A barrier must come between two calls. */
template <int THREADS, int N, class Combine>
KERNEL_FUNCTION void block_reduce(double (&values)[N], Combine combine)
{
    __shared__ double of_warp[N][THREADS / WARP];
    for (int k = 0; k < N; k++) {
        values[k] = warp_reduce(values[k], combine);
        if (threadIdx.x % WARP == 0)
            of_warp[k][threadIdx.x / WARP] = values[k];
    }
    __syncthreads();
    for (int k = 0; k < N && threadIdx.x == 0; k++)
        for (int warp = 1; warp < THREADS / WARP; warp++)
            values[k] = combine(values[k], of_warp[k][warp]);
}

/* Publishes thread 0's values, and tells the block whether it is the last to have done so. */
template <int N>
KERNEL_FUNCTION bool arrive(meeting *place, const double (&values)[N])
{
    bool last = false;
    if (threadIdx.x == 0) {
        for (int k = 0; k < N; k++)
            place->partials[k][blockIdx.x] = values[k];
        __threadfence();
        last = atomicInc(&place->arrivals, gridDim.x - 1) == gridDim.x - 1;
        if (last)
            __threadfence();
    }
    return __syncthreads_or(last);
}

/* Combines each of N values over the grid, into c.totals. 0 must be neutral to `combine`. */
template <int THREADS = BLOCK_THREADS, int N, class Combine = add>
KERNEL_FUNCTION void grid_reduce(const control &c, double (&values)[N], Combine combine = {})
{
    block_reduce<THREADS>(values, combine);
    if (gridDim.x > 1) {
        if (!arrive(c.meeting, values))
            return;
        for (int k = 0; k < N; k++)
            values[k] = 0;
#pragma unroll 4
        for (unsigned block = threadIdx.x; block < gridDim.x; block += THREADS)
            for (int k = 0; k < N; k++)
                values[k] = combine(values[k], __ldcg(&c.meeting->partials[k][block]));
        block_reduce<THREADS>(values, combine);
    }
    for (int k = 0; k < N && threadIdx.x == 0; k++)
        c.totals[k] = c.adds ? combine(c.totals[k], values[k]) : values[k];
}

#endif
