/* The entries of a sum. Before each come some entries of A, and some extra ones of B. */
#include "sparse/algebra/arguments.h"
#include "sparse/kernel/grid.cuh"

KERNEL_FUNCTION scalar summand_at(const summand &term, int64_t position)
{
    scalar factor = scalar_of(term.factor);
    auto values = static_cast<const scalar *>(term.csr.values);
    return scalar_is_zero(factor) ? SCALAR_ZERO : factor * values[position];
}

KERNEL_FUNCTION void store_entry(const device_csr &c, int64_t position, int32_t column,
                                 scalar value)
{
    c.columns[position] = column;
    static_cast<scalar *>(c.values)[position] = value;
}

KERNEL sum_place_a(sum_arguments job)
{
    each_index(job.control, job.a.csr.entries, [&](int64_t k) {
        int32_t column = job.a.csr.columns[k];
        entry_place in_b = place_of_entry(&job.b.csr, row_of(job.a.finder, k), column);
        scalar value = summand_at(job.a, k);
        if (in_b.is_stored)
            value += summand_at(job.b, in_b.position);
        store_entry(job.c, k + job.extras_before[in_b.position], column, value);
    });
}

KERNEL sum_place_extras(sum_arguments job)
{
    each_index(job.control, job.b.csr.entries, [&](int64_t k) {
        if (job.extras_before[k + 1] == job.extras_before[k])
            return;
        int32_t column = job.b.csr.columns[k];
        entry_place in_a = place_of_entry(&job.a.csr, row_of(job.b.finder, k), column);
        store_entry(job.c, in_a.position + job.extras_before[k], column, summand_at(job.b, k));
    });
}
