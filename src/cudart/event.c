#include "cudart/event.h"

#include "cudart/graph.h"
#include "cudart/handles.h"
#include "cudart/stream.h"

#include <stdlib.h>

struct CUevent_st {
    device_event *mark;
    bool is_timed;
    bool is_recorded;
    uint64_t capture;  /* the number of the one that it was last recorded in, or 0 */
    node_set frontier; /* of its stream then */
};

static void release(void *event)
{
    cudaEvent_t self = event;
    if (self->mark != NULL)
        gpu->table->event_destroy(gpu, self->mark);
    node_set_clear(&self->frontier);
    free(self);
}

static handles living = {.release = release};

void events_reset(void)
{
    handles_clear(&living);
}

static cudaError_t require_event(cudaEvent_t handle)
{
    if (handles_hold(&living, handle))
        return cudaSuccess;
    return call_explain(cudaErrorInvalidResourceHandle,
                        "the event is destroyed, or was never made");
}

static cudaError_t create(cudaEvent_t *created, unsigned flags)
{
    bool is_timed = (flags & cudaEventDisableTiming) == 0;
    PASS(require(created != NULL && flags < 2 * cudaEventInterprocess));
    PASS(require(!is_timed || (flags & cudaEventInterprocess) == 0));
    cudaEvent_t self = calloc(1, sizeof *self);
    if (self == NULL || !handles_add(&living, self))
        return cudaErrorMemoryAllocation;
    if (gpu->table->event_create(gpu, is_timed, &self->mark) != AMBI_OK) {
        handles_remove(&living, self);
        return cudaErrorMemoryAllocation;
    }
    self->is_timed = is_timed;
    *created = self;
    return cudaSuccess;
}

cudaError_t cudaEventCreate(cudaEvent_t *event)
{
    return SERVE(create(event, cudaEventDefault));
}

cudaError_t cudaEventCreateWithFlags(cudaEvent_t *event, unsigned flags)
{
    return SERVE(create(event, flags));
}

static cudaError_t destroy(cudaEvent_t self)
{
    PASS(require_event(self));
    handles_remove(&living, self);
    return cudaSuccess;
}

cudaError_t cudaEventDestroy(cudaEvent_t event)
{
    return SERVE(destroy(event));
}

/* A timed event happens now, however late sim is: programs time the host with events too. */
static cudaError_t record(cudaEvent_t self, cudaStream_t stream, unsigned flags)
{
    PASS(require(flags == cudaEventRecordDefault));
    PASS(require_event(self));
    PASS(stream_find(stream, &stream));
    self->is_recorded = stream->capture == NULL;
    self->capture = stream->capture != NULL ? stream->capture->number : 0;
    node_set_clear(&self->frontier);
    if (stream->capture != NULL)
        return node_set_merge(&self->frontier, stream->frontier);
    PASS(stream_record(stream, self->mark));
    return self->is_timed ? stream_run(stream) : cudaSuccess;
}

cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream)
{
    return SERVE(record(event, stream, cudaEventRecordDefault));
}

cudaError_t cudaEventRecordWithFlags(cudaEvent_t event, cudaStream_t stream, unsigned flags)
{
    return SERVE(record(event, stream, flags));
}

/* A stream that follows a captured event joins the capture. */
static cudaError_t follow(cudaStream_t stream, cudaEvent_t self, unsigned flags)
{
    PASS(require(flags == cudaEventWaitDefault));
    PASS(require_event(self));
    PASS(stream_find(stream, &stream));
    cudaGraph_t capture = streams_find_capture(self->capture);
    if (capture == NULL)
        return stream_follow(stream, self->mark);
    if (stream->capture != NULL && stream->capture != capture)
        return cudaErrorStreamCaptureMerge;
    stream->capture = capture;
    return node_set_merge(&stream->frontier, self->frontier);
}

cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned flags)
{
    return SERVE(follow(stream, event, flags));
}

static cudaError_t synchronize(cudaEvent_t self)
{
    PASS(require_event(self));
    PASS(gpu_note(gpu->table->event_wait(gpu, self->mark)));
    return gpu_reveal();
}

cudaError_t cudaEventSynchronize(cudaEvent_t event)
{
    return SERVE(synchronize(event));
}

/* Work makes progress only within a call, so to ask is to wait. */
cudaError_t cudaEventQuery(cudaEvent_t event)
{
    return SERVE(synchronize(event));
}

static cudaError_t time_between(float *milliseconds, cudaEvent_t start, cudaEvent_t end)
{
    PASS(require(milliseconds != NULL));
    PASS(require_event(start));
    PASS(require_event(end));
    if (!start->is_recorded || !end->is_recorded || !start->is_timed || !end->is_timed)
        return call_explain(cudaErrorInvalidResourceHandle,
                            "both events must have been recorded, with timing");
    double seconds = 0;
    PASS(gpu_note(gpu->table->event_seconds(gpu, start->mark, end->mark, &seconds)));
    *milliseconds = (float)(1e3 * seconds);
    return cudaSuccess;
}

cudaError_t cudaEventElapsedTime(float *milliseconds, cudaEvent_t start, cudaEvent_t end)
{
    return SERVE(time_between(milliseconds, start, end));
}
