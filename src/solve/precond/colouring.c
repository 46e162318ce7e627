#include "solve/precond/colouring.h"

#include "base/error.h"
#include "base/memory.h"
#include "solve/precond/arguments.h"
#include "sparse/algebra/pattern.h"
#include "sparse/algebra/transpose.h"
#include "sparse/given/given.h"

UNTYPED_ROUTINE(solve_index_module, colouring_round, .totals = 0);

/* A round brings at most one new colour. */
static ambi_status sort_by_colour(temporaries *memory, int64_t rows, const int32_t *colours,
                                  int64_t rounds, colouring *self)
{
    int64_t *starts = NULL;
    TRY(TEMPORARY_ARRAY(memory, rounds + 1, &starts));
    TRY(group_items(memory->context, rows, colours, rounds, starts, &self->order));
    self->starts = memory_allocate(rounds + 1, sizeof *starts);
    if (self->starts == NULL)
        return AMBI_ERROR_MEMORY;
    TRY(context_copy_now(memory->context, COPY_DOWNLOAD, self->starts, starts,
                         (size_t)(rounds + 1) * sizeof *starts));
    while (self->starts[self->count] < rows)
        self->count++;
    return AMBI_OK;
}

static ambi_status colour(temporaries *memory, colouring_arguments *job, colouring *self)
{
    ambi_context *context = memory->context;
    int64_t rows = job->a.rows;
    TRY(csr_transpose(context, &job->a, false, &job->transposed, NULL));
    int32_t *turns[2];
    TRY(TEMPORARY_ARRAY(memory, rows, &turns[0]));
    TRY(TEMPORARY_ARRAY(memory, rows, &turns[1]));
    TRY(context_set_all_bits(context, turns[0], (size_t)rows * sizeof *turns[0]));
    int64_t rounds = 0;
    for (verdict found = {0}; found.first_fault != NO_FAULT; rounds++) {
        job->from = turns[rounds % 2];
        job->to = turns[1 - rounds % 2];
        TRY(inspection_each(context, &colouring_round_routine, job->a.type, rows, &job->inspection,
                            &found));
    }
    return sort_by_colour(memory, rows, job->to, rounds, self);
}

ambi_status colouring_create(ambi_context *context, const device_csr *a, colouring *self)
{
    *self = (colouring){0};
    temporaries memory = {.context = context};
    colouring_arguments job = {.a = *a};
    ambi_status status = colour(&memory, &job, self);
    device_csr_destroy(context, &job.transposed);
    return temporaries_release(&memory, status);
}

void colouring_destroy(ambi_context *context, colouring *self)
{
    free(self->starts);
    context_release(context, self->order);
}
