/* Checked host allocation. A failure returns NULL with the message set, and the caller returns
 * AMBI_ERROR_MEMORY. Blocks are never NULL otherwise, even when empty, and free() releases them. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <ambi/status.h>

#include <stdint.h>
#include <stdlib.h>

/* Aligned to a cache line and untouched, so that each page lands by the thread that first writes
 * it. */
void *memory_allocate(int64_t count, size_t size);

void *memory_allocate_zeroed(int64_t count, size_t size);

/* As realloc: a failure leaves `block` as it was. */
void *memory_resize(void *block, int64_t count, size_t size);

/* Refuses `what` if the machine has less than `bytes` to spare. Linux grants memory that it does
 * not have, and kills the process that touches it; work of a known size asks here first. */
ambi_status memory_check(double bytes, const char *what);

int64_t memory_physical_bytes(void);

/* memmove and memset to 0, on up to `threads` threads that split the range as compute loops do. */
void memory_copy(void *to, const void *from, size_t bytes, int threads);
void memory_zero(void *to, size_t bytes, int threads);

#endif
