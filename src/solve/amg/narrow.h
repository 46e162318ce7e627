/* Arrays in the cycle's type, as a kernel of the matrix's type sees them. */
#ifndef SOLVE_AMG_NARROW_H
#define SOLVE_AMG_NARROW_H

#include "solve/amg/arguments.h"
#include "sparse/kernel/scalar.h"

KERNEL_FUNCTION scalar cycle_load(const void *values, int64_t i, int is_narrow)
{
    if (!is_narrow)
        return ((const scalar *)values)[i];
    const float *parts = (const float *)values + (SCALAR_IS_COMPLEX ? 2 * i : i);
    return SCALAR_MAKE(parts[0], parts[1]);
}

KERNEL_FUNCTION void cycle_store(void *values, int64_t i, int is_narrow, scalar value)
{
    if (!is_narrow) {
        ((scalar *)values)[i] = value;
        return;
    }
    float *parts = (float *)values + (SCALAR_IS_COMPLEX ? 2 * i : i);
    parts[0] = (float)SCALAR_RE(value);
    if (SCALAR_IS_COMPLEX)
        parts[1] = (float)SCALAR_IM(value);
}

#endif
