/* A graph is the commands that were captured, in the order of their calls. Whichever streams they
 * were given to, that order keeps every dependency among them. */
#ifndef CUDART_GRAPH_H
#define CUDART_GRAPH_H

#include "cudart/call.h"
#include "device/command.h"

struct CUgraph_st {
    command *steps;
    int64_t count;
    uint64_t number;     /* which no other graph has had; never 0 */
    cudaStream_t origin; /* of its capture */
    bool is_invalid;     /* its capture met a call that cannot be captured */
};

cudaError_t graph_create(cudaGraph_t *created);
void graph_destroy(cudaGraph_t self);
bool graph_is_alive(cudaGraph_t handle);

/* Destroys them all. */
void graphs_reset(void);

cudaError_t graph_add(cudaGraph_t self, const command *work);
cudaError_t graph_copy(cudaGraph_t original, cudaGraph_t *copy);

#endif
