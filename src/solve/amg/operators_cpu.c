/* The kernels of operators.cu that run in each cycle, for `cpu`. */
#include "solve/amg/narrow.h"
#include "sparse/kernel/share.h"

CPU_KERNEL(amg_narrow)(const void *arguments, share own)
{
    const transfer_arguments job = *(const transfer_arguments *)arguments;
    const scalar *weights = job.weights;
    const scalar *from = job.from;
    span part = share_elements(own, job.n);
#pragma omp simd
    for (int64_t i = part.begin; i < part.end; i++)
        cycle_store(job.to, i, job.is_narrow, ((real)job.gain * weights[i]) * from[i]);
    return (totals){0};
}

CPU_KERNEL(amg_widen)(const void *arguments, share own)
{
    const transfer_arguments job = *(const transfer_arguments *)arguments;
    scalar *to = job.to;
    span part = share_elements(own, job.n);
#pragma omp simd
    for (int64_t i = part.begin; i < part.end; i++)
        to[i] = (real)job.gain * cycle_load(job.from, i, job.is_narrow);
    return (totals){0};
}
