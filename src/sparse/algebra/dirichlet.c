#include "sparse/algebra/dirichlet.h"

#include "base/error.h"
#include "sparse/algebra/arguments.h"
#include "sparse/algebra/pattern.h"
#include "sparse/algebra/scale.h"
#include "sparse/algebra/segments.h"
#include "sparse/given/given.h"

INDEX_ROUTINE(dirichlet_list_rows, .totals = 0);
ROUTINE(algebra_module, dirichlet_clear, .totals = 0);
ROUTINE(algebra_module, dirichlet_correct, .totals = 0);

static ambi_status list_rows(ambi_context *context, const dirichlet_conditions *conditions,
                             const device_csr *a, uint64_t *listed)
{
    listing_arguments job = {.count = conditions->count,
                             .indices = conditions->indices,
                             .along = {conditions->base, a->rows},
                             .listed = listed};
    verdict found;
    TRY(context_zero(context, listed, (size_t)a->rows * sizeof *listed));
    TRY(inspection_run(context, &dirichlet_list_rows_routine, a->type, job.count, &job.inspection,
                       &found));
    if (found.first_fault != NO_FAULT)
        return given_refuse_index_at(context, "indices", job.indices, found.first_fault, job.along,
                                     "rows");
    return csr_require_diagonal(context, a, listed, conditions->base);
}

static ambi_status impose(temporaries *memory, const dirichlet_conditions *conditions,
                          dirichlet_arguments job)
{
    ambi_context *context = memory->context;
    const device_csr *a = &job.a;
    TRY(TEMPORARY_ARRAY(memory, a->rows, &job.listed));
    TRY(list_rows(context, conditions, a, job.listed));
    TRY(row_finder_create(memory, a, &job.finder));
    bool corrects = job.clears_columns && job.g != NULL && job.b != NULL;
    if (corrects) {
        TRY(temporaries_allocate(memory, a->entries, type_bytes(a->type), &job.terms));
        TRY(temporaries_allocate(memory, a->rows, type_bytes(a->type), &job.corrections));
    }
    TRY(routine_each(context, &dirichlet_clear_routine, a->type, a->entries, &job.control));
    if (corrects)
        TRY(segments_sum(space_on(context, a->type, a->entries), job.terms, a->rows, a->offsets,
                         job.corrections));
    if (job.b == NULL)
        return AMBI_OK;
    return routine_each(context, &dirichlet_correct_routine, a->type, a->rows, &job.control);
}

ambi_status csr_impose_dirichlet(ambi_context *context, const dirichlet_conditions *conditions,
                                 device_csr *a, void *b)
{
    temporaries memory = {.context = context};
    dirichlet_arguments job = {
        .a = *a,
        .clears_columns = conditions->clears_columns,
        .diagonal = conditions->diagonal,
        .g = conditions->g,
        .b = b,
    };
    return temporaries_release(&memory, impose(&memory, conditions, job));
}
