/* HDIA: slices of 128 rows, each storing its own diagonals. A band is one diagonal of a slice: 128
 * values, an offset and a mask. x is read in runs, not gathered. */
#ifndef SPARSE_HDIA_HDIA_H
#define SPARSE_HDIA_HDIA_H

#include "sparse/kernel/product.h"

enum { HDIA_STARTS /* each slice's first band */, HDIA_OFFSETS /* column - row */, HDIA_MASKS };

enum { HDIA_WORDS = 4, HDIA_ROWS = HDIA_WORDS * SLICE_ROWS };

enum { HDIA_NO_OFFSET = INT32_MAX }; /* past any column - row */

/* A bit a row. Where it is clear the value is padding, and x does not count. */
typedef struct __attribute__((aligned(16))) hdia_mask {
    uint32_t words[HDIA_WORDS];
} hdia_mask;

/* Finds each slice's diagonals: counts them, or once the view has masks, stores them. Counting
 * stops when *tally has passed most_bands, as it does at once for a slice of over most_steps. */
typedef struct hdia_arguments {
    struct control control;
    device_csr from;
    matrix_view a;
    int64_t most_bands;
    int64_t most_steps;
    unsigned long long *tally;
} hdia_arguments;

#endif
