/* The kernels of heavy.c that number, list and count. */
#include "sparse/algebra/spgemm/heavy.cuh"

KERNEL heavy_count_entries(heavy_arguments job)
{
    each_index(job.control, job.count,
               [&](int64_t i) { job.row_entries[i] = length_of_row(&job.of.a, job.rows[i]); });
}

KERNEL heavy_count_terms(heavy_arguments job)
{
    each_index(job.control, job.entries, [&](int64_t entry) {
        int64_t i = last_at_most(job.row_entries, 0, job.count, entry);
        int64_t b_row = job.of.a.columns[heavy_position(job, i, entry)];
        job.entry_terms[entry] = length_of_row(&job.of.b, b_row);
    });
}

KERNEL heavy_find_row_terms(heavy_arguments job)
{
    each_index(job.control, job.count + 1,
               [&](int64_t i) { job.row_terms[i] = job.entry_terms[job.row_entries[i]]; });
}

KERNEL heavy_list_terms(heavy_arguments job)
{
    each_index(job.control, job.terms, [&](int64_t k) {
        int64_t term = job.first_term + k;
        int64_t i = last_at_most(job.row_terms, job.first_row, job.end_row, term);
        int32_t column = job.of.b.columns[heavy_factors(job, i, term).in_b];
        job.keys[k] = static_cast<uint64_t>(i - job.first_row) << job.column_bits | column;
        if (job.of.has_pattern)
            job.term_numbers[k] = term;
    });
}

KERNEL_FUNCTION bool heavy_starts_run(const heavy_arguments &job, int64_t k)
{
    return k == 0 || job.keys[k] != job.keys[k - 1];
}

KERNEL heavy_mark_runs(heavy_arguments job)
{
    each_index(job.control, job.terms,
               [&](int64_t k) { job.runs_before[k] = heavy_starts_run(job, k); });
}

KERNEL heavy_count_runs(heavy_arguments job)
{
    each_index(job.control, job.end_row - job.first_row, [&](int64_t k) {
        int64_t i = job.first_row + k;
        job.of.c.offsets[job.rows[i]] = heavy_first_run(job, i + 1) - heavy_first_run(job, i);
    });
}

KERNEL heavy_list_columns(heavy_arguments job)
{
    each_index(job.control, job.terms, [&](int64_t k) {
        int64_t i = heavy_row_of_key(job, job.keys[k]);
        int64_t place = job.runs_before[k] - heavy_first_run(job, i);
        if (heavy_starts_run(job, k))
            job.of.c.columns[job.of.c.offsets[job.rows[i]] + place] =
                heavy_column_of_key(job, job.keys[k]);
    });
}

KERNEL heavy_list_runs(heavy_arguments job)
{
    each_index(job.control, job.terms + 1, [&](int64_t k) {
        if (k == job.terms || heavy_starts_run(job, k))
            job.run_starts[job.runs_before[k]] = k;
    });
}
