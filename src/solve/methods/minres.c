/* MINRES (Paige and Saunders, 1975), for a Hermitian A and a definite M. Lanczos gives
 *
 *     A z_j = beta_j v_(j-1) + alpha_j v_j + beta_(j+1) v_(j+1),    z_j = M^-1 v_j,
 *
 * and rotations factor its tridiagonal matrix as it grows. That minimises the residual in M^-1's
 * norm, so the residual itself is carried along to know its 2-norm. */
#include "solve/krylov/krylov.h"

/* Those of the last few iterations take turns. */
enum { V, W = V + 3, Z = W + 2, ROOM };

typedef struct rotation {
    value cosine;
    value sine;
} rotation;

typedef struct minres {
    value sign; /* of M */
    value beta;
    value eta; /* the rotated right-hand side's last entry */
    rotation last;
    rotation before;
} minres;

static vector v_of(krylov *k, int64_t j)
{
    return krylov_vector(k, V + (int)(j % 3));
}

static value length_of(krylov *k, value energy)
{
    const minres *s = k->state;
    value square = product(k, s->sign, energy);
    krylov_require(k, square, AMBI_REASON_INDEFINITE);
    return root(k, square);
}

/* Scales u and M^-1 u into v and z. */
static void normalize(krylov *k, vector u, vector preconditioned, value length, vector v)
{
    const minres *s = k->state;
    COMBINE(k, krylov_vector(k, Z), {quotient(k, s->sign, length), preconditioned});
    COMBINE(k, v, {quotient(k, ONE, length), u});
}

static void start(krylov *k)
{
    minres *s = k->state;
    vector z = krylov_precondition(k, k->r, krylov_vector(k, ROOM));
    value energy = real_part(k, krylov_dot(k, k->r, z));
    *s = (minres){krylov_keep(k, quotient(k, energy, magnitude(k, energy))), .beta = ZERO,
                  .last = {ONE, ZERO}, .before = {ONE, ZERO}};
    s->eta = length_of(k, energy);
    normalize(k, k->r, z, s->eta, v_of(k, 1));
    vector zeros[] = {v_of(k, 0), krylov_vector(k, W), krylov_vector(k, W + 1)};
    for (size_t i = 0; i < COUNT_OF(zeros); i++)
        krylov_combine(k, zeros[i], NULL, 0, false);
}

static void iterate(krylov *k, int64_t j)
{
    minres *s = k->state;
    vector z = krylov_vector(k, Z);
    vector u = v_of(k, j + 2);
    value alpha = krylov_multiply_energy(k, z, u);
    COMBINE(k, u, {ONE, u}, {minus(alpha), v_of(k, j + 1)}, {minus(s->beta), v_of(k, j)});
    vector next_z = krylov_precondition(k, u, krylov_vector(k, ROOM));
    value beta = length_of(k, real_part(k, krylov_dot(k, u, next_z)));

    value epsilon = product(k, s->before.sine, s->beta);
    value lower = product(k, s->before.cosine, s->beta);
    value delta = sum_of_products(k, s->last.cosine, lower, s->last.sine, alpha);
    value corner = sum_of_products(k, minus(s->last.sine), lower, s->last.cosine, alpha);
    value inverse = quotient(k, ONE, hypotenuse(k, corner, beta));
    rotation now = {product(k, corner, inverse), product(k, beta, inverse)};
    value step = product(k, now.cosine, s->eta);
    value in_x = unscaled(k, step);
    value kept = product(k, now.sine, now.sine);
    value in_r = minus(product(k, step, inverse));

    vector w = krylov_vector(k, W + (int)(j % 2));
    vector last_w = krylov_vector(k, W + (int)(1 - j % 2));
    COMBINE(k, w, {minus(product(k, epsilon, inverse)), w},
            {minus(product(k, delta, inverse)), last_w}, {inverse, z});
    COMBINE(k, k->x, {ONE, k->x}, {in_x, w});
    report(k, root(k, COMBINE_AND_SQUARE(k, k->r, {kept, k->r}, {in_r, u})));
    *s = (minres){s->sign, beta, minus(product(k, now.sine, s->eta)), now, s->last};
    normalize(k, u, next_z, beta, u);
}

const method minres_method = {
    .name = "minres",
    .needs = "a symmetric (or Hermitian) matrix, and a definite preconditioner such as jacobi",
    .state_bytes = sizeof(minres),
    .is_hermitian = true,
    .start = start,
    .iterate = iterate,
};
