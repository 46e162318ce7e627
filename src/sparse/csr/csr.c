#include "sparse/csr/csr.h"

#include "base/common.h"
#include "base/error.h"
#include "sparse/format.h"

#include <string.h>

ROUTINE_WITH_CPU(sparse_module, csr_product, .totals = 1);
ROUTINE(sparse_module, csr_diagonal, .totals = 0);

/* Returns how many tiles there are, and stores them unless `tiles` is NULL. */
static int64_t cut_tiles(const host_csr *csr, csr_tile *tiles)
{
    int64_t count = 0;
    for (int64_t row = 0;; count++) {
        int64_t first_entry = csr->offsets[row];
        if (tiles != NULL)
            tiles[count] = (csr_tile){row, first_entry};
        if (row == csr->rows)
            return count;
        int64_t most = min64(csr->rows, row + BLOCK_THREADS);
        do
            row++;
        while (row < most && csr->offsets[row + 1] - first_entry <= CSR_TILE_ENTRIES);
    }
}

static estimate csr_estimate(const host_csr *csr, int64_t enough)
{
    (void)enough;
    size_t bytes = (size_t)(csr->rows + 1) * sizeof *csr->offsets +
                   (size_t)host_csr_entries(csr) * (sizeof *csr->columns + type_bytes(csr->type)) +
                   (size_t)(cut_tiles(csr, NULL) + 1) * sizeof(csr_tile);
    return (estimate){.bytes = (int64_t)bytes};
}

static void take_over(storage *built, int part, void *array, int64_t count, size_t size)
{
    built->view.parts[part] = array;
    built->bytes[part] = (size_t)count * size;
}

static ambi_status csr_from_csr(host_csr *csr, storage *built)
{
    built->view.pieces = cut_tiles(csr, NULL);
    TRY(storage_allocate(built, PART_TILES, built->view.pieces + 1, sizeof(csr_tile)));
    cut_tiles(csr, built->view.parts[PART_TILES]);
    int64_t entries = host_csr_entries(csr);
    take_over(built, PART_STARTS, csr->offsets, csr->rows + 1, sizeof *csr->offsets);
    take_over(built, PART_INDICES, csr->columns, entries, sizeof *csr->columns);
    take_over(built, PART_VALUES, csr->values, entries, type_bytes(csr->type));
    *csr = (host_csr){0};
    return AMBI_OK;
}

static int64_t csr_read_row(const matrix_view *a, size_t value_bytes, int64_t row, int32_t *columns,
                            char *values)
{
    const int64_t *offsets = a->parts[PART_STARTS];
    size_t first = (size_t)offsets[row];
    size_t length = (size_t)offsets[row + 1] - first;
    if (columns != NULL) {
        memcpy(columns, (const int32_t *)a->parts[PART_INDICES] + first, length * sizeof *columns);
        memcpy(values, (const char *)a->parts[PART_VALUES] + first * value_bytes,
               length * value_bytes);
    }
    return (int64_t)length;
}

const format csr_format = {
    .name = "csr",
    .estimate = csr_estimate,
    .from_csr = csr_from_csr,
    .read_row = csr_read_row,
    .product = &csr_product_routine,
    .diagonal = &csr_diagonal_routine,
};
