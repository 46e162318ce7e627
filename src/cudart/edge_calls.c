/* The API of a graph's shape: which nodes it has, and which follow which. */
#include "cudart/graph.h"

/* An answer of any length. With no array, it is only counted. */
typedef struct listing {
    cudaGraphNode_t *nodes;
    cudaGraphEdgeData *data;
    size_t room;
    size_t count;
} listing;

static cudaError_t begin_listing(listing *self, cudaGraphNode_t *nodes, cudaGraphEdgeData *data,
                                 const size_t *room)
{
    PASS(require(room != NULL && (nodes != NULL || data == NULL)));
    *self = (listing){nodes, data, nodes != NULL ? *room : 0, 0};
    for (size_t i = 0; i < self->room; i++)
        nodes[i] = NULL;
    return cudaSuccess;
}

static void list(listing *self, cudaGraphNode_t node)
{
    if (self->count < self->room) {
        self->nodes[self->count] = node;
        if (self->data != NULL)
            self->data[self->count] = (cudaGraphEdgeData){0};
    }
    self->count += self->nodes == NULL || self->count < self->room;
}

/* Nodes */

static cudaError_t get_nodes(cudaGraph_t graph, bool only_roots, cudaGraphNode_t *nodes,
                             size_t *count)
{
    listing found;
    PASS(graph_require(graph));
    PASS(begin_listing(&found, nodes, NULL, count));
    for (int64_t i = 0; i < graph->nodes.count; i++)
        if (!only_roots || graph->nodes.of[i]->before.count == 0)
            list(&found, graph->nodes.of[i]);
    return ANSWER(count, found.count);
}

cudaError_t cudaGraphGetNodes(cudaGraph_t graph, cudaGraphNode_t *nodes, size_t *count)
{
    return SERVE(get_nodes(graph, false, nodes, count));
}

cudaError_t cudaGraphGetRootNodes(cudaGraph_t graph, cudaGraphNode_t *nodes, size_t *count)
{
    return SERVE(get_nodes(graph, true, nodes, count));
}

static cudaError_t get_type(cudaGraphNode_t node, cudaGraphNodeType *type)
{
    PASS(node_require(node));
    return ANSWER(type, node->type);
}

cudaError_t cudaGraphNodeGetType(cudaGraphNode_t node, cudaGraphNodeType *type)
{
    return SERVE(get_type(node, type));
}

static cudaError_t find_in_clone(cudaGraphNode_t *found, cudaGraphNode_t original,
                                 cudaGraph_t clone)
{
    PASS(graph_require(clone));
    return graph_find_copy(clone, original, found);
}

cudaError_t cudaGraphNodeFindInClone(cudaGraphNode_t *found, cudaGraphNode_t original,
                                     cudaGraph_t clone)
{
    return SERVE(find_in_clone(found, original, clone));
}

static cudaError_t destroy_node(cudaGraphNode_t node)
{
    PASS(node_require(node));
    node_destroy(node);
    return cudaSuccess;
}

cudaError_t cudaGraphDestroyNode(cudaGraphNode_t node)
{
    return SERVE(destroy_node(node));
}

/* Edges */

static cudaError_t get_edges(cudaGraph_t graph, cudaGraphNode_t *from, cudaGraphNode_t *to,
                             cudaGraphEdgeData *data, size_t *count)
{
    listing tails;
    listing heads;
    PASS(graph_require(graph));
    PASS(require((from == NULL) == (to == NULL)));
    PASS(begin_listing(&tails, from, data, count));
    PASS(begin_listing(&heads, to, NULL, count));
    for (int64_t i = 0; i < graph->nodes.count; i++) {
        cudaGraphNode_t node = graph->nodes.of[i];
        for (int64_t j = 0; j < node->before.count; j++) {
            list(&tails, node->before.of[j]);
            list(&heads, node);
        }
    }
    return ANSWER(count, tails.count);
}

cudaError_t cudaGraphGetEdges(cudaGraph_t graph, cudaGraphNode_t *from, cudaGraphNode_t *to,
                              cudaGraphEdgeData *data, size_t *count)
{
    return SERVE(get_edges(graph, from, to, data, count));
}

static cudaError_t get_neighbours(cudaGraphNode_t node, bool are_later, cudaGraphNode_t *nodes,
                                  cudaGraphEdgeData *data, size_t *count)
{
    listing found;
    PASS(node_require(node));
    PASS(begin_listing(&found, nodes, data, count));
    node_set among = are_later ? node->graph->nodes : node->before;
    for (int64_t i = 0; i < among.count; i++)
        if (!are_later || node_set_holds(among.of[i]->before, node))
            list(&found, among.of[i]);
    return ANSWER(count, found.count);
}

cudaError_t cudaGraphNodeGetDependencies(cudaGraphNode_t node, cudaGraphNode_t *nodes,
                                         cudaGraphEdgeData *data, size_t *count)
{
    return SERVE(get_neighbours(node, false, nodes, data, count));
}

cudaError_t cudaGraphNodeGetDependentNodes(cudaGraphNode_t node, cudaGraphNode_t *nodes,
                                           cudaGraphEdgeData *data, size_t *count)
{
    return SERVE(get_neighbours(node, true, nodes, data, count));
}

/* An edge's data can only let its later node begin early, so it is not looked at. */
static cudaError_t change_edges(cudaGraph_t graph, bool adds, const cudaGraphNode_t *from,
                                const cudaGraphNode_t *to, size_t count)
{
    PASS(graph_require(graph));
    PASS(require(count == 0 || (from != NULL && to != NULL)));
    for (size_t i = 0; i < count; i++) {
        PASS(node_require(from[i]));
        PASS(node_require(to[i]));
        if (from[i]->graph != graph || to[i]->graph != graph || from[i] == to[i])
            return call_explain(cudaErrorInvalidValue, "an edge joins two nodes of its graph");
        if (node_set_holds(to[i]->before, from[i]) == adds)
            return call_explain(cudaErrorInvalidValue,
                                adds ? "an edge is there already" : "an edge is not there");
    }
    for (size_t i = 0; i < count; i++) {
        if (adds)
            PASS(node_set_add(&to[i]->before, from[i]));
        else
            node_set_remove(&to[i]->before, from[i]);
    }
    return cudaSuccess;
}

cudaError_t cudaGraphAddDependencies(cudaGraph_t graph, const cudaGraphNode_t *from,
                                     const cudaGraphNode_t *to, const cudaGraphEdgeData *data,
                                     size_t count)
{
    (void)data;
    return SERVE(change_edges(graph, true, from, to, count));
}

cudaError_t cudaGraphRemoveDependencies(cudaGraph_t graph, const cudaGraphNode_t *from,
                                        const cudaGraphNode_t *to, const cudaGraphEdgeData *data,
                                        size_t count)
{
    (void)data;
    return SERVE(change_edges(graph, false, from, to, count));
}
