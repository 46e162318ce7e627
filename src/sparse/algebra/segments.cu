/* The kernels of segments.c. */
#include "sparse/algebra/arguments.h"
#include "sparse/kernel/grid.cuh"

KERNEL_FUNCTION scalar sum_of_run(const scalar *terms, int64_t begin, int64_t end)
{
    scalar sum = SCALAR_ZERO;
    for (int64_t k = begin; k < end; k++)
        sum += terms[k];
    return sum;
}

KERNEL segments_add_level(segment_arguments job)
{
    auto terms = static_cast<const scalar *>(job.terms);
    auto above = static_cast<scalar *>(job.levels);
    each_index(job.control, job.count / SEGMENT_FAN,
               [&](int64_t i) { above[i] = sum_of_run(terms + i * SEGMENT_FAN, 0, SEGMENT_FAN); });
}

/* Adds the two ragged ends, and goes up a level for what lies between them. */
KERNEL_FUNCTION scalar sum_of_segment(const segment_arguments &job, int64_t begin, int64_t end)
{
    auto level = static_cast<const scalar *>(job.terms);
    auto above = static_cast<const scalar *>(job.levels);
    scalar sum = SCALAR_ZERO;
    for (int64_t count = job.count / SEGMENT_FAN;; count /= SEGMENT_FAN) {
        int64_t whole_begin = (begin + SEGMENT_FAN - 1) / SEGMENT_FAN;
        int64_t whole_end = end / SEGMENT_FAN;
        if (whole_begin >= whole_end)
            return sum + sum_of_run(level, begin, end);
        sum += sum_of_run(level, begin, whole_begin * SEGMENT_FAN);
        sum += sum_of_run(level, whole_end * SEGMENT_FAN, end);
        begin = whole_begin;
        end = whole_end;
        level = above;
        above += count;
    }
}

KERNEL segments_add_up(segment_arguments job)
{
    auto sums = static_cast<scalar *>(job.sums);
    each_index(job.control, job.segments,
               [&](int64_t i) { sums[i] = sum_of_segment(job, job.starts[i], job.starts[i + 1]); });
}
