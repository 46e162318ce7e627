#include "sparse/hll/hll.h"

#include "base/common.h"
#include "base/error.h"
#include "runtime/primitives.h"
#include "sparse/format.h"

#include <stdlib.h>

ROUTINE_WITH_CPU(sparse_module, hll_product, .totals = 1);
ROUTINE_WITH_CPU(sparse_module, hll_many, .totals = 0);
ROUTINE(sparse_module, hll_visit, .totals = 0);
INDEX_ROUTINE(hll_count, .totals = 0);
INDEX_ROUTINE(hll_fill, .totals = 0);
INDEX_ROUTINE(hyb_sample, .totals = 0);

static ambi_status build(const blueprint *plan, const char *name, int64_t least_bands,
                         storage *self)
{
    int64_t rows = self->view.rows;
    int64_t slices = divide_up(rows, SLICE_ROWS);
    int64_t bands = 0;
    TRY(storage_allocate(self, HLL_STARTS, slices + 1, sizeof(int64_t)));
    hll_arguments arguments = {.a = self->view, .least_bands = least_bands};
    TRY(routine_each(self->context, &hll_count_routine, self->type, slices, &arguments.control));
    TRY(context_scan(self->context, self->view.parts[HLL_STARTS], slices, &bands));
    size_t band_bytes = SLICE_ROWS * (sizeof(int32_t) + type_bytes(self->type));
    TRY(blueprint_check(plan, name, (double)bands * (double)band_bytes));

    self->slots = bands * SLICE_ROWS;
    self->is_padded = true;
    self->routines = (storage_routines){
        .product = &hll_product_routine, .many = &hll_many_routine, .visit = &hll_visit_routine};
    self->work = (workload){divide_up(rows, BLOCK_THREADS), rows + self->slots, 0};
    self->visit_threads = rows;
    TRY(storage_allocate(self, HLL_COLUMNS, self->slots, sizeof(int32_t)));
    return storage_build(self, &hll_fill_routine, &plan->csr, slices * SLICE_ROWS);
}

static ambi_status hll_build(const blueprint *plan, storage *self)
{
    return build(plan, "hll", 0, self);
}

static ambi_status ell_build(const blueprint *plan, storage *self)
{
    return build(plan, "ell", plan->survey.longest, self);
}

static int compare(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

/* The rule of Bell and Garland (2009), on a sample of the rows. */
static ambi_status find_width(storage *self, hll_arguments *arguments)
{
    int64_t lengths[HYB_SAMPLES];
    TRY(DEVICE_ARRAY(self->context, HYB_SAMPLES, &arguments->lengths));
    TRY(routine_each(self->context, &hyb_sample_routine, self->type, HYB_SAMPLES,
                     &arguments->control));
    TRY(context_copy_now(self->context, COPY_DOWNLOAD, lengths, arguments->lengths,
                         sizeof lengths));
    qsort(lengths, HYB_SAMPLES, sizeof *lengths, compare);
    self->view.width = lengths[HYB_SAMPLES * 2 / 3];
    return AMBI_OK;
}

static ambi_status hyb_build(const blueprint *plan, storage *self)
{
    hll_arguments arguments = {.a = self->view};
    ambi_status status = find_width(self, &arguments);
    context_release(self->context, arguments.lengths);
    TRY(status);
    self->view.width = min64(self->view.width, plan->survey.chain);
    return build(plan, "hyb", self->view.width, self);
}

const format hll_format = {.name = "hll", .build = hll_build};
const format ell_format = {.name = "ell", .build = ell_build};
const format hyb_format = {.name = "hyb", .build = hyb_build};
