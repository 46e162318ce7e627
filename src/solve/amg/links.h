/* A node's strong links, for the GPU kernels and their `cpu` versions alike. A link_list takes
 * all of them, and then drops the weak. */
#ifndef SOLVE_AMG_LINKS_H
#define SOLVE_AMG_LINKS_H

#include "solve/amg/arguments.h"
#include "sparse/kernel/scalar.h"

/* Under this share of its diagonal, a row's links leave nothing that smoothing does not remove. */
#define LEAST_PULL 0.1F

typedef struct link_list {
    int32_t *targets;
    float *weights;
    int count;
    float strongest;
} link_list;

KERNEL_FUNCTION link_list links_begin(const graph *g, int64_t node)
{
    link_list list = {g->targets + first_link(g, node), g->weights + first_link(g, node), 0, 0};
    return list;
}

KERNEL_FUNCTION void links_add(link_list *self, int32_t target, float weight)
{
    self->targets[self->count] = target;
    self->weights[self->count++] = weight;
    float before = self->strongest; /* in this form, GCC makes it one instruction */
    self->strongest = before > weight ? before : weight;
}

KERNEL_FUNCTION int is_strong(float weight, float least)
{
    return (weight >= least) & (weight > 0);
}

/* Gives how many are left, scaled to sum to `total`. */
KERNEL_FUNCTION int links_keep_strong(const link_list *self, double threshold, float total)
{
    float least = (float)threshold * self->strongest;
    int kept = 0;
    float sum = 0;
    for (int k = 0; k < self->count; k++) {
        float weight = self->weights[kept] = self->weights[k];
        self->targets[kept] = self->targets[k];
        kept += is_strong(weight, least);
        sum += (float)is_strong(weight, least) * weight;
    }
    float gain = total / sum;
    for (int k = 0; k < kept; k++)
        self->weights[k] *= gain;
    return kept;
}

/* Point i depends on j by -a_ij / a_ii. Entries of the other sign join the diagonal, and the strong
 * links stand in for the weak. So smooth error satisfies e_i = the sum of weight times e_j. */
KERNEL_FUNCTION float dependence(const strength_arguments *job, scalar smoother, int64_t position)
{
    return -(float)SCALAR_RE(smoother * ((const scalar *)job->a.values)[position]);
}

/* What a point's weights sum to, given the sum of its dependences and of their magnitudes. */
KERNEL_FUNCTION float pull_of(float sum, float magnitudes)
{
    return (magnitudes + sum) / (magnitudes - sum);
}

#endif
