/* Entries in the order of a file, on their way to CSR. */
#ifndef IO_TRIPLETS_H
#define IO_TRIPLETS_H

#include "base/types.h"
#include "runtime/intervals.h"
#include "sparse/host_csr.h"

/* What an entry a_ij says of a_ji: nothing, or that it is a_ij, -a_ij or conj(a_ij). */
typedef enum symmetry {
    SYMMETRY_GENERAL,
    SYMMETRY_SYMMETRIC,
    SYMMETRY_SKEW,
    SYMMETRY_HERMITIAN
} symmetry;

/* What a file says of its matrix before the entries. */
typedef struct outline {
    ambi_type type; /* f64 or c128 */
    symmetry symmetry;
    int64_t rows;
    int64_t cols;
    int64_t entries; /* as stored: before expansion, and with duplicates */
} outline;

typedef struct position {
    int32_t row; /* from 0 */
    int32_t column;
} position;

/* The part of a matrix that is kept. */
typedef struct window {
    range rows;
    range cols;
} window;

/* Start with the first two members set and all else zero. Memory follows the entries that really
 * arrive. */
typedef struct triplets {
    outline outline;
    window kept;
    int64_t count;
    int64_t capacity;
    position *positions;
    double *values;
} triplets;

/* Refuses an outline whose share could not be built on this machine. */
ambi_status triplets_check(const outline *promised, int sharers);

/* Makes room for so many more entries, which the caller may then store and count. */
ambi_status triplets_reserve(triplets *list, int64_t more);

/* The doubles in each value: 1, or 2 if it is complex. */
static inline int triplets_parts(const triplets *list)
{
    return 1 + type_is_complex(list->outline.type);
}

/* At most outline.entries times. It drops an entry that has no part in the window. */
ambi_status triplets_append(triplets *list, position at, number value);

/* Expands the symmetry and normalises, and counts from the window's corner. The caller destroys
 * `csr`, even after a failure. */
ambi_status triplets_to_csr(const triplets *list, host_csr *csr);

void triplets_destroy(triplets *list);

#endif
