/* Algebraic multigrid. Each level has a matrix A, and weights W for Jacobi's smoothing. The cycle
 * never sees either. It works on b = W r, with
 *
 *     S = I - W A,    the prolongation P,    R = W' P^H W^-1,
 *
 * where W' is the next level's. Smoothing once before and after is then four products and nothing
 * else:
 *
 *     t = S b;    b' = R t;    t = b + P x';    x = S t + b.
 *
 * The three matrices have no units, so single precision holds them whatever A's scale. Set-up works
 * in A's own type, which keeps the small row sums that the coarse levels depend on.
 *
 * Each matrix has a layout, and a step that reads its neighbours' rows first gets those that are
 * ghosts. So classical coarsening is the same across processes as on one. Aggregates stay within a
 * process, and are smoothed across. */
#ifndef SOLVE_AMG_AMG_H
#define SOLVE_AMG_AMG_H

#include "solve/amg/arguments.h"
#include "solve/precond/preconditioner.h"
#include "sparse/algebra/temporaries.h"

#include <ambi/recording.h>

enum { MOST_LEVELS = 24, MOST_SWEEPS = 4 };

/* The last level has only S, or only a dense inverse. */
typedef struct level {
    ambi_level about; /* of all processes */
    int64_t rows;     /* of this one */
    ambi_matrix *iteration;
    ambi_matrix *prolongation;
    ambi_matrix *restriction;
    void *inverse;
    double stretch;     /* of the correction from the next level */
    device_csr pattern; /* A's, and that of A P, if they are kept for new values */
    device_csr product_pattern;
    void *vectors[4];
} level;

typedef struct amg {
    const preconditioner *owner;
    ambi_context *context;
    ambi_type type;
    ambi_type cycle_type;
    bool aggregates;
    double reach; /* W A has no eigenvalue past this */
    int sweeps;
    double steps[MOST_SWEEPS]; /* the factor of W in each */
    level levels[MOST_LEVELS];
    int count;
    void *weights; /* the first level's */
    double gain;   /* a power of two that brings them near 1 */
    ambi_recording *cycle;
    const void *result; /* where that leaves x */
} amg;

/* A level while it is being set up. */
typedef struct stage {
    int index;
    device_csr a;
    struct layout layout;
    int64_t total_rows;
    int64_t total_entries;
    void *weights;
    struct modes modes;
} stage;

static inline vector_space stage_space(const amg *self, const stage *fine)
{
    return (vector_space){self->context, self->type, fine->a.rows, fine->layout.rows};
}

/* The links that cross to other processes, if they count. */
static inline const halo *stage_halo(const amg *self, const stage *fine)
{
    return self->aggregates ? NULL : fine->layout.columns;
}

/* hierarchy.c: builds the levels, or gives those that there are new values. It uses `a` up. */
ambi_status hierarchy_build(amg *self, device_csr *a, modes first);
void hierarchy_destroy(amg *self);

/* operators.c: the first sets a stage's totals and weights. The others make the level's matrix, or
 * if it has one give that new values. */
ambi_status stage_weigh(const amg *self, stage *fine);
ambi_status level_store_iteration(const amg *self, level *to, const stage *fine);
ambi_status level_store_prolongation(const amg *self, level *to, const device_csr *p, layout of_p);
ambi_status level_store_restriction(const amg *self, level *to, const device_csr *r, layout of_r,
                                    const stage *fine, const stage *coarse);

/* P in A's type, and P^H on the pattern of R. The caller destroys them in any case. */
ambi_status level_load_prolongation(const amg *self, const level *from, device_csr *p);
ambi_status level_load_adjoint(const amg *self, const level *from, const device_csr *p,
                               device_csr *r);

/* The entries of S, in A's type. */
ambi_status stage_iteration_values(const amg *self, const stage *fine, void *values);

/* graph.c. All that these allocate is in `memory`. The second picks coarse nodes that no path of up
 * to `distance` links joins, and that have every linked node within that distance. `numbers` counts
 * those before each node, ghosts included, and *count those that this process owns. */
ambi_status graph_create(const amg *self, temporaries *memory, const stage *fine, graph *links);
ambi_status graph_select(temporaries *memory, const graph *links, const halo *near, int distance,
                         int64_t **numbers, int64_t *count);

/* Each finds P, which has no columns if no node has a link. The caller destroys P and its layout in
 * any case. */
ambi_status classical_prolongation(const amg *self, const stage *fine, device_csr *p, layout *of_p);
ambi_status aggregation_prolongation(const amg *self, const stage *fine, device_csr *p,
                                     layout *of_p, modes *coarse);

bool classical_is_aggressive(const amg *self, const stage *fine);

/* across.c. The first gives P's layout. `ghosts` has an element for each of the level's ghosts, or
 * for none: the coarse row that it is on its owner, or NO_NODE. It uses that list up. */
ambi_status across_lay_out(const stage *fine, int64_t coarse_rows, growing *ghosts, layout *of_p);

/* Trims P's halo, and gathers the next level on fewer processes if it is small. */
ambi_status across_settle(device_csr *p, layout *of_p, modes *coarse);

/* coarsest.c */
ambi_status coarsest_invert(const amg *self, level *last, const stage *fine);
ambi_status coarsest_solve(const amg *self, const level *last, const void *b, void *x);

/* cycle.c */
ambi_status cycle_record(amg *self);
ambi_status cycle_apply(amg *self, const void *r, void *z);

static inline bool amg_is_narrow(const amg *self)
{
    return self->cycle_type != self->type;
}

#endif
