/* Users' events. */
#include "base/error.h"
#include "base/memory.h"
#include "runtime/recording.h"

struct ambi_event {
    ambi_context *context;
    device_event *own;
    bool is_recorded;
};

ambi_status ambi_event_create(ambi_context *context, ambi_event **event)
{
    REQUIRE(event);
    *event = NULL;
    REQUIRE(context);
    ambi_event *self = memory_allocate_zeroed(1, sizeof *self);
    if (self == NULL)
        return AMBI_ERROR_MEMORY;
    self->context = context_retain(context);
    ambi_status status = DEVICE_CALL(context, event_create, true, &self->own);
    if (status == AMBI_OK)
        *event = self;
    else
        ambi_event_destroy(self);
    return status;
}

void ambi_event_destroy(ambi_event *event)
{
    if (event == NULL)
        return;
    if (event->own != NULL)
        DEVICE_CALL(event->context, event_destroy, event->own);
    context_let_go(event->context);
    free(event);
}

static ambi_status find_handle(const ambi_event *event, ambi_stream *stream, const char *call,
                               void **handle)
{
    TRY(recording_forbids(event->context, call));
    TRY(streams_enter(event->context, stream));
    *handle = event->context->streams.active->handle;
    return streams_leave(event->context, AMBI_OK);
}

ambi_status ambi_event_record(ambi_event *event, ambi_stream *stream)
{
    REQUIRE(event);
    void *handle = NULL;
    TRY(find_handle(event, stream, __func__, &handle));
    TRY(DEVICE_CALL(event->context, event_record, handle, event->own));
    event->is_recorded = true;
    return AMBI_OK;
}

ambi_status ambi_stream_wait_event(ambi_stream *stream, ambi_event *event)
{
    REQUIRE(event);
    void *handle = NULL;
    TRY(find_handle(event, stream, __func__, &handle));
    return DEVICE_CALL(event->context, stream_follow, handle, event->own);
}

ambi_status ambi_event_synchronize(ambi_event *event)
{
    REQUIRE(event);
    return context_await(event->context, event->own);
}

ambi_status ambi_event_query(ambi_event *event, int *happened)
{
    REQUIRE(event);
    REQUIRE(happened);
    bool answer = false;
    TRY(DEVICE_CALL(event->context, event_query, event->own, &answer));
    *happened = answer;
    return AMBI_OK;
}

ambi_status ambi_event_seconds(ambi_event *from, ambi_event *to, double *seconds)
{
    REQUIRE(from);
    REQUIRE(to);
    REQUIRE(seconds);
    if (from->context != to->context)
        return FAIL(AMBI_ERROR_ARGUMENT, "the events belong to different contexts");
    if (!from->is_recorded || !to->is_recorded)
        return FAIL(AMBI_ERROR_ARGUMENT, "the event '%s' was never recorded",
                    from->is_recorded ? "to" : "from");
    TRY(ambi_event_synchronize(from));
    TRY(ambi_event_synchronize(to));
    return DEVICE_CALL(from->context, event_seconds, from->own, to->own, seconds);
}
