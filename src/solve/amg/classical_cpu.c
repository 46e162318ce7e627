/* The costliest kernels of classical coarsening, for `cpu`. */
#include "solve/amg/interpolation.h"
#include "solve/amg/links.h"
#include "sparse/kernel/share.h"

static inline void link_point(const strength_arguments *job, int64_t row)
{
    scalar smoother = ((const scalar *)job->weights)[row];
    link_list own = links_begin(&job->links, row);
    float sum = 0;
    float magnitudes = 0;
    for (int64_t k = job->a.offsets[row], end = job->a.offsets[row + 1]; k < end; k++) {
        float weight = dependence(job, smoother, k);
        links_add(&own, job->a.columns[k], weight);
        sum += weight;
        magnitudes += fabsf(weight);
    }
    float pull = pull_of(sum, magnitudes);
    job->links.counts[row] = pull > LEAST_PULL ? links_keep_strong(&own, job->threshold, pull) : 0;
}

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
