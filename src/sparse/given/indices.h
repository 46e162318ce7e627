/* Users' indices, as host code and kernels take them. */
#ifndef SPARSE_GIVEN_INDICES_H
#define SPARSE_GIVEN_INDICES_H

#include "sparse/kernel/arguments.h"

/* Integers of 32 or 64 bits. */
typedef struct integers {
    void *of;
    int are_wide;
} integers;

SHARED_FUNCTION int64_t integer_at(integers list, int64_t i)
{
    return list.are_wide ? ((const int64_t *)list.of)[i] : ((const int32_t *)list.of)[i];
}

SHARED_FUNCTION void integer_store(integers list, int64_t i, int64_t value)
{
    if (list.are_wide)
        ((int64_t *)list.of)[i] = value;
    else
        ((int32_t *)list.of)[i] = (int32_t)value;
}

/* The indices that a user may give along the rows, or along the columns. */
typedef struct axis {
    int64_t base;
    int64_t length;
} axis;

/* The index as it counts from 0, or -1 if it is outside. */
SHARED_FUNCTION int32_t axis_place(axis along, int64_t index)
{
    return index >= along.base && index - along.base < along.length ? (int32_t)(index - along.base)
                                                                    : -1;
}

#endif
