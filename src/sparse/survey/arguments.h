/* What the survey's kernels take. */
#ifndef SPARSE_SURVEY_ARGUMENTS_H
#define SPARSE_SURVEY_ARGUMENTS_H

#include "sparse/kernel/product.h"

enum {
    SURVEY_THREAD_ROWS = 4 * SLICE_ROWS,
    LARGEST_BLOCK = 5,
    LONGEST_BLOCKED_ROW = 2000,
    /* Locality is judged in windows of neighbouring entries, by the sectors of x that they read. */
    SURVEY_WINDOWS = 64,
    WINDOW_ENTRIES = 2048,
    WINDOW_HASH_BITS = 15,
    SECTOR_BYTES = 32,
};

typedef struct survey_counts {
    unsigned long long longest;
    unsigned long long lane_steps; /* in slices, with each row cut to `chain` */
    unsigned long long overflow;   /* the entries so cut off */
    unsigned sectors;              /* in all windows */
    unsigned misfits;              /* bit b is set if dense blocks of b by b do not tile it */
} survey_counts;

/* It begins as zeros. */
typedef struct survey_memory {
    survey_counts counts;
    unsigned seen[SURVEY_WINDOWS][(1 << WINDOW_HASH_BITS) / 32];
} survey_memory;

typedef struct survey_arguments {
    struct control control;
    device_csr csr;
    int64_t chain;
    int sector_columns;
    int block; /* the side to try */
    survey_memory *memory;
} survey_arguments;

/* The hash of the sector of x that the i-th sampled entry reads. */
SHARED_FUNCTION unsigned sampled_sector(const survey_arguments *s, int64_t i)
{
    int64_t first = sample_index(i / WINDOW_ENTRIES, s->csr.entries - WINDOW_ENTRIES);
    unsigned sector = (unsigned)(s->csr.columns[first + i % WINDOW_ENTRIES] / s->sector_columns);
    return sector * 0x9e3779b1U >> (32 - WINDOW_HASH_BITS);
}

#endif
