#include "cudart/graph.h"

#include "base/memory.h"
#include "cudart/handles.h"

static void release(void *graph)
{
    cudaGraph_t self = graph;
    for (int64_t i = 0; i < self->count; i++)
        command_drop(&self->steps[i]);
    free(self->steps);
    free(self);
}

static handles living = {.release = release};

cudaError_t graph_create(cudaGraph_t *created)
{
    static uint64_t count;
    cudaGraph_t self = memory_allocate_zeroed(1, sizeof *self);
    if (self == NULL || !handles_add(&living, self))
        return cudaErrorMemoryAllocation;
    self->number = ++count;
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

bool graph_is_alive(cudaGraph_t handle)
{
    return handles_hold(&living, handle);
}

cudaError_t graph_add(cudaGraph_t self, const command *work)
{
    if (self->is_invalid)
        return cudaErrorStreamCaptureInvalidated;
    command *grown = memory_grow(self->steps, self->count, sizeof *grown);
    if (grown == NULL)
        return cudaErrorMemoryAllocation;
    self->steps = grown;
    if (command_keep(work, &grown[self->count]) != AMBI_OK)
        return cudaErrorMemoryAllocation;
    self->count++;
    return cudaSuccess;
}

cudaError_t graph_copy(cudaGraph_t original, cudaGraph_t *copy)
{
    cudaGraph_t made = NULL;
    PASS(graph_create(&made));
    cudaError_t error = cudaSuccess;
    for (int64_t i = 0; i < original->count && error == cudaSuccess; i++)
        error = graph_add(made, &original->steps[i]);
    if (error == cudaSuccess)
        *copy = made;
    else
        graph_destroy(made);
    return error;
}
