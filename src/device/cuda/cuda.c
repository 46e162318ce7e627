/* An NVIDIA GPU, through its primary context, so that pointers can be shared with cudart. */
#include "base/error.h"
#include "base/memory.h"
#include "device/cuda/gpu.h"
#include "device/cuda/suspects.h"
#include "device/host.h"

/* It is a blocking one, so users' launches on the default stream are ordered with it. */
static ambi_status cuda_stream_create(device *self, void **stream)
{
    CUstream created = NULL;
    TRY(driver_check(CALL(self, cuStreamCreate(&created, CU_STREAM_DEFAULT)), "creating a stream"));
    *stream = created;
    return AMBI_OK;
}

static void cuda_stream_destroy(device *self, void *stream)
{
    (void)CALL(self, cuStreamDestroy(stream));
}

static ambi_status cuda_stream_check(device *self, void *stream)
{
    CUcontext owner = NULL;
    TRY(driver_check(CALL(self, cuStreamGetCtx(stream, &owner)), "changing the stream"));
    if (owner != ((cuda_device *)self)->context)
        return FAIL(AMBI_ERROR_ARGUMENT, "the stream belongs to another GPU or CUDA context");
    return AMBI_OK;
}

static ambi_status cuda_stream_follow(device *self, void *stream, device_event *event)
{
    return driver_check(CALL(self, cuStreamWaitEvent(stream, (CUevent)event, 0)),
                        "ordering streams");
}

static ambi_status cuda_stream_wait(device *self, void *stream)
{
    TRY(driver_check(CALL(self, cuStreamSynchronize(stream)), "running queued work"));
    suspects_clear(stream);
    return AMBI_OK;
}

static ambi_status cuda_event_create(device *self, bool timed, device_event **event)
{
    CUevent created = NULL;
    unsigned flags = timed ? CU_EVENT_DEFAULT : CU_EVENT_DISABLE_TIMING;
    TRY(driver_check(CALL(self, cuEventCreate(&created, flags)), "creating an event"));
    *event = (device_event *)created;
    return AMBI_OK;
}

static void cuda_event_destroy(device *self, device_event *event)
{
    (void)CALL(self, cuEventDestroy((CUevent)event));
}

static ambi_status cuda_event_record(device *self, void *stream, device_event *event)
{
    return driver_check(CALL(self, cuEventRecord((CUevent)event, stream)), "recording an event");
}

static ambi_status cuda_event_query(device *self, device_event *event, bool *happened)
{
    CUresult result = CALL(self, cuEventQuery((CUevent)event));
    *happened = result == CUDA_SUCCESS;
    return result == CUDA_ERROR_NOT_READY ? AMBI_OK : driver_check(result, "running queued work");
}

static ambi_status cuda_event_wait(device *self, device_event *event)
{
    return driver_check(CALL(self, cuEventSynchronize((CUevent)event)), "running queued work");
}

static ambi_status cuda_event_seconds(device *self, device_event *from, device_event *to,
                                      double *seconds)
{
    float milliseconds = 0;
    CUresult result = CALL(self, cuEventElapsedTime(&milliseconds, (CUevent)from, (CUevent)to));
    *seconds = 1e-3 * milliseconds;
    return driver_check(result, "timing events");
}

static ambi_status cuda_open(int index, const option_set *options, device **opened)
{
    cuda_device *cuda = memory_allocate_zeroed(1, sizeof *cuda);
    if (cuda == NULL)
        return AMBI_ERROR_MEMORY;
    device *self = *opened = &cuda->base;
    self->table = &cuda_table;
    cuda->index = index;
    TRY(host_configure(options, self));
    if (self->serial)
        return FAIL(AMBI_ERROR_ARGUMENT, "serial=1 runs kernels on the host; use cpu or sim");
    TRY(driver_describe(index, &self->info));
    const char *doing = "opening the GPU";
    TRY(driver_check(driver.cuDeviceGet(&cuda->gpu, index), doing));
    int most_shared = 0;
    TRY(driver_check(
        driver.cuDeviceGetAttribute(
            &most_shared, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN, cuda->gpu),
        doing));
    self->max_shared_bytes = most_shared;
    TRY(driver_check(driver.cuDevicePrimaryCtxRetain(&cuda->context, cuda->gpu), doing));
    return cuda_stream_create(self, &self->own_stream);
}

static void cuda_close(device *self)
{
    cuda_device *cuda = (cuda_device *)self;
    staging_release(self);
    if (self->own_stream != NULL)
        cuda_stream_destroy(self, self->own_stream);
    if (cuda->context != NULL)
        driver.cuDevicePrimaryCtxRelease(cuda->gpu);
    free(cuda);
}

const device_table cuda_table = {
    .kind = "cuda",
    .count = driver_count,
    .describe = driver_describe,
    .open = cuda_open,
    .close = cuda_close,
    .allocate = cuda_allocate,
    .release = cuda_release,
    .locate = cuda_locate,
    .submit = cuda_submit,
    .stream_create = cuda_stream_create,
    .stream_destroy = cuda_stream_destroy,
    .stream_check = cuda_stream_check,
    .stream_follow = cuda_stream_follow,
    .stream_wait = cuda_stream_wait,
    .scan = cuda_scan,
    .sort = cuda_sort,
    .event_create = cuda_event_create,
    .event_destroy = cuda_event_destroy,
    .event_record = cuda_event_record,
    .event_query = cuda_event_query,
    .event_wait = cuda_event_wait,
    .event_seconds = cuda_event_seconds,
    .module_load = cuda_module_load,
    .module_unload = cuda_module_unload,
    .kernel_bind = cuda_kernel_bind,
    .variable_bind = cuda_variable_bind,
    .kernel_allow_shared = cuda_kernel_allow_shared,
    .graph_create = cuda_graph_create,
    .graph_destroy = cuda_graph_destroy,
    .graph_submit = cuda_graph_submit,
};
