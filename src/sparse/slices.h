/* Building the formats that work on slices of SLICE_ROWS rows. A slice is a list of bands, each of
 * which holds one value a row and some index data; PART_STARTS has each slice's first band. */
#ifndef SPARSE_SLICES_H
#define SPARSE_SLICES_H

#include "sparse/format.h"

/* One slice of a host_csr. Rows past the matrix's last are empty. */
typedef struct slice {
    const host_csr *csr;
    int64_t first_row;
    int64_t begin[SLICE_ROWS]; /* each row's entries */
    int64_t end[SLICE_ROWS];
} slice;

typedef struct slicing {
    size_t index_bytes; /* for each band */
    int64_t (*count_bands)(slice *rows);
    /* The values are zeros when it is called. */
    void (*fill)(slice *rows, int64_t bands, void *indices, char *values);
} slicing;

estimate slices_estimate(const slicing *how, const host_csr *csr, int64_t enough);
ambi_status slices_from_csr(const slicing *how, const host_csr *csr, storage *built);

/* memcpy of one scalar, as a few moves rather than a call. */
static inline void value_copy(char *to, int64_t i, const void *from, int64_t k, size_t bytes)
{
    const char *source = (const char *)from + (size_t)k * bytes;
    for (size_t word = 0; word < bytes; word += sizeof(float))
        __builtin_memcpy(to + (size_t)i * bytes + word, source + word, sizeof(float));
}

#endif
