#include "sparse/algebra/norm.h"

#include "base/error.h"
#include "sparse/algebra/arguments.h"
#include "sparse/algebra/pattern.h"
#include "sparse/algebra/segments.h"

ROUTINE(algebra_module, take_moduli, .totals = 0);

/* The rows or the columns of a matrix, each as a run of `order`. */
typedef struct lines {
    int64_t count;
    int64_t *starts;
    int64_t *order;
} lines;

static ambi_status largest_sum(temporaries *memory, const device_csr *a, lines each, double *result)
{
    ambi_context *context = memory->context;
    moduli_arguments job = {.a = *a, .order = each.order};
    double *sums = NULL;
    TRY(TEMPORARY_ARRAY(memory, a->entries, &job.moduli));
    TRY(TEMPORARY_ARRAY(memory, each.count, &sums));
    TRY(routine_each(context, &take_moduli_routine, a->type, a->entries, &job.control));
    TRY(segments_sum(space_on(context, AMBI_F64, a->entries), job.moduli, each.count, each.starts,
                     sums));
    return vector_norm(space_on(context, AMBI_F64, each.count), sums, AMBI_NORM_MAX, result);
}

static ambi_status largest_column_sum(temporaries *memory, const device_csr *a, double *result)
{
    lines columns = {.count = a->cols};
    TRY(TEMPORARY_ARRAY(memory, a->cols + 1, &columns.starts));
    ambi_status status = group_items(memory->context, a->entries, a->columns, a->cols,
                                     columns.starts, &columns.order);
    if (status == AMBI_OK)
        status = largest_sum(memory, a, columns, result);
    context_release(memory->context, columns.order);
    return status;
}

ambi_status csr_norm(ambi_context *context, const device_csr *a, ambi_matrix_norm_kind norm,
                     double *result)
{
    temporaries memory = {.context = context};
    if (norm == AMBI_MATRIX_NORM_1)
        return temporaries_release(&memory, largest_column_sum(&memory, a, result));
    if (norm == AMBI_MATRIX_NORM_INFINITY) {
        lines rows = {a->rows, a->offsets, NULL};
        return temporaries_release(&memory, largest_sum(&memory, a, rows, result));
    }
    return vector_norm(space_on(context, a->type, a->entries), a->values,
                       norm == AMBI_MATRIX_NORM_MAX ? AMBI_NORM_MAX : AMBI_NORM_2, result);
}
