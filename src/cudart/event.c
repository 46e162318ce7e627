#include "cudart/event.h"

#include "cudart/stream.h"

#include <search.h>
#include <stdlib.h>

struct CUevent_st {
    device_event *mark;
    bool is_timed;
    bool is_recorded;
};

static void *living;

static int compare_handles(const void *a, const void *b)
{
    return ((uintptr_t)a > (uintptr_t)b) - ((uintptr_t)a < (uintptr_t)b);
}

static cudaError_t require_event(cudaEvent_t handle)
{
    if (tfind(handle, &living, compare_handles) != NULL)
        return cudaSuccess;
    return call_explain(cudaErrorInvalidResourceHandle, "the event is destroyed, or was never made");
}

static void release(void *event)
{
    cudaEvent_t self = event;
    if (self->mark != NULL)
        gpu->table->event_destroy(gpu, self->mark);
    free(self);
}

void events_reset(void)
{
    tdestroy(living, release);
    living = NULL;
}

static cudaError_t create(cudaEvent_t *created, unsigned flags)
{
    bool is_timed = (flags & cudaEventDisableTiming) == 0;
    PASS(require(created != NULL && flags < 2 * cudaEventInterprocess));
    PASS(require(!is_timed || (flags & cudaEventInterprocess) == 0));
    cudaEvent_t self = calloc(1, sizeof *self);
    if (self == NULL)
        return cudaErrorMemoryAllocation;
    self->is_timed = is_timed;
    if (gpu->table->event_create(gpu, is_timed, &self->mark) != AMBI_OK ||
        tsearch(self, &living, compare_handles) == NULL) {
        release(self);
        return cudaErrorMemoryAllocation;
    }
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
    tdelete(self, &living, compare_handles);
    release(self);
    return cudaSuccess;
}

cudaError_t cudaEventDestroy(cudaEvent_t event)
{
    return SERVE(destroy(event));
}

static cudaError_t record(cudaEvent_t self, cudaStream_t stream, unsigned flags)
{
    PASS(require(flags == cudaEventRecordDefault));
    PASS(require_event(self));
    PASS(stream_find(stream, &stream));
    self->is_recorded = true;
    return stream_record(stream, self->mark);
}

cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream)
{
    return SERVE(record(event, stream, cudaEventRecordDefault));
}

cudaError_t cudaEventRecordWithFlags(cudaEvent_t event, cudaStream_t stream, unsigned flags)
{
    return SERVE(record(event, stream, flags));
}

static cudaError_t follow(cudaStream_t stream, cudaEvent_t self, unsigned flags)
{
    PASS(require(flags == cudaEventWaitDefault));
    PASS(require_event(self));
    PASS(stream_find(stream, &stream));
    return stream_follow(stream, self->mark);
}

cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned flags)
{
    return SERVE(follow(stream, event, flags));
}

static cudaError_t query(cudaEvent_t self)
{
    PASS(require_event(self));
    bool has_happened = false;
    PASS(gpu_note(gpu->table->event_query(gpu, self->mark, &has_happened)));
    return has_happened || gpu_has_failed() ? gpu_reveal() : cudaErrorNotReady;
}

cudaError_t cudaEventQuery(cudaEvent_t event)
{
    return SERVE(query(event));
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

/* It waits where a GPU might answer "not yet". Many programs leave the wait out, and get by. */
static cudaError_t time_between(float *milliseconds, cudaEvent_t start, cudaEvent_t end)
{
    PASS(require(milliseconds != NULL));
    PASS(require_event(start));
    PASS(require_event(end));
    if (!start->is_recorded || !end->is_recorded || !start->is_timed || !end->is_timed)
        return call_explain(cudaErrorInvalidResourceHandle,
                            "both events must have been recorded, with timing");
    PASS(synchronize(start));
    PASS(synchronize(end));
    double seconds = 0;
    PASS(gpu_note(gpu->table->event_seconds(gpu, start->mark, end->mark, &seconds)));
    *milliseconds = (float)(1e3 * seconds);
    return cudaSuccess;
}

cudaError_t cudaEventElapsedTime(float *milliseconds, cudaEvent_t start, cudaEvent_t end)
{
    return SERVE(time_between(milliseconds, start, end));
}
