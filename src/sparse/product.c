/* y = alpha A x + beta y, in whatever format A has. */
#include "base/error.h"
#include "sparse/matrix.h"
#include "sparse/operands.h"

ambi_status matrix_multiply(const ambi_matrix *a, number alpha, const void *x, number beta, void *y,
                            control how)
{
    product_arguments arguments = {
        .control = how,
        .a = a->storage.view,
        .alpha = scalar_value_of(a->type, alpha),
        .beta = scalar_value_of(a->type, beta),
        .x = x,
        .y = y,
    };
    matrix_hold(a);
    workload work = {arguments.a.pieces, arguments.a.rows + a->entries};
    return routine_run(a->context, a->format->product, a->type, work, &arguments.control);
}

ambi_status matrix_diagonal(const ambi_matrix *a, void *diagonal)
{
    diagonal_arguments arguments = {.a = a->storage.view, .out = diagonal};
    return vector_run(matrix_range(a), a->format->diagonal, &arguments.control);
}

static ambi_status spmv(number alpha, const ambi_matrix *a, ambi_array *x, number beta,
                        ambi_array *y, const char *call)
{
    operands v = {.of = {{"x", x, matrix_domain(a), input_access(alpha)},
                         {"y", y, matrix_range(a), output_access(beta)}}};
    TRY(operands_acquire(&v, call));
    if (number_is_zero(alpha))
        return operands_release(&v,
                                vector_axpby(matrix_range(a), alpha, NULL, beta, v.pointers[1]));
    return operands_release(
        &v, matrix_multiply(a, alpha, v.pointers[0], beta, v.pointers[1], (control){0}));
}

ambi_status ambi_spmv(double alpha, const ambi_matrix *a, ambi_array *x, double beta, ambi_array *y)
{
    REQUIRE(a);
    REQUIRE(x);
    REQUIRE(y);
    return spmv(factor_of(a->type, alpha), a, x, factor_of(a->type, beta), y, __func__);
}

ambi_status ambi_spmv_general(const void *alpha, const ambi_matrix *a, ambi_array *x,
                              const void *beta, ambi_array *y)
{
    REQUIRE(alpha);
    REQUIRE(a);
    REQUIRE(x);
    REQUIRE(beta);
    REQUIRE(y);
    return spmv(number_load(a->type, alpha, 0), a, x, number_load(a->type, beta, 0), y, __func__);
}
