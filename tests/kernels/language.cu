/* What the language offers. */
#include "facts.h"

#include <assert.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>

#include <cuComplex.h>
#include <math_constants.h>

#include <cmath>
#include <cstdint>
#include <type_traits>

__global__ void vector_types(int *tally)
{
    static_assert(sizeof(float3) == 12 && alignof(float3) == 4 && alignof(float2) == 8);
    static_assert(alignof(float4) == 16 && alignof(double2) == 16 && alignof(uchar4) == 4);
    static_assert(alignof(short4) == 8 && sizeof(longlong3) == 24 && sizeof(dim3) == 12);
    static_assert(std::is_same<decltype(char2::x), signed char>::value);
    EXPECT(make_float4(1, 2, 3, 4).w == 4 && make_int2(5, 6).y == 6 && make_uchar3(7, 8, 9).z == 9);
    uint3 own = threadIdx;
    dim3 size = blockDim;
    EXPECT(own.x == 0 && size.z == 1 && dim3(7).y == 1 && gridDim.x == 1 && warpSize == 32);
}

__global__ void mathematics(int *tally)
{
    const float half = opaque(0.5F);
    const double third = opaque(1.0) / 3;
    static_assert(std::is_same<decltype(sqrt(half)), float>::value);
    EXPECT_NEAR(std::sin(M_PI * third / 2), 0.5, 1e-15);
    EXPECT_NEAR(expf(half), 1.6487212707001282, 1e-6);
    EXPECT_NEAR(__expf(half) * __logf(half), -1.1428065003150041, 1e-5);
    EXPECT_NEAR(__powf(half, 3) + __fdividef(1, half), 2.125, 1e-5);
    EXPECT_NEAR(rsqrtf(half), M_SQRT2, 1e-6);
    EXPECT_NEAR(rsqrt(third), 1.7320508075688772, 1e-15);
    EXPECT_NEAR(rcbrt(opaque(27.0)), third, 1e-15);
    EXPECT_NEAR(exp10f(opaque(2.0F)), 100, 1e-6);
    EXPECT_NEAR(cospi(third), 0.5, 1e-15);
    EXPECT(sinpi(opaque(1e6)) == 0 && cospif(half) == 0 && sinpif(opaque(2.5F)) == 1);
    EXPECT_NEAR(erfinv(double(half)), 0.4769362762044699, 1e-14);
    EXPECT_NEAR(erfc(erfcinv(opaque(1e-200))), 1e-200, 1e-11);
    EXPECT_NEAR(normcdf(opaque(1.0)), 0.8413447460685429, 1e-14);
    EXPECT_NEAR(normcdfinv(opaque(0.975)), 1.959963984540054, 1e-14);
    EXPECT(isinf(erfinvf(opaque(1.0F))) && isnan(erfinv(opaque(2.0))));
    EXPECT_NEAR(norm3d(opaque(2.0), 3, 6) + rhypotf(opaque(3.0F), 4), 7.2, 1e-7);
    EXPECT_NEAR(erfcx(opaque(1.0)) + erfcx(opaque(10.0)), 0.42758357615580700 + 0.05614099274382259,
                1e-14);
    EXPECT_NEAR(cyl_bessel_i0(opaque(1.0)) * cyl_bessel_i1(opaque(-1.0)),
                1.2660658777520084 * -0.5651591039924850, 1e-14);
    EXPECT(CUDART_PI == M_PI && CUDART_LN2_F == float(M_LN2) && CUDART_INF_F > FLT_MAX);
    float sine = 0;
    float cosine = 0;
    __sincosf(half, &sine, &cosine);
    EXPECT_NEAR(sine / cosine, 0.5463024898437905, 1e-5);
    EXPECT(fmaxf(opaque(NAN), half) == half && fmin(third, double(opaque(NAN))) == third);
    EXPECT(min(opaque(NAN), half) == half && max(opaque(-3), 2) == 2 && min(opaque(-1), 5U) == 5);
    EXPECT(__saturatef(opaque(7.0F)) == 1 && __saturatef(opaque(NAN)) == 0 && abs(opaque(-4)) == 4);
    EXPECT(opaque(1.0F) + FLT_EPSILON > 1 && opaque(FLT_MAX) * 2 == INFINITY && DBL_MIN / 2 > 0);
}

