/* The rounds of graph_index.cu, for `cpu`. Which nodes are undecided cannot be predicted, so those
 * of a strip are first listed, with no branch. */
#include "solve/amg/selection.h"
#include "sparse/kernel/share.h"

enum { STRIP = 1024 };

static inline int list_undecided(const uint32_t *keys, span part, int32_t nodes[STRIP])
{
    int count = 0;
    for (int64_t node = part.begin; node < lesser(part.begin + STRIP, part.end); node++) {
        nodes[count] = (int32_t)node;
        count += is_undecided(keys[node]);
    }
    return count;
}

static inline void prefetch_links(const graph *g, const int32_t *nodes, int count)
{
    for (int i = 0; i < count; i++)
        __builtin_prefetch(g->targets + first_link(g, nodes[i]));
}

CPU_KERNEL(selection_look)(const void *arguments, share own)
{
    const selection_arguments job = *(const selection_arguments *)arguments;
    int32_t nodes[STRIP];
    for (span part = share_elements(own, job.links.nodes); part.begin < part.end;
         part.begin += STRIP) {
        int count = list_undecided(lookers_of(&job), part, nodes);
        prefetch_links(&job.links, nodes, count);
        for (int i = 0; i < count; i++)
            job.nearest[nodes[i]] = greatest_around(&job.links, nodes[i], job.keys);
    }
    return (totals){0};
}

CPU_KERNEL(selection_decide)(const void *arguments, share own)
{
    const selection_arguments job = *(const selection_arguments *)arguments;
    int32_t nodes[STRIP];
    int any_left = 0;
    for (span part = share_elements(own, job.links.nodes); part.begin < part.end;
         part.begin += STRIP) {
        int count = list_undecided(job.keys, part, nodes);
        if (job.distance > 1)
            prefetch_links(&job.links, nodes, count);
        for (int i = 0; i < count; i++)
            any_left |= is_undecided(job.keys[nodes[i]] = decision(&job, nodes[i]));
    }
    if (any_left)
        verdict_note(job.inspection.verdict, 0);
    return (totals){0};
}
