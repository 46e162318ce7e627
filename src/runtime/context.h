/* The inside of a context, and its counted way to the device. All work is queued unless a function
 * says that it waits, and an empty range is no work. */
#ifndef RUNTIME_CONTEXT_H
#define RUNTIME_CONTEXT_H

#include "device/device.h"

#include <ambi/context.h>

#include <stdatomic.h>

enum { COUNTER_COUNT = AMBI_COUNT_WAITS + 1 };

/* Memory that any call may use between its own launches; it begins as zeros on the device. */
typedef struct scratch {
    void *device;
    void *pinned;
} scratch;

enum { SCRATCH_DEVICE_BYTES = 128 << 10, SCRATCH_PINNED_BYTES = 256 };

struct ambi_context {
    atomic_int references;
    device *device;
    int index;
    int64_t counts[COUNTER_COUNT];
    int64_t drains; /* how often the queue has been seen empty */
    struct module *modules;
    scratch scratch;
    ambi_progress_function progress;
    void *progress_user;
};

/* One more owner, which lets go with ambi_context_destroy. */
ambi_context *context_retain(ambi_context *context);

static inline bool context_is_host(const ambi_context *context)
{
    return context->device->table->is_host;
}

ambi_status context_allocate(ambi_context *context, memory_kind kind, int64_t count, size_t size,
                             void **pointer);
void context_release(ambi_context *context, memory_kind kind, void *pointer);
ambi_status context_scratch(ambi_context *context, scratch *memory);

ambi_status context_copy(ambi_context *context, copy_kind kind, void *to, const void *from,
                         size_t bytes);
ambi_status context_zero(ambi_context *context, void *pointer, size_t bytes);

/* Copies, and waits for the copy. */
ambi_status context_copy_now(ambi_context *context, copy_kind kind, void *to, const void *from,
                             size_t bytes);

/* Adds a copy to a set of counts. Nothing crosses a bus on `cpu`, so nothing counts there. */
void context_count_copy(const ambi_context *context, copy_kind kind, size_t bytes,
                        int64_t counts[COUNTER_COUNT]);

void context_report(ambi_context *context, ambi_progress progress);

#endif
