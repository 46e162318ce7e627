/* Jagged slices: ELLPACK with no padding, short indices, and one index a dense block.
 *
 * The matrix is taken as blocks of side `grain`, which may be 1. A slice is 32 rows of blocks,
 * sorted by falling length into lanes. So the lanes that have a k-th block are the first few, and
 * band k stores just those: their indices, then their blocks' first values, their second, and so
 * on.
 *
 * An index has 16 bits: which of the slice's few pages of columns, and where in it. A slice that
 * touches more pages is *wide*, and keeps the upper halves of its columns apart. */
#ifndef SPARSE_JAGGED_JAGGED_H
#define SPARSE_JAGGED_JAGGED_H

#include "sparse/kernel/product.h"

enum {
    JAGGED_STARTS, /* each slice's first block */
    JAGGED_LANES,  /* length << LANE_BITS | the row's place in the slice */
    JAGGED_INDICES,
    JAGGED_PAGES,        /* for each slice and page, what to add to an index to get its column */
    JAGGED_UPPER_STARTS, /* each slice's first upper half; a narrow one has none */
    JAGGED_UPPERS,
};

enum {
    LANE_BITS = 5,
    JAGGED_LONGEST = (1 << (16 - LANE_BITS)) - 1,
    PAGE_BITS = 13,
    SLICE_PAGES = 1 << (16 - PAGE_BITS), /* a 3-D mesh needs one or two for each of three planes */
};

SHARED_FUNCTION int64_t slices_of(const matrix_view *a)
{
    return blocks_of(a->rows / a->grain, SLICE_ROWS);
}

/* How many lanes of a slice have a band k, given a `count` that is no smaller. */
SHARED_FUNCTION int lanes_in_band(const uint16_t *lanes, int k, int count)
{
    while (count > 0 && lanes[count - 1] >> LANE_BITS <= k)
        count--;
    return count;
}

/* What measuring a slice leaves. The counts become starts by a scan. */
SHARED_FUNCTION void store_counts(const matrix_view *a, int64_t slice, int blocks, int pages)
{
    ((int64_t *)a->parts[JAGGED_STARTS])[slice] = blocks;
    ((int64_t *)a->parts[JAGGED_UPPER_STARTS])[slice] = pages > SLICE_PAGES ? blocks : 0;
}

SHARED_FUNCTION void store_page(const matrix_view *a, int64_t slice, int i, int32_t page)
{
    ((int32_t *)a->parts[JAGGED_PAGES])[slice * SLICE_PAGES + i] = (page - i) * (1 << PAGE_BITS);
}

/* A slice's indices, by the number of a block within the slice. */
typedef struct jagged_indices {
    uint16_t *lower;
    uint16_t *upper; /* NULL if it is narrow */
    const int32_t *pages;
} jagged_indices;

SHARED_FUNCTION jagged_indices indices_of(const matrix_view *a, int64_t slice)
{
    const int64_t *uppers = (const int64_t *)a->parts[JAGGED_UPPER_STARTS] + slice;
    jagged_indices self = {
        (uint16_t *)a->parts[JAGGED_INDICES] + ((const int64_t *)a->parts[JAGGED_STARTS])[slice],
        uppers[1] > uppers[0] ? (uint16_t *)a->parts[JAGGED_UPPERS] + uppers[0] : NULL,
        (const int32_t *)a->parts[JAGGED_PAGES] + slice * SLICE_PAGES,
    };
    return self;
}

/* In blocks. */
SHARED_FUNCTION int32_t column_at(const jagged_indices *self, int i)
{
    int32_t lower = self->lower[i];
    return lower + (self->upper != NULL ? self->upper[i] << 16 : self->pages[lower >> PAGE_BITS]);
}

SHARED_FUNCTION void store_column(const jagged_indices *self, int i, int32_t column)
{
    if (self->upper != NULL) {
        self->lower[i] = (uint16_t)column;
        self->upper[i] = (uint16_t)(column >> 16);
        return;
    }
    int page = 0;
    while (column >> PAGE_BITS != (self->pages[page] >> PAGE_BITS) + page)
        page++;
    self->lower[i] = (uint16_t)(column - self->pages[page]);
}

#endif
