/* Building and visiting jagged slices on `cpu`, a slice at a time. */
#include "sparse/jagged/jagged.h"
#include "sparse/kernel/visit_cpu.h"

static inline uint16_t *lanes_at(const matrix_view *a, int64_t slice)
{
    return (uint16_t *)a->parts[JAGGED_LANES] + slice * SLICE_ROWS;
}

/* A key's low bits fall with its place, so that ties keep their order. */
CPU_KERNEL(jagged_sort)(const void *arguments, share own)
{
    const matrix_view a = ((const build_arguments *)arguments)->a;
    for (span part = share_elements(own, slices_of(&a)); part.begin < part.end; part.begin++) {
        int32_t keys[SLICE_ROWS];
        int32_t lanes[SLICE_ROWS] = {0};
        for (int i = 0; i < SLICE_ROWS; i++) {
            int64_t row = (part.begin * SLICE_ROWS + i) * a.grain;
            int32_t length = row < a.rows ? (int32_t)held_length(&a, row) / a.grain : 0;
            keys[i] = length << LANE_BITS | (SLICE_ROWS - 1 - i);
        }
        for (int other = 0; other < SLICE_ROWS; other++)
#pragma omp simd
            for (int i = 0; i < SLICE_ROWS; i++)
                lanes[i] += keys[other] > keys[i];
        for (int i = 0; i < SLICE_ROWS; i++)
            lanes_at(&a, part.begin)[lanes[i]] = (uint16_t)(keys[i] ^ (SLICE_ROWS - 1));
    }
    return (totals){0};
}

typedef struct page_set {
    int32_t pages[SLICE_PAGES + 1];
    int count;
} page_set;

static inline void add_page(page_set *self, int32_t page)
{
    for (int i = 0; i < self->count; i++)
        if (self->pages[i] == page)
            return;
    self->pages[self->count++] = page;
}

KERNEL_FUNCTION void measure_slice(const build_arguments *b, int64_t slice, int side)
{
    page_set touched = {0};
    int32_t latest = -1;
    int blocks = 0;
    int64_t end = lesser((slice + 1) * SLICE_ROWS * side, b->a.rows);
    for (int64_t row = slice * SLICE_ROWS * side; row < end; row += side) {
        const int32_t *columns = b->from.columns + b->a.offsets[row];
        int length = (int)held_length(&b->a, row);
        blocks += length / side;
        for (int k = 0; k < length && touched.count <= SLICE_PAGES; k += side)
            if (columns[k] / side >> PAGE_BITS != latest)
                add_page(&touched, latest = columns[k] / side >> PAGE_BITS);
    }
    for (int i = 0; i < SLICE_PAGES; i++)
        store_page(&b->a, slice, i, touched.pages[i]);
    store_counts(&b->a, slice, blocks, touched.count);
}

CPU_KERNEL(jagged_measure)(const void *arguments, share own)
{
    const build_arguments b = *(const build_arguments *)arguments;
    for (span part = share_elements(own, slices_of(&b.a)); part.begin < part.end; part.begin++) {
        if (b.a.grain == 1)
            measure_slice(&b, part.begin, 1);
        else
            measure_slice(&b, part.begin, b.a.grain);
    }
    return (totals){0};
}

/* Each lane's first row. */
static inline void find_rows(const matrix_view *a, int64_t slice, int64_t rows[SLICE_ROWS])
{
    for (int lane = 0; lane < SLICE_ROWS; lane++)
        rows[lane] = (slice * SLICE_ROWS + lanes_at(a, slice)[lane] % SLICE_ROWS) * a->grain;
}

CPU_KERNEL(jagged_fill)(const void *arguments, share own)
{
    const build_arguments b = *(const build_arguments *)arguments;
    int side = b.a.grain;
    for (span part = share_groups(own, b.a.parts[JAGGED_STARTS], slices_of(&b.a));
         part.begin < part.end; part.begin++) {
        const uint16_t *lanes = lanes_at(&b.a, part.begin);
        jagged_indices indices = indices_of(&b.a, part.begin);
        int64_t rows[SLICE_ROWS];
        find_rows(&b.a, part.begin, rows);
        int count = SLICE_ROWS;
        for (int band = 0, done = 0; (count = lanes_in_band(lanes, band, count)) > 0; band++) {
            for (int lane = 0; lane < count; lane++) {
                int32_t column = b.from.columns[b.a.offsets[rows[lane]] + (int64_t)band * side];
                store_column(&indices, done++, side == 1 ? column : column / side);
            }
        }
    }
    return (totals){0};
}

KERNEL_FUNCTION void visit_slice(const visit_arguments *v, int64_t slice, int side)
{
    const uint16_t *lanes = lanes_at(&v->a, slice);
    jagged_indices indices = indices_of(&v->a, slice);
    int64_t slot = ((const int64_t *)v->a.parts[JAGGED_STARTS])[slice] * side * side;
    int64_t rows[SLICE_ROWS];
    find_rows(&v->a, slice, rows);
    int count = SLICE_ROWS;
    for (int band = 0, done = 0; (count = lanes_in_band(lanes, band, count)) > 0;
         band++, done += count)
        for (int i = 0; i < side; i++)
            for (int j = 0; j < side; j++)
                for (int lane = 0; lane < count; lane++)
                    visit_entry(v, rows[lane] + i,
                                (int64_t)column_at(&indices, done + lane) * side + j, slot++,
                                v->a.offsets[rows[lane] + i] + (int64_t)band * side + j);
}

CPU_KERNEL(jagged_visit)(const void *arguments, share own)
{
    const visit_arguments v = *(const visit_arguments *)arguments;
    for (span part = share_groups(own, v.a.parts[JAGGED_STARTS], slices_of(&v.a));
         part.begin < part.end; part.begin++) {
        if (v.a.grain == 1)
            visit_slice(&v, part.begin, 1);
        else
            visit_slice(&v, part.begin, v.a.grain);
    }
    return (totals){0};
}
