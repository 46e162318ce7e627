/* The kernels of vectors.cu, for `cpu`. They take a strip of elements at a time, which stays in the
 * first cache while one vector after another streams past it. */
#include "solve/krylov/arguments.h"
#include "sparse/kernel/scalar.h"
#include "sparse/kernel/share.h"

enum { STRIP = 128 };

KERNEL_FUNCTION double combine_strip(const combine_arguments *a, const scalar *factors,
                                     int64_t first, int64_t length)
{
    scalar sums[STRIP] = {0};
    for (int t = 0; t < a->count; t++) {
        const scalar *x = (const scalar *)a->vectors[t] + first;
#pragma omp simd
        for (int64_t i = 0; i < length; i++)
            sums[i] += factors[t] * x[i];
    }
    scalar *out = (scalar *)a->out + first;
    double squares = 0;
#pragma omp simd reduction(+ : squares)
    for (int64_t i = 0; i < length; i++) {
        out[i] = sums[i];
        squares += dot_re(sums[i], sums[i]);
    }
    return squares;
}

CPU_KERNEL(krylov_combine)(const void *arguments, share own)
{
    const combine_arguments *a = arguments;
    scalar factors[MOST_TERMS];
    for (int t = 0; t < a->count; t++) {
        cell factor = cell_of(a->cells, a->factors[t]);
        factors[t] = SCALAR_MAKE((real)factor.re, (real)factor.im);
    }
    span part = share_elements(own, a->n);
    double squares = 0;
    for (; part.begin + STRIP <= part.end; part.begin += STRIP)
        squares += combine_strip(a, factors, part.begin, STRIP);
    return (totals){{squares + combine_strip(a, factors, part.begin, part.end - part.begin)}};
}

CPU_KERNEL(krylov_dots)(const void *arguments, share own)
{
    const dots_arguments *a = arguments;
    const scalar *y = a->y;
    totals sums = {{0}};
    for (span part = share_elements(own, a->n); part.begin < part.end; part.begin += STRIP) {
        int64_t end = lesser(part.begin + STRIP, part.end);
        for (int64_t t = 0; t < a->count; t++) {
            const scalar *x = a->x[t];
            double re = 0;
            double im = 0;
#pragma omp simd reduction(+ : re, im)
            for (int64_t i = part.begin; i < end; i++) {
                re += dot_re(x[i], y[i]);
                im += dot_im(x[i], y[i]);
            }
            sums.of[2 * t] += re;
            sums.of[2 * t + 1] += im;
        }
    }
    return sums;
}

CPU_KERNEL(krylov_dot)(const void *arguments, share own)
{
    return CPU_NAME(krylov_dots)(arguments, own);
}
