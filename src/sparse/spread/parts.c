#include "sparse/spread/parts.h"

#include "base/error.h"
#include "runtime/primitives.h"
#include "sparse/routine.h"
#include "sparse/spread/arguments.h"

INDEX_ROUTINE(parts_count, .totals = 0);
ROUTINE(sparse_module, parts_move, .totals = 0);

static ambi_status move(ambi_context *context, parts_arguments job)
{
    return routine_each(context, &parts_move_routine, job.local.type, job.local.rows + 1,
                        &job.control);
}

static ambi_status allocate_counted(ambi_context *context, device_csr *part)
{
    TRY(context_scan(context, part->offsets, part->rows, &part->entries));
    return device_csr_allocate_entries(context, part);
}

ambi_status parts_split(ambi_context *context, const device_csr *whole, int64_t owned,
                        device_csr *local, device_csr *border)
{
    TRY(device_csr_create(context, whole->type, whole->rows, owned, local));
    TRY(device_csr_create(context, whole->type, whole->rows, whole->cols - owned, border));
    parts_arguments job = {.whole = *whole, .local = *local, .border = *border};
    TRY(routine_each(context, &parts_count_routine, whole->type, whole->rows, &job.control));
    TRY(allocate_counted(context, local));
    TRY(allocate_counted(context, border));
    return move(context, (parts_arguments){.whole = *whole, .local = *local, .border = *border});
}

ambi_status parts_split_values(ambi_context *context, const void *values, const device_csr *local,
                               const device_csr *border)
{
    return move(context, (parts_arguments){
                             .whole.values = (void *)values, .local = *local, .border = *border});
}

ambi_status parts_join(ambi_context *context, const device_csr *local, const device_csr *border,
                       device_csr *whole)
{
    TRY(device_csr_create(context, local->type, local->rows, local->cols + border->cols, whole));
    whole->entries = local->entries + border->entries;
    TRY(device_csr_allocate_entries(context, whole));
    return move(context, (parts_arguments){
                             .whole = *whole, .local = *local, .border = *border, .joins = true});
}
