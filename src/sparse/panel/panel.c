#include "sparse/panel/panel.h"

#include "base/common.h"
#include "base/error.h"
#include "base/memory.h"
#include "runtime/primitives.h"
#include "sparse/format.h"

#include <inttypes.h>

ROUTINE_WITH_CPU(sparse_module, panel_product, .threads = PANEL_THREADS, .totals = 1);
ROUTINE(sparse_module, panel_visit, .totals = 0);
INDEX_ROUTINE(panel_count, .totals = 0);
INDEX_ROUTINE(panel_weigh, .totals = 0);
INDEX_ROUTINE(panel_cut, .totals = 0);
INDEX_ROUTINE(panel_number_cells, .totals = 0);
INDEX_ROUTINE(panel_make_keys, .totals = 0);
INDEX_ROUTINE(panel_note_steps, .totals = 0);
INDEX_ROUTINE(panel_find_rounds, .totals = 0);
INDEX_ROUTINE(panel_pack, .totals = 0);

enum {
    OTHER_SHARED_BYTES = 1024,
    LEAST_GRAIN = 16,
    LEAST_LONG_ROWS = 16, /* to a panel; a longer row has a tail */
    /* Sorting takes 24 bytes an entry, and the result 14 or more. */
    BATCHES = 6,
    LEAST_BATCH = 1 << 16,
    MOST_BATCH = 1 << 26,
};

typedef struct builder {
    storage *self;
    panel_arguments arguments;
    int64_t most_cells; /* of a panel */
    panel_head *heads;  /* on the host */
} builder;

static ambi_status run(builder *b, const routine *step, int64_t threads)
{
    b->arguments.a = b->self->view;
    return routine_each(b->self->context, step, b->self->type, threads, &b->arguments.control);
}

/* A row weighs its entries, or its cells at the mean entries of a cell, whichever is more. Panels
 * of equal weight then take about equally long, and a bound on the weight bounds the cells. They
 * come in whole waves over the multiprocessors. */
static ambi_status plan_panels(builder *b, int64_t longest)
{
    storage *self = b->self;
    panel_arguments *p = &b->arguments;
    int64_t rows = self->view.rows;
    int64_t cells = 0;
    int64_t weight = 0;
    TRY(DEVICE_ARRAY(self->context, rows + 1, &p->slots));
    TRY(DEVICE_ARRAY(self->context, rows + 1, &p->cells));
    TRY(DEVICE_ARRAY(self->context, rows + 1, &p->weights));
    TRY(run(b, &panel_count_routine, rows));
    TRY(context_scan(self->context, p->slots, rows, &self->slots));
    TRY(context_scan(self->context, p->cells, rows, &cells));
    p->cell_weight = max64(1, divide_up(self->slots, max64(1, cells)));
    TRY(run(b, &panel_weigh_routine, rows));
    TRY(context_scan(self->context, p->weights, rows, &weight));

    int64_t last_row_cells = divide_up(min64(longest, self->view.width), self->view.grain);
    int64_t wave = self->context->device->info.multiprocessors;
    int64_t needed = divide_up(weight, p->cell_weight * (b->most_cells - last_row_cells));
    p->panels = divide_up(max64(1, needed), wave) * wave;
    p->panel_weight = divide_up(weight, p->panels);
    return AMBI_OK;
}

static ambi_status cut_panels(builder *b)
{
    storage *self = b->self;
    int64_t count = b->arguments.panels + 1;
    TRY(storage_allocate(self, PANEL_HEADS, count, sizeof(panel_head)));
    TRY(storage_allocate(self, PANEL_FIRST_CELLS, self->view.rows, sizeof(uint16_t)));
    TRY(run(b, &panel_cut_routine, count));
    TRY(run(b, &panel_number_cells_routine, self->view.rows));
    context_release(self->context, b->arguments.weights);
    b->arguments.weights = NULL;
    if ((b->heads = memory_allocate(count, sizeof *b->heads)) == NULL)
        return AMBI_ERROR_MEMORY;
    return context_copy_now(self->context, COPY_DOWNLOAD, b->heads, self->view.parts[PANEL_HEADS],
                            (size_t)count * sizeof *b->heads);
}

