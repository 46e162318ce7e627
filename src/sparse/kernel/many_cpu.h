/* Products with several vectors on `cpu`. Vectors that are contiguous go through the single
 * product, a piece of the matrix at a time. Any others are the SIMD lanes. */
#ifndef SPARSE_KERNEL_MANY_CPU_H
#define SPARSE_KERNEL_MANY_CPU_H

#include "sparse/kernel/product_cpu.h"

#include <stdbool.h>

typedef struct row_sums {
    scalar of[MOST_VECTORS];
} row_sums;

/* x, apart from the arguments, so that a kernel can be compiled for a constant shape. */
typedef struct vector_set {
    const scalar *first;
    strides step;
    int count;
} vector_set;

KERNEL_FUNCTION bool lies_by_columns(const product_arguments *p)
{
    return p->x_step.row == 1 && p->y_step.row == 1;
}

KERNEL_FUNCTION bool has_full_rows(const product_arguments *p)
{
    return p->x_step.vector == 1 && p->vectors == MOST_VECTORS;
}

KERNEL_FUNCTION vector_set full_rows(const product_arguments *p)
{
    return (vector_set){p->x, {p->x_step.row, 1}, MOST_VECTORS};
}

KERNEL_FUNCTION vector_set any_rows(const product_arguments *p)
{
    return (vector_set){p->x, p->x_step, p->vectors};
}

KERNEL_FUNCTION void add_entry(row_sums *restrict sums, scalar value, vector_set x, int64_t column)
{
    const scalar *row = x.first + column * x.step.row;
#pragma omp simd
    for (int v = 0; v < x.count; v++)
        sums->of[v] += value * row[v * x.step.vector];
}

/* A row of y = alpha sums + beta y. */
KERNEL_FUNCTION void write_sums(const product_arguments *p, int64_t row, const row_sums *sums,
                                int count, scalar beta)
{
    scalar alpha = scalar_of(p->alpha);
    int64_t step = p->y_step.vector;
    scalar *y = (scalar *)p->y + row * p->y_step.row;
    if (step == 1 && scalar_is_zero(beta)) {
#pragma omp simd
        for (int v = 0; v < count; v++)
            y[v] = alpha * sums->of[v];
        return;
    }
    for (int v = 0; v < count; v++, y += step)
        *y = alpha * sums->of[v] + (scalar_is_zero(beta) ? 0 : beta == 1 ? *y : beta * *y);
}

/* A piece stays in the L2 cache while the vectors take their turns. */
KERNEL_FUNCTION void multiply_columns(const product_arguments *p, share own, cpu_function *product)
{
    enum { PIECE_BYTES = 128 << 10 };
    int64_t bytes = p->a.offsets[p->a.rows] * (int64_t)sizeof(scalar);
    int pieces = (int)(1 + bytes / PIECE_BYTES / own.count);
    product_arguments single = *p;
    for (int piece = 0; piece < pieces; piece++) {
        for (int v = 0; v < p->vectors; v++) {
            single.x = (const scalar *)p->x + v * p->x_step.vector;
            single.y = (scalar *)p->y + v * p->y_step.vector;
            product(&single, (share){own.index * pieces + piece, own.count * pieces});
        }
    }
}

#endif
