/* The public calls that make a matrix or a number from others. Each works on copies in CSR. */
#include "base/error.h"
#include "runtime/recording.h"
#include "sparse/algebra/norm.h"
#include "sparse/algebra/spgemm/spgemm.h"
#include "sparse/algebra/sum.h"
#include "sparse/algebra/transpose.h"
#include "sparse/assembly/terms.h"
#include "sparse/descriptor/descriptor.h"
#include "sparse/descriptor/matrices.h"
#include "sparse/operands.h"

#include <inttypes.h>

/* One call's c, and the a and b that it comes from. */
typedef struct formula {
    ambi_context *context;
    option_set options;
    device_csr a;
    device_csr b;
    device_csr c;
    const ambi_descriptor *rows; /* c's, or NULL */
    const ambi_descriptor *cols;
} formula;

/* `b` may be NULL. After a failure, formula_end is all that is left to call. */
static ambi_status formula_begin(formula *self, const ambi_matrix *a, const ambi_matrix *b,
                                 const char *options, const char *call)
{
    *self = (formula){.context = a->context, .rows = a->row_descriptor, .cols = a->col_descriptor};
    TRY(recording_forbids(a->context, call));
    TRY(matrix_require_whole(a, call));
    TRY(options_parse(options, AMBI_SCOPE_VALUES | AMBI_SCOPE_MATRIX, &self->options));
    TRY(matrix_to_device_csr(a, &self->a));
    if (b == a)
        self->b = self->a;
    else if (b != NULL)
        TRY(matrix_to_device_csr(b, &self->b));
    return AMBI_OK;
}

static ambi_status formula_build(formula *self, ambi_matrix **made)
{
    TRY(terms_convert(self->context, &self->c, options_type(&self->options, self->c.type)));
    TRY(matrix_from_device_csr(self->context, &self->c, &self->options, made));
    if (self->rows == NULL || self->cols == NULL || self->rows->base != self->cols->base)
        return AMBI_OK;
    return matrix_deliver(made, matrix_describe(*made, self->rows, self->cols));
}

/* If `outcome` is a success and `made` is not NULL, builds c; a and b make room for that. */
static ambi_status formula_end(formula *self, ambi_status outcome, ambi_matrix **made)
{
    if (self->b.offsets != self->a.offsets)
        device_csr_destroy(self->context, &self->b);
    device_csr_destroy(self->context, &self->a);
    if (outcome == AMBI_OK && made != NULL)
        outcome = formula_build(self, made);
    device_csr_destroy(self->context, &self->c);
    return outcome;
}

/* Refuses `other` unless it goes with a, and has the given shape. */
static ambi_status check_partner(const ambi_matrix *a, const char *name, const ambi_matrix *other,
                                 int64_t rows, int64_t cols, const char *call)
{
    TRY(matrix_require_whole(a, call));
    TRY(matrix_require_whole(other, call));
    if (other->context != a->context)
        return FAIL(AMBI_ERROR_ARGUMENT, "%s: %s belongs to another context than a", call, name);
    if (other->type != a->type)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "%s: a is of type %s, and %s of %s; change one with ambi_matrix_convert", call,
                    ambi_type_name(a->type), name, ambi_type_name(other->type));
    if (ambi_matrix_rows(other) != rows || ambi_matrix_cols(other) != cols)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "%s: %s is %" PRId64 " by %" PRId64 ", and must be %" PRId64 " by %" PRId64,
                    call, name, ambi_matrix_rows(other), ambi_matrix_cols(other), rows, cols);
    return AMBI_OK;
}

/* Entries meet by their local indices, so two descriptors of one length must list the same global
 * ones. A matrix that has none has only local indices. */
static ambi_status check_order(const ambi_descriptor *one, const ambi_descriptor *other,
                               const char *both, const char *call)
{
    if (one == NULL || other == NULL || descriptor_is_aligned(one, other))
        return AMBI_OK;
    for (int64_t place = 0; place < descriptor_owners(one)->count; place++)
        if (descriptor_index(one, place) != descriptor_index(other, place))
            return FAIL(AMBI_ERROR_ARGUMENT,
                        "%s: the descriptors of %s list their indices in different orders; give "
                        "them one with ambi_matrix_redistribute",
                        call, both);
    return AMBI_OK;
}

static ambi_status check_factors(const ambi_matrix *a, const ambi_matrix *b, const char *call)
{
    TRY(check_partner(a, "b", b, ambi_matrix_cols(a), ambi_matrix_cols(b), call));
    return check_order(a->col_descriptor, b->row_descriptor, "a's columns and b's rows", call);
}

static ambi_status copy_of(ambi_operation operation, const ambi_matrix *a, const char *options,
                           ambi_matrix **copy, const char *call)
{
    formula f;
    ambi_status status = formula_begin(&f, a, NULL, options, call);
    if (operation == AMBI_NO_TRANSPOSE) {
        f.c = f.a;
        f.a = (device_csr){0};
    } else if (status == AMBI_OK) {
        f.rows = a->col_descriptor;
        f.cols = a->row_descriptor;
        status = csr_transpose(f.context, &f.a, operation == AMBI_CONJUGATE_TRANSPOSE, &f.c, NULL);
    }
    return formula_end(&f, status, copy);
}

