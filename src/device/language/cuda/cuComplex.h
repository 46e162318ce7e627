/* CUDA's complex numbers. */
#ifndef DEVICE_LANGUAGE_CUDA_CUCOMPLEX_H
#define DEVICE_LANGUAGE_CUDA_CUCOMPLEX_H

#ifndef __CUDACC__
#include "device/language/vectors.hpp"
#endif

#include <math.h>

using cuFloatComplex = float2;
using cuDoubleComplex = double2;
using cuComplex = cuFloatComplex;

namespace ambi_complex
{

/* Both are scaled first, so that the square of b neither overflows nor vanishes. */
template <class Complex>
Complex divide(Complex a, Complex b)
{
    auto scale = 1 / (fabs(b.x) + fabs(b.y));
    a = {a.x * scale, a.y * scale};
    b = {b.x * scale, b.y * scale};
    auto inverse = 1 / (b.x * b.x + b.y * b.y);
    return {(a.x * b.x + a.y * b.y) * inverse, (a.y * b.x - a.x * b.y) * inverse};
}

} // namespace ambi_complex

/* clang-format off */
#define AMBI_COMPLEX(T, Real, f)                                                                   \
    inline T make_##T(Real real, Real imaginary) { return {real, imaginary}; }                     \
    inline Real cuCreal##f(T a) { return a.x; }                                                    \
    inline Real cuCimag##f(T a) { return a.y; }                                                    \
    inline Real cuCabs##f(T a) { return hypot##f(a.x, a.y); }                                      \
    inline T cuConj##f(T a) { return {a.x, -a.y}; }                                                \
    inline T cuCadd##f(T a, T b) { return {a.x + b.x, a.y + b.y}; }                                \
    inline T cuCsub##f(T a, T b) { return {a.x - b.x, a.y - b.y}; }                                \
    inline T cuCmul##f(T a, T b) { return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x}; }        \
    inline T cuCdiv##f(T a, T b) { return ambi_complex::divide(a, b); }                            \
    inline T cuCfma##f(T a, T b, T c)                                                              \
    {                                                                                              \
        return {(a.x * b.x + c.x) - a.y * b.y, (a.x * b.y + c.y) + a.y * b.x};                     \
    }
AMBI_COMPLEX(cuFloatComplex, float, f)
AMBI_COMPLEX(cuDoubleComplex, double, )
#undef AMBI_COMPLEX
/* clang-format on */

inline cuComplex make_cuComplex(float real, float imaginary)
{
    return {real, imaginary};
}

inline cuDoubleComplex cuComplexFloatToDouble(cuFloatComplex a)
{
    return {a.x, a.y};
}

inline cuFloatComplex cuComplexDoubleToFloat(cuDoubleComplex a)
{
    return {static_cast<float>(a.x), static_cast<float>(a.y)};
}

#endif
