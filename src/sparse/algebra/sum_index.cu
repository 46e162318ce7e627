/* The size of each row of a sum. */
#include "sparse/algebra/arguments.h"
#include "sparse/kernel/grid.cuh"

KERNEL sum_mark_extras(sum_arguments job)
{
    each_index(job.control, job.b.csr.entries, [&](int64_t k) {
        int64_t row = row_of(job.b.finder, k);
        job.extras_before[k] = !place_of_entry(&job.a.csr, row, job.b.csr.columns[k]).is_stored;
    });
}

KERNEL sum_offsets(sum_arguments job)
{
    each_index(job.control, job.c.rows + 1, [&](int64_t row) {
        job.c.offsets[row] = job.a.csr.offsets[row] + job.extras_before[job.b.csr.offsets[row]];
    });
}
