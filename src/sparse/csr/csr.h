/* CSR, cut into tiles of about equal work, so that uneven rows leave no part of a GPU idle. A tile
 * may end inside a long row. What it has summed of that is its *carry*, which a second launch adds
 * to y in order.
 *
 * A *tail* is CSR too: it has the ends of a few rows of another format, and adds to their y. */
#ifndef SPARSE_CSR_CSR_H
#define SPARSE_CSR_CSR_H

#include "sparse/kernel/product.h"

enum {
    CSR_COLUMNS,
    CSR_TILES,
    CSR_CARRIES,        /* MOST_VECTORS a tile; NULL if no row is cut */
    TAIL_ROWS,          /* each row's number in the whole matrix; NULL unless it is a tail */
    TAIL_POSITIONS,     /* and the position there of its first entry here */
    CSR_NARROW_OFFSETS, /* these two are cuSPARSE's */
    CSR_WORKSPACE,
};

enum {
    CSR_BATCH = 4, /* entries that a thread loads together; 8 costs occupancy, and 10% */
    CSR_TILE_ENTRIES = CSR_BATCH * BLOCK_THREADS,
    CSR_SLACK = 128, /* a cut moves back this far to the start of a row */
    CSR_TILE_WORK = CSR_TILE_ENTRIES - CSR_SLACK,
    CSR_ROWS_AN_ENTRY = 4, /* as work */
};

/* A tile ends where the next begins, and one more follows the last. */
typedef struct __attribute__((aligned(16))) csr_tile {
    int64_t first_row;
    int64_t first_entry;
} csr_tile;

SHARED_FUNCTION int64_t csr_work_before(int64_t row, int64_t entries)
{
    return entries + row / CSR_ROWS_AN_ENTRY;
}

SHARED_FUNCTION int64_t csr_tile_count(int64_t rows, int64_t entries)
{
    return csr_work_before(rows, entries) / CSR_TILE_WORK + 1;
}

/* Where the entry in a slot is in the whole matrix. */
SHARED_FUNCTION int64_t csr_position(const matrix_view *a, int64_t slot)
{
    const int64_t *positions = (const int64_t *)a->parts[TAIL_POSITIONS];
    if (positions == NULL)
        return slot;
    int64_t row = last_at_most(a->offsets, 0, a->rows, slot);
    return positions[row] + slot - a->offsets[row];
}

/* `ranks` and `starts` count, then place, each thread's long rows and their excess entries. */
typedef struct tail_arguments {
    struct control control;
    device_csr from;
    int64_t width;
    int64_t *ranks;
    int64_t *starts;
    matrix_view tail;
} tail_arguments;

enum { TAIL_THREAD_ROWS = 32 };

#endif
