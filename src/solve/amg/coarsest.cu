#include "solve/amg/narrow.h"
#include "sparse/kernel/product.cuh"

/* W A has a diagonal near 1. What a singular one leaves of its last pivot stays under this. */
constexpr double LEAST_PIVOT = SCALAR_BITS == 32 ? 1e-5 : 1e-12;

KERNEL dense_fill(dense_arguments job)
{
    each_index(job.control, job.n * job.n, [&](int64_t k) {
        int64_t row = k / job.n;
        entry_place place = place_of_entry(&job.a, row, k % job.n);
        static_cast<scalar *>(job.to)[k] =
            place.is_stored ? static_cast<const scalar *>(job.weights)[row] *
                                  static_cast<const scalar *>(job.a.values)[place.position]
                            : SCALAR_ZERO;
    });
}

/* A step of Gauss-Jordan elimination, by which the pivot's column becomes the inverse's. */
KERNEL dense_eliminate(dense_arguments job)
{
    auto from = static_cast<const scalar *>(job.from);
    int64_t p = job.pivot;
    each_index(job.control, job.n * job.n, [&](int64_t k) {
        int64_t row = static_cast<unsigned>(k) / static_cast<unsigned>(job.n);
        int64_t column = static_cast<unsigned>(k) % static_cast<unsigned>(job.n);
        scalar pivot = from[p * job.n + p];
        scalar inverse = scalar_abs(pivot) > LEAST_PIVOT ? scalar_inverse(pivot) : SCALAR_ZERO;
        scalar in_pivot_row = column == p ? inverse : inverse * from[p * job.n + column];
        scalar kept = column == p ? SCALAR_ZERO : from[k];
        static_cast<scalar *>(job.to)[k] =
            row == p ? in_pivot_row : kept - from[row * job.n + p] * in_pivot_row;
    });
}

KERNEL dense_multiply(dense_arguments job)
{
    if (is_skipped(job.control))
        return;
    int lanes = 1 << job.lane_bits;
    each_index(job.control, job.n << job.lane_bits, [&](int64_t thread) {
        int64_t row = thread >> job.lane_bits;
        const scalar *entries = static_cast<const scalar *>(job.from) + row * job.n;
        scalar sum = strided_sum(0, static_cast<int>(job.n), lanes, [&](int column) {
            return entries[column] * cycle_load(job.b, column, job.is_narrow);
        });
        if (thread % lanes == 0)
            cycle_store(job.x, row, job.is_narrow, sum);
    });
}
