#include "cudart/graph.h"

#include "base/memory.h"
#include "cudart/handles.h"

/* Lists */

bool node_set_holds(node_set self, cudaGraphNode_t node)
{
    for (int64_t i = 0; i < self.count; i++)
        if (self.of[i] == node)
            return true;
    return false;
}

static cudaError_t add_new(node_set *self, cudaGraphNode_t node)
{
    cudaGraphNode_t *grown = memory_grow(self->of, self->count, sizeof(cudaGraphNode_t));
    if (grown == NULL)
        return cudaErrorMemoryAllocation;
    self->of = grown;
    grown[self->count++] = node;
    return cudaSuccess;
}

cudaError_t node_set_add(node_set *self, cudaGraphNode_t node)
{
    return node_set_holds(*self, node) ? cudaSuccess : add_new(self, node);
}

cudaError_t node_set_merge(node_set *self, node_set other)
{
    for (int64_t i = 0; i < other.count; i++)
        PASS(node_set_add(self, other.of[i]));
    return cudaSuccess;
}

void node_set_remove(node_set *self, cudaGraphNode_t node)
{
    int64_t kept = 0;
    for (int64_t i = 0; i < self->count; i++)
        if (self->of[i] != node)
            self->of[kept++] = self->of[i];
    self->count = kept;
}

void node_set_clear(node_set *self)
{
    free(self->of);
    *self = (node_set){0};
}

cudaError_t steps_add(steps *self, const command *work)
{
    command *grown = memory_grow(self->of, self->count, sizeof *grown);
    if (grown == NULL)
        return cudaErrorMemoryAllocation;
    self->of = grown;
    if (command_keep(work, &grown[self->count]) != AMBI_OK)
        return cudaErrorMemoryAllocation;
    self->count++;
    return cudaSuccess;
}

cudaError_t steps_append(steps *self, steps other)
{
    for (int64_t i = 0; i < other.count; i++)
        PASS(steps_add(self, &other.of[i]));
    return cudaSuccess;
}

void steps_clear(steps *self)
{
    for (int64_t i = 0; i < self->count; i++)
        command_drop(&self->of[i]);
    free(self->of);
    *self = (steps){0};
}

/* Lifetimes */

static void release_node(void *node)
{
    cudaGraphNode_t self = node;
    steps_clear(&self->work);
    node_set_clear(&self->before);
    free(self);
}

static handles living_nodes = {.release = release_node};

static void release(void *graph)
{
    cudaGraph_t self = graph;
    for (int64_t i = 0; i < self->nodes.count; i++)
        handles_remove(&living_nodes, self->nodes.of[i]);
    node_set_clear(&self->nodes);
    node_set_clear(&self->order);
    free(self);
}

static handles living = {.release = release};
static uint64_t last_number;

cudaError_t graph_create(cudaGraph_t *created)
{
    cudaGraph_t self = memory_allocate_zeroed(1, sizeof *self);
    if (self == NULL || !handles_add(&living, self))
        return cudaErrorMemoryAllocation;
    self->number = ++last_number;
    *created = self;
    return cudaSuccess;
}

void graph_destroy(cudaGraph_t self)
{
    handles_remove(&living, self);
}

void graphs_reset(void)
{
    handles_clear(&living);
}

cudaError_t graph_require(cudaGraph_t handle)
{
    if (handles_hold(&living, handle) && !handle->is_executable)
        return cudaSuccess;
    return call_explain(cudaErrorInvalidValue, "the graph is destroyed, or was never made");
}

cudaError_t graph_require_executable(cudaGraphExec_t handle, cudaGraph_t *found)
{
    *found = (cudaGraph_t)handle;
    if (handles_hold(&living, handle) && (*found)->is_executable)
        return cudaSuccess;
    return call_explain(cudaErrorInvalidValue, "the graph is destroyed, or was never instantiated");
}

cudaError_t node_require(cudaGraphNode_t handle)
{
    if (handles_hold(&living_nodes, handle) && !handle->graph->is_executable)
        return cudaSuccess;
    return call_explain(cudaErrorInvalidValue, "a node is destroyed, or was never made");
}

