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

/* Values of N neighbouring rows, which move in one load or store. */
template <int N>
struct alignas(N * sizeof(scalar)) pack {
    scalar of[N];
};

/* Turns sums of rows of A x into y, and keeps this thread's part of Re(x^H y). */
struct row_writer {
    const product_arguments &p;
    double energy[1];

    template <int N>
    __device__ void write_aligned(unsigned row, pack<N> sums)
    {
        auto y = reinterpret_cast<pack<N> *>(static_cast<scalar *>(p.y) + row);
        for (scalar &sum : sums.of)
            sum = scalar_of(p.alpha) * sum;
        if (!scalar_is_zero(scalar_of(p.beta))) {
            pack<N> old = *y;
            for (int i = 0; i < N; i++)
                sums.of[i] += scalar_of(p.beta) * old.of[i];
        }
        for (int i = 0; i < N && p.control.totals != nullptr; i++)
            energy[0] += dot_re(static_cast<const scalar *>(p.x)[row + i], sums.of[i]);
        *y = sums;
    }

    __device__ void write(unsigned row, scalar sum)
    {
        write_aligned(row, pack<1>{{sum}});
    }

    /* `row` is a multiple of N; those past the last are dropped. A view may leave y unaligned. */
    template <int N>
    __device__ void write(unsigned row, pack<N> sums)
    {
        if (row + N <= p.a.rows && reinterpret_cast<uintptr_t>(p.y) % sizeof sums == 0)
            return write_aligned(row, sums);
#pragma unroll
        for (int i = 0; i < N; i++)
            if (row + i < p.a.rows)
                write(row + i, sums.of[i]);
    }
};

/* Runs body(piece, writer) on this block's pieces. It must write each of the piece's rows once. */
template <class Body>
KERNEL_FUNCTION void product(const product_arguments &p, Body body)
{
    await_predecessor();
    if (p.control.skip != nullptr && *p.control.skip != 0)
        return;
    row_writer writer = {p, {0}};
    each_piece(p.control, [&](unsigned piece) { body(piece, writer); });
    if (p.control.totals != nullptr)
        grid_reduce(p.control, writer.energy);
}

/* out_row = entry(row) */
template <class Entry>
KERNEL_FUNCTION void diagonal_by_rows(const diagonal_arguments &d, Entry entry)
{
    auto out = static_cast<scalar *>(d.out);
    each_element(d.control, d.a.rows, entry, [=](int64_t row, scalar value) { out[row] = value; });
}

#endif
