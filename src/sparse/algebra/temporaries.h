/* The temporary device memory of one operation, released all at once. */
#ifndef SPARSE_ALGEBRA_TEMPORARIES_H
#define SPARSE_ALGEBRA_TEMPORARIES_H

#include "runtime/context.h"

enum { MAX_TEMPORARIES = 12 };

/* It starts as {.context = context}. */
typedef struct temporaries {
    ambi_context *context;
    int count;
    void *blocks[MAX_TEMPORARIES];
} temporaries;

ambi_status temporaries_allocate(temporaries *self, int64_t count, size_t size, void **pointer);

/* Allocates `count` elements, for the typed pointer at `pointer`. */
#define TEMPORARY_ARRAY(self, count, pointer)                                                      \
    temporaries_allocate(self, count, sizeof **(pointer), (void **)(pointer))

/* Returns `outcome`, the status of the work. */
ambi_status temporaries_release(temporaries *self, ambi_status outcome);

#endif
