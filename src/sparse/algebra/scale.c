#include "sparse/algebra/scale.h"

#include "base/common.h"
#include "base/error.h"
#include "sparse/algebra/arguments.h"
#include "sparse/algebra/pattern.h"
#include "sparse/given/given.h"
#include "sparse/vector/vector.h"

#include <inttypes.h>

ROUTINE(algebra_module, scale_rows_cols, .totals = 0);
ROUTINE(algebra_module, add_to_diagonal, .totals = 0);
INDEX_ROUTINE(find_diagonal_gaps, .totals = 0);

ambi_status csr_scale(ambi_context *context, number alpha, device_csr *a)
{
    vector_space values = space_on(context, a->type, a->entries);
    return vector_axpby(values, alpha, a->values, (number){0, 0}, a->values);
}

static ambi_status scale(temporaries *memory, scaling_arguments job)
{
    if (job.left != NULL)
        TRY(row_finder_create(memory, &job.a, &job.finder));
    return routine_each(memory->context, &scale_rows_cols_routine, job.a.type, job.a.entries,
                        &job.control);
}

ambi_status csr_scale_rows_cols(ambi_context *context, const void *left, device_csr *a,
                                const void *right)
{
    temporaries memory = {.context = context};
    scaling_arguments job = {.a = *a, .left = left, .right = right};
    return temporaries_release(&memory, scale(&memory, job));
}

ambi_status csr_require_diagonal(ambi_context *context, const device_csr *a, const uint64_t *wanted,
                                 int64_t base)
{
    gap_arguments job = {.a = *a, .length = min64(a->rows, a->cols), .wanted = wanted};
    verdict found;
    TRY(inspection_run(context, &find_diagonal_gaps_routine, a->type, job.length, &job.inspection,
                       &found));
    if (found.first_fault == NO_FAULT)
        return AMBI_OK;
    return FAIL(
        AMBI_ERROR_ARGUMENT,
        "row %" PRId64 " (counting from %" PRId64 ") stores no diagonal entry; give it a "
        "zero there when you build the matrix, or add a diagonal matrix with ambi_matrix_sum",
        found.first_fault + base, base);
}

ambi_status csr_add_diagonal(ambi_context *context, number alpha, const void *d, device_csr *a)
{
    TRY(csr_require_diagonal(context, a, NULL, 1));
    diagonal_change_arguments job = {.a = *a,
                                     .length = min64(a->rows, a->cols),
                                     .alpha = scalar_value_of(a->type, alpha),
                                     .d = d};
    return routine_each(context, &add_to_diagonal_routine, a->type, job.length, &job.control);
}
