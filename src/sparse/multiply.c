/* Products on device memory, in whatever format the matrix has. */
#include "base/common.h"
#include "base/error.h"
#include "sparse/spread/spread.h"

ROUTINE(sparse_module, vectors_interleave, .totals = 0);

/* One pass over the matrix and its tail. */
static ambi_status matrix_apply(const ambi_matrix *a, product_arguments *arguments)
{
    matrix_hold(a);
    if (a->spread != NULL)
        return spread_apply(a, arguments);
    if (a->format->multiply != NULL)
        return a->format->multiply(&a->storage, arguments);
    TRY(storage_multiply(&a->storage, arguments));
    return a->tail.slots > 0 ? storage_multiply(&a->tail, arguments) : AMBI_OK;
}

ambi_status matrix_multiply_add(const ambi_matrix *a, number alpha, const void *x, number beta,
                                const void *addend, void *y, control how)
{
    product_arguments arguments = {
        .control = how,
        .alpha = scalar_value_of(a->type, alpha),
        .beta = scalar_value_of(a->type, beta),
        .x = x,
        .y = y,
        .addend = addend,
        .vectors = 1,
        .x_step = {1, 0},
        .y_step = {1, 0},
    };
    return matrix_apply(a, &arguments);
}

ambi_status matrix_multiply(const ambi_matrix *a, number alpha, const void *x, number beta, void *y,
                            control how)
{
    return matrix_multiply_add(a, alpha, x, beta, NULL, y, how);
}

static bool lies_in_pairs(const void *first, strides step, int vectors, int64_t size)
{
    enum { WIDEST_LOAD = 16 };
    return step.vector == 1 && step.row % 2 == 0 && vectors % 2 == 0 &&
           (uintptr_t)first % (size_t)min64(2 * size, WIDEST_LOAD) == 0;
}

/* CSR gathers x from anywhere, so a row of it has to be one run, even at the price of a copy. */
static ambi_status apply_in_pairs(const ambi_matrix *a, product_arguments pass)
{
    int64_t cols = a->storage.view.cols;
    int64_t width = pass.vectors + pass.vectors % 2;
    void *pairs = NULL;
    TRY(vector_allocate(space_on(a->context, a->type, cols * width), &pairs));
    product_arguments copy = pass;
    copy.a.cols = cols;
    copy.y = pairs;
    copy.y_step = pass.x_step = (strides){width, 1};
    pass.x = pairs;
    pass.in_pairs = true;
    ambi_status status =
        routine_each(a->context, &vectors_interleave_routine, a->type, cols, &copy.control);
    if (status == AMBI_OK)
        status = matrix_apply(a, &pass);
    context_release(a->context, pairs);
    return status;
}

static ambi_status multiply_pass(const ambi_matrix *a, product_arguments pass)
{
    if (is_single_product(&pass) || a->spread != NULL)
        return matrix_apply(a, &pass);
    if (a->storage.routines.many == NULL)
        TRY(matrix_companion(a, AMBI_NO_TRANSPOSE, &a));
    pass.in_pairs = lies_in_pairs(pass.x, pass.x_step, pass.vectors, ambi_type_size(a->type));
    pass.y_in_pairs = lies_in_pairs(pass.y, pass.y_step, pass.vectors, ambi_type_size(a->type));
    bool needs_pairs = a->storage.many_takes_tiles || a->tail.slots > 0;
    return needs_pairs && !pass.in_pairs ? apply_in_pairs(a, pass) : matrix_apply(a, &pass);
}

ambi_status matrix_multiply_many(const ambi_matrix *a, const product_arguments *arguments,
                                 int64_t vectors)
{
    int64_t size = ambi_type_size(a->type);
    for (int64_t first = 0; first < vectors; first += MOST_VECTORS) {
        product_arguments pass = *arguments;
        pass.vectors = (int)min64(vectors - first, MOST_VECTORS);
        pass.x = (const char *)pass.x + first * pass.x_step.vector * size;
        pass.y = (char *)pass.y + first * pass.y_step.vector * size;
        TRY(multiply_pass(a, pass));
    }
    return AMBI_OK;
}
