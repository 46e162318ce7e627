#include "system.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

trial trial_create(ambi_context *context, sample plain, ambi_type type, const char *format,
                   double scale)
{
    uint64_t seed = 17;
    trial self = {.plain = plain, .type = type};
    self.solution = random_values(&seed, type, plain.cols);
    self.rhs = random_values(&seed, type, plain.rows);
    for (int64_t i = 0; i < plain.cols; i++)
        self.solution[i] *= scale;
    sample_multiply(&plain, 1, self.solution, 0, self.rhs);
    self.a = matrix_of(context, &plain, type, format);
    self.b = array_of(context, type, plain.rows, self.rhs);
    assert_ok(ambi_array_create(context, type, plain.cols, &self.x));
    return self;
}

trial trial_of(ambi_context *context, sample plain, ambi_type type)
{
    return trial_create(context, plain, type, "auto", 1);
}

ambi_status trial_solve(trial *self, const char *options)
{
    ambi_solver_destroy(self->solver);
    assert_ok(ambi_solver_create(self->a, options, &self->solver));
    self->report = ambi_solver_report(self->solver);
    return ambi_solve(self->solver, self->b, self->x);
}

double trial_residual(trial *self)
{
    value *x = values_of(self->x);
    value *b = values_of(self->b);
    return sample_residual(&self->plain, x, b);
}

void trial_destroy(trial *self)
{
    sample_destroy(&self->plain);
    free(self->solution);
    free(self->rhs);
    ambi_matrix_destroy(self->a);
    ambi_array_destroy(self->b);
    ambi_array_destroy(self->x);
    ambi_solver_destroy(self->solver);
}

void expect_stop(trial *self, const char *options, const char *reason, const char *advice)
{
    assert_fails(trial_solve(self, options), AMBI_NOT_CONVERGED, advice);
    assert_string_equal(ambi_reason_name(self->report->reason), reason);
}

int64_t trial_iterations(trial *self, const char *options, ...)
{
    char text[256];
    va_list arguments;
    va_start(arguments, options);
    vsnprintf(text, sizeof text, options, arguments);
    va_end(arguments);
    assert_ok(ambi_vector_fill(0, self->x));
    if (trial_solve(self, text) != AMBI_OK)
        fail_msg("%s in %s: %s", text, ambi_type_name(self->type), ambi_last_error());
    assert_true(trial_residual(self) <= (epsilon_of(self->type) > 1e-10 ? 1.1e-5 : 1.01e-8));
    return self->report->iterations;
}

bool has_direct_solve(ambi_context *context)
{
    trial s = trial_of(context, sample_tridiagonal(2, -1, 2), AMBI_F64);
    ambi_status status = ambi_solver_create(s.a, "method=direct", &s.solver);
    trial_destroy(&s);
    return status != AMBI_ERROR_LIMIT;
}

void require_direct_solve(ambi_context *context)
{
    if (!has_direct_solve(context))
        skip_because(ambi_last_error());
}

sample sample_grid(int64_t side, value diagonal, double back, value phase)
{
    sample self = sample_create(side * side, side * side, 5 * side * side);
    for (int64_t i = 0; i < side * side; i++) {
        if (i >= side)
            sample_add(&self, i - side, back);
        if (i % side > 0)
            sample_add(&self, i - 1, back * conj(phase));
        sample_add(&self, i, diagonal);
        if (i % side < side - 1)
            sample_add(&self, i + 1, -phase);
        if (i + side < side * side)
            sample_add(&self, i + side, -1);
        sample_end_row(&self);
    }
    return self;
}

sample sample_neumann(int64_t side)
{
    sample self = sample_grid(side, 0, -1, 1);
    for (int64_t i = 0; i < self.rows; i++)
        for (int64_t k = self.offsets[i]; k < self.offsets[i + 1]; k++)
            if (self.columns[k] == i)
                self.values[k] = (double)(self.offsets[i + 1] - self.offsets[i] - 1);
    return self;
}

sample sample_dense(int64_t rows, int64_t cols, const value *entries)
{
    sample self = sample_create(cols, rows, rows * cols);
    for (int64_t i = 0; i < rows; i++) {
        for (int64_t j = 0; j < cols; j++)
            if (entries[i * cols + j] != 0)
                sample_add(&self, j, entries[i * cols + j]);
        sample_end_row(&self);
    }
    return self;
}

sample sample_generate(ambi_context *context, const char *problem)
{
    ambi_matrix *a = NULL;
    assert_ok(ambi_matrix_generate(context, problem, "type=c128 format=csr partition=none", &a));
    sample self = sample_create(ambi_matrix_cols(a), ambi_matrix_rows(a), ambi_matrix_nnz(a));
    self.rows = ambi_matrix_rows(a);
    self.entries = ambi_matrix_nnz(a);
    assert_ok(ambi_matrix_to_csr(a, self.offsets, self.columns, self.values));
    ambi_matrix_destroy(a);
    return self;
}
