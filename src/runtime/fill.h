/* What fill.cu and its caller share. */
#ifndef RUNTIME_FILL_H
#define RUNTIME_FILL_H

#include <stdint.h>

enum { FILL_BLOCK_ELEMENTS = 4096, FILL_BLOCK_THREADS = 256 };

typedef struct fill_arguments {
    void *to;
    int64_t count;
    uint64_t element_bytes; /* 2, 4, 8 or 16 */
    uint64_t value[2];
} fill_arguments;

#endif
