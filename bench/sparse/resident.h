/* The problem's CSR in device memory, and how much memory a piece of work on it takes. */
#ifndef BENCH_SPARSE_RESIDENT_H
#define BENCH_SPARSE_RESIDENT_H

#include "sparse/sparse.h"

typedef struct resident {
    ambi_context *context;
    const problem *given;
    void *offsets;
    void *columns;
    void *values;
    int64_t bytes;
} resident;

resident resident_create(ambi_context *context, const problem *given);
void resident_destroy(const resident *self);

ambi_matrix *resident_matrix(const resident *self, const char *format);

/* The most memory in use at once while `work` runs, on a fresh context like the contest's. */
int64_t peak_bytes(const contest *match, void (*work)(const contest *gauged));

#endif
