/* The kernels of operators.c and cycle.c. */
#include "solve/amg/narrow.h"
#include "sparse/kernel/teams.cuh"

KERNEL amg_weigh(weight_arguments job)
{
    auto values = static_cast<const scalar *>(job.a.values);
    each_team_row(job.inspection.control, job.a, job.lane_bits, [&](team_row row) {
        int place = -1; /* the diagonal's */
        double sum = 0;
#pragma unroll 2
        for (int64_t k = row.begin + row.team.lane; k < row.end; k += row.team.lanes) {
            place = job.a.columns[k] == row.index ? static_cast<int>(k - row.begin) : place;
            sum += scalar_abs(values[k]);
        }
        place = row.team.reduce(place, [](int a, int b) { return max(a, b); });
        sum = row.team.reduce(sum);
        if (!row.is_led)
            return;
        scalar diagonal = place >= 0 ? values[row.begin + place] : SCALAR_ZERO;
        double own = scalar_abs(diagonal);
        double share = job.reach * own / sum;
        scalar weight =
            static_cast<real>(job.reach != 0 && share < 1 ? share : 1) * scalar_inverse(diagonal);
        bool is_usable = isfinite(sum) && isfinite(scalar_abs(weight));
        if (!is_usable)
            verdict_note(job.inspection.verdict, row.index);
        static_cast<scalar *>(job.weights)[row.index] = is_usable ? weight : SCALAR_ZERO;
    });
}

KERNEL amg_rescale(rescale_arguments job)
{
    each_entry_of(job.control, job.a, job.lane_bits, [&](int64_t row, int64_t k) {
        scalar entry = static_cast<const scalar *>(job.a.values)[k];
        if (job.left != nullptr)
            entry = static_cast<const scalar *>(job.left)[row] * entry;
        if (job.right != nullptr) {
            scalar right = static_cast<const scalar *>(job.right)[job.a.columns[k]];
            entry = scalar_is_zero(right) ? right : entry * scalar_inverse(right);
        }
        if (job.from_identity)
            entry = (job.a.columns[k] == row ? SCALAR_ONE : SCALAR_ZERO) - entry;
        cycle_store(job.out, k, job.is_narrow, entry);
    });
}

KERNEL amg_adjoint(adjoint_arguments job)
{
    each_entry_of(job.control, job.r, job.lane_bits, [&](int64_t row, int64_t k) {
        int64_t position = place_of_entry(&job.p, job.r.columns[k], row).position;
        static_cast<scalar *>(job.r.values)[k] =
            scalar_conjugate(static_cast<const scalar *>(job.p.values)[position]);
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
