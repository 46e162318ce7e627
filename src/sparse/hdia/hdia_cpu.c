/* HDIA on `cpu`: the rows of a slice are the SIMD lanes, and each band is two contiguous loads. */
#include "sparse/hdia/hdia.h"
#include "sparse/kernel/many_cpu.h"

/* sums += values * x[column ... column + 31], where `present` has a bit. With `step` 0, all have
 * the first value. */
KERNEL_FUNCTION void add_run(scalar *restrict sums, const scalar *values, int64_t step,
                             uint32_t present, const scalar *x, int64_t column)
{
    if (present == UINT32_MAX) {
#pragma omp simd
        for (int i = 0; i < SLICE_ROWS; i++)
            sums[i] += values[i * step] * x[column + i];
    } else {
#pragma omp simd
        for (int i = 0; i < SLICE_ROWS; i++) {
            scalar value = values[i * step]; /* outside the condition, or GCC stays scalar */
            sums[i] += present >> i & 1 ? value * x[column + i] : 0;
        }
    }
}

KERNEL_FUNCTION void add_coded_run(scalar *restrict sums, const uint8_t *codes, const scalar *table,
                                   uint32_t present, const scalar *x, int64_t column)
{
    uint8_t first = codes[__builtin_ctz(present | 1U << (SLICE_ROWS - 1))];
    uint8_t others = 0;
#pragma omp simd reduction(| : others)
    for (int i = 0; i < SLICE_ROWS; i++)
        others |= codes[i] != first ? codes[i] : 0;
    if (others == 0) {
        add_run(sums, &table[first], 0, present, x, column);
        return;
    }
    scalar values[SLICE_ROWS];
    for (int i = 0; i < SLICE_ROWS; i++)
        values[i] = table[codes[i]];
    add_run(sums, values, 1, present, x, column);
}

KERNEL_FUNCTION void sum_slice(const product_arguments *p, int64_t slice, const scalar *plain,
                               scalar sums[HDIA_WORDS][SLICE_ROWS])
{
    const int64_t *starts = p->a.parts[HDIA_STARTS];
    const int32_t *offsets = p->a.parts[HDIA_OFFSETS];
    const hdia_mask *masks = p->a.parts[HDIA_MASKS];
    for (int64_t k = starts[slice]; k < starts[slice + 1]; k++) {
        for (int word = 0; word < HDIA_WORDS; word++) {
            int64_t slot = k * HDIA_ROWS + (int64_t)word * SLICE_ROWS;
            int64_t column = slice * HDIA_ROWS + (int64_t)word * SLICE_ROWS + offsets[k];
            if (plain != NULL) {
                prefetch_ahead(plain + slot, SLICE_ROWS * sizeof *plain);
                add_run(sums[word], plain + slot, 1, masks[k].words[word], p->x, column);
            } else {
                add_coded_run(sums[word], (const uint8_t *)p->a.values + slot, table_of(&p->a),
                              masks[k].words[word], p->x, column);
            }
        }
    }
}

/* The last band is the first to reach each part of x. */
KERNEL_FUNCTION void prefetch_x(const product_arguments *p, int64_t slice)
{
    const int64_t *starts = p->a.parts[HDIA_STARTS];
    const int32_t *offsets = p->a.parts[HDIA_OFFSETS];
    if (starts[slice] < starts[slice + 1])
        prefetch_ahead((const scalar *)p->x + slice * HDIA_ROWS + offsets[starts[slice + 1] - 1],
                       HDIA_ROWS * sizeof(scalar));
}

CPU_KERNEL(hdia_product)(const void *arguments, share own)
{
    const product_arguments *p = arguments;
    const scalar *plain = plain_values(&p->a);
    span slices = share_groups(own, p->a.parts[HDIA_STARTS], blocks_of(p->a.rows, HDIA_ROWS));
    row_writer out = start_writing(p, own);
    for (int64_t s = slices.begin; s < slices.end; s++) {
        _Alignas(CACHE_LINE) scalar sums[HDIA_WORDS][SLICE_ROWS] = {{0}};
        if (out.is_prefetching)
            prefetch_x(p, s);
        if (plain != NULL)
            sum_slice(p, s, plain, sums);
        else
            sum_slice(p, s, NULL, sums);
        int64_t first = s * HDIA_ROWS;
        for (int word = 0; word < HDIA_WORDS && first < p->a.rows; word++, first += SLICE_ROWS)
            write_slice(&out, first, p->a.rows, sums[word]);
    }
    return finish_writing(&out);
}

KERNEL_FUNCTION void multiply_rows(const product_arguments *p, span slices, vector_set x)
{
    const int64_t *starts = p->a.parts[HDIA_STARTS];
    const int32_t *offsets = p->a.parts[HDIA_OFFSETS];
    const hdia_mask *masks = p->a.parts[HDIA_MASKS];
    const scalar *plain = plain_values(&p->a);
    int64_t end = lesser(slices.end * HDIA_ROWS, p->a.rows);
    for (int64_t row = slices.begin * HDIA_ROWS; row < end; row++) {
        int64_t slice = row / HDIA_ROWS;
        int64_t i = row % HDIA_ROWS;
        row_sums sums = {{0}};
        for (int64_t k = starts[slice]; k < starts[slice + 1]; k++) {
            int64_t slot = k * HDIA_ROWS + i;
            if (masks[k].words[i / SLICE_ROWS] >> i % SLICE_ROWS & 1)
                add_entry(&sums, plain != NULL ? plain[slot] : decoded_value(&p->a, slot), x,
                          row + offsets[k]);
        }
        write_sums(p, row, &sums, x.count, scalar_of(p->beta));
    }
}

CPU_KERNEL(hdia_many)(const void *arguments, share own)
{
    const product_arguments *p = arguments;
    span slices = share_groups(own, p->a.parts[HDIA_STARTS], blocks_of(p->a.rows, HDIA_ROWS));
    if (lies_by_columns(p))
        multiply_columns(p, own, CPU_NAME(hdia_product));
    else if (has_full_rows(p))
        multiply_rows(p, slices, full_rows(p));
    else
        multiply_rows(p, slices, any_rows(p));
    return (totals){{0}};
}
