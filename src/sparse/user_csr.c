/* CSR as users hold it: checked on the way in, and widened on the way out. */
#include "base/common.h"
#include "base/error.h"
#include "base/memory.h"
#include "sparse/matrix.h"

#include <inttypes.h>
#include <omp.h>

enum { PARALLEL_ENTRIES = 1 << 15 }; /* fewer are not worth threads */

typedef struct user_csr {
    ambi_type index_type;
    int64_t base;
    const void *offsets;
    const void *columns;
    const void *values;
} user_csr;

static int64_t index_at(const user_csr *given, const void *indices, int64_t i)
{
    return given->index_type == AMBI_I32 ? ((const int32_t *)indices)[i]
                                         : ((const int64_t *)indices)[i];
}

static ambi_status copy_row_lengths(const user_csr *given, host_csr *csr)
{
    int64_t begin = index_at(given, given->offsets, 0);
    if (begin != given->base)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "offsets[0] is %" PRId64 ", and must be the option base, which is %" PRId64,
                    begin, given->base);
    for (int64_t row = 0; row < csr->rows; row++) {
        int64_t end = index_at(given, given->offsets, row + 1);
        if (end < begin)
            return FAIL(AMBI_ERROR_ARGUMENT,
                        "offsets[%" PRId64 "] is %" PRId64 ", less than the %" PRId64 " before it",
                        row + 1, end, begin);
        csr->offsets[row + 1] = end - begin;
        begin = end;
    }
    if (begin > given->base && (given->columns == NULL || given->values == NULL))
        return FAIL(AMBI_ERROR_ARGUMENT, "the matrix has entries, but columns or values is NULL");
    return AMBI_OK;
}

static ambi_status copy_columns(const user_csr *given, host_csr *csr)
{
    int64_t entries = host_csr_entries(csr);
    int64_t first_bad = entries;
#pragma omp parallel for schedule(static) reduction(min : first_bad) if (entries > PARALLEL_ENTRIES)
    for (int64_t k = 0; k < entries; k++) {
        int64_t column = index_at(given, given->columns, k);
        if (column >= given->base && column - given->base < csr->cols)
            csr->columns[k] = (int32_t)(column - given->base);
        else
            first_bad = min64(first_bad, k);
    }
    if (first_bad == entries)
        return AMBI_OK;
    return FAIL(AMBI_ERROR_ARGUMENT,
                "columns[%" PRId64 "] is %" PRId64 ", outside the %" PRId64
                " columns that count from %" PRId64,
                first_bad, index_at(given, given->columns, first_bad), csr->cols, given->base);
}

static void copy_values(void *to, const void *from, const host_csr *csr)
{
    memory_copy(to, from, (size_t)host_csr_entries(csr) * type_bytes(csr->type),
                omp_get_max_threads());
}

static ambi_status copy_in(const user_csr *given, host_csr *csr)
{
    TRY(copy_row_lengths(given, csr));
    TRY(host_csr_allocate_entries(csr));
    TRY(copy_columns(given, csr));
    copy_values(csr->values, given->values, csr);
    return host_csr_normalize(csr);
}

ambi_status ambi_matrix_from_csr(ambi_context *context, int64_t rows, int64_t cols,
                                 ambi_type index_type, const void *offsets, const void *columns,
                                 ambi_type value_type, const void *values, const char *options,
                                 ambi_matrix **matrix)
{
    REQUIRE(matrix);
    *matrix = NULL;
    REQUIRE(context);
    REQUIRE(offsets);
    if (index_type != AMBI_I32 && index_type != AMBI_I64)
        return FAIL(AMBI_ERROR_ARGUMENT, "indices must be i32 or i64, not %s",
                    ambi_type_name(index_type));
    if (!type_is_scalar(value_type))
        return FAIL(AMBI_ERROR_ARGUMENT, "values must be f32, f64, c64 or c128, not %s",
                    ambi_type_name(value_type));
    option_set parsed;
    TRY(options_parse(options, AMBI_SCOPE_VALUES | AMBI_SCOPE_MATRIX | AMBI_SCOPE_INDICES,
                      &parsed));

    user_csr given = {index_type, parsed.of[OPTION_BASE].integer, offsets, columns, values};
    host_csr csr;
    ambi_status status = host_csr_create(&csr, value_type, rows, cols);
    if (status == AMBI_OK)
        status = copy_in(&given, &csr);
    if (status == AMBI_OK)
        status = matrix_create(context, &csr, &parsed, matrix);
    host_csr_destroy(&csr);
    return status;
}

static void copy_out(const host_csr *csr, int64_t *offsets, int64_t *columns, void *values)
{
    int64_t entries = host_csr_entries(csr);
    memory_copy(offsets, csr->offsets, (size_t)(csr->rows + 1) * sizeof *offsets, 1);
#pragma omp parallel for schedule(static) if (entries > PARALLEL_ENTRIES)
    for (int64_t k = 0; k < entries; k++)
        columns[k] = csr->columns[k];
    copy_values(values, csr->values, csr);
}

ambi_status ambi_matrix_to_csr(const ambi_matrix *matrix, int64_t *offsets, int64_t *columns,
                               void *values)
{
    REQUIRE(matrix);
    REQUIRE(offsets);
    if (matrix->entries > 0) {
        REQUIRE(columns);
        REQUIRE(values);
    }
    host_csr csr;
    ambi_status status = matrix_to_host(matrix, &csr);
    if (status == AMBI_OK)
        copy_out(&csr, offsets, columns, values);
    host_csr_destroy(&csr);
    return status;
}
