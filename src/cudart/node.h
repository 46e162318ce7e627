/* The work of a node that a program describes. It is what a capture of the matching call would
 * take, so the two have the same checks. */
#ifndef CUDART_NODE_H
#define CUDART_NODE_H

#include "cudart/graph.h"

typedef struct description {
    cudaGraphNodeType type;
    const void *parameters; /* CUDA's struct for that type, or a child graph */
} description;

/* Adds to `work`, even if it fails. Other threads may call the API meanwhile. */
cudaError_t node_describe(description of, steps *work);

#endif
