/* The costliest kernels of classical coarsening, for `cpu`. */
#include "solve/amg/interpolation.h"
#include "solve/amg/links.h"
#include "sparse/kernel/share.h"

CPU_KERNEL(link_points)(const void *arguments, share own)
{
    const strength_arguments job = *(const strength_arguments *)arguments;
    for (span part = share_groups(own, job.a.offsets, job.a.rows); part.begin < part.end;
         part.begin++)
        link_point(&job, part.begin);
    return (totals){0};
}

CPU_KERNEL(interpolation_pass)(const void *arguments, share own)
{
    const interpolation_arguments job = *(const interpolation_arguments *)arguments;
    for (span part = share_elements(own, job.links.nodes); part.begin < part.end; part.begin++)
        job.to[part.begin] = next_row(&job, part.begin);
    return (totals){0};
}
