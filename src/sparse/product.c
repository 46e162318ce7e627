/* The public products: their arguments are checked and borrowed here. */
#include "base/common.h"
#include "base/error.h"
#include "sparse/matrix.h"
#include "sparse/operands.h"

#include <inttypes.h>

/* y = alpha op(A) x + beta y, as a public function was given it. */
typedef struct product_call {
    const char *name;
    ambi_operation operation;
    number alpha;
    const ambi_matrix *a;
    ambi_array *x;
    number beta;
    ambi_array *y;
    int64_t vectors;
    strides x_step;
    strides y_step;
} product_call;

static ambi_status compute(const product_call *call, vector_space outputs, const void *x, void *y)
{
    const ambi_matrix *a = call->a;
    if (number_is_zero(call->alpha))
        return vector_axpby(outputs, call->alpha, NULL, call->beta, y);
    if (call->operation != AMBI_NO_TRANSPOSE)
        TRY(matrix_companion(a, call->operation, &a));
    product_arguments arguments = {
        .alpha = scalar_value_of(a->type, call->alpha),
        .beta = scalar_value_of(a->type, call->beta),
        .x = x,
        .y = y,
        .x_step = call->x_step,
        .y_step = call->y_step,
    };
    return matrix_multiply_many(a, &arguments, call->vectors);
}

static vector_space space_of(const product_call *call, bool is_input)
{
    bool is_plain = call->operation == AMBI_NO_TRANSPOSE;
    return is_input == is_plain ? matrix_domain(call->a) : matrix_range(call->a);
}

static ambi_status multiply(const product_call *call)
{
    vector_space inputs = space_of(call, true);
    vector_space outputs = space_of(call, false);
    inputs.length *= call->vectors;
    outputs.length *= call->vectors;
    operands v = {.of = {{"x", call->x, inputs, input_access(call->alpha)},
                         {"y", call->y, outputs, output_access(call->beta)}}};
    TRY(operands_acquire(&v, call->name));
    return operands_release(&v, compute(call, outputs, v.pointers[0], v.pointers[1]));
}

static ambi_status check_call(const product_call *call)
{
    if (call->x == NULL || call->y == NULL)
        return FAIL(AMBI_ERROR_ARGUMENT, "%s: '%s' is NULL", call->name, call->x ? "y" : "x");
    if ((unsigned)call->operation >= OPERATION_COUNT)
        return FAIL(AMBI_ERROR_ARGUMENT, "%s: %d is not an ambi_operation", call->name,
                    (int)call->operation);
    return AMBI_OK;
}

static ambi_status check_and_multiply_one(product_call call)
{
    TRY(check_call(&call));
    call.vectors = 1;
    call.x_step = call.y_step = (strides){1, 0};
    return multiply(&call);
}

static ambi_status multiply_one(product_call call)
{
    return COLLECTIVE(matrix_team(call.a), check_and_multiply_one(call));
}

static ambi_status find_strides(const product_call *call, bool is_input, strides *step,
                                int64_t *vectors)
{
    const ambi_shape *shape = &(is_input ? call->x : call->y)->shape;
    const char *name = is_input ? "x" : "y";
    int64_t rows = space_of(call, is_input).length;
    if (shape->rank > 2 || shape->extents[0] != rows)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "%s: %s has rank %d and %" PRId64 " rows; give it the shape %" PRId64
                    " by the number of vectors, with ambi_array_set_shape",
                    call->name, name, shape->rank, shape->extents[0], rows);
    *vectors = shape->rank == 2 ? shape->extents[1] : 1;
    *step = shape->order == AMBI_ROW_MAJOR ? (strides){*vectors, 1} : (strides){1, rows};
    return AMBI_OK;
}

static ambi_status check_and_multiply_many(product_call call)
{
    int64_t outputs = 0;
    TRY(check_call(&call));
    TRY(find_strides(&call, true, &call.x_step, &call.vectors));
    TRY(find_strides(&call, false, &call.y_step, &outputs));
    if (outputs != call.vectors)
        return FAIL(AMBI_ERROR_ARGUMENT, "%s: x has %" PRId64 " vectors, and y has %" PRId64,
                    call.name, call.vectors, outputs);
    TRY(team_require_same(matrix_team(call.a), outputs, "the numbers of vectors"));
    return multiply(&call);
}

static ambi_status multiply_many(product_call call)
{
    return COLLECTIVE(matrix_team(call.a), check_and_multiply_many(call));
}

static product_call real_call(const char *name, ambi_operation operation, double alpha,
                              const ambi_matrix *a, ambi_array *x, double beta, ambi_array *y)
{
    return (product_call){
        name, operation, factor_of(a->type, alpha), a, x, factor_of(a->type, beta), .y = y};
}

static product_call general_call(const char *name, ambi_operation operation, const void *alpha,
                                 const ambi_matrix *a, ambi_array *x, const void *beta,
                                 ambi_array *y)
{
    return (product_call){name,  operation, number_load(a->type, alpha, 0),
                          a,     x,         number_load(a->type, beta, 0),
                          .y = y};
}

ambi_status ambi_spmv(double alpha, const ambi_matrix *a, ambi_array *x, double beta, ambi_array *y)
{
    REQUIRE(a);
    return multiply_one(real_call(__func__, AMBI_NO_TRANSPOSE, alpha, a, x, beta, y));
}

ambi_status ambi_spmv_general(const void *alpha, const ambi_matrix *a, ambi_array *x,
                              const void *beta, ambi_array *y)
{
    REQUIRE(a);
    REQUIRE_ON_ALL(matrix_team(a), alpha);
    REQUIRE_ON_ALL(matrix_team(a), beta);
    return multiply_one(general_call(__func__, AMBI_NO_TRANSPOSE, alpha, a, x, beta, y));
}

ambi_status ambi_spmv_op(ambi_operation operation, double alpha, const ambi_matrix *a,
                         ambi_array *x, double beta, ambi_array *y)
{
    REQUIRE(a);
    return multiply_one(real_call(__func__, operation, alpha, a, x, beta, y));
}

ambi_status ambi_spmv_op_general(ambi_operation operation, const void *alpha, const ambi_matrix *a,
                                 ambi_array *x, const void *beta, ambi_array *y)
{
    REQUIRE(a);
    REQUIRE_ON_ALL(matrix_team(a), alpha);
    REQUIRE_ON_ALL(matrix_team(a), beta);
    return multiply_one(general_call(__func__, operation, alpha, a, x, beta, y));
}

ambi_status ambi_spmm(ambi_operation operation, double alpha, const ambi_matrix *a, ambi_array *x,
                      double beta, ambi_array *y)
{
    REQUIRE(a);
    return multiply_many(real_call(__func__, operation, alpha, a, x, beta, y));
}

ambi_status ambi_spmm_general(ambi_operation operation, const void *alpha, const ambi_matrix *a,
                              ambi_array *x, const void *beta, ambi_array *y)
{
    REQUIRE(a);
    REQUIRE_ON_ALL(matrix_team(a), alpha);
    REQUIRE_ON_ALL(matrix_team(a), beta);
    return multiply_many(general_call(__func__, operation, alpha, a, x, beta, y));
}

ambi_status ambi_matrix_diagonal(const ambi_matrix *a, ambi_array *diagonal)
{
    REQUIRE(a);
    REQUIRE(diagonal);
    vector_space space = matrix_range(a);
    space.length = min64(space.length, matrix_domain(a).length);
    operands v = {.of = {{"diagonal", diagonal, space, AMBI_WRITE}}};
    TRY(operands_acquire(&v, __func__));
    return operands_release(&v, matrix_diagonal(a, v.pointers[0]));
}
