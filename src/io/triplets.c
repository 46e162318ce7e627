#include "io/triplets.h"

#include "base/common.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/threads.h"

#include <string.h>

enum { FIRST_CAPACITY = 1024, STRETCH = 4096 /* entries */ };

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

ambi_status triplets_reserve(triplets *list, int64_t more)
{
    int64_t needed = list->count + more;
    if (needed <= list->capacity)
        return AMBI_OK;
    int64_t capacity =
        max64(needed, min64(max64(FIRST_CAPACITY, 2 * list->capacity), list->outline.entries));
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

static bool is_in(const window *kept, position at)
{
    return at.row >= kept->rows.begin && at.row < kept->rows.end && at.column >= kept->cols.begin &&
           at.column < kept->cols.end;
}

static bool has_image_in(const window *kept, symmetry kind, position at)
{
    return kind != SYMMETRY_GENERAL && at.row != at.column &&
           is_in(kept, (position){at.column, at.row});
}

ambi_status triplets_append(triplets *list, position at, number value)
{
    if (!is_in(&list->kept, at) && !has_image_in(&list->kept, list->outline.symmetry, at))
        return AMBI_OK;
    TRY(triplets_reserve(list, 1));
    list->positions[list->count] = at;
    number_store(list->outline.type, list->values, list->count++, value);
    return AMBI_OK;
}

/* Goes through some entries of the list, and takes those in its own window. The headers
 * are copies, which no store can alias. */
typedef void sorting_step(triplets list, range entries, window own, host_csr csr);

static void count_rows(triplets list, range entries, window own, host_csr csr)
{
    int64_t *lengths = csr.offsets + 1;
    int64_t first = list.kept.rows.begin;
    for (int64_t k = entries.begin; k < entries.end; k++) {
        position at = list.positions[k];
        if (is_in(&own, at))
            lengths[at.row - first]++;
        if (has_image_in(&own, list.outline.symmetry, at))
            lengths[at.column - first]++;
    }
}

static inline void place(const triplets *list, host_csr *csr, position at, const double *value,
                         symmetry turn)
{
    int64_t k = csr->offsets[at.row - list->kept.rows.begin]++;
    double *kept = (double *)csr->values + k * triplets_parts(list);
    csr->columns[k] = (int32_t)(at.column - list->kept.cols.begin);
    kept[0] = turn == SYMMETRY_SKEW ? -value[0] : value[0];
    if (triplets_parts(list) == 2)
        kept[1] = turn == SYMMETRY_SKEW || turn == SYMMETRY_HERMITIAN ? -value[1] : value[1];
}

/* A stable counting sort. Each row's offset is its cursor, and ends as the next row's offset. */
static void fill_rows(triplets list, range entries, window own, host_csr csr)
{
    symmetry kind = list.outline.symmetry;
    for (int64_t k = entries.begin; k < entries.end; k++) {
        position at = list.positions[k];
        const double *value = list.values + k * triplets_parts(&list);
        if (is_in(&own, at))
            place(&list, &csr, at, value, SYMMETRY_GENERAL);
        if (has_image_in(&own, kind, at))
            place(&list, &csr, (position){at.column, at.row}, value, kind);
    }
}

static range stretch_at(const triplets *list, int64_t index)
{
    return (range){index * STRETCH, min64((index + 1) * STRETCH, list->count)};
}

/* The rows that some entries or their images lie within. */
static range reach_of(const triplets *list, range entries)
{
    bool has_images = list->outline.symmetry != SYMMETRY_GENERAL;
    range rows = {INT32_MAX, 0};
    for (int64_t k = entries.begin; k < entries.end; k++) {
        position at = list->positions[k];
        int64_t other = has_images ? at.column : at.row;
        rows.begin = min64(rows.begin, min64(at.row, other));
        rows.end = max64(rows.end, max64(at.row, other) + 1);
    }
    return rows;
}

/* Each thread has its own rows, and looks at the stretches of the list that reach them. */
static void share_rows(const triplets *list, const range *reaches, sorting_step *step,
                       const host_csr *csr)
{
    int threads = threads_for(list->count, threads_of_process());
#pragma omp parallel for num_threads(threads)
    for (int i = 0; i < threads; i++) {
        int64_t first = list->kept.rows.begin;
        range own = {first + csr->rows * i / threads, first + csr->rows * (i + 1) / threads};
        for (int64_t s = 0; s < divide_up(list->count, STRETCH); s++)
            if (reaches[s].begin < own.end && own.begin < reaches[s].end)
                step(*list, stretch_at(list, s), (window){own, list->kept.cols}, *csr);
    }
}

static ambi_status sort_into_rows(const triplets *list, range *reaches, host_csr *csr)
{
#pragma omp parallel for num_threads(threads_for(list->count, threads_of_process()))
    for (int64_t s = 0; s < divide_up(list->count, STRETCH); s++)
        reaches[s] = reach_of(list, stretch_at(list, s));
    share_rows(list, reaches, count_rows, csr);
    TRY(host_csr_allocate_entries(csr));
    share_rows(list, reaches, fill_rows, csr);
    memmove(csr->offsets + 1, csr->offsets, (size_t)csr->rows * sizeof *csr->offsets);
    csr->offsets[0] = 0;
    return AMBI_OK;
}

ambi_status triplets_to_csr(const triplets *list, host_csr *csr)
{
    const window *kept = &list->kept;
    TRY(host_csr_create(csr, list->outline.type, kept->rows.end - kept->rows.begin,
                        kept->cols.end - kept->cols.begin));
    range *reaches = memory_allocate(divide_up(list->count, STRETCH), sizeof *reaches);
    if (reaches == NULL)
        return AMBI_ERROR_MEMORY;
    ambi_status status = sort_into_rows(list, reaches, csr);
    free(reaches);
    TRY(status);
    return host_csr_normalize(csr);
}

void triplets_destroy(triplets *list)
{
    free(list->positions);
    free(list->values);
    *list = (triplets){0};
}
