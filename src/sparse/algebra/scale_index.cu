/* The kernel of csr_require_diagonal. */
#include "sparse/algebra/arguments.h"
#include "sparse/kernel/grid.cuh"

KERNEL find_diagonal_gaps(gap_arguments job)
{
    auto is_wanted = [&](int64_t i) { return job.wanted == nullptr || job.wanted[i] != 0; };
    each_element(job.inspection.control, job.length, is_wanted, [&](int64_t i, bool wanted) {
        if (wanted && !place_of_entry(&job.a, i, i).is_stored)
            verdict_note(job.inspection.verdict, i);
    });
}
