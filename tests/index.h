/* The public matrices that $AMBI_TEST_MATRICES/INDEX.tsv lists. */
#ifndef TESTS_INDEX_H
#define TESTS_INDEX_H

#include "support.h"

#include <limits.h>

enum {
    FILE_NAME,
    ROWS = 2,
    COLS,
    NNZ,
    FIELD,
    NORM2_AX = 8,
    CG_JACOBI,
    GMRES_JACOBI,
    NOTES = 14,
    COLUMN_COUNT
};

typedef struct entry {
    char path[PATH_MAX];
    char *of[COLUMN_COUNT];
} entry;

/* Calls `check` on each Matrix Market file; it says whether the file concerned it. */
void for_each_entry(ambi_context *context, bool (*check)(ambi_context *, const entry *));

bool is_invalid(const entry *row);

#endif