__global__ void bits(int *tally)
{
    const unsigned x = opaque(0x00f00100U);
    EXPECT(__popc(x) == 5 && __popcll(opaque(ULLONG_MAX)) == 64);
    EXPECT(__clz(int(x)) == 8 && __clz(opaque(0)) == 32 && __clzll(opaque(1LL)) == 63);
    EXPECT(__ffs(int(x)) == 9 && __ffs(opaque(0)) == 0 && __ffsll(opaque(LLONG_MIN)) == 64);
    EXPECT(__brev(x) == 0x00800f00U && __brevll(opaque(2ULL)) == 1ULL << 62);
    EXPECT(__mul24(opaque(0x1ffffff), 3) == -3 && __umul24(opaque(0x1000002U), 3) == 6);
    EXPECT(__mulhi(opaque(INT_MIN), 2) == -1 && __umulhi(opaque(UINT_MAX), 4) == 3);
    EXPECT(__umul64hi(opaque(1ULL << 63), 6) == 3 && __mul64hi(opaque(LLONG_MIN), 4) == -2);
    EXPECT(__hadd(opaque(INT_MAX), INT_MAX - 1) == INT_MAX - 1 && __rhadd(opaque(1), 2) == 2);
    EXPECT(__sad(opaque(-2), 5, 1) == 8 && __usad(opaque(2U), 5, 1) == 4);
    EXPECT(__dp4a(opaque(0x01ff0203), 0x04050607, 100) == 132 &&
           __dp4a(opaque(0xff000000U), 0x02000000U, 0U) == 510);
    EXPECT(__byte_perm(opaque(0x33221100U), 0x77665544U, 0x0527) == 0x00552277U);
    EXPECT(__funnelshift_l(opaque(0xf0000000U), 1, 36) == 0x1f &&
           __funnelshift_r(opaque(0x10U), 1, 4) == 0x10000001U);
    EXPECT(__funnelshift_rc(opaque(1U), 7, 40) == 7 && __fns(x, 0, 2) == 20 &&
           __fns(x, 19, -1) == 8 && __fns(x, 24, 1) == UINT_MAX);
}

__global__ void conversions(int *tally)
{
    const float x = opaque(-2.5F);
    EXPECT(__float_as_int(opaque(1.0F)) == 0x3f800000 && __uint_as_float(opaque(0x40000000U)) == 2);
    EXPECT(__double_as_longlong(opaque(2.0)) == 1LL << 62 &&
           __double2hiint(opaque(1.0)) == 0x3ff00000);
    EXPECT(__hiloint2double(opaque(0x3ff00000), 1) == 1 + DBL_EPSILON);
    EXPECT(__float2int_rn(x) == -2 && __float2int_rz(x) == -2 && __float2int_rd(x) == -3 &&
           __float2int_ru(-x) == 3);
    const float no_number = opaque(NAN);
    EXPECT(__float2int_rz(no_number) == 0 && __float2uint_rn(no_number) == 0);
    EXPECT(__double2int_rz(no_number) == INT_MIN && __double2uint_rn(no_number) == 1U << 31);
    EXPECT(__float2ll_rz(no_number) == LLONG_MIN && __double2ull_rd(no_number) == 1ULL << 63);
    EXPECT(__float2uint_rz(x) == 0 && __float2int_rz(opaque(1e30F)) == INT_MAX &&
           __double2ll_rd(opaque(-1e300)) == LLONG_MIN);
    EXPECT(__int2float_rn(opaque(16777217)) == 16777216);
    const float near_one = opaque(1 + 0x1p-13F);
    EXPECT(__fadd_rn(__fmul_rn(near_one, near_one), -(1 + 0x1p-12F)) == 0);
    EXPECT(__fmaf_rn(near_one, near_one, -(1 + 0x1p-12F)) == 0x1p-26F);
}

