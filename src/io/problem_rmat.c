/* R-MAT, a row at a time. An edge picks a quadrant at each of S levels, and so one bit of its row
 * and one of its column. Hence a row's bits fix both its share of the edges and the odds of each
 * column bit. The row draws its number of edges from a Poisson law, and deals them down the binary
 * tree of columns, whose leaves come out sorted and merged. */
#include "io/problems.h"

#define EDGES_A_ROW 16.0
#define INVERSE_E 0.36787944117144233

static const double quadrant_odds[2][2] = {{0.57, 0.19}, {0.19, 0.05}};

typedef struct dealer {
    int64_t row;
    uint64_t counter;
    row_sink *sink;
} dealer;

static double draw(dealer *state)
{
    return random_fraction(state->counter++);
}

static double expected_edges(int64_t levels, int64_t row)
{
    double edges = EDGES_A_ROW;
    for (int64_t level = 0; level < levels; level++) {
        const double *odds = quadrant_odds[row >> level & 1];
        edges *= 2 * (odds[0] + odds[1]);
    }
    return edges;
}

/* A unit of time sees as many arrivals as there are partial products of uniform draws above 1/e.
 * The last unit is thinned to what is left of `mean`. This needs no exp or log, whose last bits
 * differ between libraries. */
static int64_t draw_poisson(dealer *state, double mean)
{
    int64_t arrivals = 0;
    for (int64_t unit = 0; (double)unit < mean; unit++) {
        double product = draw(state);
        while (product > INVERSE_E) {
            arrivals += draw(state) < mean - (double)unit;
            product *= draw(state);
        }
    }
    return arrivals;
}

/* How many of `edges` set their column's bit at this level. */
static inline int64_t draw_right(dealer *state, int64_t level, int64_t edges)
{
    const double *odds = quadrant_odds[state->row >> level & 1];
    double right_odds = odds[1] / (odds[0] + odds[1]);
    int64_t right = 0;
    for (int64_t k = 0; k < edges; k++)
        right += draw(state) < right_odds;
    return right;
}

/* Deals at least one edge among the 2^levels columns from `first`. */
static void deal(dealer *state, int64_t levels, int64_t first, int64_t edges)
{
    while (levels > 0 && edges > 1) {
        levels--;
        int64_t right = draw_right(state, levels, edges);
        if (right > 0 && right < edges) {
            deal(state, levels, first, edges - right);
            edges = right;
        }
        first |= (int64_t)(right > 0) << levels;
    }
    /* Most levels see one edge, and this loop has no branch to mispredict. */
    while (levels-- > 0)
        first |= draw_right(state, levels, 1) << levels;
    row_append(state->sink, first, random_weight(pair_key(state->row, first)));
}

void rmat_row(int64_t n, int64_t row, row_sink *sink)
{
    dealer state = {row, hash64(pair_key(n, row)), sink};
    int64_t edges = draw_poisson(&state, expected_edges(n, row));
    if (edges > 0)
        deal(&state, n, 0, edges);
}
