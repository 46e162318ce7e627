/* One row's part in a look at the diagonal, for the GPU kernels and their `cpu` versions alike. */
#ifndef SOLVE_INSPECT_H
#define SOLVE_INSPECT_H

#include "solve/arguments.h"
#include "sparse/vector/norms.h"

KERNEL_FUNCTION void diagonal_add(const diagonal_arguments *a, int64_t i, double *sums)
{
    scalar entry = ((const scalar *)a->diagonal)[i];
    scalar row_sum = ((const scalar *)a->row_sums)[i];
    sums[DIAGONAL_ZEROS] += scalar_is_zero(entry);
    sums[DIAGONAL_NEGATIVES] += SCALAR_RE(entry) < 0;
    if (!scalar_is_zero(entry))
        sums[DIAGONAL_SLACK] += SCALAR_RE(row_sum * scalar_inverse(entry));
}

KERNEL_FUNCTION void diagonal_compare(const diagonal_arguments *a, int64_t i, double *most)
{
    double size = scalar_abs(((const scalar *)a->diagonal)[i]);
    most[DIAGONAL_LARGEST] = larger(most[DIAGONAL_LARGEST], size);
    most[DIAGONAL_LARGEST_INVERSE] = larger(most[DIAGONAL_LARGEST_INVERSE], 1 / size);
}

#endif
