#include "sparse/descriptor/matrices.h"

#include "sparse/assembly/builder.h"
#include "sparse/assembly/origin.h"
#include "sparse/spread/spread.h"

const ambi_descriptor *ambi_matrix_row_descriptor(const ambi_matrix *matrix)
{
    return matrix != NULL ? matrix->row_descriptor : NULL;
}

const ambi_descriptor *ambi_matrix_col_descriptor(const ambi_matrix *matrix)
{
    return matrix != NULL ? matrix->col_descriptor : NULL;
}

ambi_status matrix_describe(ambi_matrix *a, const ambi_descriptor *rows,
                            const ambi_descriptor *cols)
{
    a->row_descriptor = descriptor_retain(rows->plain);
    if (a->spread != NULL)
        return descriptor_with_halo(cols, a->layout.columns, &a->col_descriptor);
    a->col_descriptor = descriptor_retain(cols->plain);
    return AMBI_OK;
}

ambi_status matrix_deliver(ambi_matrix **made, ambi_status outcome)
{
    if (outcome != AMBI_OK) {
        ambi_matrix_destroy(*made);
        *made = NULL;
    }
    return outcome;
}

ambi_status descriptors_check_pair(const ambi_descriptor *rows, const ambi_descriptor *cols)
{
    if (rows->context != cols->context)
        return FAIL(AMBI_ERROR_ARGUMENT, "the two descriptors belong to different contexts");
    if (rows->base != cols->base)
        return FAIL(AMBI_ERROR_ARGUMENT, "the two descriptors count from different bases");
    return AMBI_OK;
}

ambi_status matrix_require_descriptors(const ambi_matrix *a, const char *call)
{
    if (a->row_descriptor == NULL)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "%s needs a distributed matrix, and this one has no descriptors", call);
    return matrix_require_entries(a);
}

bool matrix_is_aligned(const ambi_matrix *a)
{
    return a->row_descriptor == NULL || descriptor_is_aligned(a->row_descriptor, a->col_descriptor);
}

static ambi_status add_rows(const ambi_matrix *a, host_csr *own, ambi_builder *builder)
{
    int64_t base = builder->rows.base;
    TRY(matrix_to_host(a, own));
    for (int64_t row = 0; row < own->rows; row++)
        for (int64_t k = own->offsets[row]; k < own->offsets[row + 1]; k++)
            TRY(ambi_builder_add_general(
                builder, descriptor_index(a->row_descriptor, row) + base,
                descriptor_index(a->col_descriptor, own->columns[k]) + base,
                (const char *)own->values + (size_t)k * type_bytes(a->type)));
    return AMBI_OK;
}

/* The copy forgets the builder, so its values are in the order of its CSR. */
ambi_status matrix_redistribute(const ambi_matrix *a, const ambi_descriptor *rows,
                                const ambi_descriptor *cols, const option_set *options,
                                ambi_matrix **copy)
{
    ambi_builder *builder = NULL;
    host_csr own = {0};
    TRY(builder_create_distributed(rows, cols, a->type, options, &builder));
    ambi_status status = add_rows(a, &own, builder);
    host_csr_destroy(&own);
    if (status == AMBI_OK)
        status = builder_assemble_distributed(builder, copy);
    ambi_builder_destroy(builder);
    TRY(status);
    origin_destroy(a->context, (*copy)->origin);
    (*copy)->origin = NULL;
    return AMBI_OK;
}

static ambi_status describe_on_root(const ambi_descriptor *like, int root, ambi_descriptor **made)
{
    bool is_root = root == team_rank(like->context->team);
    partition *owners = NULL;
    ambi_status status =
        partition_from_count(like->context, is_root ? ambi_descriptor_total(like) : 0, &owners);
    if (status == AMBI_OK)
        status = descriptor_from_partition(owners, 0, made);
    partition_destroy(owners);
    return status;
}

/* With all rows and columns on the root, its local part is the whole. */
ambi_status matrix_gather(const ambi_matrix *a, int root, const option_set *options,
                          ambi_matrix **whole)
{
    ambi_descriptor *rows = NULL;
    ambi_descriptor *cols = NULL;
    ambi_matrix *moved = NULL;
    ambi_status status = describe_on_root(a->row_descriptor, root, &rows);
    if (status == AMBI_OK)
        status = describe_on_root(a->col_descriptor, root, &cols);
    if (status == AMBI_OK)
        status = matrix_redistribute(a, rows, cols, options, &moved);
    if (status == AMBI_OK && root == team_rank(a->context->team))
        *whole = matrix_retain(moved->spread != NULL ? moved->spread->local : moved);
    ambi_matrix_destroy(moved);
    ambi_descriptor_destroy(rows);
    ambi_descriptor_destroy(cols);
    return status;
}

