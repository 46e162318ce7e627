/* Forms of a matrix that some products need. A transposed product through a stored transpose is as
 * fast as a plain one, and sums in a fixed order. */
#include "base/error.h"
#include "sparse/algebra/transpose.h"
#include "sparse/spread/rows.h"
#include "sparse/spread/spread.h"

static ambi_status create(const ambi_matrix *a, ambi_operation which, device_csr *original,
                          device_csr *turned, companion *self)
{
    option_set options;
    TRY(options_parse(which == AMBI_NO_TRANSPOSE ? "format=csr" : NULL, AMBI_SCOPE_MATRIX,
                      &options));
    options.of[OPTION_DICTIONARY].integer = a->may_be_coded;
    if (which == AMBI_NO_TRANSPOSE)
        return matrix_from_device_csr(a->context, original, &options, &self->matrix);
    context_release(a->context, self->sources);
    TRY(csr_transpose(a->context, original, which == AMBI_CONJUGATE_TRANSPOSE, turned,
                      &self->sources));
    device_csr_destroy(a->context, original);
    return matrix_from_device_csr(a->context, turned, &options, &self->matrix);
}

static ambi_status update(const ambi_matrix *a, ambi_operation which, const void *values,
                          companion *self)
{
    if (which == AMBI_NO_TRANSPOSE)
        return matrix_store_values(self->matrix, values);
    void *turned = NULL;
    TRY(vector_allocate(space_on(a->context, a->type, a->entries), &turned));
    ambi_status status = csr_transpose_values(a->context, a->type, a->entries, self->sources,
                                              which == AMBI_CONJUGATE_TRANSPOSE, values, turned);
    if (status == AMBI_OK)
        status = matrix_store_values(self->matrix, turned);
    context_release(a->context, turned);
    return status;
}

/* Across processes, new values are transposed anew. */
static ambi_status transpose_spread(const ambi_matrix *a, ambi_operation which,
                                    const device_csr *original, device_csr *turned, companion *self)
{
    option_set options;
    TRY(options_parse(NULL, AMBI_SCOPE_MATRIX, &options));
    options.of[OPTION_DICTIONARY].integer = a->may_be_coded;
    layout lay = {0};
    ambi_status status = rows_transpose(a->context, original, a->layout,
                                        which == AMBI_CONJUGATE_TRANSPOSE, turned, &lay);
    if (status == AMBI_OK)
        status = self->matrix != NULL
                     ? matrix_store_values(self->matrix, turned->values)
                     : matrix_from_rows(a->context, turned, lay, &options, &self->matrix);
    layout_destroy(&lay);
    return status;
}

static ambi_status bring_up_to_date(const ambi_matrix *a, ambi_operation which, companion *self)
{
    device_csr original;
    device_csr turned = {0};
    bool is_first = self->matrix == NULL;
    team_enter(matrix_team(a));
    ambi_status status = matrix_to_device_csr(a, &original);
    if (status == AMBI_OK && a->spread != NULL)
        status = transpose_spread(a, which, &original, &turned, self);
    else if (status == AMBI_OK)
        status = is_first ? create(a, which, &original, &turned, self)
                          : update(a, which, original.values, self);
    device_csr_destroy(a->context, &original);
    device_csr_destroy(a->context, &turned);
    status = team_leave(matrix_team(a), status);
    if (status == AMBI_OK) {
        self->version = a->version;
    } else if (is_first) {
        ambi_matrix_destroy(self->matrix);
        self->matrix = NULL;
    }
    return status;
}

/* That is done at once even while the context records, so a replay has only the product. */
ambi_status matrix_companion(const ambi_matrix *a, ambi_operation which, const ambi_matrix **found)
{
    ambi_matrix *owner = (ambi_matrix *)a; /* a cache does not change what the matrix is */
    if (which == AMBI_CONJUGATE_TRANSPOSE && !type_is_complex(a->type))
        which = AMBI_TRANSPOSE;
    companion *self = &owner->companions[which];
    if (matrix_is_function(a) && which != AMBI_NO_TRANSPOSE && self->matrix == NULL)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "this needs the matrix's %s, and the matrix is a function without one",
                    which == AMBI_TRANSPOSE ? "transpose" : "adjoint");
    ambi_recording *recording = a->context->recording;
    owner->is_recorded |= recording != NULL;
    matrix_hold(a);
    a->context->recording = NULL;
    bool is_fresh = self->matrix != NULL && self->version == a->version;
    ambi_status status = is_fresh ? AMBI_OK : bring_up_to_date(a, which, self);
    a->context->recording = recording;
    *found = self->matrix;
    return status;
}

ambi_status matrix_update_companions(ambi_matrix *a, const void *values)
{
    for (int which = 0; which < OPERATION_COUNT; which++) {
        companion *self = &a->companions[which];
        if (self->matrix != NULL)
            TRY(update(a, (ambi_operation)which, values, self));
        self->version = a->version + 1;
    }
    return AMBI_OK;
}
