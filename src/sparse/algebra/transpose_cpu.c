#include "sparse/algebra/arguments.h"
#include "sparse/kernel/scalar.h"
#include "sparse/kernel/share.h"

#include <string.h>

CPU_KERNEL(transpose_deal)(const void *arguments, share own)
{
    const dealing_arguments job = *(const dealing_arguments *)arguments;
    const int64_t *offsets = job.a.offsets;
    int64_t *cursors = job.cursors + own.index * job.a.cols;
    span rows = share_groups(own, offsets, job.a.rows);
    if (job.is_counting) {
        memset(cursors, 0, (size_t)job.a.cols * sizeof *cursors);
        for (int64_t k = offsets[rows.begin], end = offsets[rows.end]; k < end; k++)
            cursors[job.a.columns[k]]++;
        return (totals){0};
    }
    for (int64_t row = rows.begin; row < rows.end; row++) {
        for (int64_t k = offsets[row], end = offsets[row + 1]; k < end; k++) {
            int64_t position = cursors[job.a.columns[k]]++;
            scalar z = ((const scalar *)job.a.values)[k];
            job.t.columns[position] = (int32_t)row;
            ((scalar *)job.t.values)[position] = job.conjugate ? scalar_conjugate(z) : z;
            if (job.sources != NULL)
                job.sources[position] = k;
        }
    }
    return (totals){0};
}
