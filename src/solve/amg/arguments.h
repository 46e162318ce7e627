/* What multigrid's host code and kernels agree on. */
#ifndef SOLVE_AMG_ARGUMENTS_H
#define SOLVE_AMG_ARGUMENTS_H

#include "sparse/algebra/locate.h"
#include "sparse/given/verdict.h"

enum {
    MOST_NODE_ROWS = 16,
    PARENTS = 4, /* the most coarse points that a fine one is interpolated from */
    NO_NODE = -1,
};

/* Each node's strong links. They lie where its rows' entries do in the matrix, which leaves room.
 */
typedef struct graph {
    int64_t nodes; /* that this process owns; links may also lead to ghosts */
    int64_t first; /* the number of node 0 */
    int block;
    const int64_t *offsets; /* the matrix's */
    int32_t *counts;
    int32_t *targets;
    float *weights;
} graph;

SHARED_FUNCTION int64_t first_link(const graph *g, int64_t node)
{
    return g->offsets[node * g->block];
}

typedef struct strength_arguments {
    struct control control;
    device_csr a;
    const void *weights; /* the smoother's */
    double threshold;
    int lane_bits;
    graph links;
} strength_arguments;

/* A node's key is one of these two, or while it is undecided its priority. */
#define KEY_FINE 0U
#define KEY_COARSE 0xffffffffU

typedef struct selection_arguments {
    struct inspection inspection; /* a fault is a node that is undecided */
    graph links;
    int distance;
    int64_t places; /* the nodes and their ghosts */
    uint32_t *keys;
    uint32_t *nearest; /* the greatest key within one link */
    int64_t *numbers;  /* how many coarse nodes lie before each */
} selection_arguments;

/* A row of classical interpolation, in one sector of memory. Unused places have NO_NODE and 0. */
typedef struct __attribute__((aligned(16))) parents {
    int32_t columns[PARENTS];
    float weights[PARENTS];
} parents;

typedef struct interpolation_arguments {
    struct control control;
    graph links;
    const int64_t *numbers;
    const parents *from; /* NULL in the first pass */
    parents *to;
    device_csr p;
} interpolation_arguments;

/* Vectors of the near-null space, one after another. With no values, each is constant in one of a
 * node's unknowns. */
typedef struct modes {
    void *values;
    int count;
    int block;
} modes;

typedef struct aggregation_arguments {
    struct control control;
    graph links;
    const int64_t *numbers;
    int64_t aggregates;  /* as a node's aggregate, this means none */
    const int32_t *from; /* NULL in the first pass */
    int32_t *to;
    const int64_t *starts; /* of each aggregate's members */
    const int64_t *members;
    modes fine;
    modes coarse;
    device_csr tentative;
} aggregation_arguments;

/* w_i = 1 / a_ii, but no larger than `reach` over the row's sum of magnitudes if that is not 0. A
 * row with no diagonal gets 0, and is a fault. */
typedef struct weight_arguments {
    struct inspection inspection;
    device_csr a;
    int lane_bits;
    double reach;
    void *weights;
} weight_arguments;

/* With `is_narrow`, a kernel's side that faces the cycle is in single precision. */

/* out = the entries of diag(left) A diag(right)^-1, or of I minus that. NULL counts as 1. */
typedef struct rescale_arguments {
    struct control control;
    device_csr a;
    const void *left;
    const void *right;
    int lane_bits;
    int from_identity;
    int is_narrow;
    void *out;
} rescale_arguments;

/* to = gain weights from, with NULL counting as 1: into the cycle's type, or out of it */
typedef struct transfer_arguments {
    struct control control;
    int64_t n;
    double gain;
    const void *weights;
    int is_narrow;
    const void *from;
    void *to;
} transfer_arguments;

/* The values of r = p^H, on its pattern. */
typedef struct adjoint_arguments {
    struct control control;
    device_csr p;
    device_csr r;
    int lane_bits;
} adjoint_arguments;

/* Dense matrices lie by rows. */
typedef struct dense_arguments {
    struct control control;
    int64_t n;
    device_csr a;
    const void *weights;
    int64_t pivot;
    const void *from;
    void *to;
    int is_narrow;
    int lane_bits;
    const void *b;
    void *x;
} dense_arguments;

#endif
