/* What the formats' GPU kernels share. */
#ifndef SPARSE_KERNEL_PRODUCT_CUH
#define SPARSE_KERNEL_PRODUCT_CUH

#include "sparse/kernel/grid.cuh"
#include "sparse/kernel/product.h"

template <class T>
KERNEL_FUNCTION const T *part(const matrix_view &a, int which)
{
    return static_cast<const T *>(a.parts[which]);
}

/* Runs body(piece, finish) on this block's pieces. It must call finish(row, (A x)_row) for each of
 * the piece's rows, from one thread. */
template <class Body>
KERNEL_FUNCTION void product(const product_arguments &p, Body body)
{
    if (skipped(p.control))
        return;
    double energy[1] = {};
    auto finish = [&](int64_t row, scalar sum) {
        auto y = static_cast<scalar *>(p.y);
        scalar result = scalar_of(p.alpha) * sum;
        if (!scalar_is_zero(scalar_of(p.beta)))
            result += scalar_of(p.beta) * y[row];
        if (p.control.totals != nullptr)
            energy[0] += dot_re(static_cast<const scalar *>(p.x)[row], result);
        y[row] = result;
    };
    each_piece(p.control, p.a.pieces, [&](int64_t piece) { body(piece, finish); });
    if (p.control.totals != nullptr)
        grid_reduce(p.control, energy);
}

/* A product with one thread a row, where row_sum(row) is (A x)_row. */
template <class RowSum>
KERNEL_FUNCTION void product_by_rows(const product_arguments &p, RowSum row_sum)
{
    product(p, [&](int64_t piece, auto finish) {
        int64_t row = piece * BLOCK_THREADS + threadIdx.x;
        if (row < p.a.rows)
            finish(row, row_sum(static_cast<unsigned>(row)));
    });
}

/* out_row = entry(row) */
template <class Entry>
KERNEL_FUNCTION void diagonal_by_rows(const diagonal_arguments &d, Entry entry)
{
    auto out = static_cast<scalar *>(d.out);
    each_element(d.control, d.a.rows, entry, [=](int64_t row, scalar value) { out[row] = value; });
}

#endif
