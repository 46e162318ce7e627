/* Queueing commands on the GPU, one by one or as a graph. */
#include "base/error.h"
#include "device/cuda/gpu.h"

static CUresult launch(device *self, CUstream stream, const command *work, bool early)
{
    const device_kernel *kernel = work->kernel;
    void *arguments[MAX_PARAMETERS];
    for (int i = 0; i < kernel->symbol->parameter_count; i++)
        arguments[i] = (char *)work->from + kernel->offsets[i];
    ambi_extent grid = work->shape.grid;
    ambi_extent block = work->shape.block;
    if (!early || !kernel->can_start_early)
        return CALL(self,
                    cuLaunchKernel(kernel->function, grid.x, grid.y, grid.z, block.x, block.y,
                                   block.z, work->shape.shared_bytes, stream, arguments, NULL));
    CUlaunchAttribute overlap = {.id = CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION,
                                 .value.programmaticStreamSerializationAllowed = 1};
    CUlaunchConfig config = {
        .gridDimX = grid.x,
        .gridDimY = grid.y,
        .gridDimZ = grid.z,
        .blockDimX = block.x,
        .blockDimY = block.y,
        .blockDimZ = block.z,
        .sharedMemBytes = work->shape.shared_bytes,
        .hStream = stream,
        .attrs = &overlap,
        .numAttrs = 1,
    };
    return CALL(self, cuLaunchKernelEx(&config, kernel->function, arguments, NULL));
}

/* The device end of a copy may also be pinned or unified, so the driver finds the direction. */
static ambi_status queue(device *self, CUstream stream, const command *work, bool early)
{
    CUdeviceptr to = (CUdeviceptr)work->to;
    if (work->kind == COMMAND_SET)
        return driver_check(
            CALL(self, cuMemsetD8Async(to, (unsigned char)work->byte, work->bytes, stream)),
            "setting GPU memory");
    if (work->kind != COMMAND_LAUNCH)
        return driver_check(
            CALL(self, cuMemcpyAsync(to, (CUdeviceptr)work->from, work->bytes, stream)), "copying");
    ambi_status status = driver_check(launch(self, stream, work, early), "launching");
    return status == AMBI_OK ? AMBI_OK
                             : FAIL(status, "kernel '%s': %s", work->name, ambi_last_error());
}

ambi_status cuda_submit(device *self, void *stream, const command *work)
{
    if (staging_prepare(self, work))
        return staging_copy(self, stream, work);
    return queue(self, stream, work, work->shape.starts_early);
}

static ambi_status capture(device *self, CUstream stream, const command *work, int count,
                           CUgraph *graph)
{
    const char *doing = "building a graph";
    TRY(driver_check(CALL(self, cuStreamBeginCapture(stream, CU_STREAM_CAPTURE_MODE_RELAXED)),
                     doing));
    ambi_status status = AMBI_OK;
    for (int i = 0; status == AMBI_OK && i < count; i++)
        status = queue(self, stream, &work[i], false);
    CUresult ended = CALL(self, cuStreamEndCapture(stream, graph));
    return status != AMBI_OK ? status : driver_check(ended, doing);
}

/* The capture has a stream of its own, which disturbs no other work in the process. */
ambi_status cuda_graph_create(device *self, const command *work, int count, device_graph **graph)
{
    const char *doing = "building a graph";
    CUstream stream = NULL;
    TRY(driver_check(CALL(self, cuStreamCreate(&stream, CU_STREAM_NON_BLOCKING)), doing));
    CUgraph captured = NULL;
    CUgraphExec ready = NULL;
    ambi_status status = capture(self, stream, work, count, &captured);
    if (status == AMBI_OK)
        status = driver_check(CALL(self, cuGraphInstantiateWithFlags(&ready, captured, 0)), doing);
    if (captured != NULL)
        (void)CALL(self, cuGraphDestroy(captured));
    (void)CALL(self, cuStreamDestroy(stream));
    *graph = (device_graph *)ready;
    return status;
}

void cuda_graph_destroy(device *self, device_graph *graph)
{
    (void)CALL(self, cuGraphExecDestroy((CUgraphExec)graph));
}

ambi_status cuda_graph_submit(device *self, void *stream, device_graph *graph)
{
    return driver_check(CALL(self, cuGraphLaunch((CUgraphExec)graph, stream)), "replaying a graph");
}
