/* The model problems, each a function that makes one row from its index alone. So any thread or
 * process can make any rows, and all get the same bits. docs/files.md defines the matrices. */
#ifndef IO_PROBLEMS_H
#define IO_PROBLEMS_H

#include "base/common.h"

#include <stddef.h>

/* Takes a row's entries, by rising column. With no arrays it only counts them. */
typedef struct row_sink {
    int32_t *columns;
    double *values;
    int64_t length;
} row_sink;

static inline void row_append(row_sink *sink, int64_t column, double value)
{
    if (sink->columns != NULL) {
        sink->columns[sink->length] = (int32_t)column;
        sink->values[sink->length] = value;
    }
    sink->length++;
}

/* `n` is the number after the problem's name. */
typedef void row_function(int64_t n, int64_t row, row_sink *sink);

row_function poisson2d_row, poisson3d_row, poisson27_row, aniso3d_row, jump3d_row, convect3d_row;
row_function star2d_row, star3d_row, box3d_row, mesh_row, block3_row, elastic3d_row;
row_function uniform_row, rmat_row;

/* A key for two numbers below 2^32. */
static inline uint64_t pair_key(int64_t first, int64_t second)
{
    return (uint64_t)first << 32 | (uint64_t)second;
}

/* Uniform in (0, 1). It has 52 bits, so adding 0.5 is exact. */
static inline double random_fraction(uint64_t key)
{
    return (double)(int64_t)(hash64(key) >> 12 | 1) * 0x1p-52;
}

/* Uniform in (0.5, 1.5). */
static inline double random_weight(uint64_t key)
{
    return 0.5 + random_fraction(key);
}

#endif
