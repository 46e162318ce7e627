/* A point of a square or cubic grid, x fastest, and the links of a stencil around it. */
#ifndef IO_GRID_H
#define IO_GRID_H

#include <stdbool.h>
#include <stdint.h>

enum { X, Y, Z, AXES };
enum { MOST_POINTS = 5 * 3 * 3, OUTSIDE = -1 };

typedef struct stencil {
    int reach[AXES];
    bool star; /* along the axes only, not the whole box */
} stencil;

static const stencil STAR_5 = {{1, 1, 0}, true};
static const stencil STAR_7 = {{1, 1, 1}, true};
static const stencil BOX_27 = {{1, 1, 1}, false};
static const stencil BOX_45 = {{2, 1, 1}, false};

typedef struct grid_link {
    int step[AXES];
    int32_t to;   /* the point at the far end, or OUTSIDE */
    uint64_t key; /* this link's alone, and the same from both ends */
} grid_link;

typedef struct grid_point {
    int64_t n; /* points a side */
    int64_t index;
    int64_t at[AXES];
    int count;
    grid_link links[MOST_POINTS]; /* by rising far end; the middle one is to the point itself */
} grid_point;

void grid_visit(int64_t n, int64_t index, const stencil *shape, grid_point *point);

#endif
