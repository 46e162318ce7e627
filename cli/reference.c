#include "reference.h"

#include <complex.h>
#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

typedef struct expectation {
    double complex value;
    double tolerance; /* infinite if some order of summing may overflow, or meets a NaN */
} expectation;

typedef struct host_matrix {
    ambi_type type;
    int64_t *offsets;
    int64_t *columns;
    void *values;
} host_matrix;

static double complex element(ambi_type type, const void *array, int64_t i)
{
    switch (type) {
    case AMBI_F32:
        return ((const float *)array)[i];
    case AMBI_F64:
        return ((const double *)array)[i];
    case AMBI_C64:
        return ((const float complex *)array)[i];
    default:
        return ((const double complex *)array)[i];
    }
}

static double magnitude(double complex z)
{
    return fabs(creal(z)) + fabs(cimag(z));
}

/* In any order, a sum of n products is within about n epsilon / 2 of the sum of their magnitudes.
 * Complex products round a little more, and this sum is rounded too. */
static expectation expect_row(const host_matrix *a, const void *x, int64_t row)
{
    double complex sum = 0;
    double size = 0;
    for (int64_t k = a->offsets[row]; k < a->offsets[row + 1]; k++) {
        double complex term = element(a->type, a->values, k) * element(a->type, x, a->columns[k]);
        sum += term;
        size += magnitude(term);
    }
    bool is_narrow = a->type == AMBI_F32 || a->type == AMBI_C64;
    if (!(size < (is_narrow ? FLT_MAX : DBL_MAX) / 2))
        return (expectation){sum, INFINITY};
    double rounding = is_narrow ? FLT_EPSILON * size + FLT_MIN : DBL_EPSILON * size + DBL_MIN;
    return (expectation){sum, (double)(a->offsets[row + 1] - a->offsets[row] + 4) * rounding};
}

static int expect_rows(reference *self, const ambi_matrix *a, host_matrix copy, ambi_array *x)
{
    if (self->of_row == NULL || copy.offsets == NULL || copy.columns == NULL || copy.values == NULL)
        return complain(EXIT_BROKEN, "the host has no memory to check %" PRId64 " entries",
                        ambi_matrix_nnz(a));
    CHECK(ambi_matrix_to_csr(a, copy.offsets, copy.columns, copy.values));
    void *host = NULL;
    CHECK(ambi_array_lend(x, AMBI_HOST, AMBI_READ, &host));
    for (int64_t i = 0; i < self->rows; i++)
        self->of_row[i] = expect_row(&copy, host, i);
    return exit_status(ambi_array_give_back(x, host));
}

int reference_create(const ambi_matrix *a, ambi_array *x, reference *self)
{
    size_t rows = (size_t)ambi_matrix_rows(a);
    size_t entries = (size_t)ambi_matrix_nnz(a);
    ambi_type type = ambi_matrix_type(a);
    *self = (reference){ambi_matrix_rows(a), calloc(rows + 1, sizeof(expectation))};
    host_matrix copy = {type, calloc(rows + 1, sizeof *copy.offsets),
                        calloc(entries + 1, sizeof *copy.columns),
                        calloc(entries + 1, (size_t)ambi_type_size(type))};
    int status = expect_rows(self, a, copy, x);
    free(copy.offsets);
    free(copy.columns);
    free(copy.values);
    return status;
}

void reference_destroy(reference *self)
{
    free(self->of_row);
}

static bool meets(expectation expected, double complex found)
{
    return isinf(expected.tolerance) || magnitude(found - expected.value) <= expected.tolerance;
}

int reference_compare(const reference *self, ambi_array *y, int64_t *wrong_row)
{
    ambi_type type = ambi_array_type(y);
    void *host = NULL;
    CHECK(ambi_array_lend(y, AMBI_HOST, AMBI_READ, &host));
    int64_t row = 0;
    while (row < self->rows && meets(self->of_row[row], element(type, host, row)))
        row++;
    *wrong_row = row < self->rows ? row : -1;
    return exit_status(ambi_array_give_back(y, host));
}
