/* Panels on `cpu`: a thread's sums stay in its own cache while x streams by. There are no rounds,
 * and no row ends to mispredict. */
#include "sparse/kernel/product_cpu.h"
#include "sparse/panel/panel.h"

enum {
    RUN = 16,     /* entries between prefetches of the matrix */
    X_AHEAD = 64, /* entries */
};

KERNEL_FUNCTION void sweep(const product_arguments *p, const panel_head *head, const scalar *plain,
                           scalar *restrict cells)
{
    const uint32_t *words = p->a.parts[PANEL_WORDS];
    const uint16_t *tags = p->a.parts[PANEL_TAGS];
    const scalar *x = p->x;
    int64_t end = head[1].slot;
    for (int64_t k = head[0].slot; k < end;) {
        int64_t ahead = k + RUN + X_AHEAD <= end ? X_AHEAD : 0;
        prefetch_ahead(words + k, RUN * sizeof *words);
        prefetch_ahead(tags + k, RUN * sizeof *tags);
        if (plain != NULL)
            prefetch_ahead(plain + k, RUN * sizeof *plain);
        for (int64_t last = lesser(k + RUN, end); k < last; k++) {
            __builtin_prefetch(x + words[k + ahead] % (1U << COLUMN_BITS));
            scalar value = plain != NULL ? plain[k] : decoded_value(&p->a, k);
            cells[tags[k] % (1 << CELL_BITS)] += value * x[words[k] % (1U << COLUMN_BITS)];
        }
    }
}

KERNEL_FUNCTION void write_panel(row_writer *out, const panel_head *head, const scalar *cells)
{
    const uint16_t *firsts = out->p->a.parts[PANEL_FIRST_CELLS];
    for (int64_t first = head[0].row; first < head[1].row; first += SLICE_ROWS) {
        scalar sums[SLICE_ROWS] = {0};
        for (int64_t row = first; row < lesser(first + SLICE_ROWS, head[1].row); row++) {
            int64_t end = row + 1 < head[1].row ? firsts[row + 1] : head[1].cell - head[0].cell;
            for (int64_t cell = firsts[row]; cell < end; cell++)
                sums[row - first] += cells[cell];
        }
        write_slice(out, first, head[1].row, sums);
    }
}

/* Threads take panels in turn, since those of equal weight differ in their entries. */
CPU_KERNEL(panel_product)(const void *arguments, share own)
{
    const product_arguments *p = arguments;
    const panel_head *heads = p->a.parts[PANEL_HEADS];
    const scalar *plain = plain_values(&p->a);
    scalar cells[MOST_SUM_BYTES / sizeof(scalar)];
    row_writer out = start_writing(p, own);
    for (const panel_head *head = heads + own.index; head < heads + p->a.panels;
         head += own.count) {
        for (int64_t cell = 0; cell < head[1].cell - head[0].cell; cell++)
            cells[cell] = 0;
        if (plain != NULL)
            sweep(p, head, plain, cells);
        else
            sweep(p, head, NULL, cells);
        write_panel(&out, head, cells);
    }
    return finish_writing(&out);
}
