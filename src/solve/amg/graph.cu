/* Strong links. */
#include "solve/amg/links.h"
#include "sparse/kernel/teams.cuh"

/* The team reads its row three times, so that it writes only the strong links, once. */
KERNEL_FUNCTION int link_point(const strength_arguments &job, lane_team team, scalar smoother,
                               int64_t begin, int64_t end)
{
    float sum = 0;
    float magnitudes = 0;
    float strongest = 0;
#pragma unroll 1
    for (int64_t k = begin + team.lane; k < end; k += team.lanes) {
        float weight = dependence(&job, smoother, k);
        sum += weight;
        magnitudes += fabsf(weight);
        strongest = fmaxf(strongest, weight);
    }
    float pull = pull_of(team.reduce(sum), team.reduce(magnitudes));
    float least = static_cast<float>(job.threshold) *
                  team.reduce(strongest, [](float a, float b) { return fmaxf(a, b); });
    end = pull > LEAST_PULL ? end : begin;

    float strong = 0;
#pragma unroll 1
    for (int64_t k = begin + team.lane; k < end; k += team.lanes)
        if (float weight = dependence(&job, smoother, k); is_strong(weight, least))
            strong += weight;
    float gain = pull / team.reduce(strong);

    int count = 0;
#pragma unroll 1
    for (int64_t k = begin + team.lane; any_lane(k < end); k += team.lanes) {
        float weight = k < end ? dependence(&job, smoother, k) : 0;
        unsigned keepers = team.vote(is_strong(weight, least));
        int64_t place = begin + count + __popc(keepers & ((1U << team.lane) - 1));
        if (is_strong(weight, least)) {
            job.links.targets[place] = job.a.columns[k];
            job.links.weights[place] = gain * weight;
        }
        count += __popc(keepers);
    }
    return count;
}

KERNEL link_points(strength_arguments job)
{
    each_team_row(job.control, job.a, job.lane_bits, [&](team_row row) {
        scalar smoother = static_cast<const scalar *>(job.weights)[row.index];
        int count = link_point(job, row.team, smoother, row.begin, row.end);
        if (row.is_led)
            job.links.counts[row.index] = count;
    });
}

/* Two nodes are linked by the Frobenius norm of their block in W^1/2 A W^1/2. The node's rows are
 * merged by column, as far as the ghosts. */
KERNEL link_nodes(strength_arguments job)
{
    const device_csr &a = job.a;
    auto weights = static_cast<const scalar *>(job.weights);
    int block = job.links.block;
    each_index(job.control, job.links.nodes, [&](int64_t node) {
        const int64_t *starts = a.offsets + node * block;
        int64_t next[MOST_NODE_ROWS];
        for (int i = 0; i < block; i++)
            next[i] = starts[i];
        link_list own = links_begin(&job.links, node);
        for (int32_t target = 0; target != INT32_MAX;) {
            int64_t end = (int64_t{target} + 1) * block;
            int32_t following = INT32_MAX;
            double squares = 0;
            for (int i = 0; i < block; i++) {
                double left = scalar_abs(weights[node * block + i]);
                for (; next[i] < starts[i + 1] && a.columns[next[i]] < end; next[i]++) {
                    double size = scalar_abs(static_cast<const scalar *>(a.values)[next[i]]);
                    squares += (left * size) * (size * scalar_abs(weights[a.columns[next[i]]]));
                }
                if (next[i] < starts[i + 1] && a.columns[next[i]] < a.rows)
                    following = min(following, a.columns[next[i]] / block);
            }
            if (target != node && squares > 0)
                links_add(&own, target, static_cast<float>(sqrt(squares)));
            target = following;
        }
        job.links.counts[node] = links_keep_strong(&own, job.threshold, 1);
    });
}
