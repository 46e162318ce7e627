#include "sparse/kernel/grid.cuh"
#include "sparse/layout/arguments.h"

/* The places differ from each other. */
KERNEL halo_add(pack_arguments job)
{
    each_index(job.control, job.count * job.width, [&](int64_t k) {
        static_cast<scalar *>(job.spread)[job.places[k / job.width] * job.step + k % job.width] +=
            static_cast<const scalar *>(job.packed)[k];
    });
}
