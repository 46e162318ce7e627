/* BiCGSTAB(l) (Sleijpen and Fokkema, 1993) for B = A M^-1: l steps of BiCG, and then the polynomial
 * of degree l that leaves the least residual. Unlike BiCGSTAB's, that can have complex roots.
 *
 * Within a cycle r_i = B^i r and u_i = B^i u. The steps add up in y, and x gains M^-1 y at the end.
 * An iteration is one step of BiCG, and takes two products and two preconditionings. */
#include "solve/krylov/krylov.h"

enum { MOST_ELL = 8 };
enum { SHADOW, Y, Z, FIRST_POWER };

typedef struct bicgstabl {
    value rho;
    value alpha;
} bicgstabl;

static vector u_of(krylov *k, int i)
{
    return krylov_vector(k, FIRST_POWER + 2 * i);
}

static vector r_of(krylov *k, int i)
{
    return i == 0 ? k->r : krylov_vector(k, FIRST_POWER + 2 * i - 1);
}

static void apply(krylov *k, vector from, vector to)
{
    krylov_multiply(k, krylov_precondition(k, from, krylov_vector(k, Z)), to);
}

static void start(krylov *k)
{
    *(bicgstabl *)k->state = (bicgstabl){ONE, ZERO};
    COMBINE(k, krylov_vector(k, SHADOW), {ONE, k->r});
    krylov_combine(k, krylov_vector(k, Y), NULL, 0, false);
    krylov_combine(k, u_of(k, 0), NULL, 0, false);
}

/* Gives |r|^2. */
static value bicg_step(krylov *k, int j)
{
    bicgstabl *s = k->state;
    vector shadow = krylov_vector(k, SHADOW);
    vector y = krylov_vector(k, Y);
    value rho = krylov_dot(k, shadow, r_of(k, j));
    value beta = product(k, s->alpha, quotient(k, rho, s->rho));
    for (int i = 0; i <= j; i++)
        COMBINE(k, u_of(k, i), {ONE, r_of(k, i)}, {minus(beta), u_of(k, i)});
    apply(k, u_of(k, j), u_of(k, j + 1));
    *s = (bicgstabl){rho, quotient(k, rho, krylov_dot(k, shadow, u_of(k, j + 1)))};
    COMBINE(k, y, {ONE, y}, {s->alpha, u_of(k, 0)});
    value square = COMBINE_AND_SQUARE(k, k->r, {ONE, k->r}, {minus(s->alpha), u_of(k, 1)});
    probe(k, root(k, square));
    for (int i = 1; i <= j; i++)
        COMBINE(k, r_of(k, i), {ONE, r_of(k, i)}, {minus(s->alpha), u_of(k, i + 1)});
    apply(k, r_of(k, j), r_of(k, j + 1));
    return square;
}

/* Minimises |r - sum of gamma[i] r_(i+1)|, by elimination in the normal equations. */
static void fit(krylov *k, int ell, value *gamma)
{
    vector powers[MOST_ELL] = {{0}};
    value columns[MOST_ELL][MOST_ELL];
    for (int i = 0; i < ell; i++)
        powers[i] = r_of(k, i + 1);
    for (int j = 0; j < ell; j++)
        krylov_dots(k, powers, j + 1, powers[j], columns[j]);
    krylov_dots(k, powers, ell, k->r, gamma);
    for (int p = 0; p < ell; p++) {
        for (int i = p + 1; i < ell; i++) {
            value factor = minus(quotient(k, conjugate(k, columns[i][p]), columns[p][p]));
            for (int j = i; j < ell; j++)
                columns[j][i] = sum_of_products(k, ONE, columns[j][i], factor, columns[j][p]);
            gamma[i] = sum_of_products(k, ONE, gamma[i], factor, gamma[p]);
        }
    }
    for (int j = ell - 1; j >= 0; j--) {
        gamma[j] = quotient(k, gamma[j], columns[j][j]);
        for (int i = 0; i < j; i++)
            gamma[i] = sum_of_products(k, ONE, gamma[i], minus(gamma[j]), columns[j][i]);
    }
}

/* Gives |r|^2. */
static value stabilize(krylov *k, int ell)
{
    bicgstabl *s = k->state;
    value gamma[MOST_ELL] = {{0}};
    fit(k, ell, gamma);
    term in_y[MOST_ELL + 1] = {{ONE, krylov_vector(k, Y)}};
    term in_u[MOST_ELL + 1] = {{ONE, u_of(k, 0)}};
    term in_r[MOST_ELL + 1] = {{ONE, k->r}};
    for (int i = 0; i < ell; i++) {
        in_y[i + 1] = (term){gamma[i], r_of(k, i)};
        in_u[i + 1] = (term){minus(gamma[i]), u_of(k, i + 1)};
        in_r[i + 1] = (term){minus(gamma[i]), r_of(k, i + 1)};
    }
    s->rho = minus(product(k, gamma[ell - 1], s->rho));
    krylov_combine(k, in_y[0].vector, in_y, ell + 1, false);
    krylov_combine(k, in_u[0].vector, in_u, ell + 1, false);
    return krylov_combine(k, k->r, in_r, ell + 1, true);
}

static void iterate(krylov *k, int64_t iteration)
{
    int j = (int)(iteration % k->span);
    value square = bicg_step(k, j);
    if (j == k->span - 1)
        square = stabilize(k, k->span);
    report(k, root(k, square));
    require_bounded(k, square, ERRATIC_DIVERGENCE);
}

static void finish(krylov *k, int64_t iterations)
{
    (void)iterations;
    vector z = krylov_precondition(k, krylov_vector(k, Y), krylov_vector(k, Z));
    COMBINE(k, k->x, {ONE, k->x}, {unscaled(k, ONE), z});
}

const method bicgstabl_method = {
    .name = "bicgstabl",
    .state_bytes = sizeof(bicgstabl),
    .span_from = OPTION_ELL,
    .start = start,
    .iterate = iterate,
    .finish = finish,
};
