#include "runtime/readback.h"

#include "base/error.h"

#include <string.h>

ambi_status readback_create(ambi_context *context, size_t bytes, readback *self)
{
    *self = (readback){.bytes = bytes};
    TRY(context_allocate(context, AMBI_MEMORY_PINNED, 1, bytes, &self->pinned));
    return DEVICE_CALL(context, event_create, false, &self->arrived);
}

void readback_destroy(ambi_context *context, readback *self)
{
    context_release(context, self->pinned);
    if (self->arrived != NULL)
        DEVICE_CALL(context, event_destroy, self->arrived);
}

ambi_status readback_start(ambi_context *context, readback *self, const void *from)
{
    TRY(context_copy(context, COPY_DOWNLOAD, self->pinned, from, self->bytes));
    return DEVICE_CALL(context, event_record, context->streams.active->handle, self->arrived);
}

ambi_status readback_finish(ambi_context *context, readback *self, void *to)
{
    TRY(context_await(context, self->arrived));
    memcpy(to, self->pinned, self->bytes);
    return AMBI_OK;
}
