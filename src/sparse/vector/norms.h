/* One element's part in a norm, for the GPU kernels and their `cpu` versions alike. */
#ifndef SPARSE_VECTOR_NORMS_H
#define SPARSE_VECTOR_NORMS_H

#include "sparse/kernel/scalar.h"
#include "sparse/vector/arguments.h"

/* A NaN counts as medium. */
KERNEL_FUNCTION void square_add(double value, double *small, double *medium, double *large)
{
    double size = fabs(value);
    double low = size < NORM_SMALL_BELOW ? size : 0;
    double high = size > NORM_LARGE_ABOVE ? size : 0;
    double middle = size < NORM_SMALL_BELOW || size > NORM_LARGE_ABOVE ? 0 : size;
    *small += (low * NORM_SMALL_SCALE) * (low * NORM_SMALL_SCALE);
    *medium += middle * middle;
    *large += (high * NORM_LARGE_SCALE) * (high * NORM_LARGE_SCALE);
}

KERNEL_FUNCTION void squares_add(scalar z, double *small, double *medium, double *large)
{
    square_add(SCALAR_RE(z), small, medium, large);
    if (SCALAR_IS_COMPLEX)
        square_add(SCALAR_IM(z), small, medium, large);
}

/* Unlike fmax, it keeps a NaN. */
KERNEL_FUNCTION double larger(double a, double b)
{
    return isnan(a) || a > b ? a : b;
}

#endif
