/* What the formats' `cpu` kernels share. Each sums a slice of rows, then writes it. */
#ifndef SPARSE_KERNEL_PRODUCT_CPU_H
#define SPARSE_KERNEL_PRODUCT_CPU_H

#include "sparse/kernel/writer_cpu.h"

/* The matrix's scalars; or NULL if it holds codes, which stand for table_of(a)[code]. */
KERNEL_FUNCTION const scalar *plain_values(const matrix_view *a)
{
    return a->dictionary != NULL ? a->dictionary->plain : a->values;
}

KERNEL_FUNCTION const scalar *table_of(const matrix_view *a)
{
    return (const scalar *)a->dictionary->values;
}

KERNEL_FUNCTION scalar decoded_value(const matrix_view *a, int64_t slot)
{
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): only an empty matrix has no values
    return table_of(a)[((const uint8_t *)a->values)[slot]];
}

#endif
