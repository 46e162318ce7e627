#include "sparse/hdia/hdia.h"

#include "base/common.h"
#include "sparse/slices.h"

ROUTINE_WITH_CPU(sparse_module, hdia_product, .totals = 1);
ROUTINE(sparse_module, hdia_diagonal, .totals = 0);

enum { NO_OFFSET = INT32_MAX }; /* past any column - row */

/* Merges the sorted rows of a slice by offset. */
typedef struct merge {
    slice *rows;
    int32_t heads[SLICE_ROWS]; /* the offset of each row's next entry */
} merge;

static void load_head(merge *self, int i)
{
    const slice *rows = self->rows;
    bool ended = rows->begin[i] == rows->end[i];
    self->heads[i] =
        ended ? NO_OFFSET : (int32_t)(rows->csr->columns[rows->begin[i]] - (rows->first_row + i));
}

static merge merge_begin(slice *rows)
{
    merge self = {.rows = rows};
    for (int i = 0; i < SLICE_ROWS; i++)
        load_head(&self, i);
    return self;
}

/* Takes the next diagonal, if there is one. Row i's entry on it is then the one before begin[i]. */
static bool merge_next(merge *self, hdia_band *band)
{
    int32_t least = NO_OFFSET;
    for (int i = 0; i < SLICE_ROWS; i++)
        least = self->heads[i] < least ? self->heads[i] : least;
    if (least == NO_OFFSET)
        return false;
    *band = (hdia_band){.offset = least};
    for (int i = 0; i < SLICE_ROWS; i++) {
        if (self->heads[i] == least) {
            band->present |= 1U << i;
            self->rows->begin[i]++;
            load_head(self, i);
        }
    }
    return true;
}

static int64_t count_diagonals(slice *rows)
{
    merge diagonals = merge_begin(rows);
    int64_t count = 0;
    for (hdia_band band; merge_next(&diagonals, &band);)
        count++;
    return count;
}

static void fill(slice *rows, int64_t count, void *indices, char *values)
{
    hdia_band *bands = indices;
    size_t value_bytes = type_bytes(rows->csr->type);
    merge diagonals = merge_begin(rows);
    for (int64_t k = 0; k < count && merge_next(&diagonals, &bands[k]); k++)
        for (int i = 0; i < SLICE_ROWS; i++)
            if (bands[k].present >> i & 1)
                value_copy(values, k * SLICE_ROWS + i, rows->csr->values, rows->begin[i] - 1,
                           value_bytes);
}

static const slicing by_offset = {sizeof(hdia_band), count_diagonals, fill};

static estimate hdia_estimate(const host_csr *csr, int64_t enough)
{
    return slices_estimate(&by_offset, csr, enough);
}

static ambi_status hdia_from_csr(host_csr *csr, storage *built)
{
    int64_t thread_rows = HDIA_LOAD_BYTES / ambi_type_size(csr->type);
    built->view.pieces = divide_up(csr->rows, BLOCK_THREADS * thread_rows);
    return slices_from_csr(&by_offset, csr, built);
}

static int64_t hdia_read_row(const matrix_view *a, size_t value_bytes, int64_t row,
                             int32_t *columns, char *values)
{
    const int64_t *starts = (const int64_t *)a->parts[PART_STARTS] + row / SLICE_ROWS;
    const hdia_band *bands = a->parts[PART_INDICES];
    int64_t i = row % SLICE_ROWS;
    int64_t length = 0;
    for (int64_t k = starts[0]; k < starts[1]; k++) {
        if ((bands[k].present >> i & 1) == 0)
            continue;
        if (columns != NULL) {
            columns[length] = (int32_t)(row + bands[k].offset);
            value_copy(values, length, a->parts[PART_VALUES], k * SLICE_ROWS + i, value_bytes);
        }
        length++;
    }
    return length;
}

const format hdia_format = {
    .name = "hdia",
    .estimate = hdia_estimate,
    .from_csr = hdia_from_csr,
    .read_row = hdia_read_row,
    .product = &hdia_product_routine,
    .diagonal = &hdia_diagonal_routine,
};
