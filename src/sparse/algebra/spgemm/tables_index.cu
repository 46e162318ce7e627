/* Counting the entries in rows of a sparse product, a team a row. */
#include "sparse/algebra/spgemm/team.cuh"

enum { PROBES_UNTIL_FULL = 128 };

/* A row that fills its table stays NOT_COUNTED. */
KERNEL spgemm_count(table_arguments job)
{
    __shared__ int32_t block_keys[COUNTING_SLOTS];
    await_predecessor();
    row_team team = team_of_thread(job);
    if (!any_lane(team.has_row))
        return;
    int32_t *keys = block_keys + team.first_slot;
    team_each_slot(team, [&](int slot) { keys[slot] = EMPTY_SLOT; });

    int added = 0;
    int overflows = 0;
    team_each_product(team, job.of, [&](int64_t, int64_t in_b) {
        table_probe probe = team_probe(team, keys, job.of.b.columns[in_b], true, PROBES_UNTIL_FULL);
        added += probe.outcome == PROBE_ABSENT;
        overflows += probe.outcome == PROBE_GAVE_UP;
        return overflows == 0;
    });
    added = lanes_reduce(added, team.lanes);
    overflows = lanes_reduce(overflows, team.lanes);
    if (!team.has_row || team.lane != 0)
        return;
    if (overflows == 0)
        job.of.c.offsets[team.row] = added;
    else
        verdict_note(job.of.verdict, 0);
}
