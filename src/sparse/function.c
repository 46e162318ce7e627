/* A matrix that is a user's function. It has a format's product, and no entries. */
#include "base/error.h"
#include "runtime/recording.h"
#include "sparse/matrix.h"

static ambi_status call(const storage *self, const void *from, void *to, ambi_array **x,
                        ambi_array **y)
{
    ambi_context *context = self->context;
    TRY(ambi_array_wrap(context, self->type, self->view.cols, AMBI_DEVICE, (void *)from, NULL, x));
    TRY(ambi_array_wrap(context, self->type, self->view.rows, AMBI_DEVICE, to, NULL, y));
    TRY(streams_scatter(context));
    ambi_status status = self->function(*x, *y, self->user);
    if (status == AMBI_NOT_CONVERGED)
        return FAIL(AMBI_ERROR_ARGUMENT, "the matrix's function returned AMBI_NOT_CONVERGED; have "
                                         "it return AMBI_OK if a rough result will do");
    if (status != AMBI_OK)
        return FAIL(status, "the matrix's function returned %s; the latest message was: %s",
                    ambi_status_name(status), ambi_last_error());
    return ambi_array_sync(*y, AMBI_DEVICE);
}

static ambi_status apply(const storage *self, const void *from, void *to)
{
    ambi_array *x = NULL;
    ambi_array *y = NULL;
    ambi_status status = call(self, from, to, &x, &y);
    ambi_array_destroy(x);
    ambi_array_destroy(y);
    return status;
}

static ambi_status multiply(const storage *self, product_arguments *p)
{
    TRY(recording_forbids(self->context, "a product with a matrix that is a function"));
    number alpha = number_load(self->type, &p->alpha, 0);
    number beta = number_load(self->type, &p->beta, 0);
    if (alpha.re == 1 && alpha.im == 0 && number_is_zero(beta))
        return apply(self, p->x, p->y);
    vector_space outputs = space_on(self->context, self->type, self->view.rows);
    void *image = NULL;
    TRY(vector_allocate(outputs, &image));
    ambi_status status = apply(self, p->x, image);
    if (status == AMBI_OK)
        status = vector_axpby(outputs, alpha, image, beta, p->y);
    context_release(self->context, image);
    return status;
}

const format function_format = {.name = "function", .multiply = multiply};

static ambi_status create(vector_space outputs, int64_t cols, ambi_product_function function,
                          void *user, ambi_matrix **matrix)
{
    TRY(matrix_allocate(outputs.context, outputs.type, &function_format, matrix));
    storage *held = &(*matrix)->storage;
    held->view = (matrix_view){.rows = outputs.length, .cols = cols};
    held->block = 1;
    held->function = function;
    held->user = user;
    return AMBI_OK;
}

ambi_status ambi_matrix_from_function(ambi_context *context, ambi_type type, int64_t rows,
                                      int64_t cols, ambi_product_function product,
                                      ambi_product_function adjoint, void *user,
                                      ambi_matrix **matrix)
{
    REQUIRE(matrix);
    *matrix = NULL;
    REQUIRE(context);
    REQUIRE(product);
    if (!type_is_scalar(type))
        return FAIL(AMBI_ERROR_ARGUMENT, "a matrix is of type f32, f64, c64 or c128, not %s",
                    ambi_type_name(type));
    TRY(host_csr_check_size(rows, cols));
    TRY(create(space_on(context, type, rows), cols, product, user, matrix));
    if (adjoint == NULL)
        return AMBI_OK;
    int which = type_is_complex(type) ? AMBI_CONJUGATE_TRANSPOSE : AMBI_TRANSPOSE;
    ambi_status status = create(space_on(context, type, cols), rows, adjoint, user,
                                &(*matrix)->companions[which].matrix);
    if (status != AMBI_OK) {
        ambi_matrix_destroy(*matrix);
        *matrix = NULL;
    }
    return status;
}
