/* Adding other processes' rows to a matrix, and changing its halo. Ghosts keep their order, so rows
 * stay sorted. */
#include "base/memory.h"
#include "sparse/routine.h"
#include "sparse/spread/arguments.h"
#include "sparse/spread/remote.h"
#include "sparse/spread/rows.h"

INDEX_ROUTINE(ghosts_mark, .totals = 0);
INDEX_ROUTINE(ghosts_renumber, .totals = 0);

/* A number for each ghost, on both sides. */
typedef struct ghost_table {
    ambi_context *context;
    size_t bytes;
    int32_t *on_host;
    ghost_arguments job;
} ghost_table;

static ambi_status table_create(const halo *of, const device_csr *a, ghost_table *self)
{
    *self = (ghost_table){of->owners->context,
                          (size_t)of->count * sizeof *self->on_host,
                          memory_allocate(of->count, sizeof *self->on_host),
                          {.a = *a, .owned = of->owners->count}};
    return self->on_host != NULL ? DEVICE_ARRAY(self->context, of->count, &self->job.places)
                                 : AMBI_ERROR_MEMORY;
}

static ambi_status table_run(ghost_table *self, const routine *kernel)
{
    return routine_each(self->context, kernel, AMBI_F64, self->job.a.rows, &self->job.control);
}

static ambi_status table_destroy(ghost_table *self, ambi_status outcome)
{
    context_release(self->context, self->job.places);
    free(self->on_host);
    return outcome;
}

static ambi_status renumber(ghost_table *table, const halo *from, const halo *to)
{
    for (int64_t i = 0; i < from->count; i++)
        table->on_host[i] = (int32_t)halo_place(to, from->ghosts[i]);
    TRY(context_copy_now(table->context, COPY_UPLOAD, table->job.places, table->on_host,
                         table->bytes));
    return table_run(table, &ghosts_renumber_routine);
}

/* The new halo has all the ghosts that are in use. */
static ambi_status change_halo(const halo *to, device_csr *a, layout *of_a)
{
    ghost_table table;
    ambi_status status = table_create(of_a->columns, a, &table);
    if (status == AMBI_OK && of_a->columns->count > 0)
        status = renumber(&table, of_a->columns, to);
    halo *old = of_a->columns;
    of_a->columns = halo_retain(to);
    halo_destroy(old);
    a->cols = to->owners->count + to->count;
    return table_destroy(&table, status);
}

/* Replaces a device array with one that goes on with the host's `more`. */
static ambi_status lengthen(ambi_context *context, void **array, size_t size, int64_t count,
                            const void *more, int64_t more_count)
{
    void *old = *array;
    void *longer = NULL;
    size_t bytes = (size_t)count * size;
    TRY(context_allocate(context, AMBI_MEMORY_DEVICE, count + more_count, size, &longer));
    *array = longer;
    ambi_status status = context_copy(context, COPY_ON_DEVICE, longer, old, bytes);
    context_release(context, old);
    TRY(status);
    return context_copy_now(context, COPY_UPLOAD, (char *)longer + bytes, more,
                            (size_t)more_count * size);
}

static ambi_status append_csr(ambi_context *context, host_csr *more, device_csr *b)
{
    int64_t entries = host_csr_entries(more);
    for (int64_t row = 1; row <= more->rows; row++)
        more->offsets[row] += b->entries;
    TRY(lengthen(context, (void **)&b->offsets, sizeof *b->offsets, b->rows + 1, more->offsets + 1,
                 more->rows));
    TRY(lengthen(context, (void **)&b->columns, sizeof *b->columns, b->entries, more->columns,
                 entries));
    TRY(lengthen(context, &b->values, type_bytes(b->type), b->entries, more->values, entries));
    b->rows += more->rows;
    b->entries += entries;
    return AMBI_OK;
}

static ambi_status append(remote_rows *more, const halo *columns, device_csr *b, layout *of_b)
{
    TRY(change_halo(columns, b, of_b));
    if (more->csr.rows == 0)
        return AMBI_OK;
    TRY(remote_place(more, columns));
    return append_csr(columns->owners->context, &more->csr, b);
}

static ambi_status fetch_and_reach(const halo *wanted, const device_csr *b, layout of_b,
                                   remote_rows *more, halo **reached)
{
    TRY(remote_fetch(wanted, b, of_b, more));
    return remote_find_halo(more, of_b.columns, reached);
}

ambi_status rows_reach(const halo *wanted, const device_csr *a, layout of_a, halo **reached)
{
    remote_rows more = {0};
    return remote_destroy(&more, fetch_and_reach(wanted, a, of_a, &more, reached));
}

ambi_status rows_add_ghosts(const halo *wanted, device_csr *b, layout *of_b)
{
    if (wanted == NULL)
        return AMBI_OK;
    remote_rows more = {0};
    halo *reached = NULL;
    ambi_status status = fetch_and_reach(wanted, b, *of_b, &more, &reached);
    if (status == AMBI_OK)
        status = append(&more, reached, b, of_b);
    halo_destroy(reached);
    return remote_destroy(&more, status);
}

ambi_status rows_overlap(const halo *wanted, device_csr *a, layout *of_a)
{
    remote_rows more = {0};
    ambi_status status = remote_fetch(wanted, a, *of_a, &more);
    return remote_destroy(&more, status == AMBI_OK ? append(&more, wanted, a, of_a) : status);
}

static ambi_status find_used(ghost_table *table, const halo *all, growing *used, halo **trimmed)
{
    TRY(context_zero(table->context, table->job.places, table->bytes));
    TRY(table_run(table, &ghosts_mark_routine));
    TRY(context_copy_now(table->context, COPY_DOWNLOAD, table->on_host, table->job.places,
                         table->bytes));
    for (int64_t i = 0; i < all->count; i++)
        TRY(growing_append(used, &all->ghosts[i], table->on_host[i] != 0));
    return halo_create(all->owners, used, trimmed);
}

ambi_status rows_trim_halo(device_csr *a, layout *of_a)
{
    if (layout_is_trivial(*of_a))
        return AMBI_OK;
    ghost_table table;
    growing used = numbers_list();
    halo *trimmed = NULL;
    ambi_status status = table_create(of_a->columns, a, &table);
    if (status == AMBI_OK)
        status = find_used(&table, of_a->columns, &used, &trimmed);
    if (status == AMBI_OK)
        status = change_halo(trimmed, a, of_a);
    halo_destroy(trimmed);
    free(used.items);
    return table_destroy(&table, status);
}
