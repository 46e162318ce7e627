/* The selection of coarse nodes. */
#include "solve/amg/selection.h"
#include "solve/arguments.h"
#include "sparse/kernel/grid.cuh"

enum { RANDOM_BITS = 26, MOST_COUNTED_LINKS = 62 };

/* Nodes with more links go first. Two that tie both become coarse, which does no harm. */
KERNEL selection_start(selection_arguments job)
{
    each_index(job.inspection.control, job.links.nodes, [&](int64_t node) {
        uint32_t links = min(job.links.counts[node], static_cast<int>(MOST_COUNTED_LINKS));
        uint32_t chance =
            scramble(static_cast<uint32_t>(job.links.first + node)) >> (32 - RANDOM_BITS);
        job.keys[node] = links == 0 ? KEY_FINE : links << RANDOM_BITS | chance;
        job.nearest[node] = 1;
    });
}

KERNEL selection_look(selection_arguments job)
{
    each_index(job.inspection.control, job.links.nodes, [&](int64_t node) {
        if (is_undecided(lookers_of(&job)[node]))
            job.nearest[node] = greatest_around(&job.links, node, job.keys);
    });
}

KERNEL selection_decide(selection_arguments job)
{
    each_index(job.inspection.control, job.links.nodes, [&](int64_t node) {
        if (is_undecided(job.keys[node]) && is_undecided(job.keys[node] = decision(&job, node)))
            verdict_note_any(job.inspection.verdict);
    });
}

KERNEL selection_count(selection_arguments job)
{
    each_index(job.inspection.control, job.places,
               [&](int64_t node) { job.numbers[node] = job.keys[node] == KEY_COARSE; });
}
