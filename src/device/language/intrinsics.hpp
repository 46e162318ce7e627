/* CUDA's intrinsics for bits, conversions and rounded arithmetic. */
#ifndef DEVICE_LANGUAGE_INTRINSICS_HPP
#define DEVICE_LANGUAGE_INTRINSICS_HPP

#include "device/language/vectors.hpp"

#include <fenv.h>
#include <math.h>
#include <stdint.h>
#include <string.h>
#include <time.h>

#include <limits>

// NOLINTBEGIN(bugprone-reserved-identifier): these are CUDA's names

namespace ambi_engine
{

using i64 = long long;
using u64 = unsigned long long;

template <class To, class From>
To same_bits(From value)
{
    To result;
    memcpy(&result, &value, sizeof result);
    return result;
}

/* A whole number as an integer. As on the GPU, one out of range saturates; and NaN gives 0 if both
 * types have 32 bits, and otherwise the highest bit alone. */
template <class To, class Real>
To saturate(Real value)
{
    using range = std::numeric_limits<To>;
    if (value >= static_cast<double>(range::max()))
        return range::max();
    if (value <= static_cast<double>(range::min()))
        return range::min();
    if (value == value)
        return static_cast<To>(value);
    return sizeof(To) + sizeof(Real) > 8 ? static_cast<To>(1ULL << (8 * sizeof(To) - 1)) : 0;
}

/* The value, rounded now: it is never fused into the next operation. */
template <class T>
T rounded(T value)
{
    volatile T stored = value;
    return stored;
}

/* A mode of rounding, for as long as this lives. Only volatile accesses are sure to stay within
 * that time, so operands and results go through `rounded`. */
struct rounding {
    int earlier = fegetround();

    explicit rounding(int mode)
    {
        fesetround(mode);
    }

