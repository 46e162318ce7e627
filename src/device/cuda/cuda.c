/* An NVIDIA GPU, through its primary context, so that pointers can be shared with cudart. */
#include "base/error.h"
#include "base/memory.h"
#include "base/text.h"
#include "device/cuda/driver.h"
#include "device/host.h"

typedef struct cuda_device {
    device base;
    CUdevice gpu;
    CUcontext context;
    CUstream own_stream;
    CUevent handover; /* orders a new stream behind the old one */
} cuda_device;

static CUresult enter(const device *self)
{
    return driver.cuCtxPushCurrent(((const cuda_device *)self)->context);
}

static CUresult leave(CUresult result)
{
    CUcontext popped = NULL;
    driver.cuCtxPopCurrent(&popped);
    return result;
}

/* Calls the driver in this device's context, and leaves the caller's context as it was. */
#define CALL(self, call)                                                                           \
    (enter(self) == CUDA_SUCCESS ? leave(driver.call) : CUDA_ERROR_INVALID_CONTEXT)

static ambi_status cuda_event_create(device *self, device_event **event)
{
    CUevent created = NULL;
    TRY(driver_check(CALL(self, cuEventCreate(&created, CU_EVENT_DISABLE_TIMING)),
                     "creating an event"));
    *event = (device_event *)created;
    return AMBI_OK;
}

static void cuda_event_destroy(device *self, device_event *event)
{
    (void)CALL(self, cuEventDestroy((CUevent)event));
}

static ambi_status cuda_event_record(device *self, device_event *event)
{
    return driver_check(CALL(self, cuEventRecord((CUevent)event, self->stream)),
                        "recording an event");
}

static ambi_status cuda_event_wait(device *self, device_event *event)
{
    return driver_check(CALL(self, cuEventSynchronize((CUevent)event)), "running queued work");
}

/* The stream is a blocking one, so users' launches on the default stream are ordered with it. */
static ambi_status cuda_open(int index, const option_set *options, device **opened)
{
    cuda_device *cuda = memory_allocate_zeroed(1, sizeof *cuda);
    if (cuda == NULL)
        return AMBI_ERROR_MEMORY;
    device *self = *opened = &cuda->base;
    self->table = &cuda_table;
    TRY(driver_describe(index, &self->info));
    TRY(host_configure(options, self));
    const char *doing = "opening the GPU";
    TRY(driver_check(driver.cuDeviceGet(&cuda->gpu, index), doing));
    TRY(driver_check(driver.cuDevicePrimaryCtxRetain(&cuda->context, cuda->gpu), doing));
    TRY(driver_check(CALL(self, cuStreamCreate(&cuda->own_stream, CU_STREAM_DEFAULT)), doing));
    self->stream = cuda->own_stream;
    return driver_check(CALL(self, cuEventCreate(&cuda->handover, CU_EVENT_DISABLE_TIMING)), doing);
}

static void cuda_close(device *self)
{
    cuda_device *cuda = (cuda_device *)self;
    if (cuda->handover != NULL)
        (void)CALL(self, cuEventDestroy(cuda->handover));
    if (cuda->own_stream != NULL)
        (void)CALL(self, cuStreamDestroy(cuda->own_stream));
    if (cuda->context != NULL)
        driver.cuDevicePrimaryCtxRelease(cuda->gpu);
    free(cuda);
}

static ambi_status refuse_allocation(device *self, size_t bytes)
{
    size_t spare = 0;
    size_t total = 0;
    (void)CALL(self, cuMemGetInfo(&spare, &total));
    return FAIL(AMBI_ERROR_MEMORY, "out of GPU memory: %s is needed, and %s of %s is free",
                text_bytes((double)bytes).text, text_bytes((double)spare).text,
                text_bytes((double)total).text);
}

static ambi_status cuda_allocate(device *self, memory_kind kind, size_t bytes, void **pointer)
{
    if (kind == MEMORY_PINNED)
        return driver_check(CALL(self, cuMemAllocHost(pointer, bytes)), "pinning host memory");
    CUdeviceptr address = 0;
    CUresult result = CALL(self, cuMemAlloc(&address, bytes));
    if (result == CUDA_ERROR_OUT_OF_MEMORY)
        return refuse_allocation(self, bytes);
    *pointer = (void *)address; // NOLINT(performance-no-int-to-ptr): the driver's type
    return driver_check(result, "allocating GPU memory");
}

static void cuda_release(device *self, memory_kind kind, void *pointer)
{
    (void)CALL(self, cuStreamSynchronize(self->stream));
    if (kind == MEMORY_PINNED)
        (void)CALL(self, cuMemFreeHost(pointer));
    else
        (void)CALL(self, cuMemFree((CUdeviceptr)pointer));
}

