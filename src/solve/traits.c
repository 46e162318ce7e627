#include "solve/traits.h"

#include "base/error.h"
#include "solve/arguments.h"
#include "solve/spectrum.h"
#include "sparse/algebra/temporaries.h"

#include <math.h>

ROUTINE_WITH_CPU(solve_module, diagonal_sums, .totals = DIAGONAL_SUMS);
ROUTINE_WITH_CPU(solve_module, diagonal_maxima, .totals = DIAGONAL_MAXIMA, .keeps_max = true);

/* With this mean of row sum over diagonal, Jacobi's iterations cost less than multigrid's set-up.
 */
#define DOMINANT_SLACK 0.1
#define ASYMMETRY_IN_EPSILONS 500

static ambi_status look(vector_space space, const routine *kernel, const void *diagonal,
                        const void *row_sums, totals *found)
{
    diagonal_arguments job = {.n = space.length, .diagonal = diagonal, .row_sums = row_sums};
    return vector_reduce(space, kernel, work_of_indices(job.n), &job.control, found);
}

ambi_status vector_extremes(vector_space space, const void *x, double *least, double *greatest)
{
    totals most;
    TRY(look(space, &diagonal_maxima_routine, x, NULL, &most));
    *least = 1 / most.of[DIAGONAL_LARGEST_INVERSE];
    *greatest = most.of[DIAGONAL_LARGEST];
    return AMBI_OK;
}

typedef struct probes {
    void *diagonal; /* NULL for a function */
    void *u;
    void *v;
    void *image;
} probes;

static ambi_status multiply(const ambi_matrix *a, const void *x, void *y)
{
    return matrix_multiply(a, (number){1, 0}, x, (number){0, 0}, y, (control){0});
}

static ambi_status look_at_diagonal(const ambi_matrix *a, const probes *with, traits *found)
{
    vector_space space = matrix_range(a);
    TRY(matrix_diagonal(a, with->diagonal));
    TRY(vector_fill(space, (number){1, 0}, with->u));
    TRY(multiply(a, with->u, with->image));
    totals sums;
    TRY(look(space, &diagonal_sums_routine, with->diagonal, with->image, &sums));
    double rows = (double)space_total(space);
    double negatives = sums.of[DIAGONAL_NEGATIVES];
    found->has_full_diagonal = sums.of[DIAGONAL_ZEROS] == 0;
    found->has_one_sign = found->has_full_diagonal && (negatives == 0 || negatives == rows);
    found->is_dominant = sums.of[DIAGONAL_SLACK] >= DOMINANT_SLACK * rows;
    return AMBI_OK;
}

/* For random u and v, v^H A u and (A v)^H u differ by about the norm of A - A^H. Scaling them by
 * the diagonal gives every row a say. The terms of the two sums tell how much of that is rounding.
 */
static ambi_status look_at_symmetry(const ambi_matrix *a, const probes *with, traits *found)
{
    vector_space space = matrix_range(a);
    number there;
    number back;
    double size = 0;
    TRY(vector_randomize_scaled(space, 1, with->diagonal, with->u));
    TRY(vector_randomize_scaled(space, 2, with->diagonal, with->v));
    TRY(multiply(a, with->u, with->image));
    TRY(vector_dot(space, with->v, with->image, &there));
    TRY(multiply(a, with->v, with->image));
    TRY(vector_dot(space, with->image, with->u, &back));
    TRY(vector_multiply(space, with->image, with->u, with->image));
    TRY(vector_norm(space, with->image, AMBI_NORM_2, &size));
    found->is_hermitian = hypot(there.re - back.re, there.im - back.im) <=
                          ASYMMETRY_IN_EPSILONS * type_epsilon(a->type) * size;
    return AMBI_OK;
}

static ambi_status find(temporaries *memory, const ambi_matrix *a, traits *found)
{
    int64_t rows = matrix_range(a).length;
    probes with = {0};
    TRY(temporaries_allocate(memory, rows, type_bytes(a->type), &with.u));
    TRY(temporaries_allocate(memory, rows, type_bytes(a->type), &with.v));
    TRY(temporaries_allocate(memory, rows, type_bytes(a->type), &with.image));
    if (!matrix_is_function(a)) {
        TRY(temporaries_allocate(memory, rows, type_bytes(a->type), &with.diagonal));
        TRY(look_at_diagonal(a, &with, found));
    }
    return look_at_symmetry(a, &with, found);
}

ambi_status traits_find(const ambi_matrix *a, traits *found)
{
    *found = (traits){0};
    temporaries memory = {.context = a->context};
    return temporaries_release(&memory, find(&memory, a, found));
}
