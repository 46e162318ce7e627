/* Jagged slices on `cpu`. The lanes of a band are the SIMD lanes. */
#include "sparse/jagged/bands_cpu.h"
#include "sparse/kernel/many_cpu.h"
#include "sparse/survey/arguments.h"

/* The values of some slots, by way of `decoded` if they are codes. `volatile` keeps that loop
 * scalar, which is faster than what GCC makes of it. */
KERNEL_FUNCTION const scalar *values_at(const matrix_view *a, int64_t slot, int count,
                                        scalar *decoded)
{
    const scalar *plain = plain_values(a);
    if (plain != NULL)
        return plain + slot;
    const scalar *table = table_of(a);
    const volatile uint8_t *codes = (const uint8_t *)a->values + slot;
#pragma GCC unroll 8
    for (int i = 0; i < count; i++)
        // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): only an empty matrix has no values
        decoded[i] = table[codes[i]];
    return decoded;
}

/* The columns of many bands are found together. A band then takes whole registers, so it reads on
 * into the next band, or into a margin. */
KERNEL_FUNCTION void sum_entries(const product_arguments *p, int64_t slice, int64_t all_slots,
                                 scalar sums[SLICE_ROWS])
{
    enum { BANDS = 32, STAGED = BANDS * SLICE_ROWS + REGISTER_LANES };
    _Alignas(CACHE_LINE) int32_t columns[STAGED];
    _Alignas(CACHE_LINE) scalar staged[STAGED];
    const uint16_t *lanes = lanes_of(&p->a, slice);
    int64_t slot = ((const int64_t *)p->a.parts[JAGGED_STARTS])[slice];
    jagged_indices indices = indices_of(&p->a, slice);
    lane_sums own = lane_sums_of(lanes);
    for (int band = 0, done = 0; band < lanes[0] >> LANE_BITS;) {
        int end = (int)lesser(lanes[0] >> LANE_BITS, band + BANDS);
        int count = blocks_before(lanes, end) - done;
        prefetch_ahead(indices.lower + done, count * (int)sizeof *indices.lower);
        find_columns(&indices, done, count, columns);
        memset(columns + count, 0, REGISTER_LANES * sizeof *columns);
        const scalar *values = values_at(&p->a, slot + done, count, staged);
        if (slot + done + count + REGISTER_LANES > all_slots)
            values = memmove(staged, values, (size_t)count * sizeof *values);
        for (int at = 0; band < end; band++) {
            int width = count_lanes(lanes, band);
            lane_sums_add(&own, width, values + at, columns + at, p->x);
            at += width;
        }
        done += count;
    }
    memcpy(sums, own.sums, sizeof own.sums);
}

/* A band's blocks, one band after another. */
typedef struct band_walk {
    const matrix_view *a;
    const uint16_t *lanes;
    jagged_indices indices;
    int64_t first; /* the slice's first block */
    int band;
    int done; /* blocks of earlier bands */
    int count;
    const scalar *values;
} band_walk;

enum { BAND_SLOTS = LARGEST_BLOCK * LARGEST_BLOCK * SLICE_ROWS };

KERNEL_FUNCTION band_walk walk_slice(const matrix_view *a, int64_t slice)
{
    return (band_walk){a, lanes_of(a, slice), indices_of(a, slice),
                       .first = ((const int64_t *)a->parts[JAGGED_STARTS])[slice]};
}

KERNEL_FUNCTION bool next_band(band_walk *self, int area, scalar decoded[BAND_SLOTS])
{
    if (self->band == self->lanes[0] >> LANE_BITS)
        return false;
    self->done += self->count;
    self->count = count_lanes(self->lanes, self->band++);
    self->values =
        values_at(self->a, (self->first + self->done) * area, self->count * area, decoded);
    prefetch_ahead(self->values, SLICE_ROWS * area * (int)sizeof(scalar));
    prefetch_ahead(self->indices.lower + self->done, CACHE_LINE);
    return true;
}

KERNEL_FUNCTION void sum_blocks(const product_arguments *p, int64_t slice, int side,
                                scalar sums[][SLICE_ROWS])
{
    scalar decoded[BAND_SLOTS];
    memset(sums, 0, (size_t)side * sizeof *sums);
    for (band_walk w = walk_slice(&p->a, slice); next_band(&w, side * side, decoded);) {
        for (int lane = 0; lane < w.count; lane++) {
            const scalar *x =
                (const scalar *)p->x + (int64_t)column_at(&w.indices, w.done + lane) * side;
            for (int i = 0; i < side; i++)
                for (int j = 0; j < side; j++)
                    sums[i][lane] += w.values[(i * side + j) * w.count + lane] * x[j];
        }
    }
}

