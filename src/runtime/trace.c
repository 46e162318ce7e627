#include "runtime/trace.h"

#include "base/clock.h"
#include "base/ledger.h"
#include "base/memory.h"

#include <stdio.h>

enum { MAX_SPANS = 256 }; /* with more in flight, the host waits for them */

typedef struct span {
    ledger_line *line;
    int64_t bytes;
    const ambi_stream *stream;
    device_event *events[2]; /* made when first needed, and reused */
} span;

typedef struct timeline {
    int count;
    bool is_timing; /* spans[count] has begun */
    span spans[MAX_SPANS];
} timeline;

void trace_open(ambi_context *context)
{
    if (ledger_is_open())
        context->timeline = memory_allocate_zeroed(1, sizeof *context->timeline);
}

void trace_close(ambi_context *context)
{
    for (int i = 0; context->timeline != NULL && i < 2 * MAX_SPANS; i++)
        if (context->timeline->spans[i / 2].events[i % 2] != NULL)
            DEVICE_CALL(context, event_destroy, context->timeline->spans[i / 2].events[i % 2]);
    free(context->timeline);
}

/* Books the spans of one stream, or with NULL of all. */
static void collect(ambi_context *context, const ambi_stream *stream)
{
    timeline *self = context->timeline;
    for (int i = self->count - 1; i >= 0; i--) {
        span done = self->spans[i];
        if (stream != NULL && done.stream != stream)
            continue;
        double seconds = 0;
        if (DEVICE_CALL(context, event_wait, done.events[1]) == AMBI_OK &&
            DEVICE_CALL(context, event_seconds, done.events[0], done.events[1], &seconds) ==
                AMBI_OK)
            ledger_add(done.line, 0, seconds, 0);
        self->spans[i] = self->spans[--self->count];
        self->spans[self->count] = done;
    }
}

static bool mark(ambi_context *context, device_event **event)
{
    return (*event != NULL || DEVICE_CALL(context, event_create, true, event) == AMBI_OK) &&
           DEVICE_CALL(context, event_record, context->streams.active->handle, *event) == AMBI_OK;
}

void trace_begin(ambi_context *context, const char *name, size_t bytes)
{
    timeline *self = context->timeline;
    if (self == NULL)
        return;
    span *next = &self->spans[self->count];
    next->line = ledger_find(LEDGER_DEVICE, name);
    next->bytes = (int64_t)bytes;
    next->stream = context->streams.active;
    self->is_timing = mark(context, &next->events[0]);
}

void trace_begin_command(ambi_context *context, const command *work)
{
    static const char *const names[] = {
        [COPY_UPLOAD] = "copies to the device",
        [COPY_DOWNLOAD] = "copies to the host",
        [COPY_ON_DEVICE] = "copies on the device",
        [COMMAND_SET] = "setting memory",
    };
    if (context->timeline == NULL)
        return;
    char name[256];
    if (command_has_arguments(work))
        snprintf(name, sizeof name, "kernel %s", work->name);
    trace_begin(context, command_has_arguments(work) ? name : names[work->kind],
                command_has_arguments(work) ? 0 : work->bytes);
}

ambi_status trace_end(ambi_context *context, ambi_status outcome)
{
    timeline *self = context->timeline;
    if (self == NULL || outcome != AMBI_OK)
        return outcome;
    span *latest = &self->spans[self->count];
    ledger_add(latest->line, 1, 0, latest->bytes);
    self->count += self->is_timing && mark(context, &latest->events[1]);
    if (self->count == MAX_SPANS || context_is_host(context))
        collect(context, NULL);
    return AMBI_OK;
}

double trace_now(const ambi_context *context)
{
    return context->timeline != NULL ? clock_seconds() : 0;
}

void trace_waited(ambi_context *context, const ambi_stream *stream, double began)
{
    if (context->timeline == NULL || context_is_host(context))
        return;
    ledger_add(ledger_find(LEDGER_HOST, "waiting for the device"), 1, clock_seconds() - began, 0);
    if (stream != NULL)
        collect(context, stream);
}
