/* The kernels of heavy.c that touch values. */
#include "sparse/algebra/spgemm/heavy.cuh"

KERNEL heavy_multiply(heavy_arguments job)
{
    auto a = static_cast<const scalar *>(job.of.a.values);
    auto b = static_cast<const scalar *>(job.of.b.values);
    auto products = static_cast<scalar *>(job.products);
    each_index(job.control, job.terms, [&](int64_t k) {
        int64_t i = heavy_row_of_key(job, job.keys[k]);
        term_factors factors = heavy_factors(job, i, job.term_numbers[k]);
        products[k] = a[factors.in_a] * b[factors.in_b];
    });
}

KERNEL heavy_store(heavy_arguments job)
{
    const device_csr &c = job.of.c;
    auto sums = static_cast<const scalar *>(job.sums);
    auto values = static_cast<scalar *>(c.values);
    each_index(job.control, job.runs, [&](int64_t run) {
        uint64_t key = job.keys[job.run_starts[run]];
        int64_t row = job.rows[heavy_row_of_key(job, key)];
        int32_t column = heavy_column_of_key(job, key);
        entry_place place = place_of_entry(&c, row, column);
        if (place.is_stored)
            values[place.position] = sums[run];
        else
            verdict_note(job.of.verdict, entry_code(row, column));
    });
}
