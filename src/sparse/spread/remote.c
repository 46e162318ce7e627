#include "sparse/spread/remote.h"

#include "base/memory.h"
#include "runtime/primitives.h"
#include "sparse/routine.h"
#include "sparse/spread/arguments.h"

#include <string.h>

INDEX_ROUTINE(selected_rows_count, .totals = 0);
ROUTINE(sparse_module, selected_rows_fill, .totals = 0);

static ambi_status select_rows(ambi_context *context, selection_of_rows *job, int64_t count,
                               host_csr *selected)
{
    ambi_type type = job->from.type;
    TRY(device_csr_create(context, type, count, job->from.cols, &job->to));
    TRY(routine_each(context, &selected_rows_count_routine, type, count, &job->control));
    TRY(context_scan(context, job->to.offsets, count, &job->to.entries));
    TRY(device_csr_allocate_entries(context, &job->to));
    TRY(routine_each(context, &selected_rows_fill_routine, type, count, &job->control));
    return device_csr_download(context, &job->to, selected);
}

ambi_status remote_select_rows(ambi_context *context, const device_csr *a, const int32_t *rows,
                               int64_t count, host_csr *selected)
{
    selection_of_rows job = {.from = *a, .rows = rows};
    ambi_status status = select_rows(context, &job, count, selected);
    device_csr_destroy(context, &job.to);
    return status;
}

static ambi_status post_rows(const halo *wanted, const host_csr *rows, layout of_b, mail *entries)
{
    for (int i = 0; i < wanted->neighbours; i++) {
        for (int64_t row = wanted->source_starts[i]; row < wanted->source_starts[i + 1]; row++) {
            for (int64_t k = rows->offsets[row]; k < rows->offsets[row + 1]; k++) {
                remote_entry next = {halo_number(wanted, wanted->sources[row]),
                                     halo_number(of_b.columns, rows->columns[k]),
                                     number_load(rows->type, rows->values, k)};
                TRY(mail_post(entries, wanted->ranks[i], &next));
            }
        }
    }
    return AMBI_OK;
}

ambi_status remote_fetch_rows(const halo *wanted, const device_csr *b, layout of_b, mail *entries)
{
    ambi_context *context = wanted->owners->context;
    host_csr rows = {0};
    ambi_status status = remote_select_rows(context, b, wanted->device_sources,
                                            wanted->source_starts[wanted->neighbours], &rows);
    if (status == AMBI_OK)
        status = post_rows(wanted, &rows, of_b, entries);
    host_csr_destroy(&rows);
    TRY(status);
    return mail_deliver(context->team, entries);
}

/* Neighbouring rows share most of their columns, so a small table of those seen lately keeps most
 * repeats out of the list. */
static ambi_status list_ghosts(const mail *entries, const partition *owners, const halo *besides,
                               growing *numbers)
{
    enum { RECENT = 4096 };
    int64_t recent[RECENT];
    memset(recent, -1, sizeof recent);
    if (besides != NULL)
        TRY(growing_append(numbers, besides->ghosts, besides->count));
    for (int64_t k = 0; k < entries->items.count; k++) {
        int64_t column = remote_entry_at(entries, k)->column;
        if (!partition_owns(owners, column) && recent[column % RECENT] != column)
            TRY(growing_append(numbers, &column, 1));
        recent[column % RECENT] = column;
    }
    return AMBI_OK;
}

ambi_status remote_find_halo(const mail *entries, const partition *owners, const halo *besides,
                             halo **made)
{
    growing numbers = numbers_list();
    ambi_status status = list_ghosts(entries, owners, besides, &numbers);
    if (status == AMBI_OK)
        status = halo_create(owners, &numbers, made);
    free(numbers.items);
    return status;
}

/* A counting sort, in which each row's offset is its cursor, and ends as the next row's offset. */
ambi_status remote_to_csr(const mail *entries, host_csr *csr)
{
    const remote_entry *all = entries->items.items;
    TRY(host_csr_create(csr, csr->type, csr->rows, csr->cols));
    for (int64_t k = 0; k < entries->items.count; k++)
        csr->offsets[all[k].row + 1] += all[k].column >= 0;
    TRY(host_csr_allocate_entries(csr));
    for (int64_t k = 0; k < entries->items.count; k++) {
        if (all[k].column < 0)
            continue;
        int64_t position = csr->offsets[all[k].row]++;
        csr->columns[position] = (int32_t)all[k].column;
        number_store(csr->type, csr->values, position, all[k].value);
    }
    memmove(csr->offsets + 1, csr->offsets, (size_t)csr->rows * sizeof *csr->offsets);
    csr->offsets[0] = 0;
    return host_csr_normalize(csr);
}
