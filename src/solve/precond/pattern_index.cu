/* The preconditioners' work on patterns. */
#include "solve/arguments.h"
#include "solve/precond/arguments.h"
#include "sparse/kernel/grid.cuh"

KERNEL_FUNCTION bool are_alike(const device_csr &a, int64_t row, int64_t other)
{
    int64_t length = length_of_row(&a, row);
    bool alike = other < a.rows && length == length_of_row(&a, other);
    for (int64_t k = 0; alike && k < length; k++)
        alike = a.columns[a.offsets[row] + k] == a.columns[a.offsets[other] + k];
    return alike;
}

KERNEL count_block_rows(block_search_arguments job)
{
    double counts[LARGEST_FOUND_BLOCK] = {};
    each_index(job.control, job.a.rows > 0 ? SAMPLED_ROWS : 0, [&](int64_t i) {
        int64_t row = sample_index(i, job.a.rows);
#pragma unroll
        for (int side = 1; side <= LARGEST_FOUND_BLOCK; side++) {
            bool fits = length_of_row(&job.a, row) > 1;
            for (int k = 0; fits && k < side; k++)
                fits = k == row % side || are_alike(job.a, row, row - row % side + k);
            counts[side - 1] += fits;
        }
    });
    grid_reduce(job.control, counts);
}

/* Marks those of the 64 colours from `base` that earlier neighbours have. False if one has none. */
KERNEL_FUNCTION bool mark_taken(const device_csr &a, int64_t row, const int32_t *colours,
                                int32_t base, uint64_t *taken)
{
    uint32_t rank = scramble(static_cast<uint32_t>(row));
    for (int64_t k = a.offsets[row]; k < a.offsets[row + 1]; k++) {
        if (scramble(a.columns[k]) >= rank)
            continue;
        int32_t colour = colours[a.columns[k]];
        if (colour == UNCOLOURED)
            return false;
        if (colour >= base && colour < base + 64)
            *taken |= uint64_t{1} << (colour - base);
    }
    return true;
}

KERNEL_FUNCTION int32_t first_free_colour(const colouring_arguments &job, int64_t row)
{
    for (int32_t base = 0;; base += 64) {
        uint64_t taken = 0;
        if (!mark_taken(job.a, row, job.from, base, &taken) ||
            !mark_taken(job.transposed, row, job.from, base, &taken))
            return UNCOLOURED;
        if (~taken != 0)
            return base + __ffsll(~static_cast<long long>(taken)) - 1;
    }
}

/* A round of Jones and Plassmann's colouring, which is the greedy one in a scrambled order. */
KERNEL colouring_round(colouring_arguments job)
{
    each_index(job.inspection.control, job.a.rows, [&](int64_t row) {
        job.to[row] = job.from[row] != UNCOLOURED ? job.from[row] : first_free_colour(job, row);
        if (job.to[row] == UNCOLOURED)
            verdict_note_any(job.inspection.verdict);
    });
}

KERNEL triangular_find_pivots(triangular_arguments job)
{
    each_index(job.inspection.control, job.lu.rows,
               [&](int64_t row) { job.pivots[row] = place_of_entry(&job.lu, row, row).position; });
}

KERNEL spai_count(spai_arguments job)
{
    each_index(job.inspection.control, job.a.rows, [&](int64_t row) {
        int64_t before = place_of_entry(&job.a, row, row).position - job.a.offsets[row];
        job.lower.offsets[row] = lesser(before + 1, SPAI_WIDTH);
    });
}
