/* The C library's mathematics, and what CUDA adds to it. */
#ifndef DEVICE_LANGUAGE_MATH_HPP
#define DEVICE_LANGUAGE_MATH_HPP

#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>

#include <type_traits>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-redundant-declaration)

/* These let GCC vectorise a loop over threads: glibc's libmvec has the first group, to within 4
 * units in the last place, and the second would otherwise be calls. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
extern "C" {
#define AMBI_IN_LIBMVEC __attribute__((simd("notinbranch")))
AMBI_IN_LIBMVEC float expf(float) noexcept, logf(float) noexcept, powf(float, float) noexcept;
AMBI_IN_LIBMVEC float sinf(float) noexcept, cosf(float) noexcept;
AMBI_IN_LIBMVEC double exp(double) noexcept, log(double) noexcept, pow(double, double) noexcept;
AMBI_IN_LIBMVEC double sin(double) noexcept, cos(double) noexcept;
#undef AMBI_IN_LIBMVEC

#define AMBI_INLINED(T, name, beats)                                                               \
    extern inline __attribute__((gnu_inline, always_inline)) T name(T a, T b) noexcept             \
    {                                                                                              \
        return ((b beats a) | (a != a)) ? b : a;                                                   \
    }
AMBI_INLINED(float, fminf, <)
AMBI_INLINED(float, fmaxf, >)
AMBI_INLINED(double, fmin, <)
AMBI_INLINED(double, fmax, >)
#undef AMBI_INLINED
}
#endif

/* Of numbers of any two types. As in fmin, a NaN loses. */
template <class Left, class Right,
          class = std::enable_if_t<!std::is_class<Left>::value && !std::is_class<Right>::value>>
constexpr auto min(Left a, Right b) -> decltype(a + b)
{
    decltype(a + b) x = a, y = b;
    return ((y < x) | (x != x)) ? y : x; // NOLINT(misc-redundant-expression)
}

template <class Left, class Right,
          class = std::enable_if_t<!std::is_class<Left>::value && !std::is_class<Right>::value>>
constexpr auto max(Left a, Right b) -> decltype(a + b)
{
    decltype(a + b) x = a, y = b;
    return ((y > x) | (x != x)) ? y : x; // NOLINT(misc-redundant-expression)
}
#define umin min<unsigned, unsigned>
#define umax max<unsigned, unsigned>
#define llmin min<long long, long long>
#define llmax max<long long, long long>
#define ullmin min<unsigned long long, unsigned long long>
#define ullmax max<unsigned long long, unsigned long long>

#if !defined(__GLIBC__) || __GLIBC__ * 100 + __GLIBC_MINOR__ < 242 /* which has its own */
inline float rsqrtf(float x)
{
    return 1 / sqrtf(x);
}

inline double rsqrt(double x)
{
    return 1 / sqrt(x);
}
#endif

inline float rsqrt(float x)
{
    return rsqrtf(x);
}

inline float fdividef(float a, float b)
{
    return a / b;
}

inline double fdivide(double a, double b)
{
    return a / b;
}

namespace ambi_engine
{

/* The argument is reduced exactly, to where the sine is best known. */
inline double sinpi(double x)
{
    double r = remainder(x, 2);
    return sin(M_PI * (fabs(r) > 0.5 ? copysign(1, r) - r : r));
}

inline double cospi(double x)
{
    double r = fabs(remainder(x, 2));
    return r < 0.25 ? cos(M_PI * r) : sin(M_PI * (0.5 - r));
}

/* Newton's method from 0, on erf near it and on the logarithm of erfc in the tail. `tail` is
 * 1 - |x|, which the caller knows more exactly. */
inline double invert_erf(double x, double tail)
{
    enum { AMBI_STEPS = 12 };
    if (!(tail > 0))
        return tail == 0 ? copysign(INFINITY, x) : NAN;
    double y = tail < 0.5 ? sqrt(-log(tail)) - 0.2 : 0;
    for (int i = 0; i < AMBI_STEPS; i++) {
        double slope = M_2_SQRTPI * exp(-y * y);
        y += tail < 0.5 ? log(erfc(y) / tail) * erfc(y) / slope : (fabs(x) - erf(y)) / slope;
    }
    return copysign(y, x);
}

inline double erfcinv(double x)
{
    return invert_erf(1 - x, x < 1 ? x : 2 - x);
}

/* exp(x^2) erfc(x). In the tail, where erfc vanishes, by Laplace's continued fraction. */
inline double erfcx(double x)
{
    enum { AMBI_TERMS = 16 };
    constexpr double tail = 8;
    if (!(x >= tail))
        return exp(x * x) * erfc(x);
    double fraction = x;
    for (int k = AMBI_TERMS; k > 0; k--)
        fraction = x + 0.5 * k / fraction;
    return M_2_SQRTPI / 2 / fraction;
}

/* The modified Bessel function of order 0 or 1, by its series, whose terms all have one sign. */
inline double bessel_i(int order, double x)
{
    double term = order == 0 ? 1 : x / 2;
    double sum = term;
    for (int k = 1; fabs(term) > DBL_EPSILON / 4 * fabs(sum); k++)
        sum += term *= x * x / (4.0 * k * (k + order));
    return x == x ? sum : x;
}

} // namespace ambi_engine

