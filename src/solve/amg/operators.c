/* A level's weights, and its three matrices on their way into the cycle's formats and back. */
#include "base/error.h"
#include "solve/amg/amg.h"
#include "solve/spectrum.h"
#include "sparse/given/given.h"
#include "sparse/spread/spread.h"

ROUTINE(amg_module, amg_weigh, .totals = 0);
ROUTINE(amg_module, amg_rescale, .totals = 0);
ROUTINE_WITH_CPU(amg_module, amg_widen, .totals = 0);
ROUTINE(amg_module, amg_adjoint, .totals = 0);

/* A system's rows are far from diagonally dominant, so their sums would damp too much. */
static ambi_status damp_by_radius(const amg *self, const stage *fine)
{
    ambi_matrix *copy = NULL;
    if (fine->index > 0) {
        option_set plain;
        TRY(options_parse("format=csr", AMBI_SCOPE_MATRIX, &plain));
        TRY(matrix_from_rows(self->context, &fine->a, fine->layout, &plain, &copy));
    }
    double radius = 0;
    ambi_status status =
        spectrum_radius(copy != NULL ? copy : self->owner->a, fine->weights, &radius);
    ambi_matrix_destroy(copy);
    TRY(status);
    return vector_axpby(space_on(self->context, self->type, fine->a.rows), (number){0, 0}, NULL,
                        (number){self->reach / radius, 0}, fine->weights);
}

/* On a coarse level, a row with no diagonal is one that P does not use. */
ambi_status stage_weigh(const amg *self, stage *fine)
{
    int64_t rows = fine->a.rows;
    fine->total_rows = space_total(stage_space(self, fine));
    fine->total_entries = fine->a.entries;
    TRY(team_total(partition_team(fine->layout.rows), &fine->total_entries));
    TRY(vector_allocate(space_on(self->context, self->type, rows), &fine->weights));
    weight_arguments job = {.a = fine->a,
                            .lane_bits = device_csr_lane_bits(self->context, &fine->a),
                            .reach = self->aggregates ? 0 : self->reach,
                            .weights = fine->weights};
    verdict found;
    TRY(inspection_each(self->context, &amg_weigh_routine, self->type, rows << job.lane_bits,
                        &job.inspection, &found));
    if (fine->index == 0)
        TRY(preconditioner_check_pivot(self->owner, found.first_fault));
    return self->aggregates ? damp_by_radius(self, fine) : AMBI_OK;
}

static ambi_status rescale(const amg *self, rescale_arguments *job)
{
    job->lane_bits = device_csr_lane_bits(self->context, &job->a);
    return routine_each(self->context, &amg_rescale_routine, self->type,
                        job->a.rows << job->lane_bits, &job->control);
}

ambi_status stage_iteration_values(const amg *self, const stage *fine, void *values)
{
    return rescale(self,
                   &(rescale_arguments){
                       .a = fine->a, .left = fine->weights, .from_identity = true, .out = values});
}

static ambi_status store(const amg *self, rescale_arguments job, layout lay, ambi_matrix **matrix)
{
    device_csr narrow = job.a;
    narrow.type = self->cycle_type;
    TRY(vector_allocate(space_on(self->context, narrow.type, narrow.entries), &narrow.values));
    job.is_narrow = amg_is_narrow(self);
    job.out = narrow.values;
    ambi_status status = rescale(self, &job);
    if (status == AMBI_OK)
        status = *matrix != NULL ? matrix_store_values(*matrix, narrow.values)
                                 : preconditioner_matrix(self->owner, &narrow, lay, matrix);
    context_release(self->context, narrow.values);
    return status;
}

ambi_status level_store_iteration(const amg *self, level *to, const stage *fine)
{
    return store(self,
                 (rescale_arguments){.a = fine->a, .left = fine->weights, .from_identity = true},
                 fine->layout, &to->iteration);
}

ambi_status level_store_prolongation(const amg *self, level *to, const device_csr *p, layout of_p)
{
    return store(self, (rescale_arguments){.a = *p}, of_p, &to->prolongation);
}

ambi_status level_store_restriction(const amg *self, level *to, const device_csr *r, layout of_r,
                                    const stage *fine, const stage *coarse)
{
    void *extended = NULL;
    ambi_status status =
        halo_extend(of_r.columns, fine->weights, type_bytes(self->type), &extended);
    rescale_arguments job = {
        .a = *r, .left = coarse->weights, .right = extended != NULL ? extended : fine->weights};
    if (status == AMBI_OK)
        status = store(self, job, of_r, &to->restriction);
    context_release(self->context, extended);
    return status;
}

/* Gives `csr` room for values in A's type, in the place of those that go to *old. */
static ambi_status load(const amg *self, const ambi_matrix *matrix, device_csr *csr, void **old)
{
    TRY(matrix_to_device_csr(matrix, csr));
    *old = csr->values;
    csr->values = NULL;
    csr->type = self->type;
    return vector_allocate(space_on(self->context, self->type, csr->entries), &csr->values);
}

ambi_status level_load_prolongation(const amg *self, const level *from, device_csr *p)
{
    void *narrow = NULL;
    ambi_status status = load(self, from->prolongation, p, &narrow);
    transfer_arguments job = {.n = p->entries,
                              .gain = 1,
                              .is_narrow = amg_is_narrow(self),
                              .from = narrow,
                              .to = p->values};
    if (status == AMBI_OK)
        status = vector_run(space_on(self->context, self->type, job.n), &amg_widen_routine,
                            &job.control);
    context_release(self->context, narrow);
    return status;
}

ambi_status level_load_adjoint(const amg *self, const level *from, const device_csr *p,
                               device_csr *r)
{
    void *scaled = NULL;
    ambi_status status = load(self, from->restriction, r, &scaled);
    context_release(self->context, scaled);
    TRY(status);
    adjoint_arguments job = {.p = *p, .r = *r, .lane_bits = device_csr_lane_bits(self->context, r)};
    return routine_each(self->context, &amg_adjoint_routine, self->type, r->rows << job.lane_bits,
                        &job.control);
}
