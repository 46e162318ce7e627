/* The API that adds nodes to a graph, and changes their work. */
#include "cudart/node.h"

#define OF(type, parameters) ((description){cudaGraphNodeType##type, parameters})

static cudaMemcpy3DParms one_row(void *to, const void *from, size_t bytes, cudaMemcpyKind kind)
{
    return (cudaMemcpy3DParms){.srcPtr = make_cudaPitchedPtr((void *)from, bytes, bytes, 1),
                               .dstPtr = make_cudaPitchedPtr(to, bytes, bytes, 1),
                               .extent = make_cudaExtent(bytes, 1, 1),
                               .kind = kind};
}

static void swap_work(cudaGraphNode_t node, steps *work)
{
    steps old = node->work;
    node->work = *work;
    *work = old;
}

/* New nodes */

static cudaError_t gather(cudaGraph_t graph, const cudaGraphNode_t *nodes, size_t count,
                          node_set *found)
{
    PASS(graph_require(graph));
    PASS(require(count == 0 || nodes != NULL));
    for (size_t i = 0; i < count; i++) {
        PASS(node_require(nodes[i]));
        if (nodes[i]->graph != graph || node_set_holds(*found, nodes[i]))
            return call_explain(cudaErrorInvalidValue,
                                "a dependency is of another graph, or is given twice");
        PASS(node_set_add(found, nodes[i]));
    }
    return cudaSuccess;
}

static cudaError_t add(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *before,
                       size_t count, description of)
{
    PASS(require(node != NULL));
    steps work = {0};
    node_set earlier = {0};
    cudaError_t error = node_describe(of, &work);
    if (error == cudaSuccess)
        error = gather(graph, before, count, &earlier);
    if (error == cudaSuccess)
        error = node_create(graph, of.type, node);
    if (error == cudaSuccess) {
        swap_work(*node, &work);
        (*node)->before = earlier;
    } else {
        node_set_clear(&earlier);
    }
    steps_clear(&work);
    return error;
}

cudaError_t cudaGraphAddKernelNode(cudaGraphNode_t *node, cudaGraph_t graph,
                                   const cudaGraphNode_t *before, size_t count,
                                   const cudaKernelNodeParams *parameters)
{
    return SERVE(add(node, graph, before, count, OF(Kernel, parameters)));
}

cudaError_t cudaGraphAddMemcpyNode(cudaGraphNode_t *node, cudaGraph_t graph,
                                   const cudaGraphNode_t *before, size_t count,
                                   const cudaMemcpy3DParms *parameters)
{
    return SERVE(add(node, graph, before, count, OF(Memcpy, parameters)));
}

cudaError_t cudaGraphAddMemcpyNode1D(cudaGraphNode_t *node, cudaGraph_t graph,
                                     const cudaGraphNode_t *before, size_t count, void *to,
                                     const void *from, size_t bytes, cudaMemcpyKind kind)
{
    cudaMemcpy3DParms row = one_row(to, from, bytes, kind);
    return SERVE(add(node, graph, before, count, OF(Memcpy, &row)));
}

cudaError_t cudaGraphAddMemsetNode(cudaGraphNode_t *node, cudaGraph_t graph,
                                   const cudaGraphNode_t *before, size_t count,
                                   const cudaMemsetParams *parameters)
{
    return SERVE(add(node, graph, before, count, OF(Memset, parameters)));
}

cudaError_t cudaGraphAddHostNode(cudaGraphNode_t *node, cudaGraph_t graph,
                                 const cudaGraphNode_t *before, size_t count,
                                 const cudaHostNodeParams *parameters)
{
    return SERVE(add(node, graph, before, count, OF(Host, parameters)));
}

cudaError_t cudaGraphAddChildGraphNode(cudaGraphNode_t *node, cudaGraph_t graph,
                                       const cudaGraphNode_t *before, size_t count,
                                       cudaGraph_t child)
{
    return SERVE(add(node, graph, before, count, OF(Graph, child)));
}

cudaError_t cudaGraphAddEmptyNode(cudaGraphNode_t *node, cudaGraph_t graph,
                                  const cudaGraphNode_t *before, size_t count)
{
    return SERVE(add(node, graph, before, count, OF(Empty, NULL)));
}

/* Nodes of a graph */

static cudaError_t replace_work(cudaGraphNode_t node, cudaGraphNodeType type, steps *work)
{
    if (node->type != type)
        return call_explain(cudaErrorInvalidValue, "the node is of another type");
    swap_work(node, work);
    return cudaSuccess;
}

static cudaError_t change(cudaGraphNode_t node, description of)
{
    steps work = {0};
    cudaError_t error = node_describe(of, &work);
    if (error == cudaSuccess)
        error = node_require(node);
    if (error == cudaSuccess)
        error = replace_work(node, of.type, &work);
    steps_clear(&work);
    return error;
}

