/* The kernels' sizes, and their answers in double precision. */
#include "kernels/kernels.h"

#include <math.h>
#include <string.h>

/* For runs of 5 to 100 ms on two cores. The two additions are well past the caches. */
enum {
    VECTOR = 1 << 25,
    SIDE = 5120,
    OPTIONS = 1 << 21,
    BODIES = 4096,
    TERMS = 1 << 20,
    ORDER = 384
};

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

enum { MATRIX = SIDE * SIDE, POINTS = 4 * BODIES, FACTOR = ORDER * ORDER };

static const kernel_case cases[] = {
    {"vector-add", "vector_add", VECTOR, 1, BLOCK, false, VECTOR, VECTOR, VECTOR, sum},
    {"matrix-add", "matrix_add", SIDE, 2, TILE, false, MATRIX, MATRIX, MATRIX, sum},
    {"black-scholes", "black_scholes", OPTIONS, 1, BLOCK, false, OPTIONS, OPTIONS, OPTIONS,
     call_price},
    {"n-body", "n_body", BODIES, 1, BLOCK, false, POINTS, BODIES, POINTS, pull},
    {"reduction", "reduction", TERMS, 1, BLOCK, true, TERMS, TERMS, TERMS / BLOCK, block_dot},
    {"tiled-product", "tiled_product", ORDER, 2, TILE, true, FACTOR, FACTOR, FACTOR, product_entry},
};

const kernel_case *kernel_case_find(const char *name)
{
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        if (strcmp(cases[i].name, name) == 0)
            return &cases[i];
    die("the suite kernels has no case '%s'", name);
}
