#include "sparse/csr/csr.h"

#include "base/common.h"
#include "base/error.h"
#include "runtime/primitives.h"
#include "sparse/format.h"

ROUTINE_WITH_CPU(sparse_module, csr_product, .totals = 1);
ROUTINE_WITH_CPU(sparse_module, csr_many, .totals = 0);
ROUTINE(sparse_module, csr_join, .totals = 1);
ROUTINE_WITH_CPU(sparse_module, csr_visit, .totals = 0);
INDEX_ROUTINE(csr_cut, .totals = 0);
INDEX_ROUTINE(tail_count, .totals = 0);
INDEX_ROUTINE(tail_list, .totals = 0);
INDEX_ROUTINE(tail_copy_columns, .totals = 0);

/* All but the columns, for a storage that has its offsets. `cpu` takes whole rows, not tiles. */
static ambi_status lay_out(const blueprint *plan, int64_t entries, int64_t longest, storage *self)
{
    int64_t rows = self->view.rows;
    int64_t tiles = csr_tile_count(rows, entries);
    int64_t offset_bytes = (rows + 1) * (int64_t)sizeof(int64_t);
    self->slots = entries;
    self->routines = (storage_routines){
        .product = &csr_product_routine, .many = &csr_many_routine, .visit = &csr_visit_routine};
    self->work = (workload){.pieces = tiles, .elements = rows + entries};
    self->many_takes_tiles = true;
    self->visit_threads = spread_threads(entries);
    self->pattern_bytes += offset_bytes;
    self->idle_bytes -= offset_bytes;
    TRY(storage_allocate(self, CSR_COLUMNS, entries, sizeof(int32_t)));
    if (context_is_host(self->context))
        return AMBI_OK;
    if (longest > CSR_SLACK) {
        self->routines.join = &csr_join_routine;
        TRY(storage_allocate_idle(self, CSR_CARRIES, tiles * MOST_VECTORS, type_bytes(self->type)));
    }
    TRY(storage_allocate(self, CSR_TILES, tiles + 1, sizeof(csr_tile)));
    device_csr sizes = plan->csr;
    sizes.entries = entries;
    return storage_build(self, &csr_cut_routine, &sizes, tiles + 1);
}

static ambi_status csr_build(const blueprint *plan, storage *self)
{
    TRY(lay_out(plan, plan->csr.entries, plan->survey.longest, self));
    return context_copy(self->context, COPY_ON_DEVICE, self->view.parts[CSR_COLUMNS],
                        plan->csr.columns, (size_t)plan->csr.entries * sizeof(int32_t));
}

const format csr_format = {.name = "csr", .build = csr_build};

static ambi_status fill_tail(const blueprint *plan, tail_arguments *arguments, storage *tail)
{
    ambi_context *context = tail->context;
    int64_t threads = divide_up(plan->csr.rows, TAIL_THREAD_ROWS);
    int64_t rows = 0;
    int64_t entries = 0;
    TRY(DEVICE_ARRAY(context, threads + 1, &arguments->ranks));
    TRY(DEVICE_ARRAY(context, threads + 1, &arguments->starts));
    TRY(routine_each(context, &tail_count_routine, tail->type, threads, &arguments->control));
    TRY(context_scan(context, arguments->ranks, threads, &rows));
    TRY(context_scan(context, arguments->starts, threads, &entries));

    TRY(storage_begin(tail, rows, plan->csr.cols));
    TRY(storage_allocate(tail, TAIL_ROWS, rows, sizeof(int32_t)));
    TRY(storage_allocate_idle(tail, TAIL_POSITIONS, rows, sizeof(int64_t)));
    arguments->tail = tail->view;
    TRY(routine_each(context, &tail_list_routine, tail->type, threads, &arguments->control));
    TRY(lay_out(plan, entries, plan->survey.longest - arguments->width, tail));
    return storage_build(tail, &tail_copy_columns_routine, &plan->csr, entries);
}

ambi_status tail_build(const blueprint *plan, const storage *head, storage *tail)
{
    if (plan->survey.longest <= head->view.width)
        return AMBI_OK;
    tail_arguments arguments = {.from = plan->csr, .width = head->view.width};
    ambi_status status = fill_tail(plan, &arguments, tail);
    context_release(tail->context, arguments.ranks);
    context_release(tail->context, arguments.starts);
    return status;
}
