#include "sparse/kernel/many.cuh"

/* Copies the vectors x into y, which is in pairs; an odd one gets zeros for a partner. */
KERNEL vectors_interleave(product_arguments p)
{
    each_index(p.control, p.a.cols, [&](int64_t row) {
        pack<MOST_VECTORS> all = whole_row(p, row);
        auto pairs = reinterpret_cast<pack<2> *>(static_cast<scalar *>(p.y) + row * p.y_step.row);
#pragma unroll
        for (int v = 0; v < MOST_VECTORS; v += 2)
            if (v < p.vectors)
                pairs[v / 2] = {{all.of[v], all.of[v + 1]}};
    });
}
