/* Conjugate gradients squared (Sonneveld, 1989), preconditioned on the right: BiCG's polynomial is
 * applied twice, with no adjoint. An iteration takes two products and two preconditionings. */
#include "solve/krylov/krylov.h"

enum { SHADOW, P, Q, U, V, Z };

static void start(krylov *k)
{
    value *rho = k->state;
    COMBINE(k, krylov_vector(k, P), {ONE, k->r});
    COMBINE(k, krylov_vector(k, U), {ONE, k->r});
    *rho = COMBINE_AND_SQUARE(k, krylov_vector(k, SHADOW), {ONE, k->r});
}

static void iterate(krylov *k, int64_t iteration)
{
    (void)iteration;
    value *rho = k->state;
    vector shadow = krylov_vector(k, SHADOW);
    vector p = krylov_vector(k, P);
    vector q = krylov_vector(k, Q);
    vector u = krylov_vector(k, U);
    vector v = krylov_vector(k, V);

    krylov_multiply(k, krylov_precondition(k, p, krylov_vector(k, Z)), v);
    value alpha = quotient(k, *rho, krylov_dot(k, shadow, v));
    COMBINE(k, q, {ONE, u}, {minus(alpha), v});
    COMBINE(k, u, {ONE, u}, {ONE, q});
    vector z = krylov_precondition(k, u, krylov_vector(k, Z));
    krylov_multiply(k, z, v);
    COMBINE(k, k->x, {ONE, k->x}, {unscaled(k, alpha), z});
    value square = COMBINE_AND_SQUARE(k, k->r, {ONE, k->r}, {minus(alpha), v});
    report(k, root(k, square));
    require_bounded(k, square, ERRATIC_DIVERGENCE);

    value next_rho = krylov_dot(k, shadow, k->r);
    value beta = quotient(k, next_rho, *rho);
    value beta_squared = product(k, beta, beta);
    COMBINE(k, u, {ONE, k->r}, {beta, q});
    COMBINE(k, p, {ONE, u}, {beta, q}, {beta_squared, p});
    *rho = next_rho;
}

const method cgs_method = {
    .name = "cgs",
    .state_bytes = sizeof(value),
    .start = start,
    .iterate = iterate,
};
