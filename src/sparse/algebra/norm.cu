/* The kernel of norm.c. */
#include "sparse/algebra/arguments.h"
#include "sparse/kernel/grid.cuh"

KERNEL take_moduli(moduli_arguments job)
{
    auto values = static_cast<const scalar *>(job.a.values);
    each_index(job.control, job.a.entries, [&](int64_t k) {
        job.moduli[k] = scalar_abs(values[job.order != nullptr ? job.order[k] : k]);
    });
}