cudaError_t cudaGraphKernelNodeSetParams(cudaGraphNode_t node,
                                         const cudaKernelNodeParams *parameters)
{
    return SERVE(change(node, OF(Kernel, parameters)));
}

cudaError_t cudaGraphMemcpyNodeSetParams(cudaGraphNode_t node, const cudaMemcpy3DParms *parameters)
{
    return SERVE(change(node, OF(Memcpy, parameters)));
}

cudaError_t cudaGraphMemcpyNodeSetParams1D(cudaGraphNode_t node, void *to, const void *from,
                                           size_t bytes, cudaMemcpyKind kind)
{
    cudaMemcpy3DParms row = one_row(to, from, bytes, kind);
    return SERVE(change(node, OF(Memcpy, &row)));
}

cudaError_t cudaGraphMemsetNodeSetParams(cudaGraphNode_t node, const cudaMemsetParams *parameters)
{
    return SERVE(change(node, OF(Memset, parameters)));
}

cudaError_t cudaGraphHostNodeSetParams(cudaGraphNode_t node, const cudaHostNodeParams *parameters)
{
    return SERVE(change(node, OF(Host, parameters)));
}

/* Nodes of an executable graph, which go by those that it was made from */

static cudaError_t find_copy(cudaGraphExec_t executable, cudaGraphNode_t *node)
{
    cudaGraph_t graph = NULL;
    PASS(graph_require_executable(executable, &graph));
    return graph_find_copy(graph, *node, node);
}

static cudaError_t change_copy(cudaGraphExec_t executable, cudaGraphNode_t node, description of)
{
    steps work = {0};
    cudaError_t error = node_describe(of, &work);
    if (error == cudaSuccess)
        error = find_copy(executable, &node);
    if (error == cudaSuccess)
        error = replace_work(node, of.type, &work);
    steps_clear(&work);
    return error;
}

cudaError_t cudaGraphExecKernelNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node,
                                             const cudaKernelNodeParams *parameters)
{
    return SERVE(change_copy(executable, node, OF(Kernel, parameters)));
}

cudaError_t cudaGraphExecMemcpyNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node,
                                             const cudaMemcpy3DParms *parameters)
{
    return SERVE(change_copy(executable, node, OF(Memcpy, parameters)));
}

cudaError_t cudaGraphExecMemcpyNodeSetParams1D(cudaGraphExec_t executable, cudaGraphNode_t node,
                                               void *to, const void *from, size_t bytes,
                                               cudaMemcpyKind kind)
{
    cudaMemcpy3DParms row = one_row(to, from, bytes, kind);
    return SERVE(change_copy(executable, node, OF(Memcpy, &row)));
}

cudaError_t cudaGraphExecMemsetNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node,
                                             const cudaMemsetParams *parameters)
{
    return SERVE(change_copy(executable, node, OF(Memset, parameters)));
}

cudaError_t cudaGraphExecHostNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node,
                                           const cudaHostNodeParams *parameters)
{
    return SERVE(change_copy(executable, node, OF(Host, parameters)));
}

cudaError_t cudaGraphExecChildGraphNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node,
                                                 cudaGraph_t child)
{
    return SERVE(change_copy(executable, node, OF(Graph, child)));
}

static cudaError_t find_switchable(cudaGraphExec_t executable, cudaGraphNode_t *node)
{
    PASS(find_copy(executable, node));
    if ((*node)->type <= cudaGraphNodeTypeMemset)
        return cudaSuccess;
    return call_explain(cudaErrorInvalidValue, "only a kernel, a copy or a memset is disabled");
}

static cudaError_t set_enabled(cudaGraphExec_t executable, cudaGraphNode_t node, bool is_enabled)
{
    PASS(find_switchable(executable, &node));
    node->is_disabled = !is_enabled;
    return cudaSuccess;
}

cudaError_t cudaGraphNodeSetEnabled(cudaGraphExec_t executable, cudaGraphNode_t node,
                                    unsigned is_enabled)
{
    return SERVE(set_enabled(executable, node, is_enabled != 0));
}

static cudaError_t get_enabled(cudaGraphExec_t executable, cudaGraphNode_t node,
                               unsigned *is_enabled)
{
    PASS(find_switchable(executable, &node));
    return ANSWER(is_enabled, !node->is_disabled);
}

cudaError_t cudaGraphNodeGetEnabled(cudaGraphExec_t executable, cudaGraphNode_t node,
                                    unsigned *is_enabled)
{
    return SERVE(get_enabled(executable, node, is_enabled));
}
