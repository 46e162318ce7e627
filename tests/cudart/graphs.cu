/* Graphs that are captured from streams. Exits with 0 if all is as CUDA documents it. */
#include <stdio.h>
#include <stdlib.h>

#define EXPECT(holds) ((holds) ? (void)0 : (printf("line %d: %s\n", __LINE__, #holds), exit(1)))
#define OK(call) EXPECT((call) == cudaSuccess)

__global__ void scale_and_add(int *to, int factor, int term)
{
    *to = *to * factor + term;
}

__global__ void add_second(int *pair)
{
    pair[0] += pair[1];
}

static void CUDART_CB count_call(void *calls)
{
    ++*(int *)calls;
}

static cudaGraphExec_t finish(cudaStream_t stream, size_t nodes)
{
    cudaGraph_t graph;
    cudaGraphExec_t executable;
    size_t count = 0;
    OK(cudaStreamEndCapture(stream, &graph));
    OK(cudaGraphGetNodes(graph, NULL, &count));
    EXPECT(count == nodes);
    OK(cudaGraphInstantiate(&executable, graph, NULL, NULL, 0));
    OK(cudaGraphDestroy(graph));
    return executable;
}

static void work_runs_at_each_launch_and_not_before(cudaStream_t stream, int *pair, int *pinned)
{
    int calls = 0;
    *pinned = 1;
    OK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    OK(cudaMemcpyAsync(pair, pinned, sizeof(int), cudaMemcpyHostToDevice, stream));
    scale_and_add<<<1, 1, 0, stream>>>(pair, 2, 1);
    OK(cudaMemcpyAsync(pinned, pair, sizeof(int), cudaMemcpyDeviceToHost, stream));
    OK(cudaLaunchHostFunc(stream, count_call, &calls));
    cudaGraphExec_t executable = finish(stream, 4);
    OK(cudaDeviceSynchronize());
    EXPECT(*pinned == 1 && calls == 0);
    for (int i = 0; i < 3; i++)
        OK(cudaGraphLaunch(executable, stream));
    OK(cudaStreamSynchronize(stream));
    EXPECT(*pinned == 15 && calls == 3);
    OK(cudaGraphExecDestroy(executable));
}

static void an_event_takes_another_stream_in(cudaStream_t stream, int *pair, int *pinned)
{
    cudaStream_t other;
    cudaEvent_t fork, join;
    cudaStreamCaptureStatus status;
    OK(cudaStreamCreate(&other));
    OK(cudaEventCreate(&fork));
    OK(cudaEventCreate(&join));
    OK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    OK(cudaMemsetAsync(pair, 0, 2 * sizeof(int), stream));
    OK(cudaEventRecord(fork, stream));
    OK(cudaStreamWaitEvent(other, fork));
    OK(cudaStreamIsCapturing(other, &status));
    EXPECT(status == cudaStreamCaptureStatusActive);
    scale_and_add<<<1, 1, 0, stream>>>(pair, 1, 30);
    scale_and_add<<<1, 1, 0, other>>>(pair + 1, 1, 12);
    OK(cudaEventRecord(join, other));
    OK(cudaStreamWaitEvent(stream, join));
    add_second<<<1, 1, 0, stream>>>(pair);
    cudaGraphExec_t executable = finish(stream, 4);
    OK(cudaStreamIsCapturing(other, &status));
    EXPECT(status == cudaStreamCaptureStatusNone);
    OK(cudaGraphLaunch(executable, 0));
    OK(cudaMemcpy(pinned, pair, sizeof(int), cudaMemcpyDeviceToHost));
    EXPECT(*pinned == 42);
}

static void the_legacy_stream_spoils_a_capture(cudaStream_t stream, int *pair)
{
    cudaGraph_t graph;
    OK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    EXPECT(cudaMemsetAsync(pair, 0, sizeof(int), 0) == cudaErrorStreamCaptureImplicit);
    EXPECT(cudaStreamEndCapture(stream, &graph) == cudaErrorStreamCaptureInvalidated);
    EXPECT(cudaGetLastError() != cudaSuccess);
}

static void a_wait_spoils_a_capture(cudaStream_t stream)
{
    cudaGraph_t graph;
    EXPECT(cudaStreamBeginCapture(0, cudaStreamCaptureModeGlobal) != cudaSuccess);
    OK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    EXPECT(cudaStreamSynchronize(stream) == cudaErrorStreamCaptureUnsupported);
    EXPECT(cudaStreamEndCapture(stream, &graph) == cudaErrorStreamCaptureInvalidated);
    EXPECT(graph == NULL);
    OK(cudaStreamSynchronize(stream));
}

int main()
{
    cudaStream_t stream;
    cudaMemPool_t pool;
    int *pair, *pinned;
    OK(cudaStreamCreate(&stream));
    OK(cudaDeviceGetDefaultMemPool(&pool, 0));
    OK(cudaMallocAsync(&pair, 2 * sizeof(int), pool, stream));
    OK(cudaMallocHost(&pinned, sizeof(int)));
    work_runs_at_each_launch_and_not_before(stream, pair, pinned);
    an_event_takes_another_stream_in(stream, pair, pinned);
    the_legacy_stream_spoils_a_capture(stream, pair);
    a_wait_spoils_a_capture(stream);
    OK(cudaFree(pair));
    OK(cudaFreeHost(pinned));
}
