/* From the numbers of heavy.c back to the matrices. */
#ifndef SPARSE_ALGEBRA_SPGEMM_HEAVY_CUH
#define SPARSE_ALGEBRA_SPGEMM_HEAVY_CUH

#include "sparse/algebra/spgemm/arguments.h"
#include "sparse/kernel/grid.cuh"

/* The position in A of an entry of heavy row i. */
KERNEL_FUNCTION int64_t heavy_position(const heavy_arguments &job, int64_t i, int64_t entry)
{
    return job.of.a.offsets[job.rows[i]] + (entry - job.row_entries[i]);
}

struct term_factors {
    int64_t in_a;
    int64_t in_b;
};

KERNEL_FUNCTION term_factors heavy_factors(const heavy_arguments &job, int64_t i, int64_t term)
{
    int64_t entry = last_at_most(job.entry_terms, job.row_entries[i], job.row_entries[i + 1], term);
    int64_t in_a = heavy_position(job, i, entry);
    return {in_a, job.of.b.offsets[job.of.a.columns[in_a]] + (term - job.entry_terms[entry])};
}

KERNEL_FUNCTION int64_t heavy_row_of_key(const heavy_arguments &job, uint64_t key)
{
    return job.first_row + static_cast<int64_t>(key >> job.column_bits);
}

KERNEL_FUNCTION int32_t heavy_column_of_key(const heavy_arguments &job, uint64_t key)
{
    return static_cast<int32_t>(key & ((uint64_t{1} << job.column_bits) - 1));
}

/* Sorting leaves each row's terms in the range that they had. */
KERNEL_FUNCTION int64_t heavy_first_run(const heavy_arguments &job, int64_t i)
{
    return job.runs_before[job.row_terms[i] - job.first_term];
}

#endif
