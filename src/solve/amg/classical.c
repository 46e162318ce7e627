/* Classical coarsening. A coarse point interpolates from itself. In each pass, a fine one takes the
 * weighted mean of the rows that its strong neighbours have so far, cut to the PARENTS largest
 * weights. One pass is direct interpolation, and the second reaches coarse points at distance two.
 *
 * Where rows have few links, coarse points one link apart would be a third of all. *Aggressive*
 * coarsening keeps them further apart. A third pass would then save two iterations in twenty, and
 * double the coarse matrix. */
#include "base/error.h"
#include "base/memory.h"
#include "runtime/primitives.h"
#include "solve/amg/amg.h"
#include "sparse/spread/rows.h"

UNTYPED_ROUTINE_WITH_CPU(solve_index_module, interpolation_pass, .totals = 0);
UNTYPED_ROUTINE(solve_index_module, interpolation_count, .totals = 0);
ROUTINE(amg_module, interpolation_fill, .totals = 0);
ROUTINE(amg_module, interpolation_load, .totals = 0);

enum { FEW_ENTRIES = 12 }; /* a row; between the stencils of 9 and 19 points */

bool classical_is_aggressive(const amg *self, const stage *fine)
{
    bool is_thin = fine->total_entries < FEW_ENTRIES * fine->total_rows;
    return fine->index < option_integer_or(self->owner->options, OPTION_AMG_AGGRESSIVE, is_thin);
}

/* Makes job->p of the rows that the latest pass has left. */
static ambi_status to_csr(const amg *self, interpolation_arguments *job)
{
    device_csr *p = &job->p;
    TRY(device_csr_create(self->context, self->type, job->links.nodes, p->cols, p));
    TRY(routine_each(self->context, &interpolation_count_routine, self->type, p->rows,
                     &job->control));
    TRY(context_scan(self->context, p->offsets, p->rows, &p->entries));
    TRY(device_csr_allocate_entries(self->context, p));
    return routine_each(self->context, &interpolation_fill_routine, self->type, p->rows,
                        &job->control);
}

/* `here` is room for the ghosts' own part of `numbers`, which tells those that are coarse. */
static ambi_status find_coarse_ghosts(const halo *near, const int64_t *numbers, int64_t *here,
                                      int64_t **extended, growing *there)
{
    ambi_context *context = near->owners->context;
    int64_t owned = near->owners->count;
    size_t bytes = (size_t)near->count * sizeof *numbers;
    TRY(growing_reserve(there, near->count));
    TRY(halo_extend(near, numbers, sizeof *numbers, (void **)extended));
    TRY(context_copy_now(context, COPY_DOWNLOAD, there->items, *extended + owned, bytes));
    TRY(context_copy_now(context, COPY_DOWNLOAD, here, numbers + owned, bytes + sizeof *numbers));
    for (int64_t *each = there->items; there->count < near->count; there->count++)
        if (here[there->count + 1] == here[there->count])
            each[there->count] = NO_NODE;
    return AMBI_OK;
}

static ambi_status lay_out(const stage *fine, const interpolation_arguments *job, layout *of_p)
{
    const halo *near = fine->layout.columns;
    int64_t *here = memory_allocate(near->count + 1, sizeof *here);
    if (here == NULL)
        return AMBI_ERROR_MEMORY;
    int64_t *extended = NULL;
    growing there = numbers_list();
    ambi_status status = find_coarse_ghosts(near, job->numbers, here, &extended, &there);
    if (status == AMBI_OK)
        status = across_lay_out(fine, job->p.cols, &there, of_p);
    context_release(near->owners->context, extended);
    free(there.items);
    free(here);
    return status;
}

/* Gives the first pass's rows those of the ghosts. Their columns change on the way. */
static ambi_status share_rows(const amg *self, const stage *fine, interpolation_arguments *job,
                              layout *of_p)
{
    TRY(lay_out(fine, job, of_p));
    job->p.cols += of_p->columns->count;
    TRY(to_csr(self, job));
    TRY(rows_add_ghosts(fine->layout.columns, &job->p, of_p));
    TRY(routine_each(self->context, &interpolation_load_routine, self->type, job->p.rows,
                     &job->control));
    int64_t cols = job->p.cols;
    device_csr_destroy(self->context, &job->p);
    job->p.cols = cols;
    return AMBI_OK;
}

static ambi_status pass(const amg *self, interpolation_arguments *job, parents *to)
{
    job->to = to;
    TRY(routine_each(self->context, &interpolation_pass_routine, self->type, job->links.nodes,
                     &job->control));
    job->from = to;
    return AMBI_OK;
}

static ambi_status interpolate(const amg *self, temporaries *memory, const stage *fine,
                               interpolation_arguments *job, parents *result, layout *of_p)
{
    const halo *near = fine->layout.columns;
    int distance = classical_is_aggressive(self, fine) ? 2 : 1;
    int64_t *numbers = NULL;
    parents *direct = NULL;
    TRY(graph_create(self, memory, fine, &job->links));
    TRY(graph_select(memory, &job->links, near, distance, &numbers, &job->p.cols));
    TRY(TEMPORARY_ARRAY(memory, fine->a.cols, &direct));
    job->numbers = numbers;
    TRY(pass(self, job, direct));
    if (near != NULL)
        TRY(share_rows(self, fine, job, of_p));
    return pass(self, job, result);
}

/* The graph is gone before P is allocated. */
ambi_status classical_prolongation(const amg *self, const stage *fine, device_csr *p, layout *of_p)
{
    parents *rows = NULL;
    TRY(DEVICE_ARRAY(self->context, fine->a.rows, &rows));
    interpolation_arguments job = {0};
    temporaries memory = {.context = self->context};
    ambi_status status =
        temporaries_release(&memory, interpolate(self, &memory, fine, &job, rows, of_p));
    if (status == AMBI_OK)
        status = to_csr(self, &job);
    *p = job.p;
    context_release(self->context, rows);
    return status;
}
