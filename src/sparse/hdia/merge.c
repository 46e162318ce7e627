/* Finding a slice's diagonals on `cpu`, by merging its sorted rows on their offsets. */
#include "sparse/hdia/merge.h"

#include "sparse/hdia/hdia.h"

#include <stdbool.h>

typedef struct merge {
    const device_csr *csr;
    int64_t first_row;
    int64_t next[HDIA_ROWS]; /* each row's next entry, */
    int64_t end[HDIA_ROWS];
    int32_t heads[HDIA_ROWS]; /* and its offset */
} merge;

static void load_head(merge *self, int i)
{
    self->heads[i] = self->next[i] == self->end[i]
                         ? HDIA_NO_OFFSET
                         : (int32_t)(self->csr->columns[self->next[i]] - (self->first_row + i));
}

static void merge_begin(merge *self, const device_csr *csr, int64_t slice)
{
    self->csr = csr;
    self->first_row = slice * HDIA_ROWS;
    for (int i = 0; i < HDIA_ROWS; i++) {
        self->next[i] = csr->offsets[lesser(self->first_row + i, csr->rows)];
        self->end[i] = csr->offsets[lesser(self->first_row + i + 1, csr->rows)];
        load_head(self, i);
    }
}

/* Takes the next diagonal, if there is one. */
static bool merge_next(merge *self, int32_t *offset, hdia_mask *mask)
{
    int32_t least = HDIA_NO_OFFSET;
#pragma omp simd reduction(min : least)
    for (int i = 0; i < HDIA_ROWS; i++)
        least = self->heads[i] < least ? self->heads[i] : least;
    if (least == HDIA_NO_OFFSET)
        return false;
    *offset = least;
    for (int word = 0; word < HDIA_WORDS; word++) {
        uint32_t bits = 0;
        for (int i = 0; i < SLICE_ROWS; i++)
            bits |= (uint32_t)(self->heads[word * SLICE_ROWS + i] == least) << i;
        for (mask->words[word] = bits; bits != 0; bits &= bits - 1) {
            int i = word * SLICE_ROWS + __builtin_ctz(bits);
            self->next[i]++;
            load_head(self, i);
        }
    }
    return true;
}

static int64_t count_diagonals(const hdia_arguments *h, merge *rows)
{
    int32_t offset = 0;
    hdia_mask mask;
    int64_t count = 0;
    while (merge_next(rows, &offset, &mask))
        if (++count > h->most_steps)
            return h->most_bands + 1;
    return count;
}

totals hdia_find_on_cpu(const void *arguments, share own)
{
    const hdia_arguments *h = arguments;
    int64_t *starts = h->a.parts[HDIA_STARTS];
    int32_t *offsets = h->a.parts[HDIA_OFFSETS];
    hdia_mask *masks = h->a.parts[HDIA_MASKS];
    int64_t slices = blocks_of(h->a.rows, HDIA_ROWS);
    int64_t counted = 0;
    merge rows;
    for (int64_t s = slices * own.index / own.count;
         s < slices * (own.index + 1) / own.count && counted <= h->most_bands; s++) {
        merge_begin(&rows, &h->from, s);
        if (masks == NULL)
            counted += starts[s] = count_diagonals(h, &rows);
        for (int64_t k = starts[s]; masks != NULL && k < starts[s + 1]; k++)
            merge_next(&rows, &offsets[k], &masks[k]);
    }
    if (masks == NULL)
        __atomic_fetch_add(h->tally, (unsigned long long)counted, __ATOMIC_RELAXED);
    return (totals){{0}};
}
