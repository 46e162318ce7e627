#include "sparse/algebra/transpose.h"

#include "base/error.h"
#include "base/threads.h"
#include "sparse/algebra/arguments.h"
#include "sparse/algebra/pattern.h"
#include "sparse/routine.h"

INDEX_ROUTINE(transpose_columns, .totals = 0);
ROUTINE(algebra_module, transpose_values, .totals = 0);

cpu_function EACH_ISA(CPU_NAMES, transpose_deal);
static const routine transpose_deal_routine = {.name = "transpose_deal",
                                               .cpu = {EACH_ISA(CPU_ROW, transpose_deal)}};

ambi_status csr_transpose_values(ambi_context *context, ambi_type type, int64_t entries,
                                 const int64_t *sources, bool conjugate, const void *from, void *to)
{
    transpose_arguments job = {
        .entries = entries, .sources = sources, .conjugate = conjugate, .from = from, .to = to};
    return routine_each(context, &transpose_values_routine, type, entries, &job.control);
}

static int64_t cursors_of(const ambi_context *context, const device_csr *a)
{
    return threads_for(a->entries, context->device->threads) * a->cols;
}

static ambi_status deal(temporaries *memory, const device_csr *a, bool conjugate, device_csr *t,
                        int64_t **sources)
{
    ambi_context *context = memory->context;
    int64_t cursors = cursors_of(context, a);
    TRY(device_csr_create(context, a->type, a->cols, a->rows, t));
    t->entries = a->entries;
    TRY(device_csr_allocate_entries(context, t));
    if (sources != NULL)
        TRY(DEVICE_ARRAY(context, a->entries, sources));
    dealing_arguments job = {.a = *a,
                             .t = *t,
                             .sources = sources != NULL ? *sources : NULL,
                             .conjugate = conjugate,
                             .is_counting = true};
    workload work = {.elements = a->entries};
    TRY(TEMPORARY_ARRAY(memory, cursors, &job.cursors));
    TRY(routine_run(context, &transpose_deal_routine, a->type, work, &job.control));
    int64_t position = 0;
    for (int64_t column = 0; column < a->cols; column++) {
        t->offsets[column] = position;
        for (int64_t k = column; k < cursors; k += a->cols) {
            position += job.cursors[k];
            job.cursors[k] = position - job.cursors[k];
        }
    }
    t->offsets[a->cols] = position;
    job.is_counting = false;
    return routine_run(context, &transpose_deal_routine, a->type, work, &job.control);
}

static ambi_status transpose(temporaries *memory, const device_csr *a, bool conjugate,
                             device_csr *t, int64_t **sources)
{
    ambi_context *context = memory->context;
    TRY(device_csr_create(context, a->type, a->cols, a->rows, t));
    TRY(group_items(context, a->entries, a->columns, a->cols, t->offsets, sources));
    t->entries = a->entries;
    TRY(device_csr_allocate_entries(context, t));
    transpose_arguments job = {.entries = t->entries, .sources = *sources, .columns = t->columns};
    TRY(row_finder_create(memory, a, &job.finder));
    TRY(routine_each(context, &transpose_columns_routine, t->type, t->entries, &job.control));
    return csr_transpose_values(context, t->type, t->entries, *sources, conjugate, a->values,
                                t->values);
}

ambi_status csr_transpose(ambi_context *context, const device_csr *a, bool conjugate, device_csr *t,
                          int64_t **sources)
{
    temporaries memory = {.context = context};
    int64_t *found = NULL;
    bool deals = context_is_host(context) && cursors_of(context, a) <= a->entries;
    ambi_status status = deals ? deal(&memory, a, conjugate, t, sources != NULL ? &found : NULL)
                               : transpose(&memory, a, conjugate, t, &found);
    if (sources != NULL)
        *sources = status == AMBI_OK ? found : NULL;
    if (sources == NULL || status != AMBI_OK)
        context_release(context, found);
    return temporaries_release(&memory, status);
}
