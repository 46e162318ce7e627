#include "sparse/slices.h"

#include "base/common.h"
#include "base/error.h"

#include <omp.h>
#include <string.h>

enum { PARALLEL_SLICES = 256 }; /* fewer are not worth threads */

static slice slice_at(const host_csr *csr, int64_t index)
{
    slice rows = {.csr = csr, .first_row = index * SLICE_ROWS};
    for (int i = 0; i < min64(SLICE_ROWS, csr->rows - rows.first_row); i++) {
        rows.begin[i] = csr->offsets[rows.first_row + i];
        rows.end[i] = csr->offsets[rows.first_row + i + 1];
    }
    return rows;
}

static size_t band_value_bytes(const host_csr *csr)
{
    return SLICE_ROWS * type_bytes(csr->type);
}

estimate slices_estimate(const slicing *how, const host_csr *csr, int64_t enough)
{
    int64_t slices = divide_up(csr->rows, SLICE_ROWS);
    int64_t band_bytes = (int64_t)(how->index_bytes + band_value_bytes(csr));
    int64_t bytes = 0;
    int64_t widest = 0;
#pragma omp parallel for schedule(static) reduction(+ : bytes) reduction(max : widest)             \
    if (slices > PARALLEL_SLICES)
    for (int64_t s = 0; s < slices; s++) {
        if (bytes > enough)
            continue;
        slice rows = slice_at(csr, s);
        int64_t bands = how->count_bands(&rows);
        bytes += bands * band_bytes;
        widest = max64(widest, bands);
    }
    return (estimate){bytes + (slices + 1) * (int64_t)sizeof(int64_t), widest};
}

static void find_starts(const slicing *how, const host_csr *csr, int64_t slices, int64_t *starts)
{
#pragma omp parallel for schedule(static) if (slices > PARALLEL_SLICES)
    for (int64_t s = 0; s < slices; s++) {
        slice rows = slice_at(csr, s);
        starts[s + 1] = how->count_bands(&rows);
    }
    starts[0] = 0;
    for (int64_t s = 0; s < slices; s++)
        starts[s + 1] += starts[s];
}

/* Each thread first touches the slices that it will multiply. */
static void fill_all(const slicing *how, const host_csr *csr, int64_t slices, const matrix_view *a)
{
    const int64_t *starts = a->parts[PART_STARTS];
#pragma omp parallel if (slices > PARALLEL_SLICES)
    {
        span own =
            share_groups((share){omp_get_thread_num(), omp_get_num_threads()}, starts, slices);
        for (int64_t s = own.begin; s < own.end; s++) {
            int64_t bands = starts[s + 1] - starts[s];
            char *indices = (char *)a->parts[PART_INDICES] + (size_t)starts[s] * how->index_bytes;
            char *values =
                (char *)a->parts[PART_VALUES] + (size_t)starts[s] * band_value_bytes(csr);
            memset(values, 0, (size_t)bands * band_value_bytes(csr));
            slice rows = slice_at(csr, s);
            how->fill(&rows, bands, indices, values);
        }
    }
}

ambi_status slices_from_csr(const slicing *how, const host_csr *csr, storage *built)
{
    int64_t slices = divide_up(csr->rows, SLICE_ROWS);
    TRY(storage_allocate(built, PART_STARTS, slices + 1, sizeof(int64_t)));
    int64_t *starts = built->view.parts[PART_STARTS];
    find_starts(how, csr, slices, starts);
    TRY(storage_allocate(built, PART_INDICES, starts[slices], how->index_bytes));
    TRY(storage_allocate(built, PART_VALUES, starts[slices], band_value_bytes(csr)));
    fill_all(how, csr, slices, &built->view);
    return AMBI_OK;
}