/* The batches share one set of arrays, with room for the largest. */
static ambi_status sort_batch(builder *b, sort_job job)
{
    panel_arguments *p = &b->arguments;
    p->first = b->heads[p->first_panel];
    p->end = b->heads[p->end_panel];
    int64_t members = (p->end.cell - p->first.cell) * CELL_TEAM;
    job.count = p->end.slot - p->first.slot;
    job.end_bit = p->column_bits + bits_to_count(p->end_panel - p->first_panel);
    p->keys = job.keys;
    p->payload = job.payload;
    TRY(run(b, &panel_make_keys_routine, members));
    TRY(context_sort(b->self->context, &job));
    p->keys = job.keys;
    p->payload = job.payload;
    p->steps = job.spare_payload;
    p->notes = (uint32_t *)job.spare_keys;
    TRY(run(b, &panel_note_steps_routine, job.count));
    TRY(run(b, &panel_find_rounds_routine, members));
    return run(b, &panel_pack_routine, job.count);
}

static ambi_status sort_panels(builder *b, sort_job *job)
{
    ambi_context *context = b->self->context;
    panel_arguments *p = &b->arguments;
    int64_t entries = p->from.entries;
    int64_t room = min64(entries, min64(max64(entries / BATCHES, LEAST_BATCH), MOST_BATCH));
    for (int64_t i = 0; i < p->panels; i++)
        room = max64(room, b->heads[i + 1].position - b->heads[i].position);
    TRY(DEVICE_ARRAY(context, room, &job->keys));
    TRY(DEVICE_ARRAY(context, room, &job->spare_keys));
    TRY(DEVICE_ARRAY(context, room, (uint32_t **)&job->payload));
    TRY(DEVICE_ARRAY(context, room, (uint32_t **)&job->spare_payload));
    for (; p->end_panel < p->panels; p->first_panel = p->end_panel) {
        int64_t reach = b->heads[p->first_panel].position + room;
        while (p->end_panel < p->panels && b->heads[p->end_panel + 1].position <= reach)
            p->end_panel++;
        TRY(sort_batch(b, *job));
    }
    return AMBI_OK;
}

static ambi_status build(builder *b, int64_t longest, sort_job *job)
{
    storage *self = b->self;
    TRY(plan_panels(b, longest));
    TRY(cut_panels(b));
    TRY(storage_allocate(self, PANEL_WORDS, self->slots, sizeof(uint32_t)));
    TRY(storage_allocate(self, PANEL_TAGS, self->slots, sizeof(uint16_t)));
    TRY(storage_allocate_idle(self, PANEL_POSITIONS, self->slots, sizeof(uint32_t)));
    TRY(sort_panels(b, job));
    int64_t cells = 1;
    for (int64_t i = 0; i < b->arguments.panels; i++)
        cells = max64(cells, b->heads[i + 1].cell - b->heads[i].cell);
    self->routines =
        (storage_routines){.product = &panel_product_routine, .visit = &panel_visit_routine};
    self->work = (workload){b->arguments.panels, self->view.rows + self->slots,
                            (unsigned)((size_t)cells * type_bytes(self->type))};
    self->view.panels = b->arguments.panels;
    self->visit_threads = spread_threads(self->slots);
    return AMBI_OK;
}

/* A cell has room for twice the mean row: fewer entries to a cell make fewer rounds, but leave
 * fewer rows to a panel. */
static ambi_status panel_build(const blueprint *plan, storage *self)
{
    const device_csr *csr = &plan->csr;
    if (csr->cols > 1 << COLUMN_BITS)
        return FAIL(AMBI_ERROR_LIMIT,
                    "format panel takes at most %d columns, not %" PRId64 "; choose auto",
                    1 << COLUMN_BITS, csr->cols);
    int64_t shared = self->context->device->max_shared_bytes - OTHER_SHARED_BYTES;
    builder b = {
        .self = self,
        .arguments = {.from = *csr, .column_bits = bits_to_count(csr->cols)},
        .most_cells =
            min64(1 << CELL_BITS, min64(shared, MOST_SUM_BYTES) / ambi_type_size(self->type)),
    };
    int64_t twice_mean = divide_up(2 * csr->entries, max64(1, csr->rows));
    self->view.grain = (int)min64(max64(twice_mean, LEAST_GRAIN), MOST_ROUNDS);
    self->view.width = b.most_cells / LEAST_LONG_ROWS * self->view.grain;
    sort_job job = {.payload_bytes = sizeof(uint32_t)};
    ambi_status status = build(&b, plan->survey.longest, &job);
    void *temporaries[] = {b.arguments.slots, b.arguments.cells, b.arguments.weights, job.keys,
                           job.spare_keys,    job.payload,       job.spare_payload};
    for (size_t i = 0; i < COUNT_OF(temporaries); i++)
        context_release(self->context, temporaries[i]);
    free(b.heads);
    return status;
}

const format panel_format = {.name = "panel", .takes_dictionary = true, .build = panel_build};
