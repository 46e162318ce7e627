/* Biconjugate gradients (Fletcher, 1976): CG beside a shadow of itself, which runs on A^H and M^-H.
 */
#include "solve/krylov/krylov.h"

enum { SHADOW_R, SHADOW_P, P, Q, Z };

static void start(krylov *k)
{
    COMBINE(k, krylov_vector(k, SHADOW_R), {ONE, k->r});
    krylov_combine(k, krylov_vector(k, P), NULL, 0, false);
    krylov_combine(k, krylov_vector(k, SHADOW_P), NULL, 0, false);
    *(value *)k->state = ONE;
}

static void iterate(krylov *k, int64_t iteration)
{
    (void)iteration;
    value *last_rho = k->state;
    vector shadow_r = krylov_vector(k, SHADOW_R);
    vector shadow_p = krylov_vector(k, SHADOW_P);
    vector p = krylov_vector(k, P);
    vector q = krylov_vector(k, Q);

    vector z = krylov_precondition(k, k->r, krylov_vector(k, Z));
    value rho = krylov_dot(k, shadow_r, z);
    value beta = quotient(k, rho, *last_rho);
    *last_rho = rho;
    COMBINE(k, p, {ONE, z}, {beta, p});
    z = krylov_precondition_adjoint(k, shadow_r, krylov_vector(k, Z));
    COMBINE(k, shadow_p, {ONE, z}, {conjugate(k, beta), shadow_p});

    krylov_multiply(k, p, q);
    value alpha = quotient(k, rho, krylov_dot(k, shadow_p, q));
    COMBINE(k, k->x, {ONE, k->x}, {unscaled(k, alpha), p});
    value square = COMBINE_AND_SQUARE(k, k->r, {ONE, k->r}, {minus(alpha), q});
    report(k, root(k, square));
    require_bounded(k, square, ERRATIC_DIVERGENCE);
    krylov_multiply_adjoint(k, shadow_p, q);
    COMBINE(k, shadow_r, {ONE, shadow_r}, {minus(conjugate(k, alpha)), q});
}

const method bicg_method = {
    .name = "bicg",
    .state_bytes = sizeof(value),
    .uses_adjoint = true,
    .start = start,
    .iterate = iterate,
};
