#include "sparse/spread/spread.h"

#include "base/memory.h"
#include "runtime/primitives.h"
#include "sparse/algebra/temporaries.h"
#include "sparse/spread/arguments.h"
#include "sparse/spread/parts.h"

INDEX_ROUTINE(occupied_rows_mark, .totals = 0);
INDEX_ROUTINE(occupied_rows_list, .totals = 0);
ROUTINE_WITH_CPU(sparse_module, border_multiply, .totals = 1);

static const format spread_format = {.name = "distributed"};

static ambi_status list_border_rows(temporaries *memory, spread *self)
{
    ambi_context *context = memory->context;
    listing_rows_arguments job = {.a = self->border};
    TRY(TEMPORARY_ARRAY(memory, job.a.rows + 1, &job.ranks));
    TRY(routine_each(context, &occupied_rows_mark_routine, AMBI_F64, job.a.rows, &job.control));
    TRY(context_scan(context, job.ranks, job.a.rows, &self->border_row_count));
    TRY(DEVICE_ARRAY(context, self->border_row_count, &self->border_rows));
    job.rows = self->border_rows;
    return routine_each(context, &occupied_rows_list_routine, AMBI_F64, job.a.rows, &job.control);
}

static ambi_status build(ambi_matrix *a, const device_csr *csr, const option_set *options,
                         device_csr *local)
{
    ambi_context *context = a->context;
    spread *self = a->spread = memory_allocate_zeroed(1, sizeof *self);
    if (self == NULL)
        return AMBI_ERROR_MEMORY;
    TRY(parts_split(context, csr, a->storage.view.cols, local, &self->border));
    TRY(matrix_from_device_csr(context, local, options, &self->local));
    temporaries memory = {.context = context};
    TRY(temporaries_release(&memory, list_border_rows(&memory, self)));
    TRY(vector_allocate(space_on(context, a->type, self->border.cols), &self->ghosts));
    a->may_be_coded = self->local->may_be_coded;
    a->entries = self->total_entries = csr->entries;
    return team_total(context->team, &self->total_entries);
}

ambi_status matrix_from_rows(ambi_context *context, const device_csr *csr, layout lay,
                             const option_set *options, ambi_matrix **matrix)
{
    if (layout_is_trivial(lay))
        return matrix_from_device_csr(context, csr, options, matrix);
    ambi_matrix *a = NULL;
    TRY(matrix_allocate(context, csr->type, &spread_format, &a));
    a->layout = layout_retain(lay);
    a->storage.view = (matrix_view){.rows = csr->rows, .cols = lay.columns->owners->count};
    device_csr local = {0};
    ambi_status status = build(a, csr, options, &local);
    device_csr_destroy(context, &local);
    if (status == AMBI_OK)
        *matrix = a;
    else
        ambi_matrix_destroy(a);
    return status;
}

// NOLINTNEXTLINE(misc-no-recursion): a local part has no parts
void spread_destroy(ambi_context *context, spread *self)
{
    if (self == NULL)
        return;
    ambi_matrix_destroy(self->local);
    device_csr_destroy(context, &self->border);
    context_release(context, self->border_rows);
    context_release(context, self->ghosts);
    free(self);
}

/* The local part is multiplied while the first vector's ghosts are on their way. */
ambi_status spread_apply(const ambi_matrix *a, const product_arguments *p)
{
    const spread *self = a->spread;
    int64_t size = ambi_type_size(a->type);
    for (int64_t v = 0; v < p->vectors; v++) {
        border_arguments job = {.control = {p->control.skip, p->control.totals, .adds = true},
                                .b = self->border,
                                .count = self->border_row_count,
                                .rows = self->border_rows,
                                .alpha = p->alpha,
                                .ghosts = self->ghosts,
                                .x = (const char *)p->x + v * p->x_step.vector * size,
                                .y = (char *)p->y + v * p->y_step.vector * size,
                                .y_step = p->y_step.row};
        transfer begun;
        TRY(halo_begin(a->layout.columns, job.x, p->x_step.row, (size_t)size, self->ghosts,
                       &begun));
        TRY(transfer_end(&begun,
                         v == 0 ? matrix_multiply_many(self->local, p, p->vectors) : AMBI_OK));
        if (job.count > 0)
            TRY(routine_each(a->context, &border_multiply_routine, a->type, job.count,
                             &job.control));
    }
    return AMBI_OK;
}

ambi_status spread_to_device_csr(const ambi_matrix *a, device_csr *csr)
{
    device_csr local;
    ambi_status status = matrix_to_device_csr(a->spread->local, &local);
    if (status == AMBI_OK)
        status = parts_join(a->context, &local, &a->spread->border, csr);
    device_csr_destroy(a->context, &local);
    return status;
}

/* No process changes anything until all have their values. From then on they keep the same version,
 * whatever fails, since their solvers must take the same steps. */
static ambi_status store(temporaries *memory, ambi_matrix *a, const void *values)
{
    const spread *self = a->spread;
    const matrix_view *view = &self->local->storage.view;
    device_csr local = {a->type, view->rows, view->cols, .offsets = view->offsets};
    TRY(temporaries_allocate(memory, self->local->entries, type_bytes(a->type), &local.values));
    TRY(team_agree(a->context->team));
    a->version++;
    TRY(parts_split_values(a->context, values, &local, &self->border));
    return matrix_store_values(self->local, local.values);
}

ambi_status spread_store_values(ambi_matrix *a, const void *values)
{
    temporaries memory = {.context = a->context};
    return temporaries_release(&memory, store(&memory, a, values));
}

int64_t spread_border_bytes(const ambi_matrix *a, bool only_what_products_read)
{
    const spread *self = a->spread;
    int64_t size = ambi_type_size(a->type);
    int64_t offsets = only_what_products_read ? self->border_row_count : self->border.rows + 1;
    return self->border.entries * (size + (int64_t)sizeof(int32_t)) + self->border.cols * size +
           self->border_row_count * (int64_t)sizeof(int32_t) + offsets * (int64_t)sizeof(int64_t);
}
