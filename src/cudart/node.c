#include "cudart/node.h"

#include "cudart/launch.h"
#include "cudart/stream.h"
#include "cudart/transfer.h"

#include <limits.h>

static cudaError_t submit_kernel(const cudaKernelNodeParams *of, cudaStream_t stream)
{
    if (of->extra != NULL)
        return call_explain(cudaErrorNotSupported, "arguments go in kernelParams, not in extra");
    return launch_by_address(of->func, of->gridDim, of->blockDim, of->kernelParams,
                             of->sharedMemBytes, stream);
}

/* Devices set bytes. A wider value is put in the first element of each row, and then doubled. */
static cudaError_t submit_fill(const cudaMemsetParams *of, cudaStream_t stream)
{
    size_t size = of->elementSize;
    PASS(require((size == 1 || size == 2 || size == 4) && of->width <= SIZE_MAX / size));
    size_t width = of->width * size;
    PASS(require(of->height <= 1 || width <= of->pitch));
    char *start = of->dst;
    side all = {start, of->pitch, 0};
    timing when = QUEUED_ON(stream);
    int lowest = (int)(of->value & UCHAR_MAX);
    PASS(transfer_fill(all, lowest, make_cudaExtent(width, of->height, 1), when));
    bool is_even = true;
    for (size_t i = 1; i < size && width > 0; i++) {
        int byte = (int)(of->value >> i * CHAR_BIT & UCHAR_MAX);
        if (byte != lowest)
            PASS(transfer_fill((side){start + i, of->pitch, 0}, byte,
                               make_cudaExtent(1, of->height, 1), when));
        is_even &= byte == lowest;
    }
    for (size_t done = size; !is_even && done < width; done *= 2)
        PASS(
            transfer_copy((side){start + done, of->pitch, 0}, all,
                          make_cudaExtent(done < width - done ? done : width - done, of->height, 1),
                          cudaMemcpyDefault, when));
    return cudaSuccess;
}

static cudaError_t submit_call(const cudaHostNodeParams *of, cudaStream_t stream)
{
    host_call call = {of->fn, of->userData};
    PASS(require(call.function != NULL));
    return stream_submit(stream,
                         &(command){.kind = COMMAND_CALL, .from = &call, .bytes = sizeof call});
}

static cudaError_t submit(description of, cudaStream_t stream)
{
    PASS(require(of.parameters != NULL));
    switch (of.type) {
    case cudaGraphNodeTypeKernel:
        return submit_kernel(of.parameters, stream);
    case cudaGraphNodeTypeMemcpy:
        return transfer_copy_box(of.parameters, QUEUED_ON(stream));
    case cudaGraphNodeTypeMemset:
        return submit_fill(of.parameters, stream);
    default:
        return submit_call(of.parameters, stream);
    }
}

static cudaError_t flatten(cudaGraph_t graph, steps *work)
{
    PASS(graph_require(graph));
    node_set order = {0};
    cudaError_t error = graph_sort(graph, &order);
    for (int64_t i = 0; i < order.count && error == cudaSuccess; i++)
        error = steps_append(work, order.of[i]->work);
    node_set_clear(&order);
    return error;
}

static cudaError_t capture(description of, cudaStream_t stream, steps *work)
{
    PASS(graph_create(&stream->capture));
    stream->capture->origin = stream;
    PASS(submit(of, stream));
    return flatten(stream->capture, work);
}

cudaError_t node_describe(description of, steps *work)
{
    if (of.type == cudaGraphNodeTypeEmpty)
        return cudaSuccess;
    if (of.type == cudaGraphNodeTypeGraph)
        return flatten((cudaGraph_t)of.parameters, work);
    cudaStream_t stream = NULL;
    PASS(stream_create(cudaStreamNonBlocking, 0, &stream));
    cudaError_t error = capture(of, stream, work);
    if (stream_find(stream, &stream) == cudaSuccess) /* or another thread has reset the device */
        stream_destroy(stream);
    return error;
}
