/* The kernels of operators.c and cycle.c. */
#include "solve/amg/narrow.h"
#include "sparse/kernel/grid.cuh"

KERNEL amg_weigh(weight_arguments job)
{
    each_index(job.inspection.control, job.a.rows, [&](int64_t row) {
        scalar diagonal = SCALAR_ZERO;
        double sum = 0;
        for (int64_t k = job.a.offsets[row]; k < job.a.offsets[row + 1]; k++) {
            scalar entry = static_cast<const scalar *>(job.a.values)[k];
            diagonal = job.a.columns[k] == row ? entry : diagonal;
            sum += scalar_abs(entry);
        }
        double own = scalar_abs(diagonal);
        double share = job.reach * own / sum;
        scalar weight =
            static_cast<real>(job.reach != 0 && share < 1 ? share : 1) * scalar_inverse(diagonal);
        bool is_usable = isfinite(sum) && isfinite(scalar_abs(weight));
        if (!is_usable)
            verdict_note(job.inspection.verdict, row);
        static_cast<scalar *>(job.weights)[row] = is_usable ? weight : SCALAR_ZERO;
    });
}

KERNEL amg_rescale(rescale_arguments job)
{
    each_index(job.control, job.a.rows, [&](int64_t row) {
        scalar left = job.left != nullptr ? static_cast<const scalar *>(job.left)[row] : SCALAR_ONE;
        for (int64_t k = job.a.offsets[row]; k < job.a.offsets[row + 1]; k++) {
            int64_t column = job.a.columns[k];
            scalar entry = left * static_cast<const scalar *>(job.a.values)[k];
            if (job.right != nullptr) {
                scalar right = static_cast<const scalar *>(job.right)[column];
                entry = scalar_is_zero(right) ? right : entry * scalar_inverse(right);
            }
            if (job.from_identity)
                entry = (column == row ? SCALAR_ONE : SCALAR_ZERO) - entry;
            cycle_store(job.out, k, job.is_narrow, entry);
        }
    });
}

KERNEL amg_adjoint(adjoint_arguments job)
{
    each_index(job.control, job.r.rows, [&](int64_t row) {
        for (int64_t k = job.r.offsets[row]; k < job.r.offsets[row + 1]; k++) {
            int64_t position = place_of_entry(&job.p, job.r.columns[k], row).position;
            static_cast<scalar *>(job.r.values)[k] =
                scalar_conjugate(static_cast<const scalar *>(job.p.values)[position]);
        }
    });
}

KERNEL amg_narrow(transfer_arguments job)
{
    if (is_skipped(job.control))
        return;
    auto load = [&](int64_t i) {
        return (static_cast<real>(job.gain) * static_cast<const scalar *>(job.weights)[i]) *
               static_cast<const scalar *>(job.from)[i];
    };
    each_element(job.control, job.n, load,
                 [&](int64_t i, scalar b) { cycle_store(job.to, i, job.is_narrow, b); });
}

KERNEL amg_widen(transfer_arguments job)
{
    if (is_skipped(job.control))
        return;
    auto load = [&](int64_t i) { return cycle_load(job.from, i, job.is_narrow); };
    each_element(job.control, job.n, load, [&](int64_t i, scalar x) {
        static_cast<scalar *>(job.to)[i] = static_cast<real>(job.gain) * x;
    });
}
