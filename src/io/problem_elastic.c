/* Linear elasticity on trilinear unit cubes. With G_ij the integral of d_i phi_p d_j phi_q,
 *
 *     K(p i, q j) = lambda G_ij + mu G_ji + mu delta_ij trace G.
 *
 * The basis is a tensor product, so G_ij is a product of three integrals along the axes, and no
 * element is ever assembled. All is in integers until one division: K is exactly symmetric. */
#include "io/grid.h"
#include "io/problems.h"

/* E = 1 and nu = 0.3 give lambda = 15/26 and mu = 10/26. */
enum { LAMBDA = 15, MU = 10, DENOMINATOR = 26 * 6 * 6 * 6 };

/* of[a][b] is 6 times the integral of the a-th derivative of one hat function times the b-th of
 * another. */
typedef struct hat_integrals {
    int of[2][2];
} hat_integrals;

static hat_integrals integrate_hats(int64_t n, int64_t at, int step)
{
    if (step != 0)
        return (hat_integrals){{{1, 3 * step}, {-3 * step, -6}}};
    int before = at > 0;
    int after = at < n - 1;
    int slope = 3 * (before - after);
    return (hat_integrals){{{2 * (before + after), slope}, {slope, 6 * (before + after)}}};
}

static int gradient_product(const hat_integrals along[AXES], int i, int j)
{
    return along[X].of[i == X][j == X] * along[Y].of[i == Y][j == Y] * along[Z].of[i == Z][j == Z];
}

static void append_block_row(const grid_point *point, const grid_link *link, int i, row_sink *sink)
{
    hat_integrals along[AXES];
    for (int axis = 0; axis < AXES; axis++)
        along[axis] = integrate_hats(point->n, point->at[axis], link->step[axis]);
    int trace = 0;
    for (int axis = 0; axis < AXES; axis++)
        trace += gradient_product(along, axis, axis);
    for (int j = 0; j < AXES; j++) {
        int sum = LAMBDA * gradient_product(along, i, j) + MU * gradient_product(along, j, i) +
                  (i == j ? MU * trace : 0);
        row_append(sink, AXES * link->to + j, (double)sum / DENOMINATOR);
    }
}

/* The face z = 0 is clamped: its rows and columns are those of the identity. */
void elastic3d_row(int64_t n, int64_t row, row_sink *sink)
{
    int64_t first_free = n * n;
    if (row / AXES < first_free) {
        row_append(sink, row, 1);
        return;
    }
    grid_point point;
    grid_visit(n, row / AXES, &BOX_27, &point);
    for (int k = 0; k < point.count; k++)
        if (point.links[k].to >= first_free)
            append_block_row(&point, &point.links[k], (int)(row % AXES), sink);
}
