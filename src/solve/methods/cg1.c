/* Conjugate gradients with one global sum an iteration (Chronopoulos and Gear, 1989). It multiplies
 * z in the place of p, and carries q = A p along by p's own recurrence. Then
 *
 *     p^H A p = z^H A z - beta^2 times the last p^H A p,
 *
 * so r^H z, z^H A z and |r|^2 can be summed together. That costs three more vector moves than CG.
 */
#include "solve/krylov/krylov.h"

enum { P, Q, Z, W };

typedef struct cg1 {
    value first_rz;
    value rz;
    value pq;
} cg1;

static void start(krylov *k)
{
    cg1 *s = k->state;
    vector p = krylov_vector(k, P);
    vector z = krylov_precondition(k, k->r, krylov_vector(k, Z));
    COMBINE(k, p, {ONE, z});
    s->pq = krylov_multiply_energy(k, p, krylov_vector(k, Q));
    s->rz = s->first_rz = krylov_keep(k, real_part(k, krylov_dot(k, k->r, z)));
}

static void iterate(krylov *k, int64_t iteration)
{
    (void)iteration;
    cg1 *s = k->state;
    vector p = krylov_vector(k, P);
    vector q = krylov_vector(k, Q);
    vector w = krylov_vector(k, W);
    value alpha = quotient(k, s->rz, s->pq);
    COMBINE(k, k->x, {ONE, k->x}, {unscaled(k, alpha), p});
    report(k, root(k, COMBINE_AND_SQUARE(k, k->r, {ONE, k->r}, {minus(alpha), q})));
    vector z = krylov_precondition(k, k->r, krylov_vector(k, Z));
    value rz = real_part(k, krylov_dot(k, k->r, z));
    value zw = krylov_multiply_energy(k, z, w);
    value beta = quotient(k, rz, s->rz);
    value pq = sum_of_products(k, zw, ONE, minus(product(k, beta, beta)), s->pq);
    krylov_require(k, beta, AMBI_REASON_INDEFINITE);
    krylov_require(k, quotient(k, pq, s->pq), AMBI_REASON_INDEFINITE);
    require_bounded(k, quotient(k, rz, s->first_rz), DIVERGENCE);
    s->rz = rz;
    s->pq = pq;
    COMBINE(k, p, {ONE, z}, {beta, p});
    COMBINE(k, q, {ONE, w}, {beta, q});
}

const method cg1_method = {
    .name = "cg1",
    .needs = "a symmetric (or Hermitian) definite matrix",
    .state_bytes = sizeof(cg1),
    .is_hermitian = true,
    .start = start,
    .iterate = iterate,
};
