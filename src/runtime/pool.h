/* A context's memory: which blocks are in use, and freed ones that are kept for the next request.
 * Allocating and freeing on a GPU take up to milliseconds, and freeing waits for the whole card. */
#ifndef RUNTIME_POOL_H
#define RUNTIME_POOL_H

#include <ambi/memory.h>

#include <stdbool.h>
#include <stddef.h>

typedef struct block {
    char *start;
    size_t bytes; /* as asked for */
    size_t capacity;
    ambi_memory_kind kind;
    bool is_raw;           /* the user's to free */
    ambi_allocator origin; /* with no functions if it is the device */
    int64_t freed_at;      /* by the streams' clock */
} block;

enum { MAX_SPARE_BLOCKS = 1024 }; /* a multigrid set-up takes some hundreds */

typedef struct pool {
    void *in_use;                   /* a tree of blocks, by address */
    block *spare[MAX_SPARE_BLOCKS]; /* the oldest first */
    int spare_count;
    size_t spare_bytes;
    size_t most_spare_bytes;
    bool is_thrifty; /* it holds no more than twice what has ever been in use */
    size_t used_bytes;
    size_t most_used_bytes;
    ambi_allocator allocator;
} pool;

/* Device memory is ready for work on any of the context's streams, and the other kinds at once. */
ambi_status pool_take(ambi_context *context, ambi_memory_kind kind, size_t bytes, block **taken);

/* Queued work may still be using it. */
void pool_give_back(ambi_context *context, void *start);

/* The block in use that holds `pointer`, or NULL. */
block *pool_find(const ambi_context *context, const void *pointer);

/* Frees the spare blocks; or, at the context's end, all. */
void pool_trim(ambi_context *context);
void pool_close(ambi_context *context);

#endif
