#include "sparse/kernel/grid.cuh"
#include "sparse/survey/arguments.h"

/* The sides of block that a row of this length, after one of that, rules out. */
KERNEL_FUNCTION unsigned misfits_of(unsigned row, unsigned length, unsigned before)
{
    unsigned misfits = 0;
#pragma unroll
    for (unsigned side = 2; side <= LARGEST_BLOCK; side++) {
        bool fits = length % side == 0 && (row % side == 0 || length == before);
        misfits |= static_cast<unsigned>(!fits || length > LONGEST_BLOCKED_ROW) << side;
    }
    return misfits;
}

KERNEL survey_rows(survey_arguments s)
{
    const int64_t *offsets = s.csr.offsets;
    each_index(s.control, blocks_of(s.csr.rows, SURVEY_THREAD_ROWS), [&](int64_t thread) {
        survey_counts own = {};
        int64_t row = thread * SURVEY_THREAD_ROWS;
        int64_t end = lesser(row + SURVEY_THREAD_ROWS, s.csr.rows);
        int64_t before = row > 0 ? offsets[row] - offsets[row - 1] : 0;
        while (row < end) {
            int64_t widest = 0;
            for (int64_t last = lesser(row + SLICE_ROWS, end); row < last; row++) {
                int64_t length = offsets[row + 1] - offsets[row];
                widest = greater(widest, length);
                own.overflow += greater(0, length - s.chain);
                own.misfits |= misfits_of(row, length, before);
                before = length;
            }
            own.longest = greater(int64_t(own.longest), widest);
            own.lane_steps += SLICE_ROWS * lesser(widest, s.chain);
        }
        survey_counts &all = s.memory->counts;
        atomicMax(&all.longest, own.longest);
        atomicAdd(&all.lane_steps, own.lane_steps);
        atomicOr(&all.misfits, own.misfits);
        if (own.overflow != 0)
            atomicAdd(&all.overflow, own.overflow);
    });
}

KERNEL survey_windows(survey_arguments s)
{
    each_index(s.control, int64_t(SURVEY_WINDOWS) * WINDOW_ENTRIES, [&](int64_t i) {
        int64_t window = i / WINDOW_ENTRIES;
        unsigned hash = sampled_sector(&s, i);
        unsigned bit = 1U << hash % 32;
        if ((atomicOr(&s.memory->seen[window][hash / 32], bit) & bit) == 0)
            atomicAdd(&s.memory->counts.sectors, 1);
    });
}

/* Every row must have the columns of its block's first, in whole aligned runs. */
KERNEL survey_blocks(survey_arguments s)
{
    each_index(s.control, s.csr.rows, [&](int64_t row) {
        const int32_t *own = s.csr.columns + s.csr.offsets[row];
        const int32_t *first = s.csr.columns + s.csr.offsets[row - row % s.block];
        int length = static_cast<int>(s.csr.offsets[row + 1] - s.csr.offsets[row]);
        bool fits = true;
        for (int k = 0; k < length && fits; k += s.block)
            fits = own[k] == first[k] && own[k] % s.block == 0 &&
                   own[k + s.block - 1] == own[k] + s.block - 1;
        if (!fits)
            atomicOr(&s.memory->counts.misfits, 1U << s.block);
    });
}
