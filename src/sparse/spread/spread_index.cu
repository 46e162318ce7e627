#include "sparse/algebra/locate.h"
#include "sparse/kernel/grid.cuh"
#include "sparse/spread/arguments.h"

KERNEL parts_count(parts_arguments job)
{
    each_index(job.control, job.whole.rows, [&](int64_t row) {
        int64_t first = job.whole.offsets[row];
        int64_t end = job.whole.offsets[row + 1];
        int64_t split = end;
        while (split > first && job.whole.columns[split - 1] >= job.local.cols)
            split--;
        job.local.offsets[row] = split - first;
        job.border.offsets[row] = end - split;
    });
}

KERNEL occupied_rows_mark(listing_rows_arguments job)
{
    each_index(job.control, job.a.rows,
               [&](int64_t row) { job.ranks[row] = length_of_row(&job.a, row) > 0; });
}

KERNEL occupied_rows_list(listing_rows_arguments job)
{
    each_index(job.control, job.a.rows, [&](int64_t row) {
        if (length_of_row(&job.a, row) > 0)
            job.rows[job.ranks[row]] = static_cast<int32_t>(row);
    });
}

KERNEL selected_rows_count(selection_of_rows job)
{
    each_index(job.control, job.to.rows,
               [&](int64_t i) { job.to.offsets[i] = length_of_row(&job.from, job.rows[i]); });
}

/* Calls body(column) for a row's ghosts, which come last. */
template <class Body>
KERNEL_FUNCTION void each_ghost(const ghost_arguments &job, Body body)
{
    each_index(job.control, job.a.rows, [&](int64_t row) {
        for (int64_t k = job.a.offsets[row + 1] - 1;
             k >= job.a.offsets[row] && job.a.columns[k] >= job.owned; k--)
            body(job.a.columns[k]);
    });
}

KERNEL ghosts_mark(ghost_arguments job)
{
    each_ghost(job, [&](int32_t column) { atomicOr(&job.places[column - job.owned], 1); });
}

KERNEL ghosts_renumber(ghost_arguments job)
{
    each_ghost(job, [&](int32_t &column) { column = job.places[column - job.owned]; });
}
