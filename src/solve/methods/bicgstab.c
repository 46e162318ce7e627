/* BiCGSTAB (van der Vorst, 1992), preconditioned on the right: a step of BiCG, and then one of
 * least residual. An iteration takes two products and two preconditionings. */
#include "solve/krylov/krylov.h"

enum { SHADOW, P, V, T, Z };

static void start(krylov *k)
{
    value *rho = k->state;
    COMBINE(k, krylov_vector(k, P), {ONE, k->r});
    *rho = COMBINE_AND_SQUARE(k, krylov_vector(k, SHADOW), {ONE, k->r});
}

/* x += step z and r -= step A z, where z may be r itself. Gives |r|^2. */
static value advance(krylov *k, value step, vector z, vector image)
{
    COMBINE(k, k->x, {ONE, k->x}, {unscaled(k, step), z});
    return COMBINE_AND_SQUARE(k, k->r, {ONE, k->r}, {minus(step), image});
}

static void iterate(krylov *k, int64_t iteration)
{
    (void)iteration;
    value *rho = k->state;
    vector shadow = krylov_vector(k, SHADOW);
    vector p = krylov_vector(k, P);
    vector v = krylov_vector(k, V);
    vector t = krylov_vector(k, T);

    vector z = krylov_precondition(k, p, krylov_vector(k, Z));
    krylov_multiply(k, z, v);
    value alpha = quotient(k, *rho, krylov_dot(k, shadow, v));
    probe(k, root(k, advance(k, alpha, z, v)));

    z = krylov_precondition(k, k->r, krylov_vector(k, Z));
    krylov_multiply(k, z, t);
    value dots[2];
    krylov_dots(k, (vector[]){k->r, t}, 2, t, dots);
    value omega = quotient(k, conjugate(k, dots[0]), dots[1]);
    value square = advance(k, omega, z, t);
    report(k, root(k, square));
    require_bounded(k, square, ERRATIC_DIVERGENCE);

    value next_rho = krylov_dot(k, shadow, k->r);
    value beta_omega = product(k, quotient(k, next_rho, *rho), alpha);
    COMBINE(k, p, {ONE, k->r}, {quotient(k, beta_omega, omega), p}, {minus(beta_omega), v});
    *rho = next_rho;
}

const method bicgstab_method = {
    .name = "bicgstab",
    .state_bytes = sizeof(value),
    .start = start,
    .iterate = iterate,
};
