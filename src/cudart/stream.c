#include "cudart/stream.h"

#include "base/memory.h"
#include "cudart/print.h"

/* The first in the list. */
static struct CUstream_st legacy = {.waiting = cudaSyncPolicyAuto};

static device_event *link_event; /* a stream that follows an event keeps the point, not the event */

cudaError_t stream_create(unsigned flags, int priority, cudaStream_t *created)
{
    cudaStream_t self = memory_allocate(1, sizeof *self);
    if (self == NULL)
        return cudaErrorMemoryAllocation;
    *self = (struct CUstream_st){.flags = flags,
                                 .priority = priority,
                                 .waiting = cudaSyncPolicyAuto,
                                 .trails_legacy = legacy.is_busy,
                                 .next = legacy.next};
    if (gpu->table->stream_create(gpu, &self->queue) != AMBI_OK) {
        free(self);
        return cudaErrorMemoryAllocation;
    }
    *created = legacy.next = self;
    return cudaSuccess;
}

void stream_destroy(cudaStream_t self)
{
    cudaGraph_t capture = self->capture;
    if (capture != NULL && capture->origin == self) {
        streams_end_capture(capture);
        graph_destroy(capture);
    }
    (void)stream_run(self);
    cudaStream_t before = &legacy;
    while (before->next != self) // NOLINT(clang-analyzer-core.NullDereference): it is in the list
        before = before->next;
    before->next = self->next;
    gpu->table->stream_destroy(gpu, self->queue);
    node_set_clear(&self->frontier);
    free(self);
}

/* A later thread with the same identity takes over the stream of one that has ended. */
static cudaError_t find_per_thread(cudaStream_t *found)
{
    for (*found = legacy.next; *found != NULL; *found = (*found)->next)
        if ((*found)->is_per_thread && pthread_equal((*found)->thread, pthread_self()))
            return cudaSuccess;
    PASS(stream_create(cudaStreamDefault, 0, found));
    (*found)->is_per_thread = true;
    (*found)->thread = pthread_self();
    return cudaSuccess;
}

cudaError_t stream_find(cudaStream_t handle, cudaStream_t *found)
{
    if (handle == cudaStreamPerThread)
        return find_per_thread(found);
    if (handle == NULL || handle == cudaStreamLegacy)
        handle = &legacy;
    for (*found = &legacy; *found != NULL; *found = (*found)->next)
        if (*found == handle)
            return cudaSuccess;
    return call_explain(cudaErrorInvalidResourceHandle,
                        "the stream is destroyed, or was never made");
}

static bool blocks(cudaStream_t self)
{
    return (self->flags & cudaStreamNonBlocking) == 0;
}

static cudaError_t put_behind(cudaStream_t self, cudaStream_t leader)
{
    if (!leader->is_busy)
        return cudaSuccess;
    if (link_event == NULL)
        PASS(gpu_note(gpu->table->event_create(gpu, false, &link_event)));
    PASS(gpu_note(gpu->table->event_record(gpu, leader->queue, link_event)));
    self->is_busy = true;
    return gpu_note(gpu->table->stream_follow(gpu, self->queue, link_event));
}

/* Puts the stream's next step behind what the rule says that it follows. */
static cudaError_t catch_up(cudaStream_t self)
{
    if (self != &legacy) {
        if (self->trails_legacy && blocks(self))
            PASS(put_behind(self, &legacy));
        self->trails_legacy = false;
        return cudaSuccess;
    }
    for (cudaStream_t each = legacy.next; each != NULL; each = each->next) {
        if (each->leads_legacy && blocks(each))
            PASS(put_behind(&legacy, each));
        each->leads_legacy = false;
    }
    return cudaSuccess;
}

static void note_step(cudaStream_t self)
{
    self->is_busy = self->leads_legacy = true;
    for (cudaStream_t each = legacy.next; self == &legacy && each != NULL; each = each->next)
        each->trails_legacy = true;
}

static cudaError_t run_on_host(cudaStream_t self, host_call call)
{
    PASS(stream_run(self));
    if (!gpu_has_failed()) {
        print_flush();
        call_out(call.function, call.data);
    }
    return cudaSuccess;
}

/* Work on the legacy stream would have to follow what a blocking stream is capturing. */
static cudaError_t spare_captures(void)
{
    for (cudaStream_t each = legacy.next; each != NULL; each = each->next) {
        if (each->capture != NULL && blocks(each)) {
            each->capture->is_invalid = true;
            return cudaErrorStreamCaptureImplicit;
        }
    }
    return cudaSuccess;
}

cudaError_t stream_submit(cudaStream_t self, const command *work)
{
    if (self->capture != NULL)
        return graph_capture(self->capture, &self->frontier, work);
    if (self == &legacy)
        PASS(spare_captures());
    if (work->kind == COMMAND_CALL)
        return run_on_host(self, *(const host_call *)work->from);
    if (gpu_has_failed())
        return cudaSuccess;
    PASS(catch_up(self));
    note_step(self);
    return gpu_note(gpu->table->submit(gpu, self->queue, work));
}

cudaError_t stream_submit_row(cudaStream_t self, const command *work)
{
    return self->capture != NULL ? steps_add(&self->frontier.of[0]->work, work)
                                 : stream_submit(self, work);
}

cudaError_t stream_record(cudaStream_t self, device_event *event)
{
    PASS(catch_up(self));
    note_step(self);
    return gpu_note(gpu->table->event_record(gpu, self->queue, event));
}

cudaError_t stream_follow(cudaStream_t self, device_event *event)
{
    PASS(catch_up(self));
    note_step(self);
    return gpu_note(gpu->table->stream_follow(gpu, self->queue, event));
}

cudaError_t stream_run(cudaStream_t self)
{
    PASS(catch_up(self));
    self->is_busy = false;
    return gpu_note(gpu->table->stream_wait(gpu, self->queue));
}

cudaError_t stream_wait(cudaStream_t self)
{
    PASS(stream_run(self));
    return gpu_reveal();
}

cudaError_t streams_run(void)
{
    for (cudaStream_t each = &legacy; each != NULL; each = each->next)
        PASS(stream_run(each));
    return cudaSuccess;
}

cudaError_t streams_wait(void)
{
    PASS(streams_run());
    return gpu_reveal();
}

cudaError_t stream_refuse_capture(cudaStream_t self)
{
    if (self->capture == NULL)
        return cudaSuccess;
    self->capture->is_invalid = true;
    return cudaErrorStreamCaptureUnsupported;
}

cudaGraph_t streams_find_capture(uint64_t number)
{
    for (cudaStream_t each = &legacy; each != NULL; each = each->next)
        if (each->capture != NULL && each->capture->number == number)
            return each->capture;
    return NULL;
}

void streams_end_capture(cudaGraph_t capture)
{
    for (cudaStream_t each = &legacy; each != NULL; each = each->next) {
        if (each->capture == capture) {
            each->capture = NULL;
            node_set_clear(&each->frontier);
        }
    }
}

void streams_reset(void)
{
    while (legacy.next != NULL)
        stream_destroy(legacy.next);
}
