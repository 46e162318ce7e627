/* Classical coarsening. A coarse point interpolates from itself. In each pass, a fine one takes the
 * weighted mean of the rows that its strong neighbours have so far, cut to the PARENTS largest
 * weights. One pass is direct interpolation, and the second reaches coarse points at distance two.
 *
 * Where rows have few links, coarse points one link apart would be a third of all. *Aggressive*
 * coarsening keeps them further apart. A third pass would then save two iterations in twenty, and
 * double the coarse matrix. */
#include "base/error.h"
#include "runtime/primitives.h"
#include "solve/amg/amg.h"

UNTYPED_ROUTINE_WITH_CPU(solve_index_module, interpolation_pass, .totals = 0);
UNTYPED_ROUTINE(solve_index_module, interpolation_count, .totals = 0);
ROUTINE(amg_module, interpolation_fill, .totals = 0);

enum { FEW_ENTRIES = 12 }; /* a row; between the stencils of 9 and 19 points */

bool classical_is_aggressive(const amg *self, const stage *fine)
{
    bool is_thin = fine->a.entries < FEW_ENTRIES * fine->a.rows;
    return fine->index < option_integer_or(self->owner->options, OPTION_AMG_AGGRESSIVE, is_thin);
}

/* The graph is gone before P is allocated. */
static ambi_status interpolate(const amg *self, temporaries *memory, const stage *fine,
                               interpolation_arguments *job, parents *result)
{
    int64_t rows = fine->a.rows;
    int distance = classical_is_aggressive(self, fine) ? 2 : 1;
    int64_t *numbers = NULL;
    parents *direct = NULL;
    TRY(graph_create(self, memory, fine, &job->links));
    TRY(graph_select(memory, &job->links, distance, &numbers, &job->p.cols));
    TRY(TEMPORARY_ARRAY(memory, rows, &direct));
    job->numbers = numbers;
    for (int pass = 0; pass < 2; pass++) {
        job->to = pass == 0 ? direct : result;
        TRY(routine_each(self->context, &interpolation_pass_routine, self->type, rows,
                         &job->control));
        job->from = job->to;
    }
    return AMBI_OK;
}

static ambi_status build(const amg *self, const stage *fine, parents *rows, device_csr *p)
{
    interpolation_arguments job = {0};
    temporaries memory = {.context = self->context};
    TRY(temporaries_release(&memory, interpolate(self, &memory, fine, &job, rows)));
    TRY(device_csr_create(self->context, self->type, fine->a.rows, job.p.cols, p));
    job.p = *p;
    TRY(routine_each(self->context, &interpolation_count_routine, self->type, p->rows,
                     &job.control));
    TRY(context_scan(self->context, p->offsets, p->rows, &p->entries));
    TRY(device_csr_allocate_entries(self->context, p));
    job.p = *p;
    return routine_each(self->context, &interpolation_fill_routine, self->type, p->rows,
                        &job.control);
}

ambi_status classical_prolongation(const amg *self, const stage *fine, device_csr *p)
{
    parents *rows = NULL;
    TRY(DEVICE_ARRAY(self->context, fine->a.rows, &rows));
    ambi_status status = build(self, fine, rows, p);
    context_release(self->context, rows);
    return status;
}
