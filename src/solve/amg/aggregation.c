/* Smoothed aggregation (Vanek, Mandel and Brezina, 1996). Nodes gather round roots that lie three
 * links apart. On each aggregate the modes are factored as Q R: Q is its part of the tentative
 * prolongation T, and R is the modes on the next level. Then P = S T. */
#include "base/error.h"
#include "runtime/primitives.h"
#include "solve/amg/amg.h"
#include "sparse/algebra/pattern.h"
#include "sparse/algebra/spgemm/spgemm.h"
#include "sparse/spread/rows.h"

UNTYPED_ROUTINE(solve_index_module, aggregates_join, .totals = 0);
UNTYPED_ROUTINE(solve_index_module, tentative_count, .totals = 0);
ROUTINE(amg_module, tentative_fill, .totals = 0);

enum { JOINING_PASSES = 3 }; /* the roots, their neighbours, and the rest */

static ambi_status gather(const amg *self, temporaries *memory, const stage *fine,
                          aggregation_arguments *job)
{
    int64_t *numbers = NULL;
    int32_t *turns[2];
    TRY(graph_create(self, memory, fine, &job->links));
    TRY(graph_select(memory, &job->links, NULL, 2, &numbers, &job->aggregates));
    TRY(TEMPORARY_ARRAY(memory, job->links.nodes, &turns[0]));
    TRY(TEMPORARY_ARRAY(memory, job->links.nodes, &turns[1]));
    job->numbers = numbers;
    for (int pass = 0; pass < JOINING_PASSES; pass++) {
        job->to = turns[pass % 2];
        TRY(routine_each(self->context, &aggregates_join_routine, self->type, job->links.nodes,
                         &job->control));
        job->from = job->to;
    }
    return AMBI_OK;
}

static ambi_status find_tentative(const amg *self, temporaries *memory, const stage *fine,
                                  aggregation_arguments *job, int64_t **members)
{
    ambi_context *context = self->context;
    device_csr *t = &job->tentative;
    int count = fine->modes.count;
    int64_t *starts = NULL;
    TRY(gather(self, memory, fine, job));
    TRY(TEMPORARY_ARRAY(memory, job->aggregates + 2, &starts));
    TRY(group_items(context, job->links.nodes, job->from, job->aggregates + 1, starts, members));
    job->starts = starts;
    job->members = *members;
    TRY(device_csr_create(context, self->type, fine->a.rows, job->aggregates * count, t));
    TRY(routine_each(context, &tentative_count_routine, self->type, t->rows, &job->control));
    TRY(context_scan(context, t->offsets, t->rows, &t->entries));
    TRY(device_csr_allocate_entries(context, t));
    job->coarse = (modes){NULL, count, count};
    TRY(vector_allocate(space_on(context, self->type, t->cols * count), &job->coarse.values));
    return routine_each(context, &tentative_fill_routine, self->type, job->aggregates,
                        &job->control);
}

static ambi_status smooth(const amg *self, const stage *fine, device_csr *tentative, device_csr *p,
                          layout *of_p)
{
    growing no_ghosts = numbers_list();
    TRY(across_lay_out(fine, tentative->cols, &no_ghosts, of_p));
    TRY(rows_add_ghosts(fine->layout.columns, tentative, of_p));
    device_csr s = fine->a;
    TRY(vector_allocate(space_on(self->context, s.type, s.entries), &s.values));
    ambi_status status = stage_iteration_values(self, fine, s.values);
    if (status == AMBI_OK)
        status = csr_product(self->context, &s, tentative, p);
    context_release(self->context, s.values);
    return status;
}

ambi_status aggregation_prolongation(const amg *self, const stage *fine, device_csr *p,
                                     layout *of_p, modes *coarse)
{
    temporaries memory = {.context = self->context};
    aggregation_arguments job = {.fine = fine->modes};
    int64_t *members = NULL;
    ambi_status status =
        temporaries_release(&memory, find_tentative(self, &memory, fine, &job, &members));
    context_release(self->context, members);
    *coarse = job.coarse;
    if (status == AMBI_OK)
        status = smooth(self, fine, &job.tentative, p, of_p);
    device_csr_destroy(self->context, &job.tentative);
    return status;
}
