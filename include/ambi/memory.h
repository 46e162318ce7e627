/* Raw memory, as with cudaMalloc and cudaMemcpy. Nothing tracks what it holds. */
#ifndef AMBI_MEMORY_H
#define AMBI_MEMORY_H

#include <ambi/context.h>

AMBI_BEGIN_DECLARATIONS

typedef enum ambi_memory_kind {
    AMBI_MEMORY_DEVICE = 0,
    AMBI_MEMORY_PINNED = 1, /* host memory that copies reach at the bus's full speed */
    AMBI_MEMORY_UNIFIED = 2 /* one address for both sides; synchronise before the host uses it */
} ambi_memory_kind;

/* The memory is not cleared; on sim it is full of NaN. It lasts until it is freed, or until the
 * context and all its objects are destroyed. */
ambi_status ambi_memory_allocate(ambi_context *context, ambi_memory_kind kind, int64_t bytes,
                                 void **pointer);

/* Queued work may still be using the memory. Freeing NULL does nothing. */
ambi_status ambi_memory_free(ambi_context *context, void *pointer);

typedef enum ambi_direction {
    AMBI_HOST_TO_DEVICE = 0,
    AMBI_DEVICE_TO_HOST = 1,
    AMBI_DEVICE_TO_DEVICE = 2
} ambi_direction;

/* These follow all the context's queued work, and return when they are done. */
ambi_status ambi_memory_copy(ambi_context *context, ambi_direction direction, void *to,
                             const void *from, int64_t bytes);
ambi_status ambi_memory_set(ambi_context *context, void *to, int byte, int64_t bytes);

/* These are queued on `stream`, or on the context's if that is NULL. Leave their host memory alone
 * until you have waited for them. Unless it is pinned, a copy may make the host wait after all. */
ambi_status ambi_memory_queue_copy(ambi_context *context, ambi_direction direction, void *to,
                                   const void *from, int64_t bytes, ambi_stream *stream);
ambi_status ambi_memory_queue_set(ambi_context *context, void *to, int byte, int64_t bytes,
                                  ambi_stream *stream);

/* Freed memory is kept for reuse. This waits, and returns it to the system. */
ambi_status ambi_memory_trim(ambi_context *context);

/* `allocate` returns NULL if it has no memory, and aligns to at least 16 bytes. `release` is called
 * once no queued work uses the memory. Neither may call into the context that it serves. */
typedef struct ambi_allocator {
    void *(*allocate)(ambi_memory_kind kind, int64_t bytes, void *user);
    void (*release)(ambi_memory_kind kind, void *pointer, int64_t bytes, void *user);
    void *user;
} ambi_allocator;

/* Takes the context's later memory from `allocator` in place of its pool; NULL goes back. The
 * struct is copied, and each block returns to where it came from. */
ambi_status ambi_memory_set_allocator(ambi_context *context, const ambi_allocator *allocator);

AMBI_END_DECLARATIONS

#endif
