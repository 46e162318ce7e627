/* Factoring and solving with a thread a row. A row meets only rows of other colours. */
#include "solve/precond/small.cuh"

/* Takes a multiple of row p's upper part from what follows position k in `row`. The shorter of the
 * two is walked and the other searched, so that one very long row costs no square. */
KERNEL_FUNCTION void subtract_row(const triangular_arguments &job, int64_t row, int64_t k,
                                  int64_t p)
{
    const device_csr &lu = job.lu;
    auto values = static_cast<scalar *>(lu.values);
    bool walks_own = lu.offsets[row + 1] - k < lu.offsets[p + 1] - job.pivots[p];
    int64_t end = lu.offsets[(walks_own ? row : p) + 1];
    for (int64_t walked = (walks_own ? k : job.pivots[p]) + 1; walked < end; walked++) {
        entry_place found = place_of_entry(&lu, walks_own ? p : row, lu.columns[walked]);
        if (!found.is_stored)
            continue;
        scalar &own = values[walks_own ? walked : found.position];
        own = own - values[k] * values[walks_own ? found.position : walked];
    }
}

KERNEL triangular_factor(triangular_arguments job)
{
    auto values = static_cast<scalar *>(job.lu.values);
    each_index(job.inspection.control, job.count, [&](int64_t i) {
        int64_t row = job.first + i;
        scalar &pivot = values[job.pivots[row]];
        scalar original = pivot = static_cast<real>(1 + job.shift) * pivot;
        for (int64_t k = job.lu.offsets[row]; k < job.pivots[row]; k++) {
            int64_t p = job.lu.columns[k];
            values[k] = values[k] * values[job.pivots[p]];
            if (job.how != FACTOR_GAUSS_SEIDEL)
                subtract_row(job, row, k, p);
        }
        bool lost_sign = (SCALAR_RE(pivot) < 0) != (SCALAR_RE(original) < 0);
        if (!is_pivot(pivot, scalar_abs(original)) || (job.how == FACTOR_CHOLESKY && lost_sign))
            verdict_note(job.inspection.verdict, row);
        pivot = scalar_inverse(pivot);
    });
}

/* What is left of `rest` after the entries at positions [begin, end), over the pivot if asked. */
KERNEL_FUNCTION scalar solve_row(const triangular_arguments &job, int64_t row, scalar rest,
                                 int64_t begin, int64_t end, bool divides)
{
    auto values = static_cast<const scalar *>(job.lu.values);
    auto y = static_cast<scalar *>(job.y);
    for (int64_t k = begin; k < end; k++)
        rest = rest - values[k] * y[job.lu.columns[k]];
    return y[row] = divides ? values[job.pivots[row]] * rest : rest;
}

KERNEL triangular_forward(triangular_arguments job)
{
    if (is_skipped(job.inspection.control))
        return;
    each_index(job.inspection.control, job.count, [&](int64_t i) {
        int64_t row = job.first + i;
        solve_row(job, row, static_cast<const scalar *>(job.r)[job.order[row]], job.lu.offsets[row],
                  job.pivots[row], job.is_adjoint);
    });
}

KERNEL triangular_backward(triangular_arguments job)
{
    if (is_skipped(job.inspection.control))
        return;
    each_index(job.inspection.control, job.count, [&](int64_t i) {
        int64_t row = job.first + i;
        static_cast<scalar *>(job.z)[job.order[row]] =
            solve_row(job, row, static_cast<const scalar *>(job.y)[row], job.pivots[row] + 1,
                      job.lu.offsets[row + 1], !job.is_adjoint);
    });
}
