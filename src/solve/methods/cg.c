/* Conjugate gradients (Hestenes and Stiefel, 1952), for a Hermitian A and M that are each positive
 * or negative definite. An iteration takes one product, one preconditioning and 11 vector moves.
 *
 * Flexible CG (Notay, 2000) makes each direction conjugate to the last explicitly, for one more
 * move, so that M may vary. */
#include "solve/krylov/krylov.h"

enum { P, Q, Z };

typedef struct cg {
    value first_rz;
    value rz;
    value pq;
} cg;

/* In a definite system r^H z and p^H A p each keep one sign. */
static void require_same_sign(krylov *k, value now, value before)
{
    krylov_require(k, quotient(k, now, before), AMBI_REASON_INDEFINITE);
}

static void start(krylov *k)
{
    cg *s = k->state;
    vector z = krylov_precondition(k, k->r, krylov_vector(k, Z));
    s->rz = s->first_rz = krylov_keep(k, real_part(k, krylov_dot(k, k->r, z)));
    COMBINE(k, krylov_vector(k, P), {ONE, z});
}

/* Moves x and r along p, and gives the new z. */
static vector descend(krylov *k, int64_t iteration)
{
    cg *s = k->state;
    vector p = krylov_vector(k, P);
    vector q = krylov_vector(k, Q);
    value pq = krylov_multiply_energy(k, p, q);
    if (iteration > 0)
        require_same_sign(k, pq, s->pq);
    s->pq = pq;
    value alpha = quotient(k, s->rz, pq);
    COMBINE(k, k->x, {ONE, k->x}, {unscaled(k, alpha), p});
    report(k, root(k, COMBINE_AND_SQUARE(k, k->r, {ONE, k->r}, {minus(alpha), q})));
    return krylov_precondition(k, k->r, krylov_vector(k, Z));
}

static void turn(krylov *k, vector z, value rz, value beta)
{
    cg *s = k->state;
    vector p = krylov_vector(k, P);
    require_same_sign(k, rz, s->rz);
    require_bounded(k, quotient(k, rz, s->first_rz), DIVERGENCE);
    s->rz = rz;
    COMBINE(k, p, {ONE, z}, {beta, p});
}

static void iterate(krylov *k, int64_t iteration)
{
    const cg *s = k->state;
    vector z = descend(k, iteration);
    value rz = real_part(k, krylov_dot(k, k->r, z));
    turn(k, z, rz, quotient(k, rz, s->rz));
}

static void iterate_flexibly(krylov *k, int64_t iteration)
{
    const cg *s = k->state;
    vector z = descend(k, iteration);
    value dots[2];
    krylov_dots(k, (vector[]){k->r, krylov_vector(k, Q)}, 2, z, dots);
    turn(k, z, real_part(k, dots[0]), minus(quotient(k, dots[1], s->pq)));
}

const method cg_method = {
    .name = "cg",
    .needs = "a symmetric (or Hermitian) definite matrix",
    .state_bytes = sizeof(cg),
    .is_hermitian = true,
    .start = start,
    .iterate = iterate,
};

const method fcg_method = {
    .name = "fcg",
    .needs = "a symmetric (or Hermitian) definite matrix",
    .state_bytes = sizeof(cg),
    .is_hermitian = true,
    .start = start,
    .iterate = iterate_flexibly,
};
