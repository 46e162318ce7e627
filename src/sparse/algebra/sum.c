#include "sparse/algebra/sum.h"

#include "base/error.h"
#include "runtime/primitives.h"
#include "sparse/algebra/arguments.h"
#include "sparse/algebra/pattern.h"
#include "sparse/routine.h"

INDEX_ROUTINE(sum_mark_extras, .totals = 0);
INDEX_ROUTINE(sum_offsets, .totals = 0);
ROUTINE(algebra_module, sum_place_a, .totals = 0);
ROUTINE(algebra_module, sum_place_extras, .totals = 0);

static ambi_status merge(temporaries *memory, sum_arguments job, device_csr *c)
{
    ambi_context *context = memory->context;
    const device_csr *a = &job.a.csr;
    const device_csr *b = &job.b.csr;
    TRY(device_csr_create(context, a->type, a->rows, a->cols, c));
    TRY(row_finder_create(memory, a, &job.a.finder));
    TRY(row_finder_create(memory, b, &job.b.finder));
    TRY(TEMPORARY_ARRAY(memory, b->entries + 1, &job.extras_before));
    TRY(routine_each(context, &sum_mark_extras_routine, c->type, b->entries, &job.control));
    int64_t extras = 0;
    TRY(context_scan(context, job.extras_before, b->entries, &extras));

    c->entries = a->entries + extras;
    TRY(device_csr_allocate_entries(context, c));
    job.c = *c;
    TRY(routine_each(context, &sum_offsets_routine, c->type, c->rows + 1, &job.control));
    TRY(routine_each(context, &sum_place_a_routine, c->type, a->entries, &job.control));
    return routine_each(context, &sum_place_extras_routine, c->type, b->entries, &job.control);
}

ambi_status csr_sum(ambi_context *context, number alpha, const device_csr *a, number beta,
                    const device_csr *b, device_csr *c)
{
    temporaries memory = {.context = context};
    sum_arguments job = {.a = {.csr = *a, .factor = scalar_value_of(a->type, alpha)},
                         .b = {.csr = *b, .factor = scalar_value_of(a->type, beta)}};
    return temporaries_release(&memory, merge(&memory, job, c));
}
