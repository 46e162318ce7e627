/* A generated matrix as plain CSR, with no trace of its generator. */
#include "sparse/sparse.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

double problem_value(const problem *self, const void *values, int64_t i)
{
    return self->type == AMBI_F32 ? ((const float *)values)[i] : ((const double *)values)[i];
}

void problem_store(const problem *self, void *values, int64_t i, double value)
{
    if (self->type == AMBI_F32)
        ((float *)values)[i] = (float)value;
    else
        ((double *)values)[i] = value;
}

static void narrow(problem *self, const int64_t *offsets, const int64_t *columns,
                   const double *values, bool scale_rows)
{
#pragma omp parallel for schedule(static)
    for (int32_t i = 0; i < self->n; i++) {
        double scale = scale_rows ? random_weight(2 * (uint64_t)i) : 1;
        problem_store(self, self->vector, i, random_weight(2 * (uint64_t)i + 1));
        self->offsets[i + 1] = (int32_t)offsets[i + 1];
        for (int64_t k = offsets[i]; k < offsets[i + 1]; k++) {
            self->columns[k] = (int32_t)columns[k];
            problem_store(self, self->values, k, scale * values[k]);
        }
    }
}

problem problem_create(const contest *match, bool scale_rows)
{
    ambi_type type = match->type;
    ambi_context *host = NULL;
    ambi_matrix *generated = NULL;
    must(ambi_context_create("cpu", &host));
    must(ambi_matrix_generate(host, match->name, "format=csr", &generated));
    int64_t n = ambi_matrix_rows(generated);
    int64_t entries = ambi_matrix_nnz(generated);
    if (entries > INT32_MAX)
        die("%s has too many entries for the peers' 32-bit indices", match->name);
    int64_t *offsets = allocate(n + 1, sizeof *offsets);
    int64_t *columns = allocate(entries, sizeof *columns);
    double *values = allocate(entries, sizeof *values);
    must(ambi_matrix_to_csr(generated, offsets, columns, values));
    ambi_matrix_destroy(generated);
    ambi_context_destroy(host);

    problem self = {.type = type, .size = (size_t)ambi_type_size(type), .n = (int32_t)n};
    self.offsets = allocate(n + 1, sizeof *self.offsets);
    self.columns = allocate(entries, sizeof *self.columns);
    self.values = allocate(entries, self.size);
    self.vector = allocate(n, self.size);
    narrow(&self, offsets, columns, values, scale_rows);
    free(offsets);
    free(columns);
    free(values);
    return self;
}

void problem_destroy(problem *self)
{
    free(self->offsets);
    free(self->columns);
    free(self->values);
    free(self->vector);
}

static double strided_row(const problem *self, const void *x, int64_t stride, int32_t i)
{
    double sum = 0;
    for (int32_t k = self->offsets[i]; k < self->offsets[i + 1]; k++)
        sum += problem_value(self, self->values, k) *
               problem_value(self, x, self->columns[k] * stride);
    return sum;
}

double problem_row(const problem *self, const void *x, int32_t i)
{
    return strided_row(self, x, 1, i);
}

void problem_check(const contest *match, int index, const void *x, const void *y, int64_t stride)
{
    const problem *given = match->problem;
    double error = 0;
    double size = 0;
#pragma omp parallel for schedule(static) reduction(+ : error, size)
    for (int32_t i = 0; i < given->n; i++) {
        double expected = strided_row(given, x, stride, i);
        error += pow(problem_value(given, y, i * stride) - expected, 2);
        size += pow(expected, 2);
    }
    if (!(sqrt(error) <= (given->type == AMBI_F32 ? 1e-4 : 1e-13) * sqrt(size)))
        die("%s (%s) is off by %g on %s", match->of[index].name, match->of[index].setting,
            sqrt(error / size), match->name);
}

ambi_matrix *matrix_in(const contest *match, const char *format)
{
    const problem *given = match->problem;
    char options[64];
    snprintf(options, sizeof options, "format=%s", format);
    ambi_matrix *a = NULL;
    ambi_status status =
        ambi_matrix_from_csr(match->context, given->n, given->n, AMBI_I32, given->offsets,
                             given->columns, given->type, given->values, options, &a);
    if (status != AMBI_ERROR_LIMIT)
        must(status);
    return a;
}

operands operands_create(contest *match)
{
    ambi_context *context = match->context;
    const problem *given = match->problem;
    operands self = {.a = matrix_in(match, match->format)};
    if (self.a == NULL)
        die("%s", ambi_last_error());
    must(ambi_array_create(context, given->type, given->n, &self.in));
    must(ambi_array_create(context, given->type, given->n, &self.out));
    must(ambi_array_write(self.in, 0, given->n, given->vector));
    snprintf(match->details, sizeof match->details, "\"nnz\": %d, \"format\": \"%s\", ",
             given->offsets[given->n], ambi_matrix_format(self.a));
    return self;
}

void operands_destroy(operands *self)
{
    ambi_matrix_destroy(self->a);
    ambi_array_destroy(self->in);
    ambi_array_destroy(self->out);
}

static void fetch(void *state, void *host)
{
    operands *ours = state;
    must(ambi_array_read(ours->out, 0, ambi_array_length(ours->out), host));
}

static void destroy(void *state)
{
    operands_destroy(state);
}

void operands_enter(contest *match, const char *name, operands *ours, void (*run)(void *ours))
{
    contender entrant = {name, "", ours, run, fetch, destroy, 0};
    snprintf(entrant.setting, sizeof entrant.setting, "%s", ambi_matrix_format(ours->a));
    contest_add(match, entrant);
}