    ~rounding()
    {
        fesetround(earlier);
    }
};

inline u64 reverse_bits(u64 x)
{
    x = (x >> 1 & 0x5555555555555555U) | (x & 0x5555555555555555U) << 1;
    x = (x >> 2 & 0x3333333333333333U) | (x & 0x3333333333333333U) << 2;
    x = (x >> 4 & 0x0f0f0f0f0f0f0f0fU) | (x & 0x0f0f0f0f0f0f0f0fU) << 4;
    return __builtin_bswap64(x);
}

inline u64 join(unsigned high, unsigned low)
{
    return u64{high} << 32 | low;
}

inline int low_24_bits(int x)
{
    return ((x & 0xffffff) ^ 0x800000) - 0x800000;
}

__extension__ using i128 = __int128;
__extension__ using u128 = unsigned __int128;

/* clang-format off */
#define AMBI_IS(T, signature, result) inline T signature { return static_cast<T>(result); }

namespace intrinsics
{

AMBI_IS(int, __popc(unsigned x), __builtin_popcount(x))
AMBI_IS(int, __popcll(u64 x), __builtin_popcountll(x))
AMBI_IS(int, __clz(int x), x != 0 ? __builtin_clz(x) : 32)
AMBI_IS(int, __clzll(i64 x), x != 0 ? __builtin_clzll(x) : 64)
AMBI_IS(int, __ffs(int x), __builtin_ffs(x))
AMBI_IS(int, __ffsll(i64 x), __builtin_ffsll(x))
AMBI_IS(unsigned, __brev(unsigned x), reverse_bits(x) >> 32)
AMBI_IS(u64, __brevll(u64 x), reverse_bits(x))
AMBI_IS(int, __mul24(int a, int b), i64{low_24_bits(a)} * low_24_bits(b))
AMBI_IS(unsigned, __umul24(unsigned a, unsigned b), (a & 0xffffff) * (b & 0xffffff))
AMBI_IS(int, __mulhi(int a, int b), i64{a} * b >> 32)
AMBI_IS(unsigned, __umulhi(unsigned a, unsigned b), u64{a} * b >> 32)
AMBI_IS(i64, __mul64hi(i64 a, i64 b), i128{a} * b >> 64)
AMBI_IS(u64, __umul64hi(u64 a, u64 b), u128{a} * b >> 64)
AMBI_IS(int, __hadd(int a, int b), (i64{a} + b) >> 1)
AMBI_IS(int, __rhadd(int a, int b), (i64{a} + b + 1) >> 1)
AMBI_IS(unsigned, __uhadd(unsigned a, unsigned b), (u64{a} + b) >> 1)
AMBI_IS(unsigned, __urhadd(unsigned a, unsigned b), (u64{a} + b + 1) >> 1)
AMBI_IS(unsigned, __sad(int a, int b, unsigned c), __builtin_llabs(i64{a} - b) + c)
AMBI_IS(unsigned, __usad(unsigned a, unsigned b, unsigned c), (a > b ? a - b : b - a) + c)
AMBI_IS(unsigned, __funnelshift_l(unsigned low, unsigned high, unsigned by),
        join(high, low) << by % 32 >> 32)
AMBI_IS(unsigned, __funnelshift_r(unsigned low, unsigned high, unsigned by),
        join(high, low) >> by % 32)
AMBI_IS(unsigned, __funnelshift_lc(unsigned low, unsigned high, unsigned by),
        join(high, low) << (by < 32 ? by : 32) >> 32)
AMBI_IS(unsigned, __funnelshift_rc(unsigned low, unsigned high, unsigned by),
        join(high, low) >> (by < 32 ? by : 32))

/* The place of the nth set bit from `base`, upwards or downwards; with n = 0, of that bit alone. */
inline unsigned __fns(unsigned mask, unsigned base, int n)
{
    if (n == 0)
        return mask >> base & 1 ? base : ~0U;
    for (int step = n > 0 ? 1 : -1; base < 32; base += step)
        if ((mask >> base & 1) != 0 && (n -= step) == 0)
            return base;
    return ~0U;
}

inline unsigned __byte_perm(unsigned low, unsigned high, unsigned selectors)
{
    unsigned result = 0;
    for (unsigned i = 0; i < 4; i++)
        result |= (join(high, low) >> 8 * (selectors >> 4 * i & 7) & 0xff) << 8 * i;
    return result;
}

inline int __dp4a(int a, int b, int sum)
{
    for (int shift = 0; shift < 32; shift += 8)
        sum += static_cast<int8_t>(a >> shift) * static_cast<int8_t>(b >> shift);
    return sum;
}

inline unsigned __dp4a(unsigned a, unsigned b, unsigned sum)
{
    for (int shift = 0; shift < 32; shift += 8)
        sum += (a >> shift & 0xff) * (b >> shift & 0xff);
    return sum;
}

#define AMBI_DOT_PRODUCTS(T, Short, Byte, Shorts, Bytes)                                           \
    AMBI_IS(T, __dp4a(Bytes a, Bytes b, T sum), __dp4a(same_bits<T>(a), same_bits<T>(b), sum))     \
    AMBI_IS(T, __dp2a_lo(T a, T b, T sum), sum + Short(a) * Byte(b) + Short(a >> 16) * Byte(b >> 8)) \
    AMBI_IS(T, __dp2a_hi(T a, T b, T sum), __dp2a_lo(a, b >> 16, sum))                             \
    AMBI_IS(T, __dp2a_lo(Shorts a, Bytes b, T sum), sum + a.x * b.x + a.y * b.y)                   \
    AMBI_IS(T, __dp2a_hi(Shorts a, Bytes b, T sum), sum + a.x * b.z + a.y * b.w)
AMBI_DOT_PRODUCTS(int, int16_t, int8_t, short2, char4)
AMBI_DOT_PRODUCTS(unsigned, uint16_t, uint8_t, ushort2, uchar4)
#undef AMBI_DOT_PRODUCTS

AMBI_IS(int, __float_as_int(float x), same_bits<int>(x))
AMBI_IS(unsigned, __float_as_uint(float x), same_bits<unsigned>(x))
AMBI_IS(float, __int_as_float(int x), same_bits<float>(x))
AMBI_IS(float, __uint_as_float(unsigned x), same_bits<float>(x))
AMBI_IS(i64, __double_as_longlong(double x), same_bits<i64>(x))
AMBI_IS(double, __longlong_as_double(i64 x), same_bits<double>(x))
AMBI_IS(int, __double2hiint(double x), same_bits<u64>(x) >> 32)
AMBI_IS(int, __double2loint(double x), same_bits<u64>(x))
AMBI_IS(double, __hiloint2double(int high, int low), same_bits<double>(join(high, low)))

/* The three modes other than to nearest. */
#define AMBI_DIRECTED(T, name, parameters, result)                                                 \
    AMBI_IS(T, name##_rz parameters, (rounding(FE_TOWARDZERO), rounded<T>(result)))                \
    AMBI_IS(T, name##_ru parameters, (rounding(FE_UPWARD), rounded<T>(result)))                    \
    AMBI_IS(T, name##_rd parameters, (rounding(FE_DOWNWARD), rounded<T>(result)))

#define AMBI_CONVERSIONS(Real, word, Integer)                                                      \
    AMBI_IS(Integer, __##Real##2##word##_rn(Real x), saturate<Integer>(Real(rint(x))))                   \
    AMBI_IS(Integer, __##Real##2##word##_rz(Real x), saturate<Integer>(Real(trunc(x))))                  \
    AMBI_IS(Integer, __##Real##2##word##_ru(Real x), saturate<Integer>(Real(ceil(x))))                   \
    AMBI_IS(Integer, __##Real##2##word##_rd(Real x), saturate<Integer>(Real(floor(x))))                  \
    AMBI_IS(Real, __##word##2##Real##_rn(Integer x), x)                                            \
    AMBI_DIRECTED(Real, __##word##2##Real, (Integer x), static_cast<Real>(rounded(x)))

#define AMBI_OPERATIONS(Real, letter)                                                              \
    AMBI_CONVERSIONS(Real, int, int)                                                               \
    AMBI_CONVERSIONS(Real, uint, unsigned)                                                         \
    AMBI_CONVERSIONS(Real, ll, i64)                                                                \
    AMBI_CONVERSIONS(Real, ull, u64)                                                               \
    AMBI_IS(Real, __##letter##add_rn(Real a, Real b), rounded(a) + rounded(b))                     \
    AMBI_IS(Real, __##letter##sub_rn(Real a, Real b), rounded(a) - rounded(b))                     \
    AMBI_IS(Real, __##letter##mul_rn(Real a, Real b), rounded(a * b))                              \
    AMBI_IS(Real, __##letter##div_rn(Real a, Real b), a / b)                                       \
    AMBI_IS(Real, __##letter##rcp_rn(Real x), 1 / x)                                               \
    AMBI_IS(Real, __##letter##sqrt_rn(Real x), sqrt(x))                                         \
    AMBI_DIRECTED(Real, __##letter##add, (Real a, Real b), rounded(a) + rounded(b))                \
    AMBI_DIRECTED(Real, __##letter##sub, (Real a, Real b), rounded(a) - rounded(b))                \
    AMBI_DIRECTED(Real, __##letter##mul, (Real a, Real b), rounded(a) * rounded(b))                \
    AMBI_DIRECTED(Real, __##letter##div, (Real a, Real b), rounded(a) / rounded(b))                \
    AMBI_DIRECTED(Real, __##letter##rcp, (Real x), 1 / rounded(x))                                 \
    AMBI_DIRECTED(Real, __##letter##sqrt, (Real x), sqrt(rounded(x)))

AMBI_OPERATIONS(float, f)
AMBI_OPERATIONS(double, d)
AMBI_IS(float, __double2float_rn(double x), x)
AMBI_IS(float, __frsqrt_rn(float x), 1 / sqrt(double{x}))
AMBI_IS(float, __fmaf_rn(float a, float b, float c), fmaf(a, b, c))
AMBI_IS(double, __fma_rn(double a, double b, double c), fma(a, b, c))
AMBI_DIRECTED(float, __double2float, (double x), static_cast<float>(rounded(x)))
AMBI_DIRECTED(float, __fmaf, (float a, float b, float c), fmaf(rounded(a), b, c))
AMBI_DIRECTED(double, __fma, (double a, double b, double c), fma(rounded(a), b, c))

#undef AMBI_OPERATIONS
#undef AMBI_CONVERSIONS
#undef AMBI_DIRECTED
#undef AMBI_IS
/* clang-format on */

/* The clock ticks in nanoseconds, and each reading skips a microsecond. Threads that spin on it do
 * so one after another, and would otherwise take as long as all their waits together. */
AMBI_STATE i64 skipped_ticks;

inline i64 clock64()
{
    skipped_ticks += 1000;
    timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec + skipped_ticks;
}

inline void __nanosleep(unsigned)
{
}

} // namespace intrinsics
} // namespace ambi_engine

using namespace ambi_engine::intrinsics;

// NOLINTEND(bugprone-reserved-identifier)

#endif
