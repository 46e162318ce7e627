/* The 27-point stencil whose weights are dense 3 by 3 blocks W. Each W is symmetric and strictly
 * diagonally dominant, so x^T A x, the sum of (x_p - x_q)^T W (x_p - x_q) over links, is > 0. */
#include "io/grid.h"
#include "io/problems.h"

enum { BLOCK = 3 };

/* Two random weights sum to less than 3. */
static double block_entry(const grid_link *link, int i, int j)
{
    uint64_t key = hash64(link->key) + pair_key(min64(i, j), max64(i, j));
    return random_weight(key) + (i == j ? 3 : 0);
}

void block3_row(int64_t n, int64_t row, row_sink *sink)
{
    grid_point point;
    grid_visit(n, row / BLOCK, &BOX_27, &point);
    int middle = point.count / 2;
    double values[MOST_POINTS][BLOCK];
    for (int j = 0; j < BLOCK; j++) {
        double diagonal = 0;
        for (int k = 0; k < point.count; k++) {
            values[k][j] = k == middle ? 0 : -block_entry(&point.links[k], (int)(row % BLOCK), j);
            diagonal -= values[k][j];
        }
        values[middle][j] = diagonal;
    }
    for (int k = 0; k < point.count; k++)
        for (int j = 0; j < BLOCK && point.links[k].to != OUTSIDE; j++)
            row_append(sink, BLOCK * point.links[k].to + j, values[k][j]);
}
