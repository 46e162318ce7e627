#ifndef BENCH_TRANSFER_TRANSFER_H
#define BENCH_TRANSFER_TRANSFER_H

#include "bench.h"

enum { TRANSFER_BYTES = 512000000 };

/* The state of each contender: a copy between an array's sides, or else between raw `memory`. */
typedef struct route {
    ambi_context *context;
    ambi_side from;
    ambi_side to;
    ambi_array *array;
    void *memory[2]; /* by side */
} route;

/* Copies the same raw memory as `ours`, or pinned memory of its own in place of an array. It adds
 * nothing in a build without the toolkit. */
void add_cuda_memcpy(contest *self, const route *ours);

#endif
