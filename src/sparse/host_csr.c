#include "sparse/host_csr.h"

#include "base/common.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/threads.h"
#include "base/types.h"

#include <inttypes.h>
#include <math.h>

enum { PARALLEL_WORK = 1 << 15 }; /* fewer rows or entries than this are not worth threads */

ambi_status host_csr_check_size(int64_t rows, int64_t cols)
{
    if (rows < 0 || cols < 0)
        return FAIL(AMBI_ERROR_ARGUMENT, "a matrix cannot be %" PRId64 " by %" PRId64, rows, cols);
    if (rows > INT32_MAX || cols > INT32_MAX)
        return FAIL(AMBI_ERROR_LIMIT,
                    "a matrix of %" PRId64 " by %" PRId64
                    " is past the limit of %d rows and columns",
                    rows, cols, INT32_MAX);
    return AMBI_OK;
}

ambi_status host_csr_create(host_csr *csr, ambi_type type, int64_t rows, int64_t cols)
{
    *csr = (host_csr){.type = type, .rows = rows, .cols = cols};
    TRY(host_csr_check_size(rows, cols));
    csr->offsets = memory_allocate(rows + 1, sizeof *csr->offsets);
    if (csr->offsets == NULL)
        return AMBI_ERROR_MEMORY;
#pragma omp parallel for num_threads(threads_of_process())                                         \
    schedule(static) if (rows > PARALLEL_WORK)
    for (int64_t i = 0; i <= rows; i++)
        csr->offsets[i] = 0;
    return AMBI_OK;
}

ambi_status host_csr_allocate_entries(host_csr *csr)
{
    for (int64_t i = 0; i < csr->rows; i++)
        csr->offsets[i + 1] += csr->offsets[i];
    return host_csr_allocate_counted(csr);
}

ambi_status host_csr_allocate_counted(host_csr *csr)
{
    int64_t entries = host_csr_entries(csr);
    size_t size = type_bytes(csr->type);
    TRY(memory_check((double)entries * (double)(size + sizeof *csr->columns), "the matrix"));
    csr->columns = memory_allocate(entries, sizeof *csr->columns);
    csr->values = memory_allocate(entries, size);
    if (csr->columns == NULL || csr->values == NULL)
        return AMBI_ERROR_MEMORY;
    /* Whoever fills them, each page lands by the thread that will multiply it. */
    memory_set(csr->columns, 0, (size_t)entries * sizeof *csr->columns, threads_of_process());
    memory_set(csr->values, 0, (size_t)entries * size, threads_of_process());
    return AMBI_OK;
}

void host_csr_destroy(host_csr *csr)
{
    free(csr->offsets);
    free(csr->columns);
    free(csr->values);
    *csr = (host_csr){0};
}

typedef struct entry {
    int32_t column;
    int64_t position; /* breaks ties, so that duplicates keep their order */
    number value;
} entry;

static int entry_compare(const void *first, const void *second)
{
    const entry *a = first;
    const entry *b = second;
    if (a->column != b->column)
        return a->column < b->column ? -1 : 1;
    return a->position < b->position ? -1 : 1;
}

static bool row_is_normal(const host_csr *csr, int64_t row)
{
    for (int64_t k = csr->offsets[row] + 1; k < csr->offsets[row + 1]; k++)
        if (csr->columns[k - 1] >= csr->columns[k])
            return false;
    return true;
}

static bool row_sort(host_csr *csr, int64_t row)
{
    int64_t first = csr->offsets[row];
    int64_t length = csr->offsets[row + 1] - first;
    entry *entries = memory_resize(NULL, length, sizeof *entries);
    if (entries == NULL)
        return false;
    for (int64_t k = 0; k < length; k++)
        entries[k] =
            (entry){csr->columns[first + k], k, number_load(csr->type, csr->values, first + k)};
    qsort(entries, (size_t)length, sizeof *entries, entry_compare);
    for (int64_t k = 0; k < length; k++) {
        csr->columns[first + k] = entries[k].column;
        number_store(csr->type, csr->values, first + k, entries[k].value);
    }
    free(entries);
    return true;
}

/* Closes up rows that are sorted, in place. */
static void sum_duplicates(host_csr *csr)
{
    int64_t kept = 0;
    int64_t k = 0;
    for (int64_t row = 0; row < csr->rows; row++) {
        int64_t end = csr->offsets[row + 1];
        while (k < end) {
            int32_t column = csr->columns[k];
            number sum = number_load(csr->type, csr->values, k);
            for (k++; k < end && csr->columns[k] == column; k++) {
                number term = number_load(csr->type, csr->values, k);
                sum = (number){sum.re + term.re, sum.im + term.im};
            }
            csr->columns[kept] = column;
            number_store(csr->type, csr->values, kept++, sum);
        }
        csr->offsets[row + 1] = kept;
    }
}

ambi_status host_csr_normalize(host_csr *csr)
{
    bool failed = false;
    bool duplicates = false;
#pragma omp parallel for num_threads(threads_of_process()) schedule(dynamic, 1024)                 \
    reduction(||                                                                                   \
              : failed, duplicates) if (host_csr_entries(csr) > PARALLEL_WORK)
    for (int64_t row = 0; row < csr->rows; row++) {
        if (row_is_normal(csr, row))
            continue;
        failed = failed || !row_sort(csr, row);
        duplicates = duplicates || !row_is_normal(csr, row);
    }
    if (failed)
        return FAIL(AMBI_ERROR_MEMORY, "out of host memory while sorting the matrix's rows");
    if (duplicates)
        sum_duplicates(csr);
    return AMBI_OK;
}

static bool survives(number before, ambi_type type, number after)
{
    if (!type_is_complex(type) && before.im != 0)
        return false;
    return !isinf(after.re) == !isinf(before.re) && !isinf(after.im) == !isinf(before.im);
}

ambi_status host_csr_refuse_loss(int64_t row, int64_t column, bool is_imaginary, ambi_type from,
                                 ambi_type to)
{
    return FAIL(AMBI_ERROR_ARGUMENT,
                "the value in row %" PRId64 ", column %" PRId64
                " (counting from 1) %s %s; make the matrix with type=%s",
                row + 1, column + 1,
                is_imaginary ? "is complex, and does not fit" : "is too large for",
                ambi_type_name(to), ambi_type_name(from));
}

static ambi_status refuse_conversion(const host_csr *csr, int64_t k, ambi_type type)
{
    int64_t row = 0;
    while (csr->offsets[row + 1] <= k)
        row++;
    number value = number_load(csr->type, csr->values, k);
    return host_csr_refuse_loss(row, csr->columns[k], !type_is_complex(type) && value.im != 0,
                                csr->type, type);
}

ambi_status host_csr_convert(host_csr *csr, ambi_type type)
{
    if (type == csr->type)
        return AMBI_OK;
    int64_t entries = host_csr_entries(csr);
    void *values = memory_allocate(entries, type_bytes(type));
    if (values == NULL)
        return AMBI_ERROR_MEMORY;
    int64_t first_lost = entries;
#pragma omp parallel for num_threads(threads_of_process()) schedule(static)                        \
    reduction(min                                                                                  \
              : first_lost) if (entries > PARALLEL_WORK)
    for (int64_t k = 0; k < entries; k++) {
        number value = number_load(csr->type, csr->values, k);
        number_store(type, values, k, value);
        if (!survives(value, type, number_load(type, values, k)))
            first_lost = min64(first_lost, k);
    }
    if (first_lost < entries) {
        free(values);
        return refuse_conversion(csr, first_lost, type);
    }
    free(csr->values);
    csr->values = values;
    csr->type = type;
    return AMBI_OK;
}
