/* CSR: row offsets in PART_STARTS, columns in PART_INDICES, and the values. PART_TILES cuts the rows
 * into tiles of about equal work, so that uneven rows do not leave a GPU idle. A tile is up to
 * BLOCK_THREADS rows with up to CSR_TILE_ENTRIES entries, or one longer row. */
#ifndef SPARSE_CSR_CSR_H
#define SPARSE_CSR_CSR_H

#include "sparse/kernel/arguments.h"

#ifndef CSR_BATCH
#define CSR_BATCH 4
#endif
enum { CSR_TILE_ENTRIES = CSR_BATCH * BLOCK_THREADS };

/* A tile ends where the next begins, and one more follows the last. */
typedef struct __attribute__((aligned(16))) csr_tile {
    int64_t first_row;
    int64_t first_entry;
} csr_tile;

#endif
