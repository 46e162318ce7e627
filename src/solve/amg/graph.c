/* Strong links, and coarse nodes among them. Those are an independent set, found in rounds (Luby,
 * 1986): a node whose key is the greatest in reach becomes coarse, and one with a coarse node in
 * reach becomes fine. Each kernel reads only what an earlier one wrote, so the result is always the
 * same. */
#include "base/error.h"
#include "runtime/primitives.h"
#include "solve/amg/amg.h"
#include "sparse/given/given.h"

ROUTINE_WITH_CPU(amg_module, link_points, .totals = 0);
ROUTINE(amg_module, link_nodes, .totals = 0);
UNTYPED_ROUTINE(solve_index_module, selection_start, .totals = 0);
UNTYPED_ROUTINE_WITH_CPU(solve_index_module, selection_look, .totals = 0);
UNTYPED_ROUTINE_WITH_CPU(solve_index_module, selection_decide, .totals = 0);
UNTYPED_ROUTINE(solve_index_module, selection_count, .totals = 0);

enum { UNWATCHED_ROUNDS = 4 }; /* which any large graph needs */

ambi_status graph_create(const amg *self, temporaries *memory, const stage *fine, graph *links)
{
    *links =
        (graph){fine->a.rows / fine->modes.block, fine->modes.block, .offsets = fine->a.offsets};
    TRY(TEMPORARY_ARRAY(memory, links->nodes, &links->counts));
    TRY(TEMPORARY_ARRAY(memory, fine->a.entries, &links->targets));
    TRY(TEMPORARY_ARRAY(memory, fine->a.entries, &links->weights));
    strength_arguments job = {.a = fine->a,
                              .weights = fine->weights,
                              .threshold = self->owner->options->of[OPTION_AMG_STRENGTH].real,
                              .links = *links};
    return routine_each(self->context,
                        self->aggregates ? &link_nodes_routine : &link_points_routine, self->type,
                        links->nodes, &job.control);
}

static ambi_status run(ambi_context *context, const routine *kernel, selection_arguments *job)
{
    return routine_each(context, kernel, AMBI_F64, job->links.nodes, &job->inspection.control);
}

ambi_status graph_select(temporaries *memory, const graph *links, int distance, int64_t **numbers,
                         int64_t *count)
{
    ambi_context *context = memory->context;
    selection_arguments job = {.links = *links, .distance = distance};
    TRY(TEMPORARY_ARRAY(memory, 1, &job.inspection.verdict));
    TRY(TEMPORARY_ARRAY(memory, links->nodes, &job.keys));
    TRY(TEMPORARY_ARRAY(memory, links->nodes, &job.nearest));
    TRY(TEMPORARY_ARRAY(memory, links->nodes + 1, &job.numbers));
    TRY(run(context, &selection_start_routine, &job));
    verdict found = {0};
    for (int round = 0; found.first_fault != NO_FAULT; round++) {
        TRY(verdict_clear(context, job.inspection.verdict));
        TRY(run(context, &selection_look_routine, &job));
        TRY(run(context, &selection_decide_routine, &job));
        if (round >= UNWATCHED_ROUNDS)
            TRY(verdict_read(context, job.inspection.verdict, &found));
    }
    TRY(run(context, &selection_count_routine, &job));
    *numbers = job.numbers;
    return context_scan(context, job.numbers, links->nodes, count);
}
