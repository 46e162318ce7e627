#include "base/error.h"
#include "base/memory.h"
#include "runtime/context.h"
#include "runtime/recording.h"
#include "runtime/trace.h"

void streams_open(ambi_context *context)
{
    streams *all = &context->streams;
    all->main.context = context;
    all->main.handle = context->device->own_stream;
    all->of[0] = all->active = &all->main;
    all->slots_used = 1;
}

static void drop_mark(ambi_stream *self)
{
    if (self->mark != NULL)
        DEVICE_CALL(self->context, event_destroy, self->mark);
}

void streams_close(ambi_context *context)
{
    drop_mark(&context->streams.main);
}

ambi_status streams_enter(ambi_context *context, ambi_stream *named)
{
    if (named != NULL && named->context != context)
        return FAIL(AMBI_ERROR_ARGUMENT, "the stream belongs to another context");
    context->streams.active = named != NULL ? named : &context->streams.main;
    return AMBI_OK;
}

ambi_status streams_leave(ambi_context *context, ambi_status outcome)
{
    context->streams.active = &context->streams.main;
    return outcome;
}

static ambi_status order_behind(void *handle, ambi_stream *leader)
{
    ambi_context *context = leader->context;
    if (handle == leader->handle)
        return AMBI_OK;
    if (leader->mark == NULL)
        TRY(DEVICE_CALL(context, event_create, false, &leader->mark));
    TRY(DEVICE_CALL(context, event_record, leader->handle, leader->mark));
    return DEVICE_CALL(context, stream_follow, handle, leader->mark);
}

ambi_status stream_follow(ambi_stream *self, ambi_stream *leader)
{
    TRY(order_behind(self->handle, leader));
    self->follows[leader->slot] = self->context->streams.clock;
    return AMBI_OK;
}

ambi_status streams_gather(ambi_context *context)
{
    streams *all = &context->streams;
    for (int slot = 1; slot < all->slots_used; slot++)
        if (all->of[slot] != NULL)
            TRY(stream_follow(&all->main, all->of[slot]));
    return AMBI_OK;
}

ambi_status streams_scatter(ambi_context *context)
{
    streams *all = &context->streams;
    for (int slot = 1; slot < all->slots_used; slot++)
        if (all->of[slot] != NULL)
            TRY(stream_follow(all->of[slot], &all->main));
    return AMBI_OK;
}

ambi_status stream_drain(ambi_stream *self)
{
    ambi_context *context = self->context;
    double began = trace_now(context);
    context->counts[AMBI_COUNT_WAITS] += !context_is_host(context);
    TRY(DEVICE_CALL(context, stream_wait, self->handle));
    self->finished = context->streams.clock;
    trace_waited(context, self, began);
    return AMBI_OK;
}

ambi_status streams_drain(ambi_context *context)
{
    streams *all = &context->streams;
    for (int slot = 0; slot < all->slots_used; slot++)
        if (all->of[slot] != NULL)
            TRY(stream_drain(all->of[slot]));
    return AMBI_OK;
}

ambi_status stream_finish(ambi_stream *self)
{
    TRY(stream_drain(self));
    return failures_report(self->context);
}

ambi_status streams_finish(ambi_context *context)
{
    TRY(streams_drain(context));
    return failures_report(context);
}

bool streams_finished(const ambi_context *context, int64_t time)
{
    const streams *all = &context->streams;
    for (int slot = 0; slot < all->slots_used; slot++)
        if (all->of[slot] != NULL && all->of[slot]->finished < time)
            return false;
    return true;
}

void *ambi_context_stream(const ambi_context *context)
{
    return context != NULL ? context->streams.main.handle : NULL;
}

ambi_status ambi_context_set_stream(ambi_context *context, void *stream)
{
    REQUIRE(context);
    if (stream == context->streams.main.handle)
        return AMBI_OK;
    TRY(DEVICE_CALL(context, stream_check, stream));
    TRY(order_behind(stream, &context->streams.main));
    context->streams.main.handle = stream;
    return AMBI_OK;
}

static ambi_status start(ambi_stream *self)
{
    ambi_context *context = self->context;
    TRY(DEVICE_CALL(context, stream_create, &self->handle));
    ambi_status status = stream_follow(self, &context->streams.main);
    if (status != AMBI_OK)
        DEVICE_CALL(context, stream_destroy, self->handle);
    return status;
}

ambi_status ambi_stream_create(ambi_context *context, ambi_stream **stream)
{
    REQUIRE(stream);
    *stream = NULL;
    REQUIRE(context);
    streams *all = &context->streams;
    int slot = 0;
    while (slot < MAX_STREAMS && all->of[slot] != NULL)
        slot++;
    if (slot == MAX_STREAMS)
        return FAIL(AMBI_ERROR_LIMIT, "a context has at most %d streams; reuse them",
                    MAX_STREAMS - 1);
    ambi_stream *self = memory_allocate(1, sizeof *self);
    if (self == NULL)
        return AMBI_ERROR_MEMORY;
    *self = (ambi_stream){.context = context, .slot = slot, .finished = all->clock};
    ambi_status status = start(self);
    if (status != AMBI_OK) {
        free(self);
        return status;
    }
    context_retain(context);
    all->slots_used = slot < all->slots_used ? all->slots_used : slot + 1;
    *stream = all->of[slot] = self;
    return AMBI_OK;
}

void ambi_stream_destroy(ambi_stream *stream)
{
    if (stream == NULL)
        return;
    ambi_context *context = stream->context;
    streams *all = &context->streams;
    (void)stream_drain(stream);
    if (all->main.handle == stream->handle)
        all->main.handle = context->device->own_stream;
    drop_mark(stream);
    DEVICE_CALL(context, stream_destroy, stream->handle);
    all->of[stream->slot] = NULL;
    while (all->of[all->slots_used - 1] == NULL)
        all->slots_used--;
    free(stream);
    context_let_go(context);
}

ambi_status ambi_stream_synchronize(ambi_stream *stream)
{
    REQUIRE(stream);
    TRY(recording_forbids(stream->context, __func__));
    return stream_finish(stream);
}

void *ambi_stream_handle(const ambi_stream *stream)
{
    return stream != NULL ? stream->handle : NULL;
}
