/* A graph is nodes, each with its commands and with the nodes that it comes after. An executable
 * graph is a copy, which runs one node at a time in an order that keeps every dependency. */
#ifndef CUDART_GRAPH_H
#define CUDART_GRAPH_H

#include "cudart/call.h"
#include "device/command.h"

/* These two own their lists, and all zeros is an empty one. */
typedef struct node_set {
    cudaGraphNode_t *of;
    int64_t count;
} node_set;

typedef struct steps {
    command *of;
    int64_t count;
} steps;

struct CUgraphNode_st {
    cudaGraphNodeType type;
    steps work; /* a copy has one for each row, and a child graph all of its own */
    node_set before;
    cudaGraph_t graph;
    int64_t index;   /* in its graph */
    uint64_t number; /* which no other node has had; never 0 */
    uint64_t source; /* the number of the node that it is a copy of, or 0 */
    bool is_disabled;
};

struct CUgraph_st {
    node_set nodes;      /* in the order of their making */
    node_set order;      /* of running, in an executable graph */
    uint64_t number;     /* which no other graph has had; never 0 */
    cudaStream_t origin; /* of its capture */
    bool is_invalid;     /* its capture met a call that cannot be captured */
    bool is_executable;
};

bool node_set_holds(node_set self, cudaGraphNode_t node);
cudaError_t node_set_add(node_set *self, cudaGraphNode_t node);
cudaError_t node_set_merge(node_set *self, node_set other);
void node_set_remove(node_set *self, cudaGraphNode_t node);
void node_set_clear(node_set *self);

/* These add copies. */
cudaError_t steps_add(steps *self, const command *work);
cudaError_t steps_append(steps *self, steps other);
void steps_clear(steps *self);

cudaError_t graph_create(cudaGraph_t *created);
cudaError_t graph_copy(cudaGraph_t original, cudaGraph_t *copy);
void graph_destroy(cudaGraph_t self);

/* Destroys them all. */
void graphs_reset(void);

/* Each fails unless a user's handle is alive, and of its kind. */
cudaError_t graph_require(cudaGraph_t handle);
cudaError_t graph_require_executable(cudaGraphExec_t handle, cudaGraph_t *found);
cudaError_t node_require(cudaGraphNode_t handle);

/* The node has no work and no dependencies. */
cudaError_t node_create(cudaGraph_t graph, cudaGraphNodeType type, cudaGraphNode_t *created);
void node_destroy(cudaGraphNode_t self);

/* The node of `copy` that was made from a user's. */
cudaError_t graph_find_copy(cudaGraph_t copy, cudaGraphNode_t original, cudaGraphNode_t *found);

/* Lists the nodes so that each follows those before it; fails if they make a cycle. */
cudaError_t graph_sort(cudaGraph_t self, node_set *order);

/* Adds a node after those of `frontier`, which then holds it alone. */
cudaError_t graph_capture(cudaGraph_t self, node_set *frontier, const command *work);

#endif