__global__ void directed_rounding(int *tally)
{
    const float one = opaque(1.0F);
    const float above = 1 + FLT_EPSILON;
    EXPECT(__fadd_ru(one, 1e-20F) == above && __fadd_rz(one, 1e-20F) == 1 && one + 1e-20F == 1);
    EXPECT(__fsub_rd(-one, 1e-20F) == -above && __dadd_ru(one, 1e-99) == 1 + DBL_EPSILON);
    EXPECT(__fdiv_rd(one, 3) == 0x1.555554p-2F && __frcp_ru(3 * one) == 0x1.555556p-2F);
    EXPECT(__fsqrt_rd(2 * one) == 0x1.6a09e6p0F && __fsqrt_ru(2 * one) == 0x1.6a09e8p0F);
    EXPECT(__fmul_rz(opaque(FLT_MAX), 2) == FLT_MAX && __fmaf_ru(one, 1e-20F, 1) == above);
    EXPECT(__int2float_ru(opaque(16777217)) == 16777218 &&
           __ull2double_rz(opaque(ULLONG_MAX)) == 0x1p64 - 2048);
    EXPECT(__double2float_rd(opaque(0.1)) == 0x1.999998p-4F);
}

__global__ void packed_integers(int *tally)
{
    const unsigned a = opaque(0x7f80ff01U);
    const unsigned b = opaque(0x01ff0203U);
    EXPECT(__vadd4(a, b) == 0x807f0104U && __vadd2(a, b) == 0x817f0104U);
    EXPECT(__vaddss4(a, b) == 0x7f800104U && __vaddus4(a, b) == 0x80ffff04U);
    EXPECT(__vsubus4(a, b) == 0x7e00fd00U && __vabsdiffu4(a, b) == 0x7e7ffd02U);
    EXPECT(__vmaxs4(a, b) == 0x7fff0203U && __vminu2(a, b) == 0x01ff0203U);
    EXPECT(__vcmpgts4(a, b) == 0xff000000U && __vsetgtu4(a, b) == 0x01000100U);
    EXPECT(__vabs4(a) == 0x7f800101U && __vabsss4(a) == 0x7f7f0101U);
    EXPECT(__vavgu4(a, b) == 0x40c08102U && __vsadu4(a, b) == 126 + 127 + 253 + 2);
    EXPECT(__dp2a_lo(opaque(0x0002ffff), 0x01ff0203, 10) == 11 &&
           __dp2a_hi(opaque(0x0002ffff), 0x01ff0203, 10) == 13);
}

#if defined(AMBI_ON_HOST) || __CUDA_ARCH__ >= 800
/* One warp. */
__global__ void warp_reductions(int *tally)
{
    int lane = int(threadIdx.x);
    EXPECT(__reduce_add_sync(~0U, lane - 20) == -144 && __reduce_min_sync(~0U, 5 - lane) == -26);
    EXPECT(__reduce_max_sync(~0U, unsigned(5 - lane)) == UINT_MAX);
    if (lane % 5 == 1)
        EXPECT(__reduce_or_sync(0x84210842U, 1U << lane) == 0x84210842U);
}
#endif

#ifdef AMBI_ON_HOST
/* One warp. Old books have these, and no GPU since sm_70 does. */
__global__ void unmasked_warps(int *tally)
{
    int lane = int(threadIdx.x);
    EXPECT(__shfl(lane, 3) == 3 && __shfl_xor(lane + 0.5, 1) == (lane ^ 1) + 0.5);
    if (lane < 8)
        EXPECT(__ballot(1) == 0xff && __all(lane < 8) && __shfl_up(lane, 1, 4) / 4 == lane / 4);
}
#endif

__global__ void complex_numbers(int *tally)
{
    cuDoubleComplex a = make_cuDoubleComplex(opaque(3.0), 4);
    cuDoubleComplex product = cuCmul(a, make_cuDoubleComplex(1, -2));
    EXPECT(cuCreal(product) == 11 && cuCimag(product) == -2 && cuCimag(cuConj(a)) == -4);
    EXPECT_NEAR(cuCabs(a), 5, 1e-15);
    EXPECT_NEAR(cuCdiv(product, a).y, -2, 1e-15);
    cuComplex huge = make_cuComplex(opaque(3e30F), 4e30F);
    EXPECT_NEAR(cuCdivf(huge, huge).x, 1, 1e-6);
    EXPECT(cuCfmaf(cuComplexDoubleToFloat(a), {0, 1}, {1, 1}).x == -3);
}

