#include "solve/precond/small.cuh"

KERNEL_FUNCTION void exchange(scalar &a, scalar &b)
{
    scalar first = a;
    a = b;
    b = first;
}

/* A step of Gauss-Jordan elimination in place, by which column p becomes the inverse's. */
KERNEL_FUNCTION void eliminate(small_matrix m, int p)
{
    scalar inverse = scalar_inverse(m(p, p));
    m(p, p) = SCALAR_ONE;
    for (int j = 0; j < m.side; j++)
        m(p, j) = inverse * m(p, j);
    for (int i = 0; i < m.side; i++) {
        if (i == p)
            continue;
        scalar factor = m(i, p);
        m(i, p) = SCALAR_ZERO;
        for (int j = 0; j < m.side; j++)
            m(i, j) = m(i, j) - factor * m(p, j);
    }
}

/* With partial pivoting. Gives the column that has no pivot, or the side. */
KERNEL_FUNCTION int invert(small_matrix m)
{
    int swapped[LARGEST_NAMED_BLOCK];
    for (int p = 0; p < m.side; p++) {
        int best = p;
        for (int i = p + 1; i < m.side; i++)
            best = scalar_abs(m(i, p)) > scalar_abs(m(best, p)) ? i : best;
        if (!is_pivot(m(best, p), 0))
            return p;
        swapped[p] = best;
        for (int j = 0; j < m.side; j++)
            exchange(m(p, j), m(best, j));
        eliminate(m, p);
    }
    for (int p = m.side - 1; p >= 0; p--)
        for (int i = 0; i < m.side; i++)
            exchange(m(i, p), m(i, swapped[p]));
    return m.side;
}

/* A thread a block; the last may be smaller. */
KERNEL blocks_invert(block_arguments job)
{
    each_index(job.inspection.control, blocks_of(job.a.rows, job.block), [&](int64_t block) {
        int64_t first = block * job.block;
        int64_t start = first * job.block;
        int64_t side = lesser(job.block, job.a.rows - first);
        for (int64_t i = 0; i < side; i++) {
            job.inverse.offsets[first + i + 1] = start + (i + 1) * side;
            for (int64_t j = 0; j < side; j++)
                job.inverse.columns[start + i * side + j] = static_cast<int32_t>(first + j);
        }
        if (block == 0)
            job.inverse.offsets[0] = 0;
        small_matrix m = {static_cast<scalar *>(job.inverse.values) + start,
                          static_cast<int>(side)};
        m.gather(job.a, job.inverse.columns + start);
        if (int done = invert(m); done < side)
            verdict_note(job.inspection.verdict, first + done);
    });
}
