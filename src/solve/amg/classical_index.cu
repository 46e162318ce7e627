/* The passes of classical interpolation, a thread a row. */
#include "solve/amg/arguments.h"
#include "sparse/kernel/grid.cuh"

enum { CANDIDATES = 16 };

/* A weight under this share of the largest costs more in the coarse matrix than it gains. */
constexpr float LEAST_WEIGHT = 0.2F;

/* Sums of weights by column. Once it is full, a new column can only push a lighter one out. */
struct tally {
    int32_t columns[CANDIDATES];
    float weights[CANDIDATES];
    int count = 0;

    __device__ void add(int32_t column, float weight)
    {
        for (int i = 0; i < count; i++) {
            if (columns[i] == column) {
                weights[i] += weight;
                return;
            }
        }
        int place = count;
        if (count == CANDIDATES) {
            place = 0;
            for (int i = 1; i < CANDIDATES; i++)
                place = weights[i] < weights[place] ? i : place;
            if (weights[place] >= weight)
                return;
        }
        count += place == count;
        columns[place] = column;
        weights[place] = weight;
    }

    /* The heaviest first, scaled to sum to `total`. */
    __device__ parents heaviest(float total)
    {
        parents row = {{NO_NODE, NO_NODE, NO_NODE, NO_NODE}, {}};
        float sum = 0;
        for (int j = 0; j < PARENTS && j < count; j++) {
            int best = 0;
            for (int i = 1; i < count; i++)
                best = weights[i] > weights[best] ? i : best;
            if (weights[best] <= LEAST_WEIGHT * row.weights[0])
                break;
            row.columns[j] = columns[best];
            sum += row.weights[j] = weights[best];
            weights[best] = 0;
        }
        for (float &weight : row.weights)
            weight *= sum > 0 ? total / sum : 0;
        return row;
    }
};

KERNEL_FUNCTION parents own_row(const int64_t *numbers, int64_t point)
{
    bool is_coarse = numbers[point + 1] > numbers[point];
    return {{is_coarse ? static_cast<int32_t>(numbers[point]) : NO_NODE, NO_NODE, NO_NODE, NO_NODE},
            {is_coarse ? 1.0F : 0.0F}};
}

/* Neighbours that have a row stand in for those that have none yet. One with no links never will,
 * and counts as 0, as at a Dirichlet boundary. */
KERNEL_FUNCTION parents mean_of_neighbours(const interpolation_arguments &job, int64_t point)
{
    const graph &g = job.links;
    tally sums;
    float linked = 0;
    float known = 0;
    float total = 0;
    for (int64_t k = first_link(&g, point), end = k + g.counts[point]; k < end; k++) {
        int32_t target = g.targets[k];
        parents row = job.from != nullptr ? job.from[target] : own_row(job.numbers, target);
        bool has_row = row.columns[0] != NO_NODE;
        linked += has_row || g.counts[target] > 0 ? g.weights[k] : 0;
        known += has_row ? g.weights[k] : 0;
        for (int j = 0; j < PARENTS && row.columns[j] != NO_NODE; j++) {
            sums.add(row.columns[j], g.weights[k] * row.weights[j]);
            total += g.weights[k] * row.weights[j];
        }
    }
    return sums.heaviest(total * linked / known);
}

KERNEL interpolation_pass(interpolation_arguments job)
{
    each_index(job.control, job.links.nodes, [&](int64_t point) {
        parents own = own_row(job.numbers, point);
        job.to[point] = own.columns[0] != NO_NODE ? own : mean_of_neighbours(job, point);
    });
}

KERNEL interpolation_count(interpolation_arguments job)
{
    each_index(job.control, job.p.rows, [&](int64_t point) {
        int64_t count = 0;
        for (int32_t column : job.from[point].columns)
            count += column != NO_NODE;
        job.p.offsets[point] = count;
    });
}