/* A function in double precision, and its two spellings in single. */
#define AMBI_FUNCTION(name, result)                                                                \
    inline double name(double x)                                                                   \
    {                                                                                              \
        return result;                                                                             \
    }                                                                                              \
    inline float name##f(float x)                                                                  \
    {                                                                                              \
        return static_cast<float>(name(double{x}));                                                \
    }                                                                                              \
    inline float name(float x)                                                                     \
    {                                                                                              \
        return name##f(x);                                                                         \
    }
AMBI_FUNCTION(rcbrt, 1 / cbrt(x))
AMBI_FUNCTION(erfinv, ambi_engine::invert_erf(x, 1 - fabs(x)))
AMBI_FUNCTION(erfcinv, ambi_engine::erfcinv(x))
AMBI_FUNCTION(erfcx, ambi_engine::erfcx(x))
AMBI_FUNCTION(cyl_bessel_i0, ambi_engine::bessel_i(0, x))
AMBI_FUNCTION(cyl_bessel_i1, ambi_engine::bessel_i(1, x))
AMBI_FUNCTION(normcdf, erfc(-x *M_SQRT1_2) / 2)
AMBI_FUNCTION(normcdfinv, -M_SQRT2 *ambi_engine::erfcinv(2 * x))
#if !defined(__GLIBC__) || __GLIBC__ * 100 + __GLIBC_MINOR__ < 241 /* likewise */
AMBI_FUNCTION(sinpi, ambi_engine::sinpi(x))
AMBI_FUNCTION(cospi, ambi_engine::cospi(x))
#endif
#undef AMBI_FUNCTION

template <class T>
void sincospi(double x, T *sine, T *cosine)
{
    *sine = static_cast<T>(sinpi(x));
    *cosine = static_cast<T>(cospi(x));
}
#define sincospif sincospi

inline void sincos(float x, float *sine, float *cosine)
{
    sincosf(x, sine, cosine);
}

inline double norm3d(double x, double y, double z)
{
    return hypot(hypot(x, y), z);
}

inline double norm4d(double x, double y, double z, double w)
{
    return hypot(hypot(x, y), hypot(z, w));
}

inline float normf(int count, const float *x)
{
    double squares = 0;
    for (int i = 0; i < count; i++)
        squares += double{x[i]} * x[i];
    return static_cast<float>(sqrt(squares));
}

inline float rnormf(int count, const float *x)
{
    return 1 / normf(count, x);
}
#define norm3df(x, y, z) static_cast<float>(norm3d(x, y, z))
#define norm4df(x, y, z, w) static_cast<float>(norm4d(x, y, z, w))
#define rnorm3d(x, y, z) (1 / norm3d(x, y, z))
#define rnorm3df(x, y, z) (1 / norm3df(x, y, z))
#define rnorm4d(x, y, z, w) (1 / norm4d(x, y, z, w))
#define rnorm4df(x, y, z, w) (1 / norm4df(x, y, z, w))
#define rhypot(x, y) (1 / hypot(x, y))
#define rhypotf(x, y) (1 / hypotf(x, y))

/* The GPU's quick approximations. glibc declares some of these names, so they are macros. */
#define __expf expf
#define __exp10f exp10f
#define __logf logf
#define __log2f log2f
#define __log10f log10f
#define __powf powf
#define __sinf sinf
#define __cosf cosf
#define __tanf tanf
#define __tanhf tanhf
#define __sincosf sincosf
#define __fdividef fdividef

inline float __saturatef(float x)
{
    return x > 0 ? (x < 1 ? x : 1) : 0;
}

// NOLINTEND(bugprone-reserved-identifier, readability-redundant-declaration)

#endif
