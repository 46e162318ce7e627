/* Products with several vectors. Each thread keeps N of a row's sums. */
#ifndef SPARSE_KERNEL_MANY_CUH
#define SPARSE_KERNEL_MANY_CUH

#include "sparse/kernel/product.cuh"
#include "sparse/kernel/visit.cuh"

/* Vectors `first` to `first` + N - 1 of a product, as far as there are any. */
template <int N>
struct vector_share {
    const product_arguments &p;
    int first;

    __device__ vector_share(const product_arguments &arguments, int from)
        : p(arguments), first(from)
    {
    }

    __device__ void write(int64_t row, const pack<N> &sums, bool adds) const
    {
        scalar beta = scalar_of(p.beta);
        auto y = static_cast<scalar *>(p.y) + row * p.y_step.row;
#pragma unroll
        for (int v = 0; v < N; v++) {
            if (first + v >= p.vectors)
                break;
            scalar &out = y[(first + v) * p.y_step.vector];
            scalar scaled = scalar_of(p.alpha) * sums.of[v];
            out = adds ? scaled + out : scalar_is_zero(beta) ? scaled : scaled + beta * out;
        }
    }
};

/* For a row of x that lies in pairs: PAIR_LANES neighbours share it out, so that a load is a few
 * runs. A warp takes SLICE_ROWS rows of A, and a thread every PAIR_STRIDE-th of them. */
enum { PAIR_STRIDE = SLICE_ROWS / PAIR_LANES };

struct pair_share : vector_share<2> {
    int lane; /* the first of its rows */

    __device__ explicit pair_share(const product_arguments &arguments)
        : vector_share<2>(arguments, static_cast<int>(threadIdx.x % PAIR_LANES * 2)),
          lane(static_cast<int>(threadIdx.x % WARP / PAIR_LANES))
    {
    }

    __device__ pack<2> load(int64_t row) const
    {
        auto x = static_cast<const scalar *>(p.x) + row * p.x_step.row;
        return *reinterpret_cast<const pack<2> *>(x + first);
    }

    __device__ void write(int64_t row, const pack<2> &sums, bool adds) const
    {
        if (!p.y_in_pairs || adds || !scalar_is_zero(scalar_of(p.beta)))
            return vector_share<2>::write(row, sums, adds);
        auto y = static_cast<scalar *>(p.y) + row * p.y_step.row;
        scalar alpha = scalar_of(p.alpha);
        if (first < p.vectors)
            *reinterpret_cast<pack<2> *>(y + first) = {alpha * sums.of[0], alpha * sums.of[1]};
    }

    __device__ pack<2> load_if(bool exists, int64_t row) const
    {
        return exists && first < p.vectors ? load(row) : pack<2>{};
    }
};

KERNEL_FUNCTION pack<MOST_VECTORS> whole_row(const product_arguments &p, int64_t row)
{
    auto x = static_cast<const scalar *>(p.x) + row * p.x_step.row;
    pack<MOST_VECTORS> loaded;
#pragma unroll
    for (int v = 0; v < MOST_VECTORS; v++)
        loaded.of[v] = v < p.vectors ? x[v * p.x_step.vector] : SCALAR_ZERO;
    return loaded;
}

template <class Cursor, class Values>
KERNEL_FUNCTION void multiply_row(const product_arguments &p, Cursor cursor, Values values)
{
    enum { BATCH = 2 };
    pack<MOST_VECTORS> sums = {};
    while (!cursor.is_done()) {
        stored_entry entries[BATCH];
        typename Values::stored stored[BATCH] = {};
#pragma unroll
        for (int k = 0; k < BATCH; k++) {
            entries[k] = cursor.next();
            if (entries[k].exists)
                stored[k] = values.slots[entries[k].slot];
        }
        pack<MOST_VECTORS> x[BATCH];
#pragma unroll
        for (int k = 0; k < BATCH; k++)
            x[k] = entries[k].exists ? whole_row(p, entries[k].column) : pack<MOST_VECTORS>{};
#pragma unroll
        for (int k = 0; k < BATCH; k++)
            sums.add(values.decode(stored[k]), x[k]);
    }
    vector_share<MOST_VECTORS>{p, 0}.write(cursor.row, sums, false);
}

/* For a format that has a cursor, as in visit_rows, and any strides. A thread takes a row, so a
 * warp's loads are runs if x is stored by columns. */
template <class Cursor>
KERNEL_FUNCTION void multiply_many(const product_arguments &p)
{
    each_index(p.control, p.a.rows, [&](int64_t i) {
        with_values(p.a, [&](auto values) { multiply_row(p, Cursor(p.a, i), values); });
    });
}

#endif
