#include "reference.h"

#include "host_matrix.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

typedef struct expectation {
    double complex value;
    double tolerance; /* infinite if some order of summing may overflow, or meets a NaN */
} expectation;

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
    bool is_narrow = is_single(a->type);
    if (!(size < (is_narrow ? FLT_MAX : DBL_MAX) / 2))
        return (expectation){sum, INFINITY};
    double rounding = is_narrow ? FLT_EPSILON * size + FLT_MIN : DBL_EPSILON * size + DBL_MIN;
    return (expectation){sum, (double)(a->offsets[row + 1] - a->offsets[row] + 4) * rounding};
}

static int expect_rows(reference *self, const host_matrix *a, ambi_array *x)
{
    if (self->of_row == NULL)
        return complain(EXIT_BROKEN, "the host has no memory to check %" PRId64 " rows", a->rows);
    void *host = NULL;
    CHECK(ambi_array_lend(x, AMBI_HOST, AMBI_READ, &host));
    for (int64_t i = 0; i < self->rows; i++)
        self->of_row[i] = expect_row(a, host, i);
    return exit_status(ambi_array_give_back(x, host));
}

int reference_create(const ambi_matrix *a, ambi_array *x, reference *self)
{
    int64_t rows = ambi_matrix_rows(a);
    *self = (reference){rows, calloc((size_t)rows + 1, sizeof(expectation))};
    host_matrix copy;
    int status = host_matrix_create(a, &copy);
    if (status == EXIT_DONE)
        status = expect_rows(self, &copy, x);
    host_matrix_destroy(&copy);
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