KERNEL_FUNCTION span share_slices(const matrix_view *a, share own, int side)
{
    return share_groups(own, a->parts[JAGGED_STARTS],
                        blocks_of(a->rows, (int64_t)SLICE_ROWS * side));
}

KERNEL_FUNCTION totals multiply(const product_arguments *p, share own, int side)
{
    int64_t height = (int64_t)SLICE_ROWS * side;
    span slices = share_slices(&p->a, own, side);
    int64_t all_blocks = ((const int64_t *)p->a.parts[JAGGED_STARTS])[slices_of(&p->a)];
    row_writer out = start_writing(p, own);
    for (int64_t s = slices.begin; s < slices.end; s++) {
        _Alignas(CACHE_LINE) scalar sums[LARGEST_BLOCK][SLICE_ROWS];
        if (side == 1)
            sum_entries(p, s, all_blocks, sums[0]);
        else
            sum_blocks(p, s, side, sums);
        const volatile uint16_t *lanes = lanes_of(&p->a, s); /* a vector scatter is slower, too */
        scalar in_order[LARGEST_BLOCK * SLICE_ROWS];
        for (int lane = 0; lane < SLICE_ROWS; lane++) {
            int place = lanes[lane] % SLICE_ROWS;
            for (int i = 0; i < side; i++)
                in_order[place * side + i] = sums[i][lane];
        }
        for (int64_t i = 0; i < height && s * height + i < p->a.rows; i += SLICE_ROWS)
            write_slice(&out, s * height + i, p->a.rows, in_order + i);
    }
    return finish_writing(&out);
}

CPU_KERNEL(jagged_product_1)(const void *arguments, share own)
{
    return multiply(arguments, own, 1);
}

CPU_KERNEL(jagged_product_2)(const void *arguments, share own)
{
    return multiply(arguments, own, 2);
}

CPU_KERNEL(jagged_product_3)(const void *arguments, share own)
{
    return multiply(arguments, own, 3);
}

CPU_KERNEL(jagged_product_4)(const void *arguments, share own)
{
    return multiply(arguments, own, 4);
}

CPU_KERNEL(jagged_product_5)(const void *arguments, share own)
{
    return multiply(arguments, own, 5);
}

KERNEL_FUNCTION void multiply_rows(const product_arguments *p, span slices, int side, vector_set x)
{
    for (int64_t s = slices.begin; s < slices.end; s++) {
        _Alignas(CACHE_LINE) row_sums sums[SLICE_ROWS * LARGEST_BLOCK];
        scalar decoded[BAND_SLOTS];
        memset(sums, 0, (size_t)side * SLICE_ROWS * sizeof *sums);
        band_walk w = walk_slice(&p->a, s);
        while (next_band(&w, side * side, decoded)) {
            for (int lane = 0; lane < w.count; lane++) {
                int64_t column = (int64_t)column_at(&w.indices, w.done + lane) * side;
                row_sums *own = &sums[(int64_t)(w.lanes[lane] % SLICE_ROWS) * side];
                for (int i = 0; i < side; i++)
                    for (int j = 0; j < side; j++)
                        // NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): the band has them
                        add_entry(own + i, w.values[(i * side + j) * w.count + lane], x,
                                  column + j);
            }
        }
        int64_t first = s * SLICE_ROWS * side;
        for (int64_t i = 0; i < lesser((int64_t)SLICE_ROWS * side, p->a.rows - first); i++)
            write_sums(p, first + i, &sums[i], x.count, scalar_of(p->beta));
    }
}

CPU_KERNEL(jagged_many)(const void *arguments, share own)
{
    static cpu_function *const products[LARGEST_BLOCK] = {
        CPU_NAME(jagged_product_1), CPU_NAME(jagged_product_2), CPU_NAME(jagged_product_3),
        CPU_NAME(jagged_product_4), CPU_NAME(jagged_product_5),
    };
    const product_arguments *p = arguments;
    int side = p->a.grain;
    span slices = share_slices(&p->a, own, side);
    if (lies_by_columns(p))
        multiply_columns(p, own, products[side - 1]);
    else if (!has_full_rows(p))
        multiply_rows(p, slices, side, any_rows(p));
    else if (side == 1)
        multiply_rows(p, slices, 1, full_rows(p));
    else
        multiply_rows(p, slices, side, full_rows(p));
    return (totals){{0}};
}
