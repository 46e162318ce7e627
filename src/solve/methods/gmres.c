/* Restarted GMRES (Saad and Schultz, 1986), preconditioned on the right so that it minimises the
 * true residual. Arnoldi gives A M^-1 V = V H, and rotations make H triangular as it grows.
 *
 * Flexible GMRES (Saad, 1993) keeps each z = M^-1 v too, so that M may vary. With an LU
 * factorisation for M, that is also the direct solve and its refinement. */
#include "solve/krylov/krylov.h"

enum { Z, SUM, FIRST_BASIS };

typedef struct rotation {
    value cosine; /* may be complex */
    value conjugate;
    value sine;
} rotation;

typedef struct gmres {
    rotation rotations[MOST_SPAN];
    value rhs[MOST_SPAN + 1];
    vector v[MOST_SPAN + 1];
    vector z[MOST_SPAN];
    value triangle[]; /* by columns */
} gmres;

static value *column_of(const krylov *k, int64_t j)
{
    return ((gmres *)k->state)->triangle + j * k->span;
}

static void start(krylov *k)
{
    gmres *s = k->state;
    s->rhs[0] = krylov_constant(k, k->task->r_norm / k->scale);
    s->v[0] = k->r;
    COMBINE(k, k->r, {quotient(k, ONE, s->rhs[0]), k->r});
}

static void rotate(krylov *k, rotation by, value *pair)
{
    value upper = sum_of_products(k, by.conjugate, pair[0], by.sine, pair[1]);
    pair[1] = sum_of_products(k, minus(by.sine), pair[0], by.cosine, pair[1]);
    pair[0] = upper;
}

static void extend(krylov *k, int j, vector room)
{
    gmres *s = k->state;
    value *column = column_of(k, j);
    vector w = s->v[j + 1] = krylov_vector(k, FIRST_BASIS + 2 * j);
    s->z[j] = krylov_precondition(k, s->v[j], room);
    krylov_multiply(k, s->z[j], w);
    value length = root(k, krylov_orthogonalize(k, s->v, j + 1, w, column));

    for (int i = 0; i < j; i++)
        rotate(k, s->rotations[i], column + i);
    value pivot = hypotenuse(k, column[j], length);
    value cosine = quotient(k, column[j], pivot);
    s->rotations[j] = (rotation){cosine, conjugate(k, cosine), quotient(k, length, pivot)};
    column[j] = pivot;
    s->rhs[j + 1] = ZERO;
    rotate(k, s->rotations[j], s->rhs + j);
    report(k, s->rhs[j + 1]);
    COMBINE(k, w, {quotient(k, ONE, length), w});
}

static void iterate(krylov *k, int64_t j)
{
    extend(k, (int)j, krylov_vector(k, Z));
}

static void iterate_flexibly(krylov *k, int64_t j)
{
    extend(k, (int)j, krylov_vector(k, FIRST_BASIS + 2 * (int)j + 1));
}

/* The combination of `basis` that leaves the least residual. */
static vector best_sum(krylov *k, const vector *basis, int count)
{
    value *rhs = ((gmres *)k->state)->rhs;
    term terms[MOST_SPAN];
    for (int j = count - 1; j >= 0; j--) {
        const value *column = column_of(k, j);
        terms[j] = (term){quotient(k, rhs[j], column[j]), basis[j]};
        for (int i = 0; i < j; i++)
            rhs[i] = sum_of_products(k, ONE, rhs[i], minus(terms[j].factor), column[i]);
    }
    krylov_combine(k, krylov_vector(k, SUM), terms, count, false);
    return krylov_vector(k, SUM);
}

static void finish(krylov *k, int64_t iterations)
{
    vector y = best_sum(k, ((gmres *)k->state)->v, (int)iterations);
    vector z = krylov_precondition(k, y, krylov_vector(k, Z));
    COMBINE(k, k->x, {ONE, k->x}, {unscaled(k, ONE), z});
}

static void finish_flexibly(krylov *k, int64_t iterations)
{
    vector z = best_sum(k, ((gmres *)k->state)->z, (int)iterations);
    COMBINE(k, k->x, {ONE, k->x}, {unscaled(k, ONE), z});
}

#define RESTARTED .state_bytes = sizeof(gmres), .span_from = OPTION_RESTART, .restarts = true

const method gmres_method = {
    .name = "gmres", RESTARTED, .start = start, .iterate = iterate, .finish = finish};

const method fgmres_method = {.name = "fgmres",
                              RESTARTED,
                              .start = start,
                              .iterate = iterate_flexibly,
                              .finish = finish_flexibly};

const method direct_method = {.name = "direct",
                              RESTARTED,
                              .start = start,
                              .iterate = iterate_flexibly,
                              .finish = finish_flexibly};
