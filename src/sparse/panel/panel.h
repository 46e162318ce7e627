/* Panels, for columns that are scattered. There a product is bound not by the matrix but by x, of
 * which each entry drags a whole sector out of the L2 cache. So a panel is as many rows as have
 * their sums fit in shared memory, and its entries are sorted by column: neighbours then share
 * sectors, and all panels sweep through x together.
 *
 * The sums need a fixed order, and so no atomics. A row deals its entries out to *cells*, at most
 * `grain` to each. A block takes PANEL_STEP entries at a time, and adds them to their cells in
 * *rounds* with a barrier between. An entry's round is how many before it in the step share its
 * cell. */
#ifndef SPARSE_PANEL_PANEL_H
#define SPARSE_PANEL_PANEL_H

#include "sparse/kernel/product.h"

enum {
    PANEL_HEADS,
    PANEL_FIRST_CELLS, /* 16 bits a row, counted within its panel */
    PANEL_WORDS,       /* 32 bits an entry: its column, below the upper part of its round */
    PANEL_TAGS,        /* 16 bits an entry: its cell, below the lower part of its round */
    PANEL_POSITIONS,   /* 32 bits an entry: its position in CSR, from its panel's first row's */
};

enum {
    PANEL_THREADS = 1024,
    PANEL_BATCH = 2, /* on an H100, 4 makes more rounds, and costs 15% */
    PANEL_STEP = PANEL_THREADS * PANEL_BATCH,
    MOST_SUM_BYTES = 128 << 10, /* the rest of an H100's 256 kB holds the loads in flight */
    CELL_TEAM = 8,
    COLUMN_BITS = 28,
    CELL_BITS = 14,
    MOST_ROUNDS = 1 << (48 - COLUMN_BITS - CELL_BITS),
};

/* A panel ends where the next begins, and one more follows the last. */
typedef struct panel_head {
    int64_t row;
    int64_t slot;
    int64_t cell; /* counted through all panels */
    int64_t position;
} panel_head;

typedef struct panel_arguments {
    struct control control;
    device_csr from;
    matrix_view a;

    /* For each row: a count, and after a scan the sum of those before it. */
    int64_t *slots;
    int64_t *cells;
    int64_t *weights;
    int64_t cell_weight;
    int64_t panel_weight;
    int64_t panels;

    /* The batch of panels that is being sorted. */
    int64_t first_panel;
    int64_t end_panel;
    panel_head first;
    panel_head end;
    int column_bits;
    uint64_t *keys;    /* panel, then column */
    uint32_t *payload; /* position in the panel */
    uint32_t *steps;   /* by position */
    uint32_t *notes;   /* by position: round, then cell */
} panel_arguments;

#endif
