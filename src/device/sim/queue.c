#include "device/sim/queue.h"

#include "base/memory.h"

#include <stdio.h>
#include <string.h>

enum { ARGUMENT_ALIGNMENT = 64 };

static void execute(queue *self, const command *next)
{
    if (next->kernel != NULL)
        self->fault = engine_run(self->engine, next->kernel, next->shape, next->arguments);
    else if (next->from != NULL)
        memcpy(next->to, next->from, next->bytes);
    else
        memset(next->to, 0, next->bytes);
    if (self->fault != AMBI_OK)
        snprintf(self->fault_message, sizeof self->fault_message, "%s", ambi_last_error());
}

void queue_run(queue *self, uint64_t count)
{
    for (; self->finished < count; self->finished++) {
        command *next = &self->ring[self->finished % QUEUE_DEPTH];
        if (self->fault == AMBI_OK)
            execute(self, next);
        free(next->arguments);
    }
}

ambi_status queue_status(const queue *self)
{
    return self->fault == AMBI_OK ? AMBI_OK : FAIL(self->fault, "%s", self->fault_message);
}

static ambi_status make_room(queue *self)
{
    if (self->queued - self->finished == QUEUE_DEPTH)
        queue_run(self, self->finished + 1);
    return queue_status(self);
}

ambi_status queue_copy(queue *self, void *to, const void *from, size_t bytes)
{
    TRY(make_room(self));
    self->ring[self->queued++ % QUEUE_DEPTH] = (command){.to = to, .from = from, .bytes = bytes};
    return AMBI_OK;
}

static size_t aligned(size_t bytes)
{
    return (bytes + ARGUMENT_ALIGNMENT - 1) / ARGUMENT_ALIGNMENT * ARGUMENT_ALIGNMENT;
}

static void **copy_arguments(const ambi_host_kernel *kernel, void *const *arguments)
{
    size_t pointer_bytes = aligned((size_t)kernel->parameter_count * sizeof(void *));
    size_t bytes = pointer_bytes;
    for (int i = 0; i < kernel->parameter_count; i++)
        bytes += aligned(kernel->parameter_bytes[i]);
    void **copies = memory_allocate(1, bytes);
    if (copies == NULL)
        return NULL;
    char *next = (char *)copies + pointer_bytes;
    for (int i = 0; i < kernel->parameter_count; i++) {
        copies[i] = memcpy(next, arguments[i], kernel->parameter_bytes[i]);
        next += aligned(kernel->parameter_bytes[i]);
    }
    return copies;
}

ambi_status queue_launch(queue *self, const ambi_host_kernel *kernel, launch_shape shape,
                         void *const *arguments)
{
    TRY(make_room(self));
    TRY(engine_prepare(self->engine, shape));
    void **copies = copy_arguments(kernel, arguments);
    if (copies == NULL)
        return AMBI_ERROR_MEMORY;
    self->ring[self->queued++ % QUEUE_DEPTH] =
        (command){.kernel = kernel, .shape = shape, .arguments = copies};
    return AMBI_OK;
}