cudaError_t node_create(cudaGraph_t graph, cudaGraphNodeType type, cudaGraphNode_t *created)
{
    cudaGraphNode_t self = memory_allocate_zeroed(1, sizeof *self);
    if (self == NULL || !handles_add(&living_nodes, self))
        return cudaErrorMemoryAllocation;
    *self = (struct CUgraphNode_st){
        .type = type, .graph = graph, .index = graph->nodes.count, .number = ++last_number};
    if (add_new(&graph->nodes, self) != cudaSuccess) {
        handles_remove(&living_nodes, self);
        return cudaErrorMemoryAllocation;
    }
    *created = self;
    return cudaSuccess;
}

void node_destroy(cudaGraphNode_t self)
{
    node_set *all = &self->graph->nodes;
    node_set_remove(all, self);
    for (int64_t i = 0; i < all->count; i++) {
        all->of[i]->index = i;
        node_set_remove(&all->of[i]->before, self);
    }
    handles_remove(&living_nodes, self);
}

/* Copies */

static cudaError_t copy_nodes(node_set originals, cudaGraph_t copy)
{
    for (int64_t i = 0; i < originals.count; i++) {
        cudaGraphNode_t made = NULL;
        PASS(node_create(copy, originals.of[i]->type, &made));
        made->source = originals.of[i]->number;
        PASS(steps_append(&made->work, originals.of[i]->work));
    }
    for (int64_t i = 0; i < originals.count; i++) {
        node_set before = originals.of[i]->before;
        for (int64_t j = 0; j < before.count; j++)
            PASS(add_new(&copy->nodes.of[i]->before, copy->nodes.of[before.of[j]->index]));
    }
    return cudaSuccess;
}

cudaError_t graph_copy(cudaGraph_t original, cudaGraph_t *copy)
{
    cudaGraph_t made = NULL;
    PASS(graph_create(&made));
    cudaError_t error = copy_nodes(original->nodes, made);
    if (error == cudaSuccess)
        *copy = made;
    else
        graph_destroy(made);
    return error;
}

/* It is mostly where the original is, so the search begins there. */
cudaError_t graph_find_copy(cudaGraph_t copy, cudaGraphNode_t original, cudaGraphNode_t *found)
{
    PASS(node_require(original));
    for (int64_t i = 0; i < copy->nodes.count; i++) {
        cudaGraphNode_t each = copy->nodes.of[(original->index + i) % copy->nodes.count];
        if (each->source == original->number)
            return ANSWER(found, each);
    }
    return call_explain(cudaErrorInvalidValue, "the node was not in the graph that was copied");
}

/* Order */

static bool is_ready(cudaGraphNode_t node, const bool *is_listed)
{
    for (int64_t i = 0; i < node->before.count; i++)
        if (!is_listed[node->before.of[i]->index])
            return false;
    return !is_listed[node->index];
}

/* One pass is enough unless a node was made before one that it follows. */
static cudaError_t list_in_passes(node_set all, bool *is_listed, node_set *order)
{
    while (order->count < all.count) {
        int64_t listed = order->count;
        for (int64_t i = 0; i < all.count; i++) {
            if (is_ready(all.of[i], is_listed)) {
                PASS(add_new(order, all.of[i]));
                is_listed[i] = true;
            }
        }
        if (order->count == listed)
            return call_explain(cudaErrorInvalidValue, "the graph's dependencies make a cycle");
    }
    return cudaSuccess;
}

cudaError_t graph_sort(cudaGraph_t self, node_set *order)
{
    bool *is_listed = memory_allocate_zeroed(self->nodes.count, sizeof *is_listed);
    if (is_listed == NULL)
        return cudaErrorMemoryAllocation;
    cudaError_t error = list_in_passes(self->nodes, is_listed, order);
    free(is_listed);
    return error;
}

/* Capture */

cudaError_t graph_capture(cudaGraph_t self, node_set *frontier, const command *work)
{
    if (self->is_invalid)
        return cudaErrorStreamCaptureInvalidated;
    cudaGraphNodeType type = work->kind == COMMAND_LAUNCH ? cudaGraphNodeTypeKernel
                             : work->kind == COMMAND_CALL ? cudaGraphNodeTypeHost
                             : work->kind == COMMAND_SET  ? cudaGraphNodeTypeMemset
                                                          : cudaGraphNodeTypeMemcpy;
    cudaGraphNode_t node = NULL;
    PASS(node_create(self, type, &node));
    node->before = *frontier;
    *frontier = (node_set){0};
    PASS(add_new(frontier, node));
    return steps_add(&node->work, work);
}