/* One block of 64 threads. */
__global__ void warps(int *tally)
{
    unsigned lane = threadIdx.x % 32;
    EXPECT(__match_any_sync(~0U, lane % 4) == 0x11111111U << lane % 4);
    int all_agree = -1;
    EXPECT(__match_all_sync(~0U, threadIdx.x / 32, &all_agree) == ~0U && all_agree == 1);
    EXPECT(__match_all_sync(~0U, lane == 9, &all_agree) == 0 && all_agree == 0);
    EXPECT(__shfl_xor_sync(~0U, 1LL << lane << 8, 1) == 1LL << (lane ^ 1) << 8);
    EXPECT(__uni_sync(~0U, lane < 40) && !__uni_sync(~0U, lane < 4));
    int ticket; /* one lane sets it */
    if (lane == 0)
        ticket = atomicAdd(&tally[0], 1);
    __shfl_sync(~0U, ticket, 0); // NOLINT(clang-analyzer-core.CallAndMessage)
}

/* One block of 64 threads. */
__global__ void atomics(int *tally)
{
    __shared__ float single;
    __shared__ alignas(16) double wide;
    __shared__ unsigned long long large;
    __shared__ unsigned ring, mask;
    if (threadIdx.x == 0) {
        single = 0;
        wide = 0;
        large = 0;
        ring = 0;
        mask = ~0U;
    }
    __syncthreads();
    atomicAdd(&single, 0.25F);
    atomicAdd_block(&wide, 1e10);
    atomicMax(&large, 1ULL << threadIdx.x);
    atomicDec(&ring, 9);
    atomicAnd(&mask, ~(1U << threadIdx.x % 16));
    __syncthreads();
    if (threadIdx.x == 0)
        EXPECT(single == 16 && wide == 64e10 && large == 1ULL << 63 && ring == 6 &&
               mask == 0xffff0000U && atomicExch(&single, 1.0F) == 16);
}

extern __shared__ float everywhere[];

__device__ float from_a_function(unsigned i)
{
    extern __shared__ __align__(16) unsigned char bytes[];
    return reinterpret_cast<float *>(bytes)[i];
}

template <class T>
__device__ T through_a_barrier(T own)
{
    static __shared__ T all[64];
    all[threadIdx.x] = own;
    __syncthreads();
    return all[63 - threadIdx.x];
}

/* Blocks of 64 threads, with 256 dynamic bytes. */
__global__ void shared_memory(int *tally)
{
    extern volatile __shared__ float here[];
    unsigned t = threadIdx.x;
    here[t] = float(t + blockIdx.x);
    __syncthreads();
    EXPECT(everywhere[63 - t] == float(63 - t + blockIdx.x) &&
           from_a_function(t ^ 1) == float((t ^ 1) + blockIdx.x));
    EXPECT(through_a_barrier(t) == 63 - t && through_a_barrier(t + 0.5) == 63.5 - t);
}

__device__ __noinline__ int fibonacci(int n)
{
    return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

__global__ void recursion(int *tally)
{
    EXPECT(fibonacci(opaque(7)) == 13);
}

/* Each thread has its own 8 KiB, across a barrier. */
__global__ void local_memory(int *tally)
{
    volatile int own[2048];
    for (int i = 0; i < 2048; i++)
        own[i] = int(threadIdx.x) + i;
    __syncthreads();
    assert(own[0] == int(threadIdx.x));
    EXPECT(own[opaque(2047)] == int(threadIdx.x) + 2047);
}

/* A loop over threads that the host's compiler vectorises, with its own mathematical library. */
__global__ void elementwise(int n, const float *x, float *y)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        y[i] = expf(x[i]) + fmaxf(logf(x[i]), 0);
}

/* More blocks than the host's quick loop takes. */
__global__ void last_block(unsigned *out)
{
    if (blockIdx.x == gridDim.x - 1)
        *out = blockIdx.x;
}
