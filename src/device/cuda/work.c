/* Queueing commands on the GPU, one by one or as a graph. */
#include "base/error.h"
#include "base/memory.h"
#include "device/cuda/gpu.h"
#include "device/cuda/suspects.h"

struct device_graph {
    CUgraphExec ready;
    strings kernels; /* the user's, as far as they can be suspects */
};

static CUresult launch(device *self, CUstream stream, const command *work)
{
    const device_kernel *kernel = work->kernel;
    void *arguments[MAX_PARAMETERS];
    for (int i = 0; i < kernel->symbol->parameter_count; i++)
        arguments[i] = (char *)work->from + kernel->offsets[i];
    ambi_extent grid = work->shape.grid;
    ambi_extent block = work->shape.block;
    if (!work->shape.starts_early || !kernel->can_start_early)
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
static ambi_status queue(device *self, CUstream stream, const command *work)
{
    CUdeviceptr to = (CUdeviceptr)work->to;
    if (work->kind == COMMAND_SET)
        return driver_check(
            CALL(self, cuMemsetD8Async(to, (unsigned char)work->byte, work->bytes, stream)),
            "setting GPU memory");
    if (work->kind != COMMAND_LAUNCH)
        return driver_check(
            CALL(self, cuMemcpyAsync(to, (CUdeviceptr)work->from, work->bytes, stream)), "copying");
    CUresult result = launch(self, stream, work);
    ambi_status status = driver_check(result, "launching");
    if (status == AMBI_OK || driver_is_fault(result))
        return status;
    return FAIL(status, "kernel '%s': %s", work->name, ambi_last_error());
}

ambi_status cuda_submit(device *self, void *stream, const command *work)
{
    if (staging_prepare(self, work))
        return staging_copy(self, stream, work);
    if (work->is_users)
        suspects_add(stream, work->name);
    return queue(self, stream, work);
}

static ambi_status capture(device *self, CUstream stream, const command *work, int count,
                           CUgraph *graph)
{
    const char *doing = "building a graph";
    TRY(driver_check(CALL(self, cuStreamBeginCapture(stream, CU_STREAM_CAPTURE_MODE_RELAXED)),
                     doing));
    ambi_status status = AMBI_OK;
    for (int i = 0; status == AMBI_OK && i < count; i++)
        status = queue(self, stream, &work[i]);
    CUresult ended = CALL(self, cuStreamEndCapture(stream, graph));
    return status != AMBI_OK ? status : driver_check(ended, doing);
}

/* The capture has a stream of its own, which disturbs no other work in the process. */
static ambi_status instantiate(device *self, const command *work, int count, CUgraphExec *ready)
{
    const char *doing = "building a graph";
    CUstream stream = NULL;
    TRY(driver_check(CALL(self, cuStreamCreate(&stream, CU_STREAM_NON_BLOCKING)), doing));
    CUgraph captured = NULL;
    ambi_status status = capture(self, stream, work, count, &captured);
    if (status == AMBI_OK)
        status = driver_check(CALL(self, cuGraphInstantiateWithFlags(ready, captured, 0)), doing);
    if (captured != NULL)
        (void)CALL(self, cuGraphDestroy(captured));
    (void)CALL(self, cuStreamDestroy(stream));
    return status;
}

ambi_status cuda_graph_create(device *self, const command *work, int count, device_graph **graph)
{
    device_graph *made = *graph = memory_allocate_zeroed(1, sizeof *made);
    if (made == NULL)
        return AMBI_ERROR_MEMORY;
    for (int i = 0; i < count && made->kernels.count <= MOST_SUSPECTS; i++)
        if (work[i].is_users && !strings_contain(&made->kernels, work[i].name))
            strings_add(&made->kernels, work[i].name);
    TRY(strings_status(&made->kernels));
    return instantiate(self, work, count, &made->ready);
}

void cuda_graph_destroy(device *self, device_graph *graph)
{
    if (graph->ready != NULL)
        (void)CALL(self, cuGraphExecDestroy(graph->ready));
    strings_destroy(&graph->kernels);
    free(graph);
}

ambi_status cuda_graph_submit(device *self, void *stream, device_graph *graph)
{
    for (int i = 0; i < graph->kernels.count; i++)
        suspects_add(stream, graph->kernels.of[i]);
    return driver_check(CALL(self, cuGraphLaunch(graph->ready, stream)), "replaying a graph");
}
