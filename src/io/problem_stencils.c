/* Problems of one unknown a point. A link of weight w puts -w off the diagonal and adds w to it; a
 * link that leaves the grid adds to the diagonal alone. */
#include "io/grid.h"
#include "io/problems.h"

#include <math.h>

#define WEAK_WEIGHT 0.001
#define HIGH_CONDUCTIVITY 1e4
#define DIFFUSION (1.0 / 80)
#define MESH_LINK_ODDS 0.33

enum { BLOCKS_A_SIDE = 8 };

/* 0 for a link that is absent. */
typedef double weight_function(const grid_point *point, const grid_link *link);

/* A point with no link to an earlier one, in the grid or outside, gets 1 more on its diagonal.
 * Then the first point of every connected part is strictly dominant, and no part is singular. */
static inline void weighted_row(int64_t n, int64_t row, const stencil *shape,
                                weight_function *weight_of, row_sink *sink)
{
    grid_point point;
    grid_visit(n, row, shape, &point);
    int middle = point.count / 2;
    double weights[MOST_POINTS];
    double diagonal = 0;
    for (int k = 0; k < point.count; k++) {
        weights[k] = k == middle ? (diagonal == 0) : weight_of(&point, &point.links[k]);
        diagonal += weights[k];
    }
    weights[middle] = -diagonal;
    for (int k = 0; k < point.count; k++)
        if (point.links[k].to != OUTSIDE && weights[k] != 0)
            row_append(sink, point.links[k].to, -weights[k]);
}

static double unit_weight(const grid_point *point, const grid_link *link)
{
    (void)point;
    (void)link;
    return 1;
}

static double aniso_weight(const grid_point *point, const grid_link *link)
{
    (void)point;
    return link->step[Z] != 0 ? WEAK_WEIGHT : 1;
}

static double conductivity(const grid_point *point, const int step[AXES])
{
    int64_t blocks = 0;
    for (int axis = 0; axis < AXES; axis++)
        blocks += (point->at[axis] + step[axis]) * BLOCKS_A_SIDE / point->n;
    return blocks % 2 == 0 ? 1 : HIGH_CONDUCTIVITY;
}

static double jump_weight(const grid_point *point, const grid_link *link)
{
    double near = conductivity(point, (const int[AXES]){0});
    double far = link->to == OUTSIDE ? near : conductivity(point, link->step);
    return 2 * near * far / (near + far);
}

/* -DIFFUSION Laplacian u + (1, 1, 1) / sqrt(3) . grad u on the unit cube, with h = 1 / (n + 1). */
static double convect_weight(const grid_point *point, const grid_link *link)
{
    double cells = (double)(point->n + 1);
    bool upwind = link->step[X] + link->step[Y] + link->step[Z] < 0;
    return cells * cells * DIFFUSION + (upwind ? cells / sqrt(3) : 0);
}

static double hashed_weight(const grid_point *point, const grid_link *link)
{
    (void)point;
    return random_weight(link->key);
}

static double mesh_weight(const grid_point *point, const grid_link *link)
{
    bool exists = random_fraction(~link->key) < MESH_LINK_ODDS;
    return exists * hashed_weight(point, link);
}

void poisson2d_row(int64_t n, int64_t row, row_sink *sink)
{
    weighted_row(n, row, &STAR_5, unit_weight, sink);
}

void poisson3d_row(int64_t n, int64_t row, row_sink *sink)
{
    weighted_row(n, row, &STAR_7, unit_weight, sink);
}

void poisson27_row(int64_t n, int64_t row, row_sink *sink)
{
    weighted_row(n, row, &BOX_27, unit_weight, sink);
}

void aniso3d_row(int64_t n, int64_t row, row_sink *sink)
{
    weighted_row(n, row, &STAR_7, aniso_weight, sink);
}

void jump3d_row(int64_t n, int64_t row, row_sink *sink)
{
    weighted_row(n, row, &STAR_7, jump_weight, sink);
}

void convect3d_row(int64_t n, int64_t row, row_sink *sink)
{
    weighted_row(n, row, &STAR_7, convect_weight, sink);
}

void star2d_row(int64_t n, int64_t row, row_sink *sink)
{
    weighted_row(n, row, &STAR_5, hashed_weight, sink);
}

void star3d_row(int64_t n, int64_t row, row_sink *sink)
{
    weighted_row(n, row, &STAR_7, hashed_weight, sink);
}

void box3d_row(int64_t n, int64_t row, row_sink *sink)
{
    weighted_row(n, row, &BOX_27, hashed_weight, sink);
}

void mesh_row(int64_t n, int64_t row, row_sink *sink)
{
    weighted_row(n, row, &BOX_45, mesh_weight, sink);
}
