#include "runtime/readback.h"

#include "base/error.h"

#include <string.h>

ambi_status readback_create(ambi_context *context, size_t bytes, readback *self)
{
    *self = (readback){.bytes = bytes};
    TRY(context_allocate(context, MEMORY_PINNED, 1, bytes, &self->pinned));
    return context->device->table->event_create(context->device, &self->arrived);
}

void readback_destroy(ambi_context *context, readback *self)
{
    context_release(context, MEMORY_PINNED, self->pinned);
    if (self->arrived != NULL)
        context->device->table->event_destroy(context->device, self->arrived);
}

ambi_status readback_start(ambi_context *context, readback *self, const void *from)
{
    TRY(context_copy(context, COPY_DOWNLOAD, self->pinned, from, self->bytes));
    return context->device->table->event_record(context->device, self->arrived);
}

ambi_status readback_finish(ambi_context *context, readback *self, void *to)
{
    context->counts[AMBI_COUNT_WAITS] += !context_is_host(context);
    TRY(context->device->table->event_wait(context->device, self->arrived));
    memcpy(to, self->pinned, self->bytes);
    return AMBI_OK;
}
