/* Finding a slice's diagonals on `cpu`, by merging its sorted rows on their offsets. Neighbouring
 * rows with the same offsets, as most of a stencil's are, take part as one *run*. */
#include "sparse/hdia/merge.h"

#include "sparse/hdia/hdia.h"

#include <stdbool.h>

typedef struct merge {
    const device_csr *csr;
    int runs;
    int64_t rows[HDIA_ROWS];  /* each run's first row, */
    int64_t next[HDIA_ROWS];  /* its next entry, */
    int32_t heads[HDIA_ROWS]; /* and that one's offset */
    hdia_mask members[HDIA_ROWS];
} merge;

static void load_head(merge *self, int i)
{
    self->heads[i] = self->next[i] == self->csr->offsets[self->rows[i] + 1]
                         ? HDIA_NO_OFFSET
                         : (int32_t)(self->csr->columns[self->next[i]] - self->rows[i]);
}

static bool repeats_row_before(const device_csr *csr, int64_t row)
{
    const int32_t *own = csr->columns + csr->offsets[row];
    int64_t length = csr->offsets[row + 1] - csr->offsets[row];
    if (length != csr->offsets[row] - csr->offsets[row - 1])
        return false;
    int64_t k = 0;
    while (k < length && own[k] - 1 == own[k - length])
        k++;
    return k == length;
}

static void merge_begin(merge *self, const device_csr *csr, int64_t slice)
{
    int64_t first = slice * HDIA_ROWS;
    self->csr = csr;
    self->runs = 0;
    for (int64_t i = 0; i < lesser(HDIA_ROWS, csr->rows - first); i++) {
        if (i == 0 || !repeats_row_before(csr, first + i)) {
            self->rows[self->runs] = first + i;
            self->next[self->runs] = csr->offsets[first + i];
            self->members[self->runs] = (hdia_mask){{0}};
            load_head(self, self->runs++);
        }
        self->members[self->runs - 1].words[i / SLICE_ROWS] |= 1U << i % SLICE_ROWS;
    }
}

/* Takes the next diagonal, if there is one. */
static bool merge_next(merge *self, int32_t *offset, hdia_mask *mask)
{
    int32_t least = HDIA_NO_OFFSET;
#pragma omp simd reduction(min : least)
    for (int i = 0; i < self->runs; i++)
        least = self->heads[i] < least ? self->heads[i] : least;
    if (least == HDIA_NO_OFFSET)
        return false;
    *offset = least;
    *mask = (hdia_mask){{0}};
    for (int i = 0; i < self->runs; i++) {
        if (self->heads[i] != least)
            continue;
        for (int word = 0; word < HDIA_WORDS; word++)
            mask->words[word] |= self->members[i].words[word];
        self->next[i]++;
        load_head(self, i);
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
