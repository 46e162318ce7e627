/* One node's part in a round of selection, for the GPU kernels and their `cpu` versions alike. */
#ifndef SOLVE_AMG_SELECTION_H
#define SOLVE_AMG_SELECTION_H

#include "solve/amg/arguments.h"

SHARED_FUNCTION int is_undecided(uint32_t key)
{
    return key != KEY_FINE && key != KEY_COARSE;
}

SHARED_FUNCTION uint32_t greatest_around(const graph *g, int64_t node, const uint32_t *keys)
{
    const int32_t *targets = g->targets + first_link(g, node);
    uint32_t greatest = keys[node];
    for (int k = 0, count = g->counts[node]; k < count; k++)
        greatest = keys[targets[k]] > greatest ? keys[targets[k]] : greatest;
    return greatest;
}

/* A node looks around for as long as its element of these is undecided. */
SHARED_FUNCTION const uint32_t *lookers_of(const selection_arguments *job)
{
    return job->distance == 1 ? job->keys : job->nearest;
}

/* An undecided node's next key. */
SHARED_FUNCTION uint32_t decision(const selection_arguments *job, int64_t node)
{
    uint32_t key = job->keys[node];
    uint32_t rival =
        job->distance == 1 ? job->nearest[node] : greatest_around(&job->links, node, job->nearest);
    uint32_t kept = rival == KEY_COARSE ? KEY_FINE : key;
    return rival == key ? KEY_COARSE : kept;
}

#endif
