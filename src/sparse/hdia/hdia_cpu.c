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

typedef struct slice_sums {
    _Alignas(CACHE_LINE) scalar of[HDIA_WORDS][SLICE_ROWS];
} slice_sums;

KERNEL_FUNCTION void add_word(slice_sums *self, const product_arguments *p, const scalar *plain,
                              int64_t slice, int64_t band, int word)
{
    const int32_t *offsets = p->a.parts[HDIA_OFFSETS];
    const hdia_mask *masks = p->a.parts[HDIA_MASKS];
    int64_t slot = band * HDIA_ROWS + (int64_t)word * SLICE_ROWS;
    int64_t column = slice * HDIA_ROWS + (int64_t)word * SLICE_ROWS + offsets[band];
    if (plain != NULL)
        add_run(self->of[word], plain + slot, 1, masks[band].words[word], p->x, column);
    else
        add_coded_run(self->of[word], (const uint8_t *)p->a.values + slot, table_of(&p->a),
                      masks[band].words[word], p->x, column);
}

/* Adds the slice's bands from `first` on. */
KERNEL_FUNCTION void add_bands(slice_sums *self, const product_arguments *p, const scalar *plain,
                               int64_t slice, int64_t first)
{
    const int64_t *starts = p->a.parts[HDIA_STARTS];
    for (int64_t band = first; band < starts[slice + 1]; band++) {
        for (int word = 0; word < HDIA_WORDS; word++) {
            if (plain != NULL)
                prefetch_ahead(plain + band * HDIA_ROWS + (int64_t)word * SLICE_ROWS,
                               SLICE_ROWS * sizeof *plain);
            add_word(self, p, plain, slice, band, word);
        }
    }
}

KERNEL_FUNCTION void write_words(row_writer *out, int64_t slice, const slice_sums *sums)
{
    int64_t rows = out->p->a.rows;
    int64_t first = slice * HDIA_ROWS;
    for (int word = 0; word < HDIA_WORDS && first < rows; word++, first += SLICE_ROWS)
        write_slice(out, first, rows, sums->of[word]);
}

/* Two slices take turns, for as long as both have bands. */
KERNEL_FUNCTION void multiply_pair(row_writer *out, const scalar *plain, int64_t near, int64_t far)
{
    const product_arguments *p = out->p;
    const int64_t *starts = p->a.parts[HDIA_STARTS];
    int64_t both = lesser(starts[near + 1] - starts[near], starts[far + 1] - starts[far]);
    slice_sums sums[2] = {0};
    for (int64_t k = 0; k < both; k++) {
        for (int word = 0; word < HDIA_WORDS; word++) {
            add_word(&sums[0], p, plain, near, starts[near] + k, word);
            add_word(&sums[1], p, plain, far, starts[far] + k, word);
        }
    }
    add_bands(&sums[0], p, plain, near, starts[near] + both);
    add_bands(&sums[1], p, plain, far, starts[far] + both);
    write_words(out, near, &sums[0]);
    write_words(out, far, &sums[1]);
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
    const int64_t *starts = p->a.parts[HDIA_STARTS];
    span slices = share_groups(own, starts, blocks_of(p->a.rows, HDIA_ROWS));
    row_writer out = start_writing(p, own);
    int64_t pairs = plain != NULL && wants_two_streams() ? (slices.end - slices.begin) / 2 : 0;
    for (int64_t s = slices.begin; s < slices.begin + pairs; s++)
        multiply_pair(&out, plain, s, s + pairs);
    for (int64_t s = slices.begin + 2 * pairs; s < slices.end; s++) {
        slice_sums sums = {0};
        if (out.is_prefetching)
            prefetch_x(p, s);
        if (plain != NULL)
            add_bands(&sums, p, plain, s, starts[s]);
        else
            add_bands(&sums, p, NULL, s, starts[s]);
        write_words(&out, s, &sums);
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
