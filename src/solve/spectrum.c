#include "solve/spectrum.h"

#include "base/error.h"
#include "solve/arguments.h"
#include "sparse/algebra/temporaries.h"

#include <math.h>

ROUTINE(solve_module, vector_random, .totals = 0);

enum { POWER_STEPS = 4, LANCZOS_STEPS = 10, BISECTIONS = 30 };
#define RADIUS_MARGIN 1.1 /* ten steps fall short by some 3% on the model problems */

static const number one = {1, 0};
static const number zero = {0, 0};

ambi_status vector_randomize_scaled(vector_space space, uint32_t seed, const void *diagonal,
                                    void *x)
{
    random_arguments job = {.n = space.length,
                            .first = space_first(space),
                            .seed = seed,
                            .diagonal = diagonal,
                            .out = x};
    return routine_each(space.context, &vector_random_routine, space.type, job.n, &job.control);
}

ambi_status vector_randomize(vector_space space, uint32_t seed, void *x)
{
    return vector_randomize_scaled(space, seed, NULL, x);
}

ambi_status matrix_stretch(const ambi_matrix *a, const void *x, void *image, double *stretch)
{
    double norm = 0;
    TRY(vector_norm(matrix_domain(a), x, AMBI_NORM_2, &norm));
    if (norm > 0)
        TRY(matrix_multiply(a, one, x, zero, image, (control){0}));
    *stretch = 0;
    if (norm > 0)
        TRY(vector_norm(matrix_range(a), image, AMBI_NORM_2, stretch));
    *stretch /= norm > 0 ? norm : 1;
    return AMBI_OK;
}

static ambi_status allocate(temporaries *memory, vector_space space, void **x)
{
    return temporaries_allocate(memory, space.length, type_bytes(space.type), x);
}

static ambi_status power_method(temporaries *memory, const ambi_matrix *a, double *norm)
{
    const ambi_matrix *turns[2] = {a};
    void *x[2];
    TRY(matrix_companion(a, AMBI_CONJUGATE_TRANSPOSE, &turns[1]));
    TRY(allocate(memory, matrix_domain(a), &x[0]));
    TRY(allocate(memory, matrix_range(a), &x[1]));
    TRY(vector_randomize(matrix_domain(a), 0, x[0]));
    for (int step = 0; step < 2 * POWER_STEPS; step++) {
        const ambi_matrix *now = turns[step % 2];
        void *image = x[1 - step % 2];
        TRY(matrix_stretch(now, x[step % 2], image, norm));
        if (!isnormal(*norm))
            break;
        TRY(vector_axpby(matrix_range(now), zero, NULL, (number){1 / *norm, 0}, image));
    }
    return AMBI_OK;
}

ambi_status spectrum_norm(const ambi_matrix *a, double *norm)
{
    temporaries memory = {.context = a->context};
    return temporaries_release(&memory, power_method(&memory, a, norm));
}

typedef struct tridiagonal {
    int size;
    double diagonal[LANCZOS_STEPS];
    double beside[LANCZOS_STEPS + 1]; /* before each diagonal entry, and after the last */
} tridiagonal;

/* By Sylvester's law, T - shift I is negative definite just if all its pivots are negative. */
static bool is_above_spectrum(const tridiagonal *t, double shift)
{
    double pivot = -1;
    for (int i = 0; i < t->size && pivot < 0; i++)
        pivot = t->diagonal[i] - shift - t->beside[i] * t->beside[i] / pivot;
    return pivot < 0;
}

static double largest_eigenvalue(const tridiagonal *t)
{
    double low = 0;
    double high = 0;
    for (int i = 0; i < t->size; i++)
        high = fmax(high, fabs(t->diagonal[i]) + t->beside[i] + t->beside[i + 1]);
    for (int i = 0; i < BISECTIONS; i++)
        *(is_above_spectrum(t, (low + high) / 2) ? &high : &low) = (low + high) / 2;
    return high;
}

/* Lanczos's process for A W, in W's inner product. `v` holds the last vector, this one and room. */
static ambi_status lanczos(const ambi_matrix *a, const void *weights, void *v[3], tridiagonal *t)
{
    vector_space space = matrix_range(a);
    void *z = v[2];
    double last_length = 0;
    for (int j = 0; j < LANCZOS_STEPS; j++) {
        void *now = v[1 - j % 2];
        void *other = v[j % 2];
        number square;
        number energy;
        TRY(vector_multiply(space, weights, now, z));
        TRY(vector_dot(space, now, z, &square));
        double length = sqrt(fabs(square.re));
        t->beside[j] = j > 0 ? length : 0;
        if (!isnormal(length) || (j > 0 && length < sqrt(type_epsilon(a->type))))
            break;
        number back = {j > 0 ? -length / last_length : 0, 0};
        TRY(matrix_multiply(a, (number){1 / length, 0}, z, back, other, (control){0}));
        TRY(vector_dot(space, z, other, &energy));
        t->diagonal[t->size++] = energy.re * length / square.re;
        TRY(vector_axpby(space, (number){-t->diagonal[j] / length, 0}, now, one, other));
        last_length = length;
    }
    return AMBI_OK;
}

static ambi_status estimate(temporaries *memory, const ambi_matrix *a, const void *weights,
                            double *radius)
{
    void *v[3];
    for (size_t i = 0; i < COUNT_OF(v); i++)
        TRY(allocate(memory, matrix_range(a), &v[i]));
    TRY(vector_randomize_scaled(matrix_range(a), 0, weights, v[1]));
    tridiagonal t = {0};
    TRY(lanczos(a, weights, v, &t));
    double largest = largest_eigenvalue(&t);
    *radius = RADIUS_MARGIN * (largest > 1 ? largest : 1);
    return AMBI_OK;
}

ambi_status spectrum_radius(const ambi_matrix *a, const void *weights, double *radius)
{
    temporaries memory = {.context = a->context};
    return temporaries_release(&memory, estimate(&memory, a, weights, radius));
}
