/* Checked host allocation. A failure returns NULL with the message set, and the caller returns
 * AMBI_ERROR_MEMORY. Blocks are never NULL otherwise, even when empty, and free() releases them. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <ambi/status.h>

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* Aligned to a cache line and untouched, so that each page lands by the thread that first writes
 * it. */
void *memory_allocate(int64_t count, size_t size);

void *memory_allocate_zeroed(int64_t count, size_t size);

/* For a large block that will be touched only here and there, and so wants no huge pages. */
void *memory_allocate_sparse(int64_t count, size_t size);

/* As realloc: a failure leaves `block` as it was. */
void *memory_resize(void *block, int64_t count, size_t size);

/* Makes room for two more items in a list of `count` that this function has grown from NULL. It
 * needs no capacity, since it resizes at powers of two. A failure leaves the list as it was. */
void *memory_grow(void *list, int64_t count, size_t size);

/* Refuses `what` if the machine has less than `bytes` to spare. Linux grants memory that it does
 * not have, and kills the process that touches it; work of a known size asks here first. */
ambi_status memory_check(double bytes, const char *what);

int64_t memory_physical_bytes(void);
double memory_spare_bytes(void);

/* memmove and memset, on up to `threads` threads that split the range as compute loops do. */
void memory_copy(void *to, const void *from, size_t bytes, int threads);
void memory_set(void *to, int byte, size_t bytes, int threads);

/* memcpy past the caches, for part of a copy far larger than they are: `to` is not read in first.
 */
void memory_stream(void *to, const void *from, size_t bytes, int threads);

static inline bool memory_overlaps(const void *a, const void *b, size_t bytes)
{
    return (uintptr_t)a - (uintptr_t)b < bytes || (uintptr_t)b - (uintptr_t)a < bytes;
}

#endif
