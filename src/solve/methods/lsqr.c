/* LSQR (Paige and Saunders, 1982) minimises |b - A x| for A of any shape, and of all such x finds
 * the nearest to the first guess. Golub and Kahan's process gives
 *
 *     beta u = A v - alpha u,    alpha v = A^H u - beta v,
 *
 * and rotations factor its bidiagonal matrix as it grows. u takes the residual's place. */
#include "solve/krylov/krylov.h"

enum { V, W, IMAGE };

typedef struct lsqr {
    value alpha;
    value corner; /* of the rotated matrix */
    value norm;   /* of the residual */
} lsqr;

static void start(krylov *k)
{
    lsqr *s = k->state;
    vector v = krylov_vector(k, V);
    s->norm = krylov_constant(k, k->task->r_norm / k->scale);
    COMBINE(k, k->r, {quotient(k, ONE, s->norm), k->r});
    krylov_multiply_adjoint(k, k->r, v);
    s->corner = s->alpha = root(k, krylov_dot(k, v, v));
    COMBINE(k, v, {quotient(k, ONE, s->alpha), v});
    COMBINE(k, krylov_vector(k, W), {ONE, v});
}

/* Stops once the gradient A^H r is flat enough. */
static void require_gradient(krylov *k, value gradient, value norm)
{
    value flat = sum_of_products(k, krylov_constant(k, k->task->slope), norm, ONE,
                                 krylov_constant(k, k->task->offset / k->scale));
    krylov_require(k, sum(k, gradient, minus(flat)), AMBI_REASON_LEAST_SQUARES);
}

static void iterate(krylov *k, int64_t iteration)
{
    (void)iteration;
    lsqr *s = k->state;
    vector u = k->r;
    vector v = krylov_vector(k, V);
    vector w = krylov_vector(k, W);
    vector short_image = krylov_vector(k, IMAGE);
    vector image = {short_image.data, u.length};

    krylov_multiply(k, v, image);
    value beta = root(k, COMBINE_AND_SQUARE(k, u, {minus(s->alpha), u}, {ONE, image}));
    value inverse = quotient(k, ONE, hypotenuse(k, s->corner, beta));
    value cosine = product(k, s->corner, inverse);
    value sine = product(k, beta, inverse);
    value step = product(k, product(k, cosine, s->norm), inverse);
    value norm = product(k, sine, s->norm);
    COMBINE(k, k->x, {ONE, k->x}, {unscaled(k, step), w});
    report(k, norm);

    COMBINE(k, u, {quotient(k, ONE, beta), u});
    krylov_multiply_adjoint(k, u, short_image);
    value alpha = root(k, COMBINE_AND_SQUARE(k, v, {minus(beta), v}, {ONE, short_image}));
    *s = (lsqr){alpha, minus(product(k, cosine, alpha)), norm};
    require_gradient(k, product(k, magnitude(k, s->corner), norm), norm);
    value turn = minus(product(k, product(k, sine, alpha), inverse));
    COMBINE(k, v, {quotient(k, ONE, alpha), v});
    COMBINE(k, w, {turn, w}, {ONE, v});
}

const method lsqr_method = {
    .name = "lsqr",
    .state_bytes = sizeof(lsqr),
    .uses_adjoint = true,
    .start = start,
    .iterate = iterate,
};
