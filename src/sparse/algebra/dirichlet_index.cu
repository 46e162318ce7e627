/* From a list of Dirichlet rows to a mark on each. */
#include "sparse/algebra/arguments.h"
#include "sparse/kernel/grid.cuh"

KERNEL dirichlet_list_rows(listing_arguments job)
{
    auto load = [&](int64_t k) { return axis_place(job.along, integer_at(job.indices, k)); };
    each_element(job.inspection.control, job.count, load, [&](int64_t k, int32_t row) {
        if (row < 0)
            verdict_note(job.inspection.verdict, k);
        else
            atomicMax(&job.listed[row], static_cast<uint64_t>(k + 1));
    });
}
