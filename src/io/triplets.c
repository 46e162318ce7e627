#include "io/triplets.h"

#include "base/common.h"
#include "base/error.h"
#include "base/memory.h"

#include <string.h>

enum { FIRST_CAPACITY = 1024 };

ambi_status triplets_check(const outline *promised, int sharers)
{
    double value = (double)type_bytes(promised->type);
    double copies = promised->symmetry == SYMMETRY_GENERAL ? 1 : 2;
    double entry = sizeof(position) + value + copies * (sizeof(int32_t) + value);
    double offsets = (double)promised->rows * sizeof(int64_t);
    double bytes = (offsets + (double)promised->entries * entry) / sharers;
    /* Most often the header is wrong, so this counts as bad input. */
    return memory_check(bytes, "a matrix of this size") == AMBI_OK ? AMBI_OK : AMBI_ERROR_LIMIT;
}

static ambi_status grow(triplets *list)
{
    int64_t capacity = min64(max64(FIRST_CAPACITY, 2 * list->capacity), list->outline.entries);
    position *positions = memory_resize(list->positions, capacity, sizeof *positions);
    if (positions == NULL)
        return AMBI_ERROR_MEMORY;
    list->positions = positions;
    void *values = memory_resize(list->values, capacity, type_bytes(list->outline.type));
    if (values == NULL)
        return AMBI_ERROR_MEMORY;
    list->values = values;
    list->capacity = capacity;
    return AMBI_OK;
}

static bool is_kept(const triplets *list, position at)
{
    const window *kept = &list->kept;
    return at.row >= kept->rows.begin && at.row < kept->rows.end && at.column >= kept->cols.begin &&
           at.column < kept->cols.end;
}

static bool has_image(const triplets *list, position at)
{
    return list->outline.symmetry != SYMMETRY_GENERAL && at.row != at.column &&
           is_kept(list, (position){at.column, at.row});
}

ambi_status triplets_append(triplets *list, position at, number value)
{
    if (!is_kept(list, at) && !has_image(list, at))
        return AMBI_OK;
    if (list->count == list->capacity)
        TRY(grow(list));
    list->positions[list->count] = at;
    number_store(list->outline.type, list->values, list->count++, value);
    return AMBI_OK;
}

static number image(symmetry kind, number value)
{
    if (kind == SYMMETRY_SKEW)
        return (number){-value.re, -value.im};
    return kind == SYMMETRY_HERMITIAN ? (number){value.re, -value.im} : value;
}

static void count_rows(const triplets *list, host_csr *csr)
{
    for (int64_t k = 0; k < list->count; k++) {
        position at = list->positions[k];
        if (is_kept(list, at))
            csr->offsets[at.row - list->kept.rows.begin + 1]++;
        if (has_image(list, at))
            csr->offsets[at.column - list->kept.rows.begin + 1]++;
    }
}

static void place(const window *kept, host_csr *csr, int32_t row, int32_t column, number value)
{
    int64_t k = csr->offsets[row - kept->rows.begin]++;
    csr->columns[k] = (int32_t)(column - kept->cols.begin);
    number_store(csr->type, csr->values, k, value);
}

/* A stable counting sort. Each row's offset is its cursor, and ends as the next row's offset. */
static void fill_rows(const triplets *list, host_csr *csr)
{
    symmetry kind = list->outline.symmetry;
    for (int64_t k = 0; k < list->count; k++) {
        position at = list->positions[k];
        number value = number_load(csr->type, list->values, k);
        if (is_kept(list, at))
            place(&list->kept, csr, at.row, at.column, value);
        if (has_image(list, at))
            place(&list->kept, csr, at.column, at.row, image(kind, value));
    }
    memmove(csr->offsets + 1, csr->offsets, (size_t)csr->rows * sizeof *csr->offsets);
    csr->offsets[0] = 0;
}

ambi_status triplets_to_csr(const triplets *list, host_csr *csr)
{
    const window *kept = &list->kept;
    TRY(host_csr_create(csr, list->outline.type, kept->rows.end - kept->rows.begin,
                        kept->cols.end - kept->cols.begin));
    count_rows(list, csr);
    TRY(host_csr_allocate_entries(csr));
    fill_rows(list, csr);
    return host_csr_normalize(csr);
}

void triplets_destroy(triplets *list)
{
    free(list->positions);
    free(list->values);
    *list = (triplets){0};
}
