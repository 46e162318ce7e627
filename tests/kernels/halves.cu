/* half and bfloat16. The two overload most of their functions, and NAMES_OF the rest. */
#include "facts.h"

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <limits.h>

#define ITEM (blockIdx.x * blockDim.x + threadIdx.x)

using word = unsigned short;

/* clang-format off */
#define NAMES_OF(T, name)                                                                          \
    __device__ void narrow_each_way(float x, T *out)                                               \
    {                                                                                              \
        out[0] = __float2##name##_rn(x);                                                           \
        out[1] = __float2##name##_rz(x);                                                           \
        out[2] = __float2##name##_ru(x);                                                           \
        out[3] = __float2##name##_rd(x);                                                           \
    }                                                                                              \
    __device__ word bits(T x) { return __##name##_as_ushort(x); }
NAMES_OF(__half, half)
NAMES_OF(__nv_bfloat16, bfloat16)
/* clang-format on */

template <class T>
__device__ void widen(const T *in, float *out)
{
    out[ITEM] = in[ITEM];
}

template <class T>
__device__ void narrow(const float *in, T *out)
{
    narrow_each_way(in[ITEM], out + 4 * size_t{ITEM});
}

/* Three operands in, and eight results out. */
template <class T>
__device__ void calculate(const T *in, T *out)
{
    in += 3 * size_t{ITEM};
    out += 8 * size_t{ITEM};
    T a = in[0], b = in[1], c = in[2];
    out[0] = a + b;
    out[1] = a - b;
    out[2] = a * b;
    out[3] = a / b;
    out[4] = __hfma(a, b, c);
    out[5] = hsqrt(a);
    out[6] = __hmax(a, b);
    out[7] = hrint(a);
}

template <class T>
__device__ void scalars(int *tally)
{
    const T one = opaque(1.0F), two = opaque(2), nan = opaque(NAN), zero = opaque(0.0);
    EXPECT(one < two && two >= T(2) && !(nan == one) && nan != one && zero == -zero);
    EXPECT(!__hne(nan, one) && __hneu(nan, one) && __hltu(nan, one) && !__hle(nan, one));
    EXPECT(__hisnan(nan) && __hisinf(-one / zero) == -1 && __hisinf(two) == 0);
    EXPECT(__hmin(nan, one) == one && __hisnan(__hmax_nan(nan, one)));
    EXPECT(bits(__hmin(zero, -zero)) == 0x8000 && bits(__hmax(-zero, zero)) == 0);
    EXPECT(__hadd_sat(one, two) == one && __hsub_sat(one, two) == zero);
    EXPECT(__hmul_sat(nan, one) == zero && __hfma_relu(one, -two, one) == zero);
    EXPECT(int(T(opaque(-2.75F))) == -2 && unsigned(-two) == 0 && int(nan) == 0);
    EXPECT(hfloor(T(-2.5F) * one) == T(-3) && hceil(T(2.5F) * one) == T(3) && __habs(-two) == two);
    EXPECT_NEAR(float(hexp(one)) * float(hlog(two)), 1.8841693853637201, 1e-2);
    EXPECT_NEAR(float(hsin(one)) + float(hrsqrt(two)), 1.5485777659944440, 1e-2);
    T counter = one;
    counter += two;
    counter *= two;
    EXPECT(float(counter++) == 6 && float(counter) == 7);
}

template <class T, class Pair>
__device__ void pairs(int *tally)
{
    static_assert(sizeof(Pair) == 4 && alignof(T) == 2);
    static_assert(alignof(Pair) == 4);
    const Pair a{T(opaque(1)), T(opaque(2))}, b{T(opaque(3)), T(opaque(2))};
    EXPECT(__low2float(a + b) == 4 && __high2float(__hfma2(a, b, b)) == 6);
    EXPECT(__low2float(__lowhigh2highlow(a)) == 2 && __high2float(__h2div(a, b)) == 1);
    EXPECT(__low2float(__hlt2(a, b)) == 1 && __high2float(__hlt2(a, b)) == 0);
    EXPECT(__hble2(a, b) && !__hblt2(a, b) && __heq2_mask(a, b) == 0xffff0000U);
    EXPECT(__low2float(__hcmadd(a, b, a)) == 0 && __high2float(__hcmadd(a, b, a)) == 10);
}

/* One block of 64 threads. */
template <class T, class Pair>
__device__ void together(int *tally)
{
    __shared__ T sums[2];
    __shared__ Pair both;
    unsigned t = threadIdx.x;
    if (t == 0) {
        sums[0] = sums[1] = T(0);
        both = Pair{T(0), T(0)};
    }
    __syncthreads();
    atomicAdd(&sums[t % 2], T(1 + t % 2));
    atomicAdd(&both, Pair{T(1), T(-2)});
    __syncthreads();
    EXPECT(sums[0] == T(32) && sums[1] == T(64) && __high2float(both) == -128);
    EXPECT(bits(__shfl_xor_sync(~0U, T(t), 1)) == bits(T(t ^ 1)));
    EXPECT(__high2float(__shfl_sync(~0U, Pair{T(0), T(t % 32)}, 5)) == 5);
}

/* clang-format off */
#define KERNELS_OF(T, Pair, name)                                                                  \
    __global__ void widen_##name(const T *in, float *out) { widen(in, out); }                      \
    __global__ void narrow_##name(const float *in, T *out) { narrow(in, out); }                    \
    __global__ void calculate_##name(const T *in, T *out) { calculate(in, out); }                  \
    __global__ void scalars_##name(int *tally) { scalars<T>(tally); }                              \
    __global__ void pairs_##name(int *tally) { pairs<T, Pair>(tally); }                            \
    __global__ void together_##name(int *tally) { together<T, Pair>(tally); }
KERNELS_OF(half, half2, half)
KERNELS_OF(nv_bfloat16, nv_bfloat162, bfloat16)
/* clang-format on */

/* Most of these come out wrong if they are rounded to float on the way. */
__global__ void conversions(int *tally)
{
    EXPECT(bits(__double2half(opaque(1 + 0x1p-11 + 0x1p-40))) == 0x3c01);
    EXPECT(bits(__double2bfloat16(opaque(1 + 0x1p-8 + 0x1p-40))) == 0x3f81);
    EXPECT(bits(__int2bfloat16_rn(opaque((1 << 30) + (1 << 22) + 1))) == 0x4e81);
    EXPECT(bits(__ll2bfloat16_ru(opaque((1LL << 62) + 1))) == 0x5e81);
    EXPECT(bits(__ull2bfloat16_rz(opaque(ULLONG_MAX))) == 0x5f7f);
    EXPECT(bits(__int2half_rn(opaque(2049))) == 0x6800 && bits(__int2half_rd(-2049)) == 0xe801);
    EXPECT(bits(__uint2half_rn(opaque(65520U))) == 0x7c00 && bits(__int2half_rz(99999)) == 0x7bff);
    const half x = opaque(-2.5F);
    EXPECT(__half2int_rn(x) == -2 && __half2int_rd(x) == -3 && __half2short_ru(x) == -2);
    EXPECT(__half2short_rz(half(65504.0F)) == SHRT_MAX && __half2uint_rn(x) == 0);
    EXPECT(__bfloat162ll_rz(nv_bfloat16(opaque(-1e30F))) == LLONG_MIN);
    EXPECT(__half22float2(__floats2half2_rn(opaque(1.0F), 2)).y == 2 &&
           __bfloat1622float2(__float2bfloat162_rn(opaque(3.0F))).x == 3);
}
