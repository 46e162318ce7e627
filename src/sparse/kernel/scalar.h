/* The scalar type of this compilation. Each kernel is ordinary C or CUDA C on `scalar` and `real`,
 * and is built four times, with SCALAR_BITS and SCALAR_IS_COMPLEX set. */
#ifndef SPARSE_KERNEL_SCALAR_H
#define SPARSE_KERNEL_SCALAR_H

#include "sparse/kernel/arguments.h"

#include <math.h>

#ifdef __cplusplus
#define KERNEL_FUNCTION static __device__ __forceinline__
#else
#define KERNEL_FUNCTION static inline __attribute__((always_inline))
#endif

#if SCALAR_BITS == 32
#define REAL float
#define REAL_PARTS f32
#define REAL_EPSILON 0x1p-23
#else
#define REAL double
#define REAL_PARTS f64
#define REAL_EPSILON 0x1p-52
#endif

typedef REAL real;

#if !SCALAR_IS_COMPLEX
typedef real scalar;
#define SCALAR_MAKE(re, im) (re)
#define SCALAR_RE(z) (z)
#define SCALAR_IM(z) ((real)0)
#elif defined(__cplusplus)
#include "sparse/kernel/complex.cuh"
#define SCALAR_MAKE(re, im) (scalar{re, im})
#define SCALAR_RE(z) ((z).re)
#define SCALAR_IM(z) ((z).im)
#else
typedef REAL _Complex scalar;
#define SCALAR_MAKE(re, im) __builtin_complex((real)(re), (real)(im))
#define SCALAR_RE(z) __real__(z)
#define SCALAR_IM(z) __imag__(z)
#endif

#define SCALAR_ZERO SCALAR_MAKE((real)0, (real)0)
#define SCALAR_ONE SCALAR_MAKE((real)1, (real)0)

KERNEL_FUNCTION scalar scalar_of(scalar_value value)
{
    return SCALAR_MAKE(value.REAL_PARTS[0], value.REAL_PARTS[1]);
}

KERNEL_FUNCTION int scalar_is_zero(scalar z)
{
    return SCALAR_RE(z) == 0 && SCALAR_IM(z) == 0;
}

KERNEL_FUNCTION scalar scalar_conjugate(scalar z)
{
    return SCALAR_MAKE(SCALAR_RE(z), -SCALAR_IM(z));
}

/* The parts of conj(a) b, in double precision. */
KERNEL_FUNCTION double dot_re(scalar a, scalar b)
{
    double re = (double)SCALAR_RE(a) * SCALAR_RE(b);
    return SCALAR_IS_COMPLEX ? re + (double)SCALAR_IM(a) * SCALAR_IM(b) : re;
}

KERNEL_FUNCTION double dot_im(scalar a, scalar b)
{
    return SCALAR_IS_COMPLEX
               ? (double)SCALAR_RE(a) * SCALAR_IM(b) - (double)SCALAR_IM(a) * SCALAR_RE(b)
               : 0;
}

KERNEL_FUNCTION double scalar_abs(scalar z)
{
    double re = SCALAR_RE(z);
    return SCALAR_IS_COMPLEX ? hypot(re, (double)SCALAR_IM(z)) : fabs(re);
}

/* 1 / z, with no square that could overflow. */
KERNEL_FUNCTION scalar scalar_inverse(scalar z)
{
#if SCALAR_IS_COMPLEX
    real shrink = (real)(1 / scalar_abs(z));
    return shrink * (shrink * scalar_conjugate(z));
#else
    return 1 / z;
#endif
}

#endif
