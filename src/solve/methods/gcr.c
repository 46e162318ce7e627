/* Restarted generalised conjugate residuals (Eisenstat, Elman and Schultz, 1983). It keeps
 * directions z whose images q = A z are orthonormal. So it takes flexible GMRES's steps and memory,
 * but has x and r at hand throughout. */
#include "solve/krylov/krylov.h"

typedef struct gcr {
    vector z[MOST_SPAN];
    vector q[MOST_SPAN];
} gcr;

static void iterate(krylov *k, int64_t iteration)
{
    gcr *s = k->state;
    int j = (int)iteration;
    vector z = s->z[j] = krylov_vector(k, 2 * j);
    vector q = s->q[j] = krylov_vector(k, 2 * j + 1);
    vector fresh = krylov_precondition(k, k->r, z);
    krylov_multiply(k, fresh, q);
    value parts[MOST_SPAN];
    value shrink = quotient(k, ONE, root(k, krylov_orthogonalize(k, s->q, j, q, parts)));
    term terms[MOST_SPAN] = {{shrink, fresh}};
    for (int i = 0; i < j; i++)
        terms[i + 1] = (term){minus(product(k, shrink, parts[i])), s->z[i]};
    krylov_combine(k, z, terms, j + 1, false);
    COMBINE(k, q, {shrink, q});

    value alpha = krylov_dot(k, q, k->r);
    COMBINE(k, k->x, {ONE, k->x}, {unscaled(k, alpha), z});
    report(k, root(k, COMBINE_AND_SQUARE(k, k->r, {ONE, k->r}, {minus(alpha), q})));
}

const method gcr_method = {
    .name = "gcr",
    .state_bytes = sizeof(gcr),
    .span_from = OPTION_RESTART,
    .restarts = true,
    .iterate = iterate,
};
