/* The kernels' sizes, and their answers in double precision. */
#include "kernels/kernels.h"

#include <math.h>
#include <string.h>

typedef struct sizes {
    int vector;
    int side;
    int options;
    int bodies;
    int terms;
    int order;
} sizes;

/* For runs of 5 to 100 ms on two cores. The two additions are well past the caches. */
static const sizes at_speed = {1 << 25, 5120, 1 << 21, 4096, 1 << 20, 384};

/* For runs of about a second in Oclgrind. */
static const sizes when_checked = {1 << 18, 512, 1 << 17, 512, 1 << 17, 96};

enum { BLOCK = 256, TILE = 16 }; /* as the kernels' shared arrays have them */

static double sum(int n, const float *a, const float *b, int64_t i)
{
    (void)n;
    return (double)a[i] + b[i];
}

static double normal_below(double d)
{
    return erfc(-d / sqrt(2)) / 2;
}

static double call_price(int n, const float *price, const float *years, int64_t i)
{
    (void)n;
    const double interest = 0.02;
    const double volatility = 0.3;
    double s = price[i];
    double t = years[i];
    double spread = volatility * sqrt(t);
    double d = (log(s) + interest * t) / spread + spread / 2;
    return s * normal_below(d) - exp(-interest * t) * normal_below(d - spread);
}

/* A body has four floats, of which the last is padding. */
static double pull(int n, const float *bodies, const float *mass, int64_t i)
{
    const double softening = 0.01;
    int64_t axis = i % 4;
    const float *own = bodies + i - axis;
    double total = 0;
    for (int64_t j = 0; j < n && axis < 3; j++) {
        const float *other = bodies + 4 * j;
        double d[] = {other[0] - own[0], other[1] - own[1], other[2] - own[2]};
        double square = d[0] * d[0] + d[1] * d[1] + d[2] * d[2] + softening;
        total += mass[j] * d[axis] / (square * sqrt(square));
    }
    return total;
}

static double block_dot(int n, const float *a, const float *b, int64_t i)
{
    (void)n;
    double total = 0;
    for (int64_t k = i * BLOCK; k < (i + 1) * BLOCK; k++)
        total += (double)a[k] * b[k];
    return total;
}

static double product_entry(int n, const float *a, const float *b, int64_t i)
{
    double total = 0;
    for (int64_t k = 0; k < n; k++)
        total += (double)a[i / n * n + k] * b[k * n + i % n];
    return total;
}

kernel_case kernel_case_find(const char *name, bool is_checked)
{
    const sizes n = is_checked ? when_checked : at_speed;
    int64_t matrix = (int64_t)n.side * n.side;
    int64_t points = (int64_t)n.bodies * 4;
    int64_t factor = (int64_t)n.order * n.order;
    const kernel_case cases[] = {
        {"vector-add", "vector_add", n.vector, 1, BLOCK, false, n.vector, n.vector, n.vector, sum},
        {"matrix-add", "matrix_add", n.side, 2, TILE, false, matrix, matrix, matrix, sum},
        {"black-scholes", "black_scholes", n.options, 1, BLOCK, false, n.options, n.options,
         n.options, call_price},
        {"n-body", "n_body", n.bodies, 1, BLOCK, false, points, n.bodies, points, pull},
        {"reduction", "reduction", n.terms, 1, BLOCK, true, n.terms, n.terms, n.terms / BLOCK,
         block_dot},
        {"tiled-product", "tiled_product", n.order, 2, TILE, true, factor, factor, factor,
         product_entry},
        {"planted-race", "planted_race", 2 * BLOCK, 1, BLOCK, false, BLOCK, BLOCK, BLOCK, NULL},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        if (strcmp(cases[i].name, name) == 0 && (is_checked || cases[i].expected != NULL))
            return cases[i];
    die("there is no kernel '%s' in this suite", name);
}
