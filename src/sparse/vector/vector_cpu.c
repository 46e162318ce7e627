/* The kernels of vector.cu, for `cpu`. */
#include "sparse/kernel/share.h"
#include "sparse/vector/norms.h"

typedef struct operands {
    scalar alpha;
    scalar beta;
    const scalar *x;
    const scalar *y;
    scalar *out;
    int64_t begin;
    int64_t end;
} operands;

static inline operands unpack(const vector_arguments *a, share own)
{
    span part = share_elements(own, a->n);
    return (operands){
        scalar_of(a->alpha), scalar_of(a->beta), a->x, a->y, a->out, part.begin, part.end};
}

CPU_KERNEL(vector_fill)(const void *arguments, share own)
{
    operands v = unpack(arguments, own);
#pragma omp simd
    for (int64_t i = v.begin; i < v.end; i++)
        v.out[i] = v.alpha;
    return (totals){0};
}

CPU_KERNEL(vector_scale)(const void *arguments, share own)
{
    operands v = unpack(arguments, own);
#pragma omp simd
    for (int64_t i = v.begin; i < v.end; i++)
        v.out[i] = v.alpha * v.x[i];
    return (totals){0};
}

CPU_KERNEL(vector_axpby)(const void *arguments, share own)
{
    operands v = unpack(arguments, own);
#pragma omp simd
    for (int64_t i = v.begin; i < v.end; i++)
        v.out[i] = v.alpha * v.x[i] + v.beta * v.y[i];
    return (totals){0};
}

CPU_KERNEL(vector_multiply)(const void *arguments, share own)
{
    operands v = unpack(arguments, own);
#pragma omp simd
    for (int64_t i = v.begin; i < v.end; i++)
        v.out[i] = v.x[i] * v.y[i];
    return (totals){0};
}

CPU_KERNEL(vector_dot)(const void *arguments, share own)
{
    operands v = unpack(arguments, own);
    double re = 0;
    double im = 0;
#pragma omp simd reduction(+ : re, im)
    for (int64_t i = v.begin; i < v.end; i++) {
        re += dot_re(v.x[i], v.y[i]);
        im += dot_im(v.x[i], v.y[i]);
    }
    return (totals){{re, im}};
}

CPU_KERNEL(vector_norm1)(const void *arguments, share own)
{
    operands v = unpack(arguments, own);
    double sum = 0;
#pragma omp simd reduction(+ : sum)
    for (int64_t i = v.begin; i < v.end; i++)
        sum += scalar_abs(v.x[i]);
    return (totals){{sum}};
}

CPU_KERNEL(vector_norm2)(const void *arguments, share own)
{
    operands v = unpack(arguments, own);
    double small = 0;
    double medium = 0;
    double large = 0;
#pragma omp simd reduction(+ : small, medium, large)
    for (int64_t i = v.begin; i < v.end; i++)
        squares_add(v.x[i], &small, &medium, &large);
    return (totals){{[NORM_SMALL] = small, [NORM_MEDIUM] = medium, [NORM_LARGE] = large}};
}

/* A vector maximum drops NaNs, so a sum of the same values watches for them. */
CPU_KERNEL(vector_norm_max)(const void *arguments, share own)
{
    operands v = unpack(arguments, own);
    double most = 0;
    double sum = 0;
#pragma omp simd reduction(max : most) reduction(+ : sum)
    for (int64_t i = v.begin; i < v.end; i++) {
        double size = scalar_abs(v.x[i]);
        most = size > most ? size : most;
        sum += size;
    }
    return (totals){{isnan(sum) ? sum : most}};
}
