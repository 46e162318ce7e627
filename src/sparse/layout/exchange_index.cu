#include "sparse/kernel/grid.cuh"
#include "sparse/layout/arguments.h"

KERNEL halo_pack(pack_arguments job)
{
    each_index(job.control, job.count * job.width, [&](int64_t k) {
        int64_t item = job.width == 1 ? k : k / job.width;
        pack_word(&job, k, job.places[item] * job.step + k - item * job.width);
    });
}
