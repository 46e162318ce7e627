#include "runtime/primitives.h"

#include "base/error.h"
#include "runtime/recording.h"
#include "runtime/trace.h"

/* Allocates the workspace that the device has asked for, and starts the job's span of the trace. */
static ambi_status begin(ambi_context *context, const char *name, workspace *room)
{
    TRY(context_allocate(context, AMBI_MEMORY_DEVICE, 1, room->bytes, &room->memory));
    trace_begin(context, name, 0);
    return AMBI_OK;
}

static ambi_status end(ambi_context *context, const workspace *room, ambi_status outcome)
{
    context->counts[AMBI_COUNT_LAUNCHES] += trace_end(context, outcome) == AMBI_OK;
    context_release(context, room->memory);
    return outcome;
}

ambi_status context_scan(ambi_context *context, int64_t *counts, int64_t n, int64_t *total)
{
    TRY(recording_forbids(context, "a scan"));
    TRY(context_zero(context, counts + n, sizeof *counts));
    void *stream = context->streams.active->handle;
    scan_job job = {n + 1, counts};
    workspace room = {0};
    TRY(DEVICE_CALL(context, scan, stream, &job, &room));
    TRY(begin(context, "scanning", &room));
    TRY(end(context, &room, DEVICE_CALL(context, scan, stream, &job, &room)));
    return total != NULL
               ? context_copy_now(context, COPY_DOWNLOAD, total, counts + n, sizeof *total)
               : AMBI_OK;
}

ambi_status context_sort(ambi_context *context, sort_job *job)
{
    TRY(recording_forbids(context, "a sort"));
    if (job->count < 2 || job->end_bit <= job->first_bit)
        return AMBI_OK;
    void *stream = context->streams.active->handle;
    workspace room = {0};
    TRY(DEVICE_CALL(context, sort, stream, job, &room));
    TRY(begin(context, "sorting", &room));
    return end(context, &room, DEVICE_CALL(context, sort, stream, job, &room));
}
