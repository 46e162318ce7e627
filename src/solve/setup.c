/* Setting a plan up, and keeping it up to date with the matrix's values. */
#include "base/clock.h"
#include "base/error.h"
#include "solve/solver.h"
#include "solve/spectrum.h"

#include <math.h>

void solver_tear_down(ambi_solver *self)
{
    krylov_destroy(&self->k);
    preconditioner_destroy(&self->m);
    self->is_ready = self->is_reused = false;
    self->report.grid_complexity = self->report.operator_complexity = 0;
}

static void measure_levels(ambi_solver *self)
{
    ambi_report *report = &self->report;
    const ambi_level *first = ambi_solver_level(self, 0);
    const ambi_level *level = NULL;
    for (int i = 0; (level = ambi_solver_level(self, i)) != NULL && first->nnz > 0; i++) {
        report->grid_complexity += (double)level->rows / (double)first->rows;
        report->operator_complexity += (double)level->nnz / (double)first->nnz;
    }
}

static const method *method_in_use(const ambi_solver *self)
{
    const method *named = solver_plan(self)->method;
    bool is_diagonal = self->m.diagonal != NULL || self->m.kind == &none_kind;
    bool fuses = is_diagonal && self->null.count == 0 && !matrix_is_function(self->a);
    return named == &cg_method && fuses ? &fused_cg_method : named;
}

static ambi_status set_up(ambi_solver *self)
{
    const plan *now = solver_plan(self);
    self->m = (preconditioner){.kind = now->precond,
                               .a = self->a,
                               .own = self->own,
                               .options = &self->options,
                               .skip = &self->course->stop,
                               .is_hermitian = now->method->is_hermitian,
                               .needs_adjoint = now->method->uses_adjoint,
                               .names = self->a->row_descriptor,
                               .gathers = now->method == &direct_method};
    TRY(preconditioner_set_up(&self->m));
    if (now->method == &lsqr_method)
        TRY(spectrum_norm(self->a, &self->a_norm));
    const method *used = method_in_use(self);
    self->k =
        (krylov){self->a,
                 &self->m,
                 &self->null,
                 used,
                 .course = self->course,
                 .span = used->span_from ? (int)self->options.of[used->span_from].integer : 1};
    TRY(krylov_create(&self->k, self->options.of[OPTION_HISTORY].integer != 0));
    measure_levels(self);
    return stream_finish(self->a->context->streams.active);
}

static ambi_status set_up_timed(ambi_solver *self, int index)
{
    double began = clock_seconds();
    solver_tear_down(self);
    self->current = index;
    self->report.method = solver_plan(self)->method->name;
    self->report.precond = solver_plan(self)->precond->name;
    ambi_status status = COLLECTIVE(matrix_team(self->a), set_up(self));
    if (status != AMBI_OK)
        solver_tear_down(self);
    self->is_ready = status == AMBI_OK;
    self->report.setup_seconds += clock_seconds() - began;
    return status;
}

ambi_status solver_set_up_from(ambi_solver *self, int index)
{
    for (; index < self->plans.count; index++) {
        ambi_status status = set_up_timed(self, index);
        bool has_no_room = status == AMBI_ERROR_LIMIT || status == AMBI_ERROR_MEMORY;
        bool has_others = self->plans.count > 1 && !self->plans.of[index].precond->is_cheap;
        if (status != AMBI_NOT_CONVERGED && !(has_no_room && has_others))
            return status;
        journal_add_try(self, has_no_room ? AMBI_REASON_UNAVAILABLE : AMBI_REASON_ZERO_PIVOT,
                        ambi_last_error(), 0, NAN);
    }
    return AMBI_OK;
}

static ambi_status choose(ambi_solver *self)
{
    bool has_constant = option_is(&self->options, OPTION_NULL_SPACE, "constant");
    if (has_constant && matrix_total_rows(self->a) != matrix_total_cols(self->a))
        return FAIL(AMBI_ERROR_ARGUMENT, "null_space is for a square matrix; lsqr needs none");
    null_space_destroy(self->a->context, &self->null);
    TRY(null_space_create(self->a, has_constant, &self->null));
    return plans_choose(self->a, self->own, &self->options, &self->plans);
}

ambi_status solver_start_over(ambi_solver *self)
{
    double began = clock_seconds();
    solver_tear_down(self);
    self->journal.try_count = 0;
    self->has_solved = self->has_failed = false;
    TRY(choose(self));
    self->report.setup_seconds = clock_seconds() - began;
    self->version = self->a->version;
    return solver_set_up_from(self, 0);
}

static ambi_status refresh(ambi_solver *self)
{
    double began = clock_seconds();
    TRY(self->m.kind->refresh(&self->m));
    TRY(stream_finish(self->a->context->streams.active));
    self->report.setup_seconds = clock_seconds() - began;
    return AMBI_OK;
}

/* Whatever spoils a refresh is found again, and dealt with, by a whole set-up. */
ambi_status solver_follow_values(ambi_solver *self)
{
    bool is_new = self->version != self->a->version;
    if (!self->is_ready ||
        (is_new && (self->has_failed || option_is(&self->options, OPTION_REUSE, "none"))))
        return solver_start_over(self);
    if (!is_new)
        return AMBI_OK;
    self->version = self->a->version;
    self->report.setup_seconds = 0;
    self->is_reused = true;
    if (option_is(&self->options, OPTION_REUSE, "all") && self->m.kind != &none_kind)
        return AMBI_OK;
    if (self->m.kind->refresh != NULL && COLLECTIVE(matrix_team(self->a), refresh(self)) == AMBI_OK)
        return AMBI_OK;
    return solver_set_up_from(self, self->current);
}
