/* The API of whole graphs: their capture from streams, their copies, and running them. */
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

cudaError_t cudaGraphCreate(cudaGraph_t *graph, unsigned flags)
{
    return SERVE(graph != NULL && flags == 0 ? graph_create(graph) : cudaErrorInvalidValue);
}

static cudaError_t clone_graph(cudaGraph_t *copy, cudaGraph_t original)
{
    PASS(require(copy != NULL));
    PASS(graph_require(original));
    return graph_copy(original, copy);
}

cudaError_t cudaGraphClone(cudaGraph_t *copy, cudaGraph_t original)
{
    return SERVE(clone_graph(copy, original));
}

static cudaError_t instantiate(cudaGraphExec_t *executable, cudaGraph_t graph)
{
    cudaGraph_t copy = NULL;
    PASS(require(executable != NULL));
    PASS(clone_graph(&copy, graph));
    copy->is_executable = true;
    cudaError_t error = graph_sort(copy, &copy->order);
    if (error == cudaSuccess)
        *executable = (cudaGraphExec_t)copy;
    else
        graph_destroy(copy);
    return error;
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

static cudaGraphExecUpdateResultInfo compare(node_set old, node_set new)
{
    typedef cudaGraphExecUpdateResultInfo verdict;
    if (old.count != new.count)
        return (verdict){cudaGraphExecUpdateErrorTopologyChanged, NULL, NULL};
    for (int64_t i = 0; i < new.count; i++) {
        node_set before = new.of[i]->before;
        if (old.of[i]->type != new.of[i]->type)
            return (verdict){cudaGraphExecUpdateErrorNodeTypeChanged, new.of[i], NULL};
        if (old.of[i]->before.count != before.count)
            return (verdict){cudaGraphExecUpdateErrorTopologyChanged, new.of[i], NULL};
        for (int64_t j = 0; j < before.count; j++)
            if (old.of[i]->before.of[j]->index != before.of[j]->index)
                return (verdict){cudaGraphExecUpdateErrorTopologyChanged, new.of[i], before.of[j]};
    }
    return (verdict){cudaGraphExecUpdateSuccess, NULL, NULL};
}

/* Nodes are paired in the order of their making. The work comes from a copy, so that a lack of
 * memory changes nothing. */
static cudaError_t update(cudaGraphExec_t executable, cudaGraph_t graph,
                          cudaGraphExecUpdateResultInfo *info)
{
    cudaGraph_t self = NULL;
    cudaGraph_t copy = NULL;
    PASS(ANSWER(info, (cudaGraphExecUpdateResultInfo){.result = cudaGraphExecUpdateError}));
    PASS(graph_require_executable(executable, &self));
    PASS(clone_graph(&copy, graph));
    *info = compare(self->nodes, graph->nodes);
    for (int64_t i = 0; info->result == cudaGraphExecUpdateSuccess && i < self->nodes.count; i++) {
        steps old = self->nodes.of[i]->work;
        self->nodes.of[i]->work = copy->nodes.of[i]->work;
        copy->nodes.of[i]->work = old;
    }
    graph_destroy(copy);
    return info->result == cudaGraphExecUpdateSuccess ? cudaSuccess
                                                      : cudaErrorGraphExecUpdateFailure;
}

cudaError_t cudaGraphExecUpdate(cudaGraphExec_t executable, cudaGraph_t graph,
                                cudaGraphExecUpdateResultInfo *info)
{
    return SERVE(update(executable, graph, info));
}

/* The graph is looked up at each step, since a host function lets other threads in. */
static cudaError_t launch(cudaGraphExec_t executable, cudaStream_t handle)
{
    for (int64_t place = 0, done = 0;;) {
        cudaStream_t stream = NULL;
        cudaGraph_t self = NULL;
        PASS(stream_find(handle, &stream));
        PASS(graph_require_executable(executable, &self));
        if (place >= self->order.count)
            return cudaSuccess;
        cudaGraphNode_t node = self->order.of[place];
        if (node->is_disabled || done >= node->work.count) {
            place++;
            done = 0;
            continue;
        }
        const command *step = &node->work.of[done++];
        if (step->kind == COMMAND_LAUNCH)
            ((guarded_launch *)step->from)->number = guard_next_number();
        PASS(stream_submit(stream, step));
    }
}

cudaError_t cudaGraphLaunch(cudaGraphExec_t executable, cudaStream_t stream)
{
    return SERVE(launch(executable, stream));
}

cudaError_t cudaGraphUpload(cudaGraphExec_t executable, cudaStream_t stream)
{
    (void)stream;
    return SERVE(graph_require_executable(executable, &(cudaGraph_t){NULL}));
}

static cudaError_t destroy(cudaGraph_t self)
{
    PASS(graph_require(self));
    graph_destroy(self);
    return cudaSuccess;
}

cudaError_t cudaGraphDestroy(cudaGraph_t graph)
{
    return SERVE(destroy(graph));
}

static cudaError_t destroy_executable(cudaGraphExec_t executable)
{
    cudaGraph_t self = NULL;
    PASS(graph_require_executable(executable, &self));
    graph_destroy(self);
    return cudaSuccess;
}

cudaError_t cudaGraphExecDestroy(cudaGraphExec_t executable)
{
    return SERVE(destroy_executable(executable));
}
