/* M = A, factored on the host in double precision. Rows and then columns are first scaled by powers
 * of two to a largest entry near 1, so that pivots are chosen on their merits. */
#include "base/error.h"
#include "base/memory.h"
#include "solve/direct/matching.h"
#include "solve/direct/superlu.h"
#include "solve/precond/preconditioner.h"

#include <inttypes.h>
#include <math.h>

enum { ROWS, COLUMNS };

typedef struct direct {
    superlu *factors;
    ambi_type type; /* theirs */
    int *exponents[2];
    void *given; /* a vector in the matrix's type */
    void *wide;  /* and in the factors' */
} direct;

static double size_of(number z)
{
    return fmax(fabs(z.re), fabs(z.im));
}

static number scaled(number z, int exponent)
{
    return (number){ldexp(z.re, exponent), ldexp(z.im, exponent)};
}

static ambi_status check_finite(const host_csr *a)
{
    for (int64_t i = 0; i < a->rows; i++) {
        for (int64_t k = a->offsets[i]; k < a->offsets[i + 1]; k++) {
            number z = number_load(a->type, a->values, k);
            if (!isfinite(z.re) || !isfinite(z.im))
                return FAIL(AMBI_NOT_CONVERGED,
                            "the direct solve meets an Inf or a NaN in row %" PRId64
                            " (counting from 1)",
                            i + 1);
        }
    }
    return AMBI_OK;
}

/* `largest` is room for a number a line. */
static void scale_lines(host_csr *a, int lines, double *largest, int *exponents)
{
    for (int64_t i = 0; i < a->rows; i++)
        largest[i] = 0;
    for (int64_t i = 0; i < a->rows; i++) {
        for (int64_t k = a->offsets[i]; k < a->offsets[i + 1]; k++) {
            double *own = &largest[lines == ROWS ? i : a->columns[k]];
            *own = fmax(*own, size_of(number_load(a->type, a->values, k)));
        }
    }
    for (int64_t i = 0; i < a->rows; i++)
        exponents[i] = largest[i] > 0 ? -ilogb(largest[i]) : 0;
    for (int64_t i = 0; i < a->rows; i++)
        for (int64_t k = a->offsets[i]; k < a->offsets[i + 1]; k++)
            number_store(a->type, a->values, k,
                         scaled(number_load(a->type, a->values, k),
                                exponents[lines == ROWS ? i : a->columns[k]]));
}

/* Whether each diagonal entry of the scaled matrix would do as a pivot. */
static bool has_strong_diagonal(const host_csr *a)
{
    const double least = 0.01;
    int64_t strong = 0;
    for (int64_t i = 0; i < a->rows; i++)
        for (int64_t k = a->offsets[i]; k < a->offsets[i + 1]; k++)
            strong += a->columns[k] == i && size_of(number_load(a->type, a->values, k)) >= least;
    return strong == a->rows;
}

/* SuperLU needs some entry, if only a zero, for each pivot. */
static ambi_status check_pattern(const host_csr *a)
{
    int64_t row = 0;
    TRY(matching_find(a, &row));
    if (row < 0)
        return AMBI_OK;
    return FAIL(
        AMBI_NOT_CONVERGED,
        "the matrix is singular whatever its values, since row %" PRId64
        " (counting from 1) has no column to itself; look for a missing equation, or choose lsqr",
        row + 1);
}

static ambi_status factor(direct *s, host_csr *a)
{
    s->type = type_is_complex(a->type) ? AMBI_C128 : AMBI_F64;
    s->given = memory_allocate(a->rows, type_bytes(a->type));
    s->wide = memory_allocate(a->rows, type_bytes(s->type));
    s->exponents[ROWS] = memory_allocate(a->rows, sizeof(int));
    s->exponents[COLUMNS] = memory_allocate(a->rows, sizeof(int));
    if (s->given == NULL || s->wide == NULL || s->exponents[ROWS] == NULL ||
        s->exponents[COLUMNS] == NULL)
        return AMBI_ERROR_MEMORY;
    TRY(check_finite(a));
    TRY(check_pattern(a));
    TRY(host_csr_convert(a, s->type));
    scale_lines(a, ROWS, s->wide, s->exponents[ROWS]);
    scale_lines(a, COLUMNS, s->wide, s->exponents[COLUMNS]);
    return superlu_factor(a, has_strong_diagonal(a), &s->factors);
}

static ambi_status set_up(preconditioner *self)
{
    TRY(superlu_check(self->a->entries));
    host_csr copy;
    ambi_status status = matrix_to_host(self->a, &copy);
    if (status == AMBI_OK)
        status = factor(self->state, &copy);
    host_csr_destroy(&copy);
    return status;
}

static void convert(ambi_type from_type, const void *from, const int *exponents, bool conjugates,
                    int64_t n, ambi_type to_type, void *to)
{
    for (int64_t i = 0; i < n; i++) {
        number z = scaled(number_load(from_type, from, i), exponents[i]);
        number_store(to_type, to, i, (number){z.re, conjugates ? -z.im : z.im});
    }
}

static ambi_status apply(preconditioner *self, const void *r, void *z, bool adjoint)
{
    const direct *s = self->state;
    vector_space space = matrix_range(self->a);
    size_t bytes = (size_t)space.length * type_bytes(space.type);
    TRY(context_copy_now(space.context, COPY_DOWNLOAD, s->given, r, bytes));
    convert(space.type, s->given, s->exponents[adjoint ? COLUMNS : ROWS], adjoint, space.length,
            s->type, s->wide);
    superlu_solve(s->factors, adjoint, s->wide);
    convert(s->type, s->wide, s->exponents[adjoint ? ROWS : COLUMNS], adjoint, space.length,
            space.type, s->given);
    return context_copy_now(space.context, COPY_UPLOAD, z, s->given, bytes);
}

static void destroy(preconditioner *self)
{
    direct *s = self->state;
    superlu_destroy(s->factors);
    free(s->exponents[ROWS]);
    free(s->exponents[COLUMNS]);
    free(s->given);
    free(s->wide);
}

const preconditioner_kind direct_kind = {
    .name = "direct",
    .state_bytes = sizeof(direct),
    .set_up = set_up,
    .apply = apply,
    .destroy = destroy,
};
