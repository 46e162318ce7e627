#include "sparse/hll/hll.h"

#include "base/common.h"
#include "sparse/slices.h"

ROUTINE_WITH_CPU(sparse_module, hll_product, .totals = 1);
ROUTINE(sparse_module, hll_diagonal, .totals = 0);

static int64_t longest_row(slice *rows)
{
    int64_t longest = 0;
    for (int i = 0; i < SLICE_ROWS; i++)
        longest = max64(longest, rows->end[i] - rows->begin[i]);
    return longest;
}

static void fill(slice *rows, int64_t bands, void *indices, char *values)
{
    int32_t *columns = indices;
    size_t value_bytes = type_bytes(rows->csr->type);
    for (int64_t slot = 0; slot < bands * SLICE_ROWS; slot++) {
        int64_t k = rows->begin[slot % SLICE_ROWS] + slot / SLICE_ROWS;
        bool present = k < rows->end[slot % SLICE_ROWS];
        columns[slot] = present ? rows->csr->columns[k] : HLL_PADDING;
        if (present)
            value_copy(values, slot, rows->csr->values, k, value_bytes);
    }
}

static const slicing by_position = {SLICE_ROWS * sizeof(int32_t), longest_row, fill};

static estimate hll_estimate(const host_csr *csr, int64_t enough)
{
    return slices_estimate(&by_position, csr, enough);
}

static ambi_status hll_from_csr(host_csr *csr, storage *built)
{
    built->view.pieces = divide_up(csr->rows, BLOCK_THREADS);
    return slices_from_csr(&by_position, csr, built);
}

static int64_t hll_read_row(const matrix_view *a, size_t value_bytes, int64_t row, int32_t *columns,
                            char *values)
{
    const int64_t *starts = (const int64_t *)a->parts[PART_STARTS] + row / SLICE_ROWS;
    const int32_t *stored = a->parts[PART_INDICES];
    int64_t length = 0;
    for (int64_t band = starts[0]; band < starts[1]; band++, length++) {
        int64_t slot = band * SLICE_ROWS + row % SLICE_ROWS;
        if (stored[slot] == HLL_PADDING)
            break;
        if (columns != NULL) {
            columns[length] = stored[slot];
            value_copy(values, length, a->parts[PART_VALUES], slot, value_bytes);
        }
    }
    return length;
}

const format hll_format = {
    .name = "hll",
    .estimate = hll_estimate,
    .from_csr = hll_from_csr,
    .read_row = hll_read_row,
    .product = &hll_product_routine,
    .diagonal = &hll_diagonal_routine,
};
