/* Complex arithmetic for GPU kernels, by the textbook's formulas. Part of scalar.h. */
#ifndef SPARSE_KERNEL_COMPLEX_CUH
#define SPARSE_KERNEL_COMPLEX_CUH

struct alignas(2 * sizeof(real)) scalar {
    real re;
    real im;
};

KERNEL_FUNCTION scalar operator+(scalar a, scalar b)
{
    return {a.re + b.re, a.im + b.im};
}

KERNEL_FUNCTION scalar operator-(scalar a, scalar b)
{
    return {a.re - b.re, a.im - b.im};
}

KERNEL_FUNCTION scalar operator*(scalar a, scalar b)
{
    return {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
}

KERNEL_FUNCTION scalar operator*(real a, scalar b)
{
    return {a * b.re, a * b.im};
}

KERNEL_FUNCTION void operator+=(scalar &a, scalar b)
{
    a = a + b;
}

#endif