static ambi_status cuda_copy(device *self, copy_kind kind, void *to, const void *from, size_t bytes)
{
    CUdeviceptr target = (CUdeviceptr)to;
    CUdeviceptr source = (CUdeviceptr)from;
    if (kind == COPY_UPLOAD)
        return driver_check(CALL(self, cuMemcpyHtoDAsync(target, from, bytes, self->stream)),
                            "copying to the GPU");
    if (kind == COPY_DOWNLOAD)
        return driver_check(CALL(self, cuMemcpyDtoHAsync(to, source, bytes, self->stream)),
                            "copying from the GPU");
    return driver_check(CALL(self, cuMemcpyDtoDAsync(target, source, bytes, self->stream)),
                        "copying on the GPU");
}

static ambi_status cuda_zero(device *self, void *pointer, size_t bytes)
{
    return driver_check(CALL(self, cuMemsetD8Async((CUdeviceptr)pointer, 0, bytes, self->stream)),
                        "zeroing GPU memory");
}

static ambi_status cuda_set_stream(device *self, void *stream)
{
    cuda_device *cuda = (cuda_device *)self;
    const char *doing = "changing the stream";
    CUcontext owner = NULL;
    TRY(driver_check(CALL(self, cuStreamGetCtx(stream, &owner)), doing));
    if (owner != cuda->context)
        return FAIL(AMBI_ERROR_ARGUMENT, "the stream belongs to another GPU or CUDA context");
    TRY(driver_check(CALL(self, cuEventRecord(cuda->handover, self->stream)), doing));
    TRY(driver_check(CALL(self, cuStreamWaitEvent(stream, cuda->handover, 0)), doing));
    self->stream = stream;
    return AMBI_OK;
}

static ambi_status cuda_wait(device *self)
{
    return driver_check(CALL(self, cuStreamSynchronize(self->stream)), "running queued work");
}

static ambi_status cuda_module_load(device *self, const ambi_image *image, device_module **module)
{
    if (image->fatbin == NULL)
        return FAIL(AMBI_ERROR_ARGUMENT, "the module has no GPU code; build it with the toolkit");
    CUmodule loaded = NULL;
    TRY(driver_check(CALL(self, cuModuleLoadData(&loaded, image->fatbin)), "loading GPU code"));
    *module = (device_module *)loaded;
    return AMBI_OK;
}

static void cuda_module_unload(device *self, device_module *module)
{
    (void)CALL(self, cuStreamSynchronize(self->stream));
    (void)CALL(self, cuModuleUnload((CUmodule)module));
}

static ambi_status cuda_module_kernel(device *self, device_module *module,
                                      const ambi_host_kernel *entry, device_kernel **kernel)
{
    CUfunction function = NULL;
    CUresult result = CALL(self, cuModuleGetFunction(&function, (CUmodule)module, entry->name));
    if (result == CUDA_ERROR_NOT_FOUND)
        return FAIL(AMBI_ERROR_ARGUMENT, "the GPU code lacks '%s'; declare it extern \"C\"",
                    entry->name);
    *kernel = (device_kernel *)function;
    return driver_check(result, "loading a kernel");
}

/* A new GPU may be running PTX that was made for an old one, and that does not wait. */
static bool can_start_early(device *self, CUfunction function)
{
    enum { FIRST_WITH_EARLY_START = 90 };
    int built_for = 0;
    (void)CALL(self, cuFuncGetAttribute(&built_for, CU_FUNC_ATTRIBUTE_PTX_VERSION, function));
    return built_for >= FIRST_WITH_EARLY_START;
}

static ambi_status cuda_launch(device *self, device_kernel *kernel, launch_shape shape,
                               void **arguments)
{
    CUfunction function = (CUfunction)kernel;
    CUlaunchAttribute early = {.id = CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION,
                               .value.programmaticStreamSerializationAllowed = 1};
    CUlaunchConfig config = {
        .gridDimX = shape.grid.x,
        .gridDimY = shape.grid.y,
        .gridDimZ = shape.grid.z,
        .blockDimX = shape.block.x,
        .blockDimY = shape.block.y,
        .blockDimZ = shape.block.z,
        .hStream = self->stream,
        .attrs = &early,
        .numAttrs = shape.starts_early && can_start_early(self, function),
    };
    return driver_check(CALL(self, cuLaunchKernelEx(&config, function, arguments, NULL)),
                        "launching a kernel");
}

const device_table cuda_table = {
    .kind = "cuda",
    .count = driver_count,
    .describe = driver_describe,
    .open = cuda_open,
    .close = cuda_close,
    .allocate = cuda_allocate,
    .release = cuda_release,
    .copy = cuda_copy,
    .zero = cuda_zero,
    .set_stream = cuda_set_stream,
    .wait = cuda_wait,
    .event_create = cuda_event_create,
    .event_destroy = cuda_event_destroy,
    .event_record = cuda_event_record,
    .event_wait = cuda_event_wait,
    .module_load = cuda_module_load,
    .module_unload = cuda_module_unload,
    .module_kernel = cuda_module_kernel,
    .launch = cuda_launch,
};
