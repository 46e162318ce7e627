/* The vector operations on arrays. */
#include "base/error.h"
#include "sparse/operands.h"

/* Refuses a public function's array unless it holds scalars. */
#define REQUIRE_VECTOR(array)                                                                      \
    do {                                                                                           \
        REQUIRE(array);                                                                            \
        TRY(operand_check_scalar(array, __func__));                                                \
    } while (0)

ambi_status ambi_vector_copy(ambi_array *x, ambi_array *y)
{
    REQUIRE(x);
    REQUIRE(y);
    if (x->type == y->type && x->element_bytes != y->element_bytes)
        return FAIL(AMBI_ERROR_ARGUMENT, "%s: x has records of %zu bytes, and y of %zu", __func__,
                    x->element_bytes, y->element_bytes);
    vector_space space = array_space(x);
    operands v = {.of = {{"x", x, space, AMBI_READ}, {"y", y, space, AMBI_WRITE}},
                  .elementwise = true};
    TRY(operands_acquire(&v, __func__));
    size_t bytes = v.pointers[0] != v.pointers[1] ? (size_t)space.length * x->element_bytes : 0;
    return operands_release(
        &v, context_copy(space.context, COPY_ON_DEVICE, v.pointers[1], v.pointers[0], bytes));
}

static ambi_status fill(number value, ambi_array *x, const char *call)
{
    vector_space space = array_space(x);
    operands v = {.of = {{"x", x, space, AMBI_WRITE}}};
    TRY(operands_acquire(&v, call));
    return operands_release(&v, vector_fill(space, value, v.pointers[0]));
}

ambi_status ambi_vector_fill(double value, ambi_array *x)
{
    REQUIRE_VECTOR(x);
    return fill(factor_of(x->type, value), x, __func__);
}

ambi_status ambi_vector_fill_general(const void *value, ambi_array *x)
{
    REQUIRE(value);
    REQUIRE_VECTOR(x);
    return fill(number_load(x->type, value, 0), x, __func__);
}

static ambi_status axpby(number alpha, ambi_array *x, number beta, ambi_array *y, const char *call)
{
    vector_space space = array_space(x);
    operands v = {
        .of = {{"x", x, space, input_access(alpha)}, {"y", y, space, output_access(beta)}},
        .elementwise = true};
    TRY(operands_acquire(&v, call));
    return operands_release(&v, vector_axpby(space, alpha, v.pointers[0], beta, v.pointers[1]));
}

ambi_status ambi_vector_scale(double alpha, ambi_array *x)
{
    REQUIRE_VECTOR(x);
    return axpby(factor_of(x->type, alpha), x, (number){0, 0}, x, __func__);
}

ambi_status ambi_vector_scale_general(const void *alpha, ambi_array *x)
{
    REQUIRE(alpha);
    REQUIRE_VECTOR(x);
    return axpby(number_load(x->type, alpha, 0), x, (number){0, 0}, x, __func__);
}

ambi_status ambi_vector_axpby(double alpha, ambi_array *x, double beta, ambi_array *y)
{
    REQUIRE_VECTOR(x);
    REQUIRE(y);
    return axpby(factor_of(x->type, alpha), x, factor_of(x->type, beta), y, __func__);
}

ambi_status ambi_vector_axpby_general(const void *alpha, ambi_array *x, const void *beta,
                                      ambi_array *y)
{
    REQUIRE(alpha);
    REQUIRE_VECTOR(x);
    REQUIRE(beta);
    REQUIRE(y);
    return axpby(number_load(x->type, alpha, 0), x, number_load(x->type, beta, 0), y, __func__);
}

ambi_status ambi_vector_multiply(ambi_array *x, ambi_array *y, ambi_array *z)
{
    REQUIRE_VECTOR(x);
    REQUIRE(y);
    REQUIRE(z);
    vector_space space = array_space(x);
    operands v = {
        .of = {{"x", x, space, AMBI_READ}, {"y", y, space, AMBI_READ}, {"z", z, space, AMBI_WRITE}},
        .elementwise = true};
    TRY(operands_acquire(&v, __func__));
    return operands_release(&v,
                            vector_multiply(space, v.pointers[0], v.pointers[1], v.pointers[2]));
}

/* The result is stored as a scalar of `type`. */
static ambi_status dot(ambi_array *x, ambi_array *y, ambi_type type, void *result, const char *call)
{
    vector_space space = array_space(x);
    operands v = {.of = {{"x", x, space, AMBI_READ}, {"y", y, space, AMBI_READ}}};
    TRY(operands_acquire(&v, call));
    number sum = {0, 0};
    TRY(operands_release(&v, vector_dot(space, v.pointers[0], v.pointers[1], &sum)));
    number_store(type, result, 0, sum);
    return AMBI_OK;
}

ambi_status ambi_vector_dot(ambi_array *x, ambi_array *y, double *result)
{
    REQUIRE_VECTOR(x);
    REQUIRE(y);
    REQUIRE(result);
    if (type_is_complex(x->type))
        return FAIL(AMBI_ERROR_ARGUMENT, "%s: x is complex; use ambi_vector_dot_general", __func__);
    return dot(x, y, AMBI_F64, result, __func__);
}

ambi_status ambi_vector_dot_general(ambi_array *x, ambi_array *y, void *result)
{
    REQUIRE_VECTOR(x);
    REQUIRE(y);
    REQUIRE(result);
    return dot(x, y, x->type, result, __func__);
}

ambi_status ambi_vector_norm(ambi_array *x, ambi_norm norm, double *result)
{
    REQUIRE_VECTOR(x);
    REQUIRE(result);
    if ((unsigned)norm > AMBI_NORM_2)
        return FAIL(AMBI_ERROR_ARGUMENT, "%s: %d is not an ambi_norm", __func__, (int)norm);
    vector_space space = array_space(x);
    operands v = {.of = {{"x", x, space, AMBI_READ}}};
    TRY(operands_acquire(&v, __func__));
    return operands_release(&v, vector_norm(space, v.pointers[0], norm, result));
}
