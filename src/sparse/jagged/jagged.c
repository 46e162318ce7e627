#include "sparse/jagged/jagged.h"

#include "base/common.h"
#include "base/error.h"
#include "runtime/primitives.h"
#include "sparse/format.h"
#include "sparse/survey/arguments.h"

ROUTINE_WITH_CPU(sparse_module, jagged_product_1, .totals = 1);
ROUTINE_WITH_CPU(sparse_module, jagged_product_2, .totals = 1);
ROUTINE_WITH_CPU(sparse_module, jagged_product_3, .totals = 1);
ROUTINE_WITH_CPU(sparse_module, jagged_product_4, .totals = 1);
ROUTINE_WITH_CPU(sparse_module, jagged_product_5, .totals = 1);
ROUTINE(sparse_module, jagged_product_split, .totals = 1);
ROUTINE_WITH_CPU(sparse_module, jagged_many, .totals = 0);
ROUTINE(sparse_module, jagged_pairs, .totals = 0);
ROUTINE_WITH_CPU(sparse_module, jagged_visit, .totals = 0);
ROUTINE(sparse_module, jagged_extract, .totals = 0);
UNTYPED_ROUTINE_WITH_CPU(index_module, jagged_sort, .totals = 0);
UNTYPED_ROUTINE_WITH_CPU(index_module, jagged_measure, .totals = 0);
UNTYPED_ROUTINE_WITH_CPU(index_module, jagged_fill, .totals = 0);

static const routine *const products[LARGEST_BLOCK] = {
    &jagged_product_1_routine, &jagged_product_2_routine, &jagged_product_3_routine,
    &jagged_product_4_routine, &jagged_product_5_routine,
};

_Static_assert((int)LONGEST_BLOCKED_ROW <= (int)JAGGED_LONGEST, "blocks never need a tail");

enum {
    BUSY_WARPS = 12288, /* twice what an H100 holds */
    LONG_SHARE = 32,    /* bands; on an H100, 16 is slower for rows of 20 */
    SHORT_SHARE = 8,
};

/* Several warps share a slice whose rows are long, or if the slices are too few to fill a GPU. */
static int warp_bits_for(const blueprint *plan)
{
    const device_csr *csr = &plan->csr;
    int bits = 0;
    while (1 << bits < BLOCK_WARPS && (csr->entries > (csr->rows * LONG_SHARE << bits) ||
                                       (csr->rows << bits < (int64_t)BUSY_WARPS * SLICE_ROWS &&
                                        plan->survey.longest > SHORT_SHARE << bits)))
        bits++;
    return bits;
}

static ambi_status jagged_build(const blueprint *plan, storage *self)
{
    int side = self->block = self->view.grain = plan->survey.block;
    if (side == 1) {
        self->view.warp_bits = warp_bits_for(plan);
        self->view.width = min64(plan->survey.chain << self->view.warp_bits, JAGGED_LONGEST);
    }
    bool is_split = self->view.warp_bits > 0 && !context_is_host(self->context);
    int64_t slices = divide_up(self->view.rows / side, SLICE_ROWS);
    int64_t lanes = slices * SLICE_ROWS;
    TRY(storage_allocate(self, JAGGED_STARTS, slices + 1, sizeof(int64_t)));
    TRY(storage_allocate(self, JAGGED_UPPER_STARTS, slices + 1, sizeof(int64_t)));
    TRY(storage_allocate(self, JAGGED_LANES, lanes, sizeof(uint16_t)));
    TRY(storage_allocate(self, JAGGED_PAGES, slices * SLICE_PAGES, sizeof(int32_t)));
    TRY(storage_build(self, &jagged_sort_routine, &plan->csr, lanes));
    TRY(storage_build(self, &jagged_measure_routine, &plan->csr, lanes));

    int64_t blocks = 0;
    int64_t uppers = 0;
    TRY(context_scan(self->context, self->view.parts[JAGGED_STARTS], slices, &blocks));
    TRY(context_scan(self->context, self->view.parts[JAGGED_UPPER_STARTS], slices, &uppers));
    TRY(storage_allocate(self, JAGGED_INDICES, blocks, sizeof(uint16_t)));
    TRY(storage_allocate(self, JAGGED_UPPERS, uppers, sizeof(uint16_t)));
    self->slots = blocks * side * side;
    self->routines =
        (storage_routines){.product = is_split ? &jagged_product_split_routine : products[side - 1],
                           .many = &jagged_many_routine,
                           .pairs = &jagged_pairs_routine,
                           .visit = &jagged_visit_routine,
                           .extract = &jagged_extract_routine};
    self->work = (workload){divide_up(lanes << self->view.warp_bits, BLOCK_THREADS),
                            self->view.rows + self->slots, 0};
    self->visit_threads = self->view.rows;
    return storage_build(self, &jagged_fill_routine, &plan->csr, lanes);
}

const format jagged_format = {.name = "jagged", .takes_dictionary = true, .build = jagged_build};
