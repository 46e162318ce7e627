/* The CUDA runtime API, with its overloads for C++. They are always inlined, so that the checker
 * finds the caller's line. */
#ifndef __CUDA_RUNTIME_H__
#define __CUDA_RUNTIME_H__ // NOLINT(bugprone-reserved-identifier): programs test for it

#include "cuda_runtime_api.h"

#ifdef __cplusplus
extern "C++" {

#define AMBI_OVERLOAD __attribute__((always_inline)) inline cudaError_t

template <class T>
AMBI_OVERLOAD cudaMalloc(T **pointer, size_t bytes)
{
    return cudaMalloc((void **)pointer, bytes);
}

template <class T>
AMBI_OVERLOAD cudaMallocPitch(T **pointer, size_t *pitch, size_t width, size_t height)
{
    return cudaMallocPitch((void **)pointer, pitch, width, height);
}

template <class T>
AMBI_OVERLOAD cudaMallocManaged(T **pointer, size_t bytes, unsigned flags = cudaMemAttachGlobal)
{
    return cudaMallocManaged((void **)pointer, bytes, flags);
}

template <class T>
AMBI_OVERLOAD cudaMallocAsync(T **pointer, size_t bytes, cudaStream_t stream)
{
    return cudaMallocAsync((void **)pointer, bytes, stream);
}

template <class T>
AMBI_OVERLOAD cudaMallocFromPoolAsync(T **pointer, size_t bytes, cudaMemPool_t pool,
                                      cudaStream_t stream)
{
    return cudaMallocFromPoolAsync((void **)pointer, bytes, pool, stream);
}

template <class T>
AMBI_OVERLOAD cudaMallocAsync(T **pointer, size_t bytes, cudaMemPool_t pool, cudaStream_t stream)
{
    return cudaMallocFromPoolAsync((void **)pointer, bytes, pool, stream);
}

template <class T>
AMBI_OVERLOAD cudaMallocHost(T **pointer, size_t bytes, unsigned flags = cudaHostAllocDefault)
{
    return cudaHostAlloc((void **)pointer, bytes, flags);
}

template <class T>
AMBI_OVERLOAD cudaHostAlloc(T **pointer, size_t bytes, unsigned flags)
{
    return cudaHostAlloc((void **)pointer, bytes, flags);
}

template <class T>
AMBI_OVERLOAD cudaHostGetDevicePointer(T **seen, void *pointer, unsigned flags)
{
    return cudaHostGetDevicePointer((void **)seen, pointer, flags);
}

template <class T>
AMBI_OVERLOAD cudaStreamAttachMemAsync(cudaStream_t stream, T *pointer, size_t bytes = 0,
                                       unsigned flags = cudaMemAttachSingle)
{
    return cudaStreamAttachMemAsync(stream, (void *)pointer, bytes, flags);
}

AMBI_OVERLOAD cudaEventCreate(cudaEvent_t *event, unsigned flags)
{
    return cudaEventCreateWithFlags(event, flags);
}

/* Before CUDA 12, it took places for an account of its failure. */
AMBI_OVERLOAD cudaGraphInstantiate(cudaGraphExec_t *executable, cudaGraph_t graph,
                                   cudaGraphNode_t *, char *, size_t)
{
    return cudaGraphInstantiate(executable, graph, 0);
}

AMBI_OVERLOAD cudaGraphExecUpdate(cudaGraphExec_t executable, cudaGraph_t graph,
                                  cudaGraphNode_t *culprit, cudaGraphExecUpdateResult *result)
{
    cudaGraphExecUpdateResultInfo info = {cudaGraphExecUpdateError, 0, 0};
    cudaError_t error = cudaGraphExecUpdate(executable, graph, &info);
    if (culprit != 0)
        *culprit = info.errorNode;
    if (result != 0)
        *result = info.result;
    return error;
}

/* Before CUDA 13, an edge had no data. */
AMBI_OVERLOAD cudaGraphAddDependencies(cudaGraph_t graph, const cudaGraphNode_t *from,
                                       const cudaGraphNode_t *to, size_t count)
{
    return cudaGraphAddDependencies(graph, from, to, 0, count);
}

AMBI_OVERLOAD cudaGraphRemoveDependencies(cudaGraph_t graph, const cudaGraphNode_t *from,
                                          const cudaGraphNode_t *to, size_t count)
{
    return cudaGraphRemoveDependencies(graph, from, to, 0, count);
}

AMBI_OVERLOAD cudaGraphGetEdges(cudaGraph_t graph, cudaGraphNode_t *from, cudaGraphNode_t *to,
                                size_t *count)
{
    return cudaGraphGetEdges(graph, from, to, 0, count);
}

AMBI_OVERLOAD cudaGraphNodeGetDependencies(cudaGraphNode_t node, cudaGraphNode_t *nodes,
                                           size_t *count)
{
    return cudaGraphNodeGetDependencies(node, nodes, 0, count);
}

AMBI_OVERLOAD cudaGraphNodeGetDependentNodes(cudaGraphNode_t node, cudaGraphNode_t *nodes,
                                             size_t *count)
{
    return cudaGraphNodeGetDependentNodes(node, nodes, 0, count);
}

/* Before CUDA 13, a hint named its place by a device's index or cudaCpuDeviceId. */
inline cudaMemLocation ambi_cuda_location(int index)
{
    cudaMemLocation location = {cudaMemLocationTypeDevice, index};
    if (index == cudaCpuDeviceId)
        location.type = cudaMemLocationTypeHost;
    return location;
}

AMBI_OVERLOAD cudaMemPrefetchAsync(const void *pointer, size_t bytes, int index,
                                   cudaStream_t stream = 0)
{
    return cudaMemPrefetchAsync(pointer, bytes, ambi_cuda_location(index), 0, stream);
}

AMBI_OVERLOAD cudaMemAdvise(const void *pointer, size_t bytes, cudaMemoryAdvise advice, int index)
{
    return cudaMemAdvise(pointer, bytes, advice, ambi_cuda_location(index));
}

#define AMBI_ADDRESS_OF(symbol) ((const void *)__builtin_addressof(symbol))

template <class T>
AMBI_OVERLOAD cudaGetSymbolAddress(void **address, const T &symbol)
{
    return cudaGetSymbolAddress(address, AMBI_ADDRESS_OF(symbol));
}

template <class T>
AMBI_OVERLOAD cudaGetSymbolSize(size_t *bytes, const T &symbol)
{
    return cudaGetSymbolSize(bytes, AMBI_ADDRESS_OF(symbol));
}

template <class T>
AMBI_OVERLOAD cudaMemcpyToSymbol(const T &symbol, const void *from, size_t bytes, size_t offset = 0,
                                 cudaMemcpyKind kind = cudaMemcpyHostToDevice)
{
    return cudaMemcpyToSymbol(AMBI_ADDRESS_OF(symbol), from, bytes, offset, kind);
}

template <class T>
AMBI_OVERLOAD cudaMemcpyFromSymbol(void *to, const T &symbol, size_t bytes, size_t offset = 0,
                                   cudaMemcpyKind kind = cudaMemcpyDeviceToHost)
{
    return cudaMemcpyFromSymbol(to, AMBI_ADDRESS_OF(symbol), bytes, offset, kind);
}

template <class T>
AMBI_OVERLOAD
cudaMemcpyToSymbolAsync(const T &symbol, const void *from, size_t bytes, size_t offset = 0,
                        cudaMemcpyKind kind = cudaMemcpyHostToDevice, cudaStream_t stream = 0)
{
    return cudaMemcpyToSymbolAsync(AMBI_ADDRESS_OF(symbol), from, bytes, offset, kind, stream);
}

template <class T>
AMBI_OVERLOAD cudaMemcpyFromSymbolAsync(void *to, const T &symbol, size_t bytes, size_t offset = 0,
                                        cudaMemcpyKind kind = cudaMemcpyDeviceToHost,
                                        cudaStream_t stream = 0)
{
    return cudaMemcpyFromSymbolAsync(to, AMBI_ADDRESS_OF(symbol), bytes, offset, kind, stream);
}

#undef AMBI_ADDRESS_OF
#undef AMBI_OVERLOAD
}
#endif

#endif
