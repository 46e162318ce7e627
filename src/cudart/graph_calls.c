/* The API of graphs that are captured from streams. An executable graph is a copy of one. */
#include "cudart/graph.h"
#include "cudart/guard.h"
#include "cudart/stream.h"

static cudaError_t begin_capture(cudaStream_t handle, cudaStreamCaptureMode mode)
{
    cudaStream_t stream = NULL;
    PASS(stream_find(handle, &stream));
    PASS(require((unsigned)mode <= cudaStreamCaptureModeRelaxed));
    if (handle == NULL || handle == cudaStreamLegacy)
        return call_explain(cudaErrorStreamCaptureUnsupported, "the legacy stream cannot capture");
    if (stream->capture != NULL)
        return call_explain(cudaErrorIllegalState, "the stream is capturing already");
    PASS(graph_create(&stream->capture));
    stream->capture->origin = stream;
    return cudaSuccess;
}

cudaError_t cudaStreamBeginCapture(cudaStream_t stream, cudaStreamCaptureMode mode)
{
    return SERVE(begin_capture(stream, mode));
}

static cudaError_t end_capture(cudaStream_t stream, cudaGraph_t *graph)
{
    PASS(stream_find(stream, &stream));
    PASS(ANSWER(graph, NULL));
    cudaGraph_t captured = stream->capture;
    if (captured == NULL)
        return call_explain(cudaErrorIllegalState, "the stream is not capturing");
    if (captured->origin != stream)
        return cudaErrorStreamCaptureUnmatched;
    streams_end_capture(captured);
    if (!captured->is_invalid)
        return ANSWER(graph, captured);
    graph_destroy(captured);
    return cudaErrorStreamCaptureInvalidated;
}

cudaError_t cudaStreamEndCapture(cudaStream_t stream, cudaGraph_t *graph)
{
    return SERVE(end_capture(stream, graph));
}

static cudaError_t get_status(cudaStream_t stream, cudaStreamCaptureStatus *status)
{
    PASS(stream_find(stream, &stream));
    if (stream->capture == NULL)
        return ANSWER(status, cudaStreamCaptureStatusNone);
    return ANSWER(status, stream->capture->is_invalid ? cudaStreamCaptureStatusInvalidated
                                                      : cudaStreamCaptureStatusActive);
}

cudaError_t cudaStreamIsCapturing(cudaStream_t stream, cudaStreamCaptureStatus *status)
{
    return SERVE(get_status(stream, status));
}

static cudaError_t require_graph(cudaGraph_t handle)
{
    if (graph_is_alive(handle))
        return cudaSuccess;
    return call_explain(cudaErrorInvalidValue, "the graph is destroyed, or was never made");
}

/* Programs make one that a capture then replaces. */
cudaError_t cudaGraphCreate(cudaGraph_t *graph, unsigned flags)
{
    return SERVE(graph != NULL && flags == 0 ? graph_create(graph) : cudaErrorInvalidValue);
}

static cudaError_t clone_graph(cudaGraph_t *copy, cudaGraph_t original)
{
    PASS(require(copy != NULL));
    PASS(require_graph(original));
    return graph_copy(original, copy);
}

cudaError_t cudaGraphClone(cudaGraph_t *copy, cudaGraph_t original)
{
    return SERVE(clone_graph(copy, original));
}

static cudaError_t instantiate(cudaGraphExec_t *executable, cudaGraph_t graph)
{
    cudaGraph_t copy = NULL;
    PASS(clone_graph(executable != NULL ? &copy : NULL, graph));
    return ANSWER(executable, (cudaGraphExec_t)copy);
}

cudaError_t cudaGraphInstantiate(cudaGraphExec_t *executable, cudaGraph_t graph,
                                 unsigned long long flags)
{
    (void)flags;
    return SERVE(instantiate(executable, graph));
}

cudaError_t cudaGraphInstantiateWithFlags(cudaGraphExec_t *executable, cudaGraph_t graph,
                                          unsigned long long flags)
{
    return cudaGraphInstantiate(executable, graph, flags);
}

static cudaError_t get_nodes(cudaGraph_t self, cudaGraphNode_t *nodes, size_t *count)
{
    PASS(require(count != NULL));
    PASS(require_graph(self));
    for (size_t i = 0; nodes != NULL && i < *count; i++)
        nodes[i] = i < (size_t)self->count ? (cudaGraphNode_t)&self->steps[i] : NULL;
    if (nodes == NULL || *count > (size_t)self->count)
        *count = (size_t)self->count;
    return cudaSuccess;
}

cudaError_t cudaGraphGetNodes(cudaGraph_t graph, cudaGraphNode_t *nodes, size_t *count)
{
    return SERVE(get_nodes(graph, nodes, count));
}

/* The graph is looked up at each step, since a host function lets other threads in. */
static cudaError_t launch(cudaGraph_t self, cudaStream_t handle)
{
    for (int64_t i = 0;; i++) {
        cudaStream_t stream = NULL;
        PASS(stream_find(handle, &stream));
        PASS(require_graph(self));
        if (i == self->count)
            return cudaSuccess;
        const command *step = &self->steps[i];
        if (step->kind == COMMAND_LAUNCH)
            ((guarded_launch *)step->from)->number = guard_next_number();
        PASS(stream_submit(stream, step));
    }
}

cudaError_t cudaGraphLaunch(cudaGraphExec_t executable, cudaStream_t stream)
{
    return SERVE(launch((cudaGraph_t)executable, stream));
}

cudaError_t cudaGraphUpload(cudaGraphExec_t executable, cudaStream_t stream)
{
    (void)stream;
    return SERVE(require_graph((cudaGraph_t)executable));
}

static cudaError_t destroy(cudaGraph_t self)
{
    PASS(require_graph(self));
    graph_destroy(self);
    return cudaSuccess;
}

cudaError_t cudaGraphDestroy(cudaGraph_t graph)
{
    return SERVE(destroy(graph));
}

cudaError_t cudaGraphExecDestroy(cudaGraphExec_t executable)
{
    return SERVE(destroy((cudaGraph_t)executable));
}
