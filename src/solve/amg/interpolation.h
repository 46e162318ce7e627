/* A row of classical interpolation, for the GPU kernel and its `cpu` version alike. */
#ifndef SOLVE_AMG_INTERPOLATION_H
#define SOLVE_AMG_INTERPOLATION_H

#include "solve/amg/arguments.h"
#include "sparse/kernel/scalar.h"

enum { CANDIDATES = 16 };

/* A GPU's thread loads several links at once, since its cache would drop them in between. */
#ifdef __cplusplus
enum { LINK_BATCH = 4 };
#define UNROLLED _Pragma("unroll")
#else
enum { LINK_BATCH = 1 };
#define UNROLLED
#endif

/* A weight under this share of the largest costs more in the coarse matrix than it gains. */
#define LEAST_WEIGHT 0.2F

/* Sums of weights by column. Once it is full, a new column can only push a lighter one out. */
typedef struct tally {
    int32_t columns[CANDIDATES];
    float weights[CANDIDATES];
    int count;
} tally;

KERNEL_FUNCTION void tally_add(tally *self, int32_t column, float weight)
{
    for (int i = 0; i < self->count; i++) {
        if (self->columns[i] == column) {
            self->weights[i] += weight;
            return;
        }
    }
    int place = self->count;
    if (place == CANDIDATES) {
        place = 0;
        for (int i = 1; i < CANDIDATES; i++)
            place = self->weights[i] < self->weights[place] ? i : place;
        if (self->weights[place] >= weight)
            return;
    }
    self->count += place == self->count;
    self->columns[place] = column;
    self->weights[place] = weight;
}

/* The heaviest first, scaled to sum to `total`. */
KERNEL_FUNCTION parents tally_heaviest(tally *self, float total)
{
    parents row = {{NO_NODE, NO_NODE, NO_NODE, NO_NODE}, {0}};
    float sum = 0;
    for (int j = 0; j < PARENTS && j < self->count; j++) {
        int best = 0;
        float most = self->weights[0];
        for (int i = 1; i < self->count; i++) {
            best = self->weights[i] > most ? i : best;
            most = self->weights[i] > most ? self->weights[i] : most;
        }
        if (most <= LEAST_WEIGHT * row.weights[0])
            break;
        row.columns[j] = self->columns[best];
        sum += row.weights[j] = most;
        self->weights[best] = 0;
    }
    float gain = sum > 0 ? total / sum : 0;
    for (int j = 0; j < PARENTS; j++)
        row.weights[j] *= gain;
    return row;
}

KERNEL_FUNCTION parents own_row(const int64_t *numbers, int64_t point)
{
    int is_coarse = numbers[point + 1] > numbers[point];
    parents row = {{is_coarse ? (int32_t)numbers[point] : NO_NODE, NO_NODE, NO_NODE, NO_NODE},
                   {(float)is_coarse}};
    return row;
}

typedef struct neighbour {
    parents row;
    float weight;
    int has_links;
} neighbour;

KERNEL_FUNCTION neighbour neighbour_at(const interpolation_arguments *job, int64_t link)
{
    int32_t target = job->links.targets[link];
    neighbour found = {job->from != NULL ? job->from[target] : own_row(job->numbers, target),
                       job->links.weights[link], job->links.counts[target] > 0};
    return found;
}

/* Neighbours that have a row stand in for those that have none yet. One with no links never will,
 * and counts as 0, as at a Dirichlet boundary. */
KERNEL_FUNCTION parents next_row(const interpolation_arguments *job, int64_t point)
{
    const graph *g = &job->links;
    if (job->numbers[point + 1] > job->numbers[point])
        return own_row(job->numbers, point);
    tally sums;
    sums.count = 0;
    float linked = 0;
    float known = 0;
    float total = 0;
    for (int64_t k = first_link(g, point), end = k + g->counts[point]; k < end; k += LINK_BATCH) {
        neighbour batch[LINK_BATCH];
        UNROLLED
        for (int i = 0; i < LINK_BATCH; i++)
            batch[i] = neighbour_at(job, lesser(k + i, end - 1));
        UNROLLED
        for (int i = 0; i < LINK_BATCH; i++) {
            const parents *row = &batch[i].row;
            float weight = batch[i].weight;
            linked += k + i < end && batch[i].has_links ? weight : 0;
            if (k + i >= end || row->columns[0] == NO_NODE)
                continue;
            known += weight;
            UNROLLED
            for (int j = 0; j < PARENTS; j++) {
                if (row->columns[j] == NO_NODE)
                    break;
                tally_add(&sums, row->columns[j], weight * row->weights[j]);
                total += weight * row->weights[j];
            }
        }
    }
    return tally_heaviest(&sums, total * linked / known);
}

#endif
