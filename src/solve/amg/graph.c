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
    const halo *near = stage_halo(self, fine);
    int side = fine->modes.block;
    *links = (graph){fine->a.rows / side, space_first(stage_space(self, fine)) / side, side,
                     .offsets = fine->a.offsets};
    TRY(TEMPORARY_ARRAY(memory, links->nodes + halo_ghosts(near), &links->counts));
    TRY(TEMPORARY_ARRAY(memory, fine->a.entries, &links->targets));
    TRY(TEMPORARY_ARRAY(memory, fine->a.entries, &links->weights));
    strength_arguments job = {
        .a = fine->a,
        .weights = fine->weights,
        .threshold = self->owner->options->of[OPTION_AMG_STRENGTH].real,
        .lane_bits = self->aggregates ? 0 : device_csr_lane_bits(self->context, &fine->a),
        .links = *links};
    TRY(routine_each(self->context, self->aggregates ? &link_nodes_routine : &link_points_routine,
                     self->type, links->nodes << job.lane_bits, &job.control));
    return halo_exchange(near, links->counts, sizeof *links->counts);
}

static ambi_status run(ambi_context *context, const routine *kernel, selection_arguments *job)
{
    return routine_each(context, kernel, AMBI_F64, job->links.nodes, &job->inspection.control);
}

static ambi_status play_round(ambi_context *context, const halo *near, selection_arguments *job)
{
    TRY(verdict_clear(context, job->inspection.verdict));
    TRY(run(context, &selection_look_routine, job));
    TRY(halo_exchange(job->distance > 1 ? near : NULL, job->nearest, sizeof *job->nearest));
    TRY(run(context, &selection_decide_routine, job));
    return halo_exchange(near, job->keys, sizeof *job->keys);
}

static ambi_status play(ambi_context *context, const halo *near, selection_arguments *job)
{
    TRY(run(context, &selection_start_routine, job));
    TRY(halo_exchange(near, job->keys, sizeof *job->keys));
    for (int64_t round = 0, undecided = 1; undecided > 0; round++) {
        TRY(play_round(context, near, job));
        if (round < UNWATCHED_ROUNDS)
            continue;
        verdict found;
        TRY(verdict_read(context, job->inspection.verdict, &found));
        undecided = found.first_fault != NO_FAULT;
        TRY(team_total(near != NULL ? context->team : NULL, &undecided));
    }
    return AMBI_OK;
}

ambi_status graph_select(temporaries *memory, const graph *links, const halo *near, int distance,
                         int64_t **numbers, int64_t *count)
{
    ambi_context *context = memory->context;
    selection_arguments job = {
        .links = *links, .distance = distance, .places = links->nodes + halo_ghosts(near)};
    TRY(TEMPORARY_ARRAY(memory, 1, &job.inspection.verdict));
    TRY(TEMPORARY_ARRAY(memory, job.places, &job.keys));
    TRY(TEMPORARY_ARRAY(memory, job.places, &job.nearest));
    TRY(TEMPORARY_ARRAY(memory, job.places + 1, &job.numbers));
    TRY(play(context, near, &job));
    TRY(routine_each(context, &selection_count_routine, AMBI_F64, job.places,
                     &job.inspection.control));
    *numbers = job.numbers;
    TRY(context_scan(context, job.numbers, job.places, NULL));
    return integer_fetch(context, (integers){job.numbers, .are_wide = true}, links->nodes, count);
}
