#include "io/grid.h"

#include "io/problems.h"

/* A far end outside the grid has no index, so its key uses one that no point can have. */
static const int64_t FIRST_UNUSED_INDEX = INT64_C(1) << 31;

static grid_link link_along(const grid_point *point, int slot, int dx, int dy, int dz)
{
    int64_t n = point->n;
    int64_t x = point->at[X] + dx;
    int64_t y = point->at[Y] + dy;
    int64_t z = point->at[Z] + dz;
    if (x < 0 || x >= n || y < 0 || y >= n || z < 0 || z >= n)
        return (grid_link){
            {dx, dy, dz}, OUTSIDE, pair_key(point->index, FIRST_UNUSED_INDEX + slot)};
    int64_t to = x + n * (y + n * z);
    uint64_t key = pair_key(min64(point->index, to), max64(point->index, to));
    return (grid_link){{dx, dy, dz}, (int32_t)to, key};
}

void grid_visit(int64_t n, int64_t index, const stencil *shape, grid_point *point)
{
    point->n = n;
    point->index = index;
    point->at[X] = index % n;
    point->at[Y] = index / n % n;
    point->at[Z] = index / n / n;
    int count = 0;
    for (int dz = -shape->reach[Z]; dz <= shape->reach[Z]; dz++) {
        int reach_y = shape->star && dz != 0 ? 0 : shape->reach[Y];
        for (int dy = -reach_y; dy <= reach_y; dy++) {
            int reach_x = shape->star && (dy != 0 || dz != 0) ? 0 : shape->reach[X];
            for (int dx = -reach_x; dx <= reach_x; dx++, count++)
                point->links[count] = link_along(point, count, dx, dy, dz);
        }
    }
    point->count = count;
}
