/* CSR: row offsets in PART_STARTS, columns in PART_INDICES, and the values. PART_TILES cuts the
 * rows into tiles of about equal work, so that uneven rows do not leave a GPU idle. A tile is up to
 * BLOCK_THREADS rows with up to CSR_TILE_ENTRIES entries, or one longer row. */
#ifndef SPARSE_CSR_CSR_H
#define SPARSE_CSR_CSR_H

#include "sparse/kernel/arguments.h"

enum {
    CSR_BATCH = 4, /* entries that a thread loads together; 8 costs occupancy, and 10% */
    CSR_TILE_ENTRIES = CSR_BATCH * BLOCK_THREADS,
};

/* A tile ends where the next begins, and one more follows the last. */
typedef struct __attribute__((aligned(16))) csr_tile {
    int64_t first_row;
    int64_t first_entry;
} csr_tile;

#endif
