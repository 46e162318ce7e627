/* HDIA: slices of 32 rows, each storing its own diagonals. A band is one diagonal of a slice: 32
 * values, and in PART_INDICES a quarter of a byte a value. x is read in runs, not gathered. */
#ifndef SPARSE_HDIA_HDIA_H
#define SPARSE_HDIA_HDIA_H

#include <stdint.h>

enum { HDIA_LOAD_BYTES = 16 }; /* a GPU thread takes as many rows as fill its widest load */

typedef struct __attribute__((aligned(8))) hdia_band {
    int32_t offset;   /* column - row */
    uint32_t present; /* a bit a row; where it is clear the value is padding, and x is not read */
} hdia_band;

#endif
