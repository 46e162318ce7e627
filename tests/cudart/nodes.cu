/* Graphs that are built node by node, and hints for streams. Exits with 0 if all is as CUDA
 * documents it. */
#include <stdio.h>
#include <stdlib.h>

#define EXPECT(holds)                                                                              \
    ((holds) ? (void)0 : (fprintf(stderr, "line %d: %s\n", __LINE__, #holds), exit(1)))
#define OK(call) EXPECT((call) == cudaSuccess)
#define INVALID(call) EXPECT((call) == cudaErrorInvalidValue && cudaGetLastError() != cudaSuccess)

static int *cell, *pinned;

__global__ void append_digit(int *to, int digit)
{
    *to = *to * 10 + digit;
}

struct terms {
    char small;
    double large;
};

namespace inner
{
template <class T>
__global__ void add_terms(char factor, terms given, T *to)
{
    extern __shared__ int shared[];
    shared[threadIdx.x] = factor * (given.small + (int)given.large);
    atomicAdd(to, shared[threadIdx.x]);
}
} // namespace inner

__global__ void __launch_bounds__(32) defined_later(int *);

static void CUDART_CB double_it(void *value)
{
    *(int *)value *= 2;
}

static cudaKernelNodeParams one_thread(void *kernel, void **arguments)
{
    return {kernel, dim3(1), dim3(1), 0, arguments, NULL};
}

static cudaGraph_t new_graph()
{
    cudaGraph_t graph;
    OK(cudaGraphCreate(&graph, 0));
    return graph;
}

static cudaGraphNode_t add_digit(cudaGraph_t graph, int digit, cudaGraphNode_t before = NULL)
{
    cudaGraphNode_t node;
    void *arguments[] = {&cell, &digit};
    cudaKernelNodeParams parameters = one_thread((void *)append_digit, arguments);
    OK(cudaGraphAddKernelNode(&node, graph, &before, before != NULL, &parameters));
    return node;
}

static cudaGraphExec_t instantiate(cudaGraph_t graph)
{
    cudaGraphExec_t executable;
    OK(cudaGraphInstantiate(&executable, graph, 0));
    return executable;
}

static int read_cell()
{
    int value;
    OK(cudaMemcpy(&value, cell, sizeof value, cudaMemcpyDeviceToHost));
    return value;
}

static int result_of(cudaGraphExec_t executable)
{
    OK(cudaMemset(cell, 0, sizeof *cell));
    OK(cudaGraphLaunch(executable, 0));
    return read_cell();
}

static int result_of(cudaGraph_t graph)
{
    cudaGraphExec_t executable = instantiate(graph);
    int value = result_of(executable);
    OK(cudaGraphExecDestroy(executable));
    return value;
}

static void each_type_of_node_does_its_work()
{
    cudaGraph_t graph = new_graph(), child = new_graph();
    cudaGraphNode_t nodes[7];
    cudaMemcpy3DParms down = {};
    down.srcPtr = make_cudaPitchedPtr(cell, sizeof(int), 1, 1);
    down.dstPtr = make_cudaPitchedPtr(pinned, sizeof(int), 1, 1);
    down.extent = make_cudaExtent(sizeof(int), 1, 1);
    down.kind = cudaMemcpyDeviceToHost;
    cudaMemsetParams fill = {cell + 1, 0, 300, sizeof(int), 1, 1};
    cudaHostNodeParams call = {double_it, pinned};
    add_digit(child, 3, add_digit(child, 2));
    OK(cudaGraphAddMemsetNode(&nodes[0], graph, NULL, 0, &fill));
    OK(cudaGraphAddMemcpyNode1D(&nodes[1], graph, nodes, 1, cell, cell + 1, sizeof(int),
                                cudaMemcpyDeviceToDevice));
    nodes[2] = add_digit(graph, 1, nodes[1]);
    OK(cudaGraphAddChildGraphNode(&nodes[3], graph, &nodes[2], 1, child));
    OK(cudaGraphDestroy(child));
    OK(cudaGraphAddEmptyNode(&nodes[4], graph, &nodes[2], 2));
    OK(cudaGraphAddMemcpyNode(&nodes[5], graph, &nodes[4], 1, &down));
    OK(cudaGraphAddHostNode(&nodes[6], graph, &nodes[5], 1, &call));
    const cudaGraphNodeType types[] = {cudaGraphNodeTypeMemset, cudaGraphNodeTypeMemcpy,
                                       cudaGraphNodeTypeKernel, cudaGraphNodeTypeGraph,
                                       cudaGraphNodeTypeEmpty,  cudaGraphNodeTypeMemcpy,
                                       cudaGraphNodeTypeHost};
    for (int i = 0; i < 7; i++) {
        cudaGraphNodeType type;
        OK(cudaGraphNodeGetType(nodes[i], &type));
        EXPECT(type == types[i]);
    }
    EXPECT(result_of(graph) == 300123 && *pinned == 600246);
    OK(cudaGraphDestroy(graph));
}

static void a_memset_repeats_a_wide_value_and_spares_the_gaps()
{
    unsigned short *rows, seen[3][16];
    OK(cudaMalloc(&rows, sizeof seen));
    OK(cudaMemset(rows, 0, sizeof seen));
    cudaGraph_t graph = new_graph();
    cudaGraphNode_t node;
    cudaMemsetParams fill = {rows, sizeof seen[0], 0x1234, 2, 11, 2};
    OK(cudaGraphAddMemsetNode(&node, graph, NULL, 0, &fill));
    result_of(graph);
    OK(cudaMemcpy(seen, rows, sizeof seen, cudaMemcpyDeviceToHost));
    for (int y = 0; y < 3; y++)
        for (int x = 0; x < 16; x++)
            EXPECT(seen[y][x] == (y < 2 && x < 11 ? 0x1234 : 0));
    fill.elementSize = 3;
    INVALID(cudaGraphAddMemsetNode(&node, graph, NULL, 0, &fill));
    OK(cudaGraphDestroy(graph));
    OK(cudaFree(rows));
}

static void a_kernel_is_known_by_any_cast_of_it()
{
    char factor = 2;
    terms given = {3, 40.0};
    void *arguments[] = {&factor, &given, &cell};
    cudaKernelNodeParams parameters = {
        reinterpret_cast<void *>(&inner::add_terms<int>), 5, 10, 10 * sizeof(int), arguments, NULL};
    cudaGraph_t graph = new_graph();
    cudaGraphNode_t node;
    OK(cudaGraphAddKernelNode(&node, graph, NULL, 0, &parameters));
    factor = 1; /* the node has its own copy */
    EXPECT(result_of(graph) == 50 * 2 * 43);
    auto pointer = inner::add_terms<unsigned>;
    parameters.func = (void *)pointer;
    OK(cudaGraphKernelNodeSetParams(node, &parameters));
    EXPECT(result_of(graph) == 50 * 43);
    const void *table[] = {(const void *)defined_later};
    OK(cudaLaunchKernel(table[0], 1, 1, &arguments[2], 0, 0));
    EXPECT(read_cell() == -50 * 43);
    OK(cudaGraphDestroy(graph));
}

static void edges_give_the_order()
{
    cudaGraph_t graph = new_graph();
    cudaGraphNode_t one = add_digit(graph, 1), two = add_digit(graph, 2);
    cudaGraphNode_t three = add_digit(graph, 3), from[] = {three, two}, to[] = {two, one};
    OK(cudaGraphAddDependencies(graph, from, to, NULL, 2));
    INVALID(cudaGraphAddDependencies(graph, from, to, NULL, 1));
    EXPECT(result_of(graph) == 321);

    cudaGraphNode_t found[4];
    size_t count = 4;
    OK(cudaGraphGetRootNodes(graph, found, &count));
    EXPECT(count == 1 && found[0] == three);
    OK(cudaGraphNodeGetDependencies(one, found, NULL, &count));
    EXPECT(count == 1 && found[0] == two);
    OK(cudaGraphNodeGetDependentNodes(two, found, NULL, &count));
    EXPECT(count == 1 && found[0] == one);
    OK(cudaGraphGetEdges(graph, NULL, NULL, NULL, &count));
    EXPECT(count == 2);

    OK(cudaGraphRemoveDependencies(graph, from, to, NULL, 1));
    OK(cudaGraphAddDependencies(graph, &one, &three, NULL, 1));
    EXPECT(result_of(graph) == 213);
    OK(cudaGraphDestroyNode(two));
    EXPECT(result_of(graph) == 13);

    cudaGraphExec_t executable; /* a cycle is refused, at either step */
    EXPECT(cudaGraphAddDependencies(graph, &three, &one, NULL, 1) != cudaSuccess ||
           cudaGraphInstantiate(&executable, graph, 0) != cudaSuccess);
    EXPECT(cudaGetLastError() != cudaSuccess);
    OK(cudaGraphDestroy(graph));
}

static void clones_and_executables_change_alone()
{
    cudaGraph_t graph = new_graph(), clone;
    cudaGraphNode_t first = add_digit(graph, 1), second = add_digit(graph, 2, first), twin;
    OK(cudaGraphClone(&clone, graph));
    OK(cudaGraphNodeFindInClone(&twin, second, clone));
    add_digit(clone, 3, twin);
    cudaGraphExec_t executable = instantiate(graph);
    int digit = 7;
    void *arguments[] = {&cell, &digit};
    cudaKernelNodeParams parameters = one_thread((void *)append_digit, arguments);
    OK(cudaMemset(cell, 0, sizeof *cell));
    OK(cudaGraphLaunch(executable, 0));
    OK(cudaGraphExecKernelNodeSetParams(executable, first, &parameters));
    OK(cudaGraphLaunch(executable, 0));
    EXPECT(read_cell() == 1272);
    EXPECT(result_of(graph) == 12 && result_of(clone) == 123);

    unsigned is_enabled = 1;
    OK(cudaGraphNodeSetEnabled(executable, second, 0));
    OK(cudaGraphNodeGetEnabled(executable, second, &is_enabled));
    EXPECT(!is_enabled && result_of(executable) == 7);
    INVALID(cudaGraphExecKernelNodeSetParams(executable, twin, &parameters));
    OK(cudaGraphExecDestroy(executable));
    OK(cudaGraphDestroy(clone));
    OK(cudaGraphDestroy(graph));
}

static cudaGraph_t capture_digits(cudaStream_t stream, int first, int last)
{
    cudaGraph_t graph;
    OK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    for (int digit = first; digit <= last; digit++)
        append_digit<<<1, 1, 0, stream>>>(cell, digit);
    OK(cudaStreamEndCapture(stream, &graph));
    return graph;
}

static void an_update_needs_the_same_shape(cudaStream_t stream)
{
    cudaGraph_t graphs[] = {capture_digits(stream, 1, 2), capture_digits(stream, 4, 5),
                            capture_digits(stream, 6, 8), new_graph()};
    add_digit(graphs[3], 1);
    add_digit(graphs[3], 1);
    cudaGraphExec_t executable = instantiate(graphs[0]);
    cudaGraphExecUpdateResultInfo info;
    OK(cudaGraphExecUpdate(executable, graphs[1], &info));
    EXPECT(info.result == cudaGraphExecUpdateSuccess && result_of(executable) == 45);
    for (int i = 2; i < 4; i++) {
        EXPECT(cudaGraphExecUpdate(executable, graphs[i], &info) ==
               cudaErrorGraphExecUpdateFailure);
        EXPECT(info.result == cudaGraphExecUpdateErrorTopologyChanged);
        cudaGetLastError();
    }
    EXPECT(result_of(executable) == 45);
    OK(cudaGraphExecDestroy(executable));
    for (cudaGraph_t graph : graphs)
        OK(cudaGraphDestroy(graph));
}

static void a_capture_has_the_edges_of_its_streams(cudaStream_t stream, cudaStream_t other)
{
    cudaEvent_t event;
    cudaGraph_t graph;
    size_t nodes, edges;
    OK(cudaEventCreate(&event));
    OK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    OK(cudaMemset2DAsync(cell, 8, 0, 4, 2, stream));
    OK(cudaEventRecord(event, stream));
    OK(cudaStreamWaitEvent(other, event));
    append_digit<<<1, 1, 0, stream>>>(cell, 1);
    append_digit<<<1, 1, 0, other>>>(cell + 2, 1);
    OK(cudaEventRecord(event, other));
    OK(cudaStreamWaitEvent(stream, event));
    append_digit<<<1, 1, 0, stream>>>(cell, 2);
    OK(cudaStreamEndCapture(stream, &graph));
    OK(cudaGraphGetNodes(graph, NULL, &nodes));
    OK(cudaGraphGetEdges(graph, NULL, NULL, NULL, &edges));
    EXPECT(nodes == 4 && edges == 4 && result_of(graph) == 12);
    OK(cudaGraphDestroy(graph));
    OK(cudaEventDestroy(event));
}

static void a_stream_keeps_its_hints(cudaStream_t stream, cudaStream_t other)
{
    cudaDeviceProp properties;
    cudaStreamAttrValue given = {}, kept = {};
    OK(cudaGetDeviceProperties(&properties, 0));
    EXPECT(properties.persistingL2CacheMaxSize > 0 && properties.accessPolicyMaxWindowSize > 0);
    given.accessPolicyWindow = {cell, 16, 0.5f, cudaAccessPropertyPersisting,
                                cudaAccessPropertyStreaming};
    OK(cudaStreamSetAttribute(stream, cudaStreamAttributeAccessPolicyWindow, &given));
    OK(cudaStreamCopyAttributes(other, stream));
    OK(cudaStreamGetAttribute(other, cudaStreamAttributeAccessPolicyWindow, &kept));
    EXPECT(kept.accessPolicyWindow.hitProp == cudaAccessPropertyPersisting);
    EXPECT(kept.accessPolicyWindow.base_ptr == cell);
    given.syncPolicy = cudaSyncPolicyYield;
    OK(cudaStreamSetAttribute(stream, cudaStreamAttributeSynchronizationPolicy, &given));
    OK(cudaStreamGetAttribute(stream, cudaStreamAttributeSynchronizationPolicy, &kept));
    EXPECT(kept.syncPolicy == cudaSyncPolicyYield);
    OK(cudaCtxResetPersistingL2Cache());
}

int main()
{
    cudaStream_t stream, other;
    OK(cudaStreamCreate(&stream));
    OK(cudaStreamCreate(&other));
    OK(cudaMalloc(&cell, 4 * sizeof(int)));
    OK(cudaMallocHost(&pinned, sizeof(int)));
    each_type_of_node_does_its_work();
    a_memset_repeats_a_wide_value_and_spares_the_gaps();
    a_kernel_is_known_by_any_cast_of_it();
    edges_give_the_order();
    clones_and_executables_change_alone();
    an_update_needs_the_same_shape(stream);
    a_capture_has_the_edges_of_its_streams(stream, other);
    a_stream_keeps_its_hints(stream, other);
    OK(cudaFree(cell));
    OK(cudaFreeHost(pinned));
}

__global__ void __launch_bounds__(32) defined_later(int *value)
{
    *value = -*value;
}
