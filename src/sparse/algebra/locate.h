/* Finding one's way in CSR. A kernel with a thread for each entry is balanced whatever the rows'
 * lengths, and these tell the thread where it is. */
#ifndef SPARSE_ALGEBRA_LOCATE_H
#define SPARSE_ALGEBRA_LOCATE_H

#include "sparse/kernel/csr_view.h"

enum { MILESTONE_ENTRIES = 32 };

/* The row of every 32nd entry is noted, which leaves a search of a few steps for the others. */
typedef struct row_finder {
    const int64_t *offsets;
    int32_t *milestones;
} row_finder;

SHARED_FUNCTION int64_t row_of(row_finder finder, int64_t position)
{
    const int32_t *around = finder.milestones + position / MILESTONE_ENTRIES;
    return last_at_most(finder.offsets, around[0], (int64_t)around[1] + 1, position);
}

SHARED_FUNCTION int64_t length_of_row(const device_csr *a, int64_t row)
{
    return a->offsets[row + 1] - a->offsets[row];
}

/* The position that an entry has, or would have if it were stored. */
typedef struct entry_place {
    int64_t position;
    int is_stored;
} entry_place;

SHARED_FUNCTION entry_place place_of_entry(const device_csr *a, int64_t row, int64_t column)
{
    int64_t end = a->offsets[row + 1];
    int64_t low = a->offsets[row];
    for (int64_t high = end; low < high;) {
        int64_t middle = low + (high - low) / 2;
        if (a->columns[middle] < column)
            low = middle + 1;
        else
            high = middle;
    }
    entry_place place = {low, low < end && a->columns[low] == column};
    return place;
}

#endif
