/* The selection of coarse nodes. */
#include "solve/amg/arguments.h"
#include "solve/arguments.h"
#include "sparse/kernel/grid.cuh"

enum { RANDOM_BITS = 26, MOST_COUNTED_LINKS = 62 };

KERNEL_FUNCTION bool is_decided(uint32_t key)
{
    return key == KEY_FINE || key == KEY_COARSE;
}

KERNEL_FUNCTION uint32_t greatest_around(const graph &g, int64_t node, const uint32_t *keys)
{
    const int32_t *targets = g.targets + first_link(&g, node);
    uint32_t greatest = keys[node];
    for (int k = 0; k < g.counts[node]; k++)
        greatest = max(greatest, keys[targets[k]]);
    return greatest;
}

/* Nodes with more links go first. Two that tie both become coarse, which does no harm. */
KERNEL selection_start(selection_arguments job)
{
    each_index(job.inspection.control, job.links.nodes, [&](int64_t node) {
        uint32_t links = min(job.links.counts[node], static_cast<int>(MOST_COUNTED_LINKS));
        uint32_t chance = scramble(static_cast<uint32_t>(node)) >> (32 - RANDOM_BITS);
        job.keys[node] = links == 0 ? KEY_FINE : links << RANDOM_BITS | chance;
        job.nearest[node] = 1;
    });
}

KERNEL selection_look(selection_arguments job)
{
    each_index(job.inspection.control, job.links.nodes, [&](int64_t node) {
        if (!is_decided(job.distance == 1 ? job.keys[node] : job.nearest[node]))
            job.nearest[node] = greatest_around(job.links, node, job.keys);
    });
}

KERNEL selection_decide(selection_arguments job)
{
    each_index(job.inspection.control, job.links.nodes, [&](int64_t node) {
        uint32_t key = job.keys[node];
        if (is_decided(key))
            return;
        uint32_t rival = job.nearest[node];
        if (job.distance == 2 && rival != KEY_COARSE)
            rival = greatest_around(job.links, node, job.nearest);
        if (rival == KEY_COARSE || rival == key)
            job.keys[node] = rival == key ? KEY_COARSE : KEY_FINE;
        else
            verdict_note_any(job.inspection.verdict);
    });
}

KERNEL selection_count(selection_arguments job)
{
    each_index(job.inspection.control, job.links.nodes,
               [&](int64_t node) { job.numbers[node] = job.keys[node] == KEY_COARSE; });
}
