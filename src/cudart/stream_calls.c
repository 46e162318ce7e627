/* The API of streams, and host functions in them. */
#include "base/common.h"
#include "cudart/stream.h"

enum { LEAST_PRIORITY = 0, GREATEST_PRIORITY = -5 }; /* kept, and without effect */

static int clamp_priority(int priority)
{
    return (int)max64(GREATEST_PRIORITY, min64(priority, LEAST_PRIORITY));
}

static cudaError_t create(cudaStream_t *created, unsigned flags, int priority)
{
    PASS(require(created != NULL && flags <= cudaStreamNonBlocking));
    return stream_create(flags, clamp_priority(priority), created);
}

cudaError_t cudaStreamCreate(cudaStream_t *stream)
{
    return SERVE(create(stream, cudaStreamDefault, LEAST_PRIORITY));
}

cudaError_t cudaStreamCreateWithFlags(cudaStream_t *stream, unsigned flags)
{
    return SERVE(create(stream, flags, LEAST_PRIORITY));
}

cudaError_t cudaStreamCreateWithPriority(cudaStream_t *stream, unsigned flags, int priority)
{
    return SERVE(create(stream, flags, priority));
}

static cudaError_t destroy(cudaStream_t handle)
{
    cudaStream_t found = NULL;
    PASS(stream_find(handle, &found));
    if (found != handle)
        return call_explain(cudaErrorInvalidResourceHandle, "a default stream cannot be destroyed");
    stream_destroy(found);
    return cudaSuccess;
}

cudaError_t cudaStreamDestroy(cudaStream_t stream)
{
    return SERVE(destroy(stream));
}

static cudaError_t get_flags(cudaStream_t stream, unsigned *flags)
{
    PASS(stream_find(stream, &stream));
    return ANSWER(flags, stream->flags);
}

cudaError_t cudaStreamGetFlags(cudaStream_t stream, unsigned *flags)
{
    return SERVE(get_flags(stream, flags));
}

static cudaError_t get_priority(cudaStream_t stream, int *priority)
{
    PASS(stream_find(stream, &stream));
    return ANSWER(priority, stream->priority);
}

cudaError_t cudaStreamGetPriority(cudaStream_t stream, int *priority)
{
    return SERVE(get_priority(stream, priority));
}

static cudaError_t get_priority_range(int *least, int *greatest)
{
    (void)ANSWER(least, LEAST_PRIORITY);
    (void)ANSWER(greatest, GREATEST_PRIORITY);
    return cudaSuccess;
}

cudaError_t cudaDeviceGetStreamPriorityRange(int *least, int *greatest)
{
    return SERVE(get_priority_range(least, greatest));
}

static cudaError_t get_attribute(cudaStream_t stream, cudaStreamAttrID attribute,
                                 cudaStreamAttrValue *value)
{
    PASS(stream_find(stream, &stream));
    PASS(require(value != NULL));
    if (attribute == cudaStreamAttributeAccessPolicyWindow)
        value->accessPolicyWindow = stream->window;
    else if (attribute == cudaStreamAttributeSynchronizationPolicy)
        value->syncPolicy = stream->waiting;
    else if (attribute == cudaStreamAttributePriority)
        value->priority = stream->priority;
    else
        return cudaErrorInvalidValue;
    return cudaSuccess;
}

cudaError_t cudaStreamGetAttribute(cudaStream_t stream, cudaStreamAttrID attribute,
                                   cudaStreamAttrValue *value)
{
    return SERVE(get_attribute(stream, attribute, value));
}

static cudaError_t set_attribute(cudaStream_t stream, cudaStreamAttrID attribute,
                                 const cudaStreamAttrValue *value)
{
    PASS(stream_find(stream, &stream));
    PASS(require(value != NULL));
    if (attribute == cudaStreamAttributeAccessPolicyWindow)
        stream->window = value->accessPolicyWindow;
    else if (attribute == cudaStreamAttributeSynchronizationPolicy)
        stream->waiting = value->syncPolicy;
    else if (attribute == cudaStreamAttributePriority)
        stream->priority = clamp_priority(value->priority);
    else
        return cudaErrorInvalidValue;
    return cudaSuccess;
}

cudaError_t cudaStreamSetAttribute(cudaStream_t stream, cudaStreamAttrID attribute,
                                   const cudaStreamAttrValue *value)
{
    return SERVE(set_attribute(stream, attribute, value));
}

static cudaError_t copy_attributes(cudaStream_t to, cudaStream_t from)
{
    PASS(stream_find(to, &to));
    PASS(stream_find(from, &from));
    to->window = from->window;
    to->waiting = from->waiting;
    to->priority = from->priority;
    return cudaSuccess;
}

cudaError_t cudaStreamCopyAttributes(cudaStream_t to, cudaStream_t from)
{
    return SERVE(copy_attributes(to, from));
}

cudaError_t cudaCtxResetPersistingL2Cache(void)
{
    return SERVE(cudaSuccess);
}

static cudaError_t synchronize(cudaStream_t stream)
{
    PASS(stream_find(stream, &stream));
    PASS(stream_refuse_capture(stream));
    return stream_wait(stream);
}

cudaError_t cudaStreamSynchronize(cudaStream_t stream)
{
    return SERVE(synchronize(stream));
}

/* Work makes progress only within a call, so to ask is to wait. */
cudaError_t cudaStreamQuery(cudaStream_t stream)
{
    return SERVE(synchronize(stream));
}

static cudaError_t submit_call(cudaStream_t stream, host_call call)
{
    PASS(require(call.function != NULL));
    PASS(stream_find(stream, &stream));
    return stream_submit(stream,
                         &(command){.kind = COMMAND_CALL, .from = &call, .bytes = sizeof call});
}

cudaError_t cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t function, void *data)
{
    return SERVE(submit_call(stream, (host_call){function, data}));
}

typedef struct callback {
    cudaStreamCallback_t function;
    cudaStream_t stream;
    cudaError_t status;
    void *data;
} callback;

static void call_back(void *state)
{
    const callback *self = state;
    self->function(self->stream, self->status, self->data);
}

/* Unlike a host function, it also runs after a fault. */
static cudaError_t run_callback(callback self, unsigned flags)
{
    cudaStream_t stream = NULL;
    PASS(require(self.function != NULL && flags == 0));
    PASS(stream_find(self.stream, &stream));
    PASS(stream_refuse_capture(stream));
    PASS(stream_run(stream));
    self.status = gpu_reveal();
    call_out(call_back, &self);
    return cudaSuccess;
}

cudaError_t cudaStreamAddCallback(cudaStream_t stream, cudaStreamCallback_t function, void *data,
                                  unsigned flags)
{
    return SERVE(run_callback((callback){function, stream, cudaSuccess, data}, flags));
}
