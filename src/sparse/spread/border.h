/* One row's part in a product with the border, for the GPU kernel and its `cpu` version alike. */
#ifndef SPARSE_SPREAD_BORDER_H
#define SPARSE_SPREAD_BORDER_H

#include "sparse/kernel/scalar.h"
#include "sparse/spread/arguments.h"

KERNEL_FUNCTION double border_add_row(const border_arguments *job, int64_t row)
{
    scalar sum = SCALAR_ZERO;
    for (int64_t k = job->b.offsets[row], end = job->b.offsets[row + 1]; k < end; k++)
        sum +=
            ((const scalar *)job->b.values)[k] * ((const scalar *)job->ghosts)[job->b.columns[k]];
    sum = scalar_of(job->alpha) * sum;
    ((scalar *)job->y)[row * job->y_step] += sum;
    return job->control.totals != NULL ? dot_re(((const scalar *)job->x)[row], sum) : 0;
}

#endif
