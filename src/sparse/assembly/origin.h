/* What a matrix remembers of how its values were given, so that it can take new ones. */
#ifndef SPARSE_ASSEMBLY_ORIGIN_H
#define SPARSE_ASSEMBLY_ORIGIN_H

#include "runtime/context.h"
#include "sparse/assembly/arguments.h"
#include "sparse/given/given.h"
#include "sparse/layout/halo.h"

/* A hash of a builder's indices. */
typedef struct fingerprint {
    uint64_t low;
    uint64_t high;
} fingerprint;

/* A matrix with no origin takes one term an entry, in the order of CSR. */
typedef struct origin {
    int64_t terms;
    term_map map;  /* on the device, and narrow where the terms are few enough */
    int64_t bytes; /* of the map */
    bool is_from_builder;
    fingerprint indices;
    halo *delivery; /* unless NULL, its owners give the terms, and the ghosts come after those */
} origin;

void origin_destroy(ambi_context *context, origin *self);

/* Collective. Replaces this process's terms, which are on the device, with all that it needs. */
ambi_status origin_deliver_terms(const halo *delivery, ambi_type type, borrowed *terms);

#endif