ambi_status ambi_matrix_convert(const ambi_matrix *a, const char *options, ambi_matrix **copy)
{
    REQUIRE(copy);
    *copy = NULL;
    REQUIRE(a);
    return copy_of(AMBI_NO_TRANSPOSE, a, options, copy, __func__);
}

ambi_status ambi_matrix_transpose(ambi_operation operation, const ambi_matrix *a,
                                  const char *options, ambi_matrix **t)
{
    REQUIRE(t);
    *t = NULL;
    REQUIRE(a);
    if ((unsigned)operation > AMBI_CONJUGATE_TRANSPOSE)
        return FAIL(AMBI_ERROR_ARGUMENT, "%s: %d is not an ambi_operation", __func__,
                    (int)operation);
    return copy_of(operation, a, options, t, __func__);
}

static ambi_status sum(number alpha, const ambi_matrix *a, number beta, const ambi_matrix *b,
                       const char *options, ambi_matrix **c, const char *call)
{
    TRY(check_partner(a, "b", b, ambi_matrix_rows(a), ambi_matrix_cols(a), call));
    TRY(check_order(a->row_descriptor, b->row_descriptor, "a's and b's rows", call));
    TRY(check_order(a->col_descriptor, b->col_descriptor, "a's and b's columns", call));
    formula f;
    ambi_status status = formula_begin(&f, a, b, options, call);
    if (status == AMBI_OK)
        status = csr_sum(f.context, alpha, &f.a, beta, &f.b, &f.c);
    return formula_end(&f, status, c);
}

ambi_status ambi_matrix_sum(double alpha, const ambi_matrix *a, double beta, const ambi_matrix *b,
                            const char *options, ambi_matrix **c)
{
    REQUIRE(c);
    *c = NULL;
    REQUIRE(a);
    REQUIRE(b);
    return sum(factor_of(a->type, alpha), a, factor_of(a->type, beta), b, options, c, __func__);
}

ambi_status ambi_matrix_sum_general(const void *alpha, const ambi_matrix *a, const void *beta,
                                    const ambi_matrix *b, const char *options, ambi_matrix **c)
{
    REQUIRE(c);
    *c = NULL;
    REQUIRE(alpha);
    REQUIRE(a);
    REQUIRE(beta);
    REQUIRE(b);
    return sum(number_load(a->type, alpha, 0), a, number_load(a->type, beta, 0), b, options, c,
               __func__);
}

ambi_status ambi_matrix_product(const ambi_matrix *a, const ambi_matrix *b, const char *options,
                                ambi_matrix **c)
{
    REQUIRE(c);
    *c = NULL;
    REQUIRE(a);
    REQUIRE(b);
    TRY(check_factors(a, b, __func__));
    formula f;
    ambi_status status = formula_begin(&f, a, b, options, __func__);
    f.cols = b->col_descriptor;
    if (status == AMBI_OK)
        status = csr_product(f.context, &f.a, &f.b, &f.c);
    return formula_end(&f, status, c);
}

static ambi_status multiply_into(formula *f, ambi_matrix *c)
{
    TRY(matrix_to_device_csr(c, &f->c));
    TRY(csr_product_values(f->context, &f->a, &f->b, &f->c));
    return matrix_store_values(c, f->c.values);
}

ambi_status ambi_matrix_product_values(const ambi_matrix *a, const ambi_matrix *b, ambi_matrix *c)
{
    REQUIRE(a);
    REQUIRE(b);
    REQUIRE(c);
    TRY(check_factors(a, b, __func__));
    TRY(check_partner(a, "c", c, ambi_matrix_rows(a), ambi_matrix_cols(b), __func__));
    TRY(check_order(a->row_descriptor, c->row_descriptor, "a's and c's rows", __func__));
    TRY(check_order(b->col_descriptor, c->col_descriptor, "b's and c's columns", __func__));
    formula f;
    ambi_status status = formula_begin(&f, a, b, NULL, __func__);
    return formula_end(&f, status == AMBI_OK ? multiply_into(&f, c) : status, NULL);
}

ambi_status ambi_matrix_norm(const ambi_matrix *a, ambi_matrix_norm_kind norm, double *result)
{
    REQUIRE(a);
    REQUIRE(result);
    if ((int)norm == (int)AMBI_NORM_2)
        return FAIL(
            AMBI_ERROR_ARGUMENT,
            "%s: AMBI_NORM_2 is for vectors; AMBI_MATRIX_NORM_FROBENIUS bounds a matrix's 2-norm",
            __func__);
    if ((unsigned)norm > AMBI_MATRIX_NORM_FROBENIUS)
        return FAIL(AMBI_ERROR_ARGUMENT, "%s: %d is not an ambi_matrix_norm_kind", __func__,
                    (int)norm);
    formula f;
    ambi_status status = formula_begin(&f, a, NULL, NULL, __func__);
    if (status == AMBI_OK)
        status = csr_norm(f.context, &f.a, norm, result);
    return formula_end(&f, status, NULL);
}
