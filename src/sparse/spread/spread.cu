#include "sparse/kernel/grid.cuh"
#include "sparse/spread/border.h"

KERNEL border_multiply(border_arguments job)
{
    if (is_skipped(job.control))
        return;
    double sums[1] = {};
    each_index(job.control, job.count,
               [&](int64_t i) { sums[0] += border_add_row(&job, job.rows[i]); });
    if (job.control.totals != nullptr)
        grid_reduce(job.control, sums);
}

KERNEL_FUNCTION void move_run(const parts_arguments &job, const device_csr &part, int64_t row,
                              int64_t position, int32_t shift)
{
    auto whole = static_cast<scalar *>(job.whole.values);
    auto values = static_cast<scalar *>(part.values);
    for (int64_t k = part.offsets[row], end = part.offsets[row + 1]; k < end; k++, position++) {
        if (job.joins) {
            whole[position] = values[k];
            job.whole.columns[position] = part.columns[k] + shift;
            continue;
        }
        values[k] = whole[position];
        if (job.whole.columns != nullptr)
            part.columns[k] = job.whole.columns[position] - shift;
    }
}

KERNEL parts_move(parts_arguments job)
{
    each_index(job.control, job.local.rows + 1, [&](int64_t row) {
        int64_t before = job.border.offsets[row];
        if (job.joins)
            job.whole.offsets[row] = job.local.offsets[row] + before;
        if (row == job.local.rows)
            return;
        move_run(job, job.local, row, job.local.offsets[row] + before, 0);
        move_run(job, job.border, row, job.local.offsets[row + 1] + before,
                 static_cast<int32_t>(job.local.cols));
    });
}

KERNEL selected_rows_fill(selection_of_rows job)
{
    each_index(job.control, job.to.rows, [&](int64_t i) {
        int64_t from = job.from.offsets[job.rows[i]];
        for (int64_t k = job.to.offsets[i]; k < job.to.offsets[i + 1]; k++, from++) {
            job.to.columns[k] = job.from.columns[from];
            static_cast<scalar *>(job.to.values)[k] =
                static_cast<const scalar *>(job.from.values)[from];
        }
    });
}
