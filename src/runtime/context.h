/* The inside of a context, and its counted way to the device. All work is queued on the active
 * stream unless a function says that it waits, and an empty range is no work. */
#ifndef RUNTIME_CONTEXT_H
#define RUNTIME_CONTEXT_H

#include "runtime/failures.h"
#include "runtime/pool.h"
#include "runtime/select.h"
#include "runtime/streams.h"

#include <stdatomic.h>

enum { COUNTER_COUNT = AMBI_COUNT_ALLOCATIONS + 1 };

/* Memory that any call may use between its own launches; it begins as zeros on the device. */
typedef struct scratch {
    void *device;
    void *pinned;
} scratch;

enum { SCRATCH_DEVICE_BYTES = 260 << 10, SCRATCH_PINNED_BYTES = 256 };

struct ambi_context {
    atomic_int references;
    device *device;
    int index;
    int64_t counts[COUNTER_COUNT];
    streams streams;
    pool pool;
    struct program *own_programs; /* the library's, each loaded when first needed */
    ambi_recording *recording;    /* that is being made */
    struct timeline *timeline;    /* of AMBI_TRACE */
    struct team *team;            /* NULL unless there are other processes */
    scratch scratch;
    ambi_failure_line failures; /* all NULL until a module needs it */
    ambi_progress_function progress;
    void *progress_user;
};

/* Calls an entry of the device's table. */
#define DEVICE_CALL(context, entry, ...)                                                           \
    (context)->device->table->entry((context)->device, __VA_ARGS__)

ambi_status context_create(const char *name, placement where, ambi_context **context);
void context_leave_team(ambi_context *context);

/* One more owner, and one fewer. */
ambi_context *context_retain(ambi_context *context);
void context_let_go(ambi_context *context);

static inline bool context_is_host(const ambi_context *context)
{
    return context->device->table->is_host;
}

ambi_status context_allocate(ambi_context *context, ambi_memory_kind kind, int64_t count,
                             size_t size, void **pointer);

/* Allocates `count` elements on the device, for the typed pointer at `pointer`. */
#define DEVICE_ARRAY(context, count, pointer)                                                      \
    context_allocate(context, AMBI_MEMORY_DEVICE, count, sizeof **(pointer), (void **)(pointer))

/* Queued or recorded work may still use the memory. */
void context_release(ambi_context *context, void *pointer);

ambi_status context_scratch(ambi_context *context, scratch *memory);

/* Queues a command. The first adds it to the recording instead, if one is being made. */
ambi_status context_submit(ambi_context *context, const command *work);
ambi_status context_run(ambi_context *context, const command *work);

ambi_status context_copy(ambi_context *context, command_kind kind, void *to, const void *from,
                         size_t bytes);
ambi_status context_zero(ambi_context *context, void *pointer, size_t bytes);
ambi_status context_set_all_bits(ambi_context *context, void *pointer, size_t bytes);

/* Copies, and waits for the copy. */
ambi_status context_copy_now(ambi_context *context, command_kind kind, void *to, const void *from,
                             size_t bytes);

ambi_status context_await(ambi_context *context, device_event *event);

/* Adds a command to a set of counts. Nothing crosses a bus on `cpu`, so no copy counts there. */
void context_count(const ambi_context *context, const command *work, int64_t counts[COUNTER_COUNT]);

void context_report(ambi_context *context, ambi_progress progress);

#endif
