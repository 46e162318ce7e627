#include "solve/precond/small.cuh"

/* The `count` largest entries before the diagonal, in the order of their columns. */
KERNEL_FUNCTION void choose_columns(const device_csr &a, int64_t row, int count, int32_t *columns)
{
    double sizes[SPAI_WIDTH];
    int held = 0;
    for (int64_t k = a.offsets[row]; k < a.offsets[row + 1] && a.columns[k] < row; k++) {
        double size = scalar_abs(static_cast<const scalar *>(a.values)[k]);
        if (held == count) {
            int least = 0;
            for (int i = 1; i < held; i++)
                least = sizes[i] < sizes[least] ? i : least;
            if (held == 0 || size < sizes[least])
                continue;
            for (held--; least < held; least++) {
                sizes[least] = sizes[least + 1];
                columns[least] = columns[least + 1];
            }
        }
        sizes[held] = size;
        columns[held++] = a.columns[k];
    }
}

/* L and U in place, with no pivoting, and U's diagonal as its inverse. */
KERNEL_FUNCTION bool factor(small_matrix m)
{
    for (int i = 0; i < m.side; i++) {
        double original = scalar_abs(m(i, i));
        for (int p = 0; p < i; p++) {
            scalar multiple = m(i, p) = m(i, p) * m(p, p);
            for (int j = p + 1; j < m.side; j++)
                m(i, j) = m(i, j) - multiple * m(p, j);
        }
        if (!is_pivot(m(i, i), original))
            return false;
        m(i, i) = scalar_inverse(m(i, i));
    }
    return true;
}

/* The last row of L^-1, and the last column of U^-1. */
KERNEL_FUNCTION void invert_ends(small_matrix m, scalar *lower, scalar *upper)
{
    for (int i = m.side - 1; i >= 0; i--) {
        scalar in_lower = i == m.side - 1 ? SCALAR_ONE : SCALAR_ZERO;
        scalar in_upper = in_lower;
        for (int j = i + 1; j < m.side; j++) {
            in_lower = in_lower - lower[j] * m(j, i);
            in_upper = in_upper - m(i, j) * upper[j];
        }
        lower[i] = in_lower;
        upper[i] = m(i, i) * in_upper;
    }
}

KERNEL spai_solve(spai_arguments job)
{
    each_index(job.inspection.control, job.count, [&](int64_t i) {
        int64_t row = job.first + i;
        int64_t start = job.lower.offsets[row];
        small_matrix m = {static_cast<scalar *>(job.scratch) + i * SPAI_WIDTH * SPAI_WIDTH,
                          static_cast<int>(length_of_row(&job.lower, row))};
        int32_t *columns = job.lower.columns + start;
        choose_columns(job.a, row, m.side - 1, columns);
        columns[m.side - 1] = static_cast<int32_t>(row);
        m.gather(job.a, columns);
        if (factor(m))
            invert_ends(m, static_cast<scalar *>(job.lower.values) + start,
                        static_cast<scalar *>(job.upper) + start);
        else
            verdict_note(job.inspection.verdict, row);
    });
}
