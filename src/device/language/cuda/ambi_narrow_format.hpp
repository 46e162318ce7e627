/* Rounding to and from the 16-bit formats. There are no branches, so that loops vectorise. */
#ifndef DEVICE_LANGUAGE_CUDA_AMBI_NARROW_FORMAT_HPP
#define DEVICE_LANGUAGE_CUDA_AMBI_NARROW_FORMAT_HPP

#ifndef __CUDACC__
#include "device/language/vectors.hpp"
#endif

#include <math.h>
#include <stdint.h>

#include <limits>
#include <type_traits>

// NOLINTBEGIN(bugprone-reserved-identifier): these are CUDA's names
struct __half;
struct __nv_bfloat16;
// NOLINTEND(bugprone-reserved-identifier)

namespace ambi_narrow
{

enum rounding { AMBI_NEAREST, AMBI_TO_ZERO, AMBI_UP, AMBI_DOWN };

enum : uint32_t {
    AMBI_SIGN = 0x8000,
    AMBI_MAGNITUDE = 0x7fff,
    AMBI_NOT_A_NUMBER = 0x7fff, /* the only one that a GPU makes */
    AMBI_FLOAT_FRACTION_BITS = 23,
    AMBI_FLOAT_MAGNITUDE = 0x7fffffff,
    AMBI_FLOAT_INFINITY = 0x7f800000,
};

template <class To, class From>
To same_bits(From value)
{
    To result;
    __builtin_memcpy(static_cast<void *>(&result), &value, sizeof result);
    return result;
}

/* Rounding to odd truncates, and sets the last bit if that lost anything. A second rounding, to at
 * least two bits fewer, is then as good as one. `rounded` is next to the exact value. */
template <class Real>
Real to_odd(Real rounded, bool is_inexact, bool is_too_large)
{
    using word = std::conditional_t<sizeof(Real) == sizeof(uint32_t), uint32_t, uint64_t>;
    return same_bits<Real>((same_bits<word>(rounded) - is_too_large) | is_inexact);
}

inline float odd_float(double x)
{
    float rounded = static_cast<float>(x);
    return to_odd(rounded, rounded != x, fabs(double{rounded}) > fabs(x));
}

template <class Integer>
float odd_float_of_integer(Integer x)
{
    if constexpr (sizeof x < sizeof(uint64_t))
        return odd_float(static_cast<double>(x));
    constexpr uint64_t lost = 0x7ff; /* what a double may have no room for */
    uint64_t size = x > 0 ? static_cast<uint64_t>(x) : -static_cast<uint64_t>(x);
    size = size >> 53 != 0 ? (size | ((size & lost) + lost)) & ~lost : size;
    return odd_float(x > 0 || x == 0 ? static_cast<double>(size) : -static_cast<double>(size));
}

/* a b + c, of floats with at most 11 bits. The product is exact, and Knuth's two-sum gives the
 * error of the sum. Vectorising this would add a sixth of a second to each kernel's compile. */
__attribute__((noinline, const)) inline float odd_fma(double a, double b, double c)
{
    double product = a * b;
    double sum = product + c;
    double share = sum - product;
    double error = (product - (sum - share)) + (c - share);
    bool is_inexact = fabs(error) > 0;
    return odd_float(to_odd(sum, is_inexact, is_inexact & ((error < 0) != (sum < 0))));
}

/* As a GPU converts a whole number: it saturates, and a NaN is 0, or in 64 bits 2^63. */
template <class Integer>
Integer saturate(float whole)
{
    using range = std::numeric_limits<Integer>;
    if (whole >= static_cast<float>((range::max)()))
        return (range::max)();
    if (whole <= static_cast<float>((range::min)()))
        return (range::min)();
    return whole == whole ? static_cast<Integer>(whole) : static_cast<Integer>(uint64_t{1} << 63);
}

/* Into [0, 1], with a NaN as 0. */
inline float clamp(float x)
{
    return x > 0 ? (x < 1 ? x : 1) : 0;
}

/* A NaN loses, and -0 is less than +0. */
inline float larger(float a, float b)
{
    return ((b > a) | (a != a) | ((a == b) & (same_bits<int32_t>(a) < 0))) ? b : a;
}

template <uint32_t fraction_bits>
struct format {
    static constexpr uint32_t infinity = AMBI_MAGNITUDE >> fraction_bits << fraction_bits;
    static constexpr uint32_t dropped_bits = AMBI_FLOAT_FRACTION_BITS - fraction_bits;
    static constexpr uint32_t bias = infinity >> (fraction_bits + 1);
    static constexpr uint32_t least_exponent = 128 - bias; /* of a normal number, as a float's */

    static float widen(uint32_t bits)
    {
        if constexpr (least_exponent == 1) {
            return same_bits<float>(bits << dropped_bits);
        } else {
            constexpr float least = 1.0F / (1 << (bias + fraction_bits - 1));
            uint32_t size = bits & AMBI_MAGNITUDE;
            float small = static_cast<float>(static_cast<int>(size)) * least;
            uint32_t wide =
                (size << dropped_bits) + ((least_exponent - 1) << AMBI_FLOAT_FRACTION_BITS);
            wide = size >> fraction_bits == 0 ? same_bits<uint32_t>(small) : wide;
            wide = (size == infinity ? AMBI_FLOAT_INFINITY : wide) | (bits & AMBI_SIGN) << 16;
            return same_bits<float>(size > infinity ? AMBI_FLOAT_MAGNITUDE : wide);
        }
    }

    /* A carry out of the fraction raises the exponent, which is what rounding needs. */
    static unsigned short narrow(float x, rounding mode = AMBI_NEAREST)
    {
        constexpr uint32_t all_and_more = AMBI_FLOAT_FRACTION_BITS + 2;
        uint32_t sign = same_bits<uint32_t>(x) >> 16 & AMBI_SIGN;
        uint32_t size = same_bits<uint32_t>(x) & AMBI_FLOAT_MAGNITUDE;
        uint32_t exponent = size >> AMBI_FLOAT_FRACTION_BITS;
        exponent = exponent < 1 ? 1 : exponent < least_exponent ? exponent : least_exponent;
        uint32_t digits = size - ((exponent - 1) << AMBI_FLOAT_FRACTION_BITS);
        uint32_t shift = dropped_bits + least_exponent - exponent;
        shift = shift < all_and_more ? shift : all_and_more;

        uint32_t all_dropped = (1U << shift) - 1;
        bool is_away = mode == (sign != 0 ? AMBI_DOWN : AMBI_UP);
        uint32_t nudge = mode == AMBI_NEAREST ? all_dropped / 2 + (digits >> shift & 1)
                         : is_away            ? all_dropped
                                              : 0;
        uint32_t bits = (digits + nudge) >> shift;
        uint32_t most =
            infinity - (mode != AMBI_NEAREST && !is_away && size != AMBI_FLOAT_INFINITY);
        bits = (bits < most ? bits : most) | sign;
        return static_cast<unsigned short>(size > AMBI_FLOAT_INFINITY ? AMBI_NOT_A_NUMBER : bits);
    }
};

} // namespace ambi_narrow

#endif
