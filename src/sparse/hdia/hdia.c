#include "sparse/hdia/hdia.h"

#include "base/common.h"
#include "base/error.h"
#include "runtime/primitives.h"
#include "sparse/format.h"
#include "sparse/hdia/merge.h"

ROUTINE_WITH_CPU(sparse_module, hdia_product, .totals = 1);
ROUTINE(sparse_module, hdia_product_small, .totals = 1);
ROUTINE_WITH_CPU(sparse_module, hdia_many, .totals = 0);
ROUTINE(sparse_module, hdia_pairs, .totals = 0);
ROUTINE_WITH_CPU(sparse_module, hdia_visit, .totals = 0);
ROUTINE(sparse_module, hdia_extract, .totals = 0);
INDEX_ROUTINE(hdia_find, .cpu_untyped = hdia_find_on_cpu);

/* With fewer rows than this, a warp a slice leaves most of a GPU idle, and a thread takes a row. */
enum { SMALL_ROWS = 1 << 17 };

static ambi_status find_diagonals(const storage *self, hdia_arguments *arguments)
{
    int64_t slices = divide_up(self->view.rows, HDIA_ROWS);
    workload work = {divide_up(slices * SLICE_ROWS, BLOCK_THREADS), arguments->from.entries, 0};
    arguments->a = self->view;
    return routine_run(self->context, &hdia_find_routine, self->type, work, &arguments->control);
}

static ambi_status count_bands(storage *self, hdia_arguments *arguments, int64_t *bands)
{
    TRY(DEVICE_ARRAY(self->context, 1, &arguments->tally));
    TRY(context_zero(self->context, arguments->tally, sizeof *arguments->tally));
    TRY(find_diagonals(self, arguments));
    return context_copy_now(self->context, COPY_DOWNLOAD, bands, arguments->tally, sizeof *bands);
}

static void set_routines(storage *self)
{
    int64_t rows = self->view.rows;
    bool is_small = rows < SMALL_ROWS && !context_is_host(self->context);
    self->routines = (storage_routines){.product = is_small ? &hdia_product_small_routine
                                                            : &hdia_product_routine,
                                        .many = &hdia_many_routine,
                                        .pairs = &hdia_pairs_routine,
                                        .visit = &hdia_visit_routine,
                                        .extract = &hdia_extract_routine};
    int64_t block_rows = is_small ? BLOCK_THREADS : BLOCK_THREADS * HDIA_WORDS;
    self->work = (workload){divide_up(rows, block_rows), rows + self->slots, 0};
    self->visit_threads = rows;
}

static ambi_status hdia_build(const blueprint *plan, storage *self)
{
    int64_t slices = divide_up(self->view.rows, HDIA_ROWS);
    int64_t band_bytes =
        (int64_t)(HDIA_ROWS * type_bytes(self->type) + sizeof(int32_t) + sizeof(hdia_mask));
    hdia_arguments arguments = {.from = plan->csr, .most_bands = plan->most_bytes / band_bytes};
    arguments.most_steps = min64(plan->most_steps, arguments.most_bands);
    int64_t bands = arguments.most_bands + 1;
    TRY(storage_allocate(self, HDIA_STARTS, slices + 1, sizeof(int64_t)));
    if (plan->survey.longest <= arguments.most_steps) {
        ambi_status status = count_bands(self, &arguments, &bands);
        context_release(self->context, arguments.tally);
        TRY(status);
    }
    bands = min64(bands, arguments.most_bands + 1);
    TRY(blueprint_check(plan, "hdia", (double)bands * (double)band_bytes));

    self->slots = bands * HDIA_ROWS;
    self->is_padded = true;
    set_routines(self);
    TRY(context_scan(self->context, self->view.parts[HDIA_STARTS], slices, NULL));
    TRY(storage_allocate(self, HDIA_OFFSETS, bands, sizeof(int32_t)));
    TRY(storage_allocate(self, HDIA_MASKS, bands, sizeof(hdia_mask)));
    return find_diagonals(self, &arguments);
}

const format hdia_format = {
    .name = "hdia",
    .takes_dictionary = true,
    .leniency = HDIA_WORDS, /* its slices are that many times as tall */
    .build = hdia_build,
};