ambi_status matrix_gather_to_host(const ambi_matrix *a, host_csr *csr)
{
    const ambi_descriptor *rows = a->row_descriptor;
    if (rows == NULL || matrix_is_function(a) ||
        (a->spread == NULL && rows->indices == NULL && a->col_descriptor->indices == NULL))
        return matrix_to_host(a, csr);
    option_set plain;
    ambi_matrix *whole = NULL;
    TRY(options_parse("format=csr", AMBI_SCOPE_MATRIX, &plain));
    ambi_status status = matrix_gather(a, 0, &plain, &whole);
    if (status == AMBI_OK && whole != NULL)
        status = matrix_to_host(whole, csr);
    ambi_matrix_destroy(whole);
    return status;
}

static ambi_status redistribute(const ambi_matrix *a, const ambi_descriptor *rows,
                                const ambi_descriptor *cols, const char *options,
                                ambi_matrix **copy, const char *call)
{
    option_set parsed;
    TRY(options_parse(options, AMBI_SCOPE_VALUES | AMBI_SCOPE_MATRIX, &parsed));
    TRY(matrix_require_descriptors(a, call));
    if (rows->context != a->context || ambi_descriptor_total(rows) != matrix_total_rows(a) ||
        ambi_descriptor_total(cols) != matrix_total_cols(a))
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "%s: the descriptors must have the matrix's context and its total sizes", call);
    return matrix_redistribute(a, rows, cols, &parsed, copy);
}

ambi_status ambi_matrix_redistribute(const ambi_matrix *a, const ambi_descriptor *rows,
                                     const ambi_descriptor *cols, const char *options,
                                     ambi_matrix **copy)
{
    if (copy != NULL)
        *copy = NULL;
    REQUIRE(a);
    team *everyone = matrix_team(a);
    REQUIRE_ON_ALL(everyone, rows);
    REQUIRE_ON_ALL(everyone, cols);
    REQUIRE_ON_ALL(everyone, copy);
    return matrix_deliver(
        copy, COLLECTIVE(everyone, redistribute(a, rows, cols, options, copy, __func__)));
}

static ambi_status gather(const ambi_matrix *a, int root, const char *options, ambi_matrix **whole,
                          const char *call)
{
    option_set parsed;
    TRY(options_parse(options, AMBI_SCOPE_VALUES | AMBI_SCOPE_MATRIX, &parsed));
    TRY(matrix_require_descriptors(a, call));
    TRY(descriptor_check_root(a->context, root, call));
    return matrix_gather(a, root, &parsed, whole);
}

ambi_status ambi_matrix_gather(const ambi_matrix *a, int root, const char *options,
                               ambi_matrix **whole)
{
    if (whole != NULL)
        *whole = NULL;
    REQUIRE(a);
    REQUIRE_ON_ALL(matrix_team(a), whole);
    return matrix_deliver(whole,
                          COLLECTIVE(matrix_team(a), gather(a, root, options, whole, __func__)));
}

ambi_status ambi_matrix_from_function_distributed(const ambi_descriptor *rows,
                                                  const ambi_descriptor *cols, ambi_type type,
                                                  ambi_product_function product,
                                                  ambi_product_function adjoint, void *user,
                                                  ambi_matrix **matrix)
{
    REQUIRE(matrix);
    *matrix = NULL;
    REQUIRE(rows);
    REQUIRE(cols);
    TRY(descriptors_check_pair(rows, cols));
    TRY(ambi_matrix_from_function(rows->context, type, ambi_descriptor_owned(rows),
                                  ambi_descriptor_owned(cols), product, adjoint, user, matrix));
    ambi_matrix *a = *matrix;
    a->layout = layout_retain(layout_of(rows, cols->plain->halo));
    for (const companion *each = a->companions; each < a->companions + OPERATION_COUNT; each++)
        if (each->matrix != NULL)
            each->matrix->layout = layout_retain(layout_of(cols, rows->plain->halo));
    return matrix_describe(a, rows, cols);
}
