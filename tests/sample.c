#include "sample.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const ambi_type scalar_types[4] = {AMBI_F32, AMBI_F64, AMBI_C64, AMBI_C128};
const char *const format_names[7] = {"csr", "ell", "hll", "hyb", "hdia", "jagged", "panel"};

void *zeroed_memory(int64_t count, size_t size)
{
    void *block = calloc((size_t)count + 1, size);
    if (block == NULL)
        abort();
    return block;
}

bool is_complex(ambi_type type)
{
    return type == AMBI_C64 || type == AMBI_C128;
}

static bool is_single(ambi_type type)
{
    return type == AMBI_F32 || type == AMBI_C64;
}

double epsilon_of(ambi_type type)
{
    return is_single(type) ? FLT_EPSILON : DBL_EPSILON;
}

/* The high half of Knuth's 64-bit linear congruential generator. */
uint64_t random_bits(uint64_t *state)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return *state >> 32;
}

int64_t random_below(uint64_t *state, int64_t bound)
{
    return (int64_t)(random_bits(state) % (uint64_t)bound);
}

static double random_part(uint64_t *state, ambi_type type)
{
    double part = (double)random_bits(state) / 0x1p31 - 1;
    return is_single(type) ? (float)part : part;
}

value random_value(uint64_t *state, ambi_type type)
{
    double re = random_part(state, type);
    return is_complex(type) ? re + I * random_part(state, type) : re;
}

value *random_values(uint64_t *state, ambi_type type, int64_t count)
{
    value *values = zeroed_memory(count, sizeof *values);
    for (int64_t i = 0; i < count; i++)
        values[i] = random_value(state, type);
    return values;
}

element element_of(ambi_type type, value number)
{
    if (is_single(type))
        return (element){.f32 = {(float)creal(number), (float)cimag(number)}};
    return (element){.f64 = {creal(number), cimag(number)}};
}

ambi_array *array_of(ambi_context *context, ambi_type type, int64_t count, const value *values)
{
    ambi_array *array = NULL;
    void *host = NULL;
    size_t size = (size_t)ambi_type_size(type);
    assert_ok(ambi_array_create(context, type, count, &array));
    assert_ok(ambi_array_lend(array, AMBI_HOST, AMBI_WRITE, &host));
    for (int64_t i = 0; i < count; i++) {
        element typed = element_of(type, values[i]);
        memcpy((char *)host + (size_t)i * size, &typed, size);
    }
    assert_ok(ambi_array_give_back(array, host));
    return array;
}

value *values_of(ambi_array *array)
{
    ambi_type type = ambi_array_type(array);
    size_t size = (size_t)ambi_type_size(type);
    value *values = zeroed_memory(ambi_array_length(array), sizeof *values);
    void *host = NULL;
    assert_ok(ambi_array_lend(array, AMBI_HOST, AMBI_READ, &host));
    for (int64_t i = 0; i < ambi_array_length(array); i++) {
        element typed = {.f64 = {0, 0}};
        memcpy(&typed, (char *)host + (size_t)i * size, size);
        if (is_single(type))
            typed = (element){.f64 = {typed.f32[0], typed.f32[1]}};
        memcpy(&values[i], &typed, sizeof values[i]);
    }
    assert_ok(ambi_array_give_back(array, host));
    return values;
}

void check_values(ambi_array *array, const value *expected, double tolerance, const char *file,
                  int line)
{
    value *actual = values_of(array);
    int64_t i = 0;
    while (i < ambi_array_length(array) &&
           (actual[i] == expected[i] || cabs(actual[i] - expected[i]) <= tolerance))
        i++;
    value found = actual[i];
    free(actual);
    if (i == ambi_array_length(array))
        return;
    print_error("element %" PRId64 " of %" PRId64 " in %s is %.17g%+.17gi, not %.17g%+.17gi\n", i,
                ambi_array_length(array), ambi_type_name(ambi_array_type(array)), creal(found),
                cimag(found), creal(expected[i]), cimag(expected[i]));
    _fail(file, line);
}

sample sample_create(int64_t cols, int64_t most_rows, int64_t most_entries)
{
    return (sample){
        .cols = cols,
        .offsets = zeroed_memory(most_rows + 1, sizeof(int64_t)),
        .columns = zeroed_memory(most_entries, sizeof(int64_t)),
        .values = zeroed_memory(most_entries, sizeof(value)),
    };
}

void sample_add(sample *self, int64_t column, value entry)
{
    self->columns[self->entries] = column;
    self->values[self->entries++] = entry;
}

void sample_end_row(sample *self)
{
    self->offsets[++self->rows] = self->entries;
}

void sample_destroy(sample *self)
{
    free(self->offsets);
    free(self->columns);
    free(self->values);
}

sample sample_tridiagonal(int64_t n, value lower, double diagonal)
{
    sample self = sample_create(n, n, 3 * n);
    for (int64_t i = 0; i < n; i++) {
        if (i > 0)
            sample_add(&self, i - 1, lower);
        sample_add(&self, i, diagonal);
        if (i + 1 < n)
            sample_add(&self, i + 1, conj(lower));
        sample_end_row(&self);
    }
    return self;
}

ambi_matrix *matrix_of(ambi_context *context, const sample *self, ambi_type type,
                       const char *format)
{
    char options[64];
    snprintf(options, sizeof options, "type=%s format=%s", ambi_type_name(type), format);
    ambi_matrix *matrix = NULL;
    assert_ok(ambi_matrix_from_csr(context, self->rows, self->cols, AMBI_I64, self->offsets,
                                   self->columns, AMBI_C128, self->values, options, &matrix));
    return matrix;
}

void sample_multiply(const sample *self, value alpha, const value *x, value beta, value *y)
{
    for (int64_t row = 0; row < self->rows; row++) {
        value sum = 0;
        for (int64_t k = self->offsets[row]; k < self->offsets[row + 1]; k++)
            sum += self->values[k] * x[self->columns[k]];
        y[row] = beta == 0 ? alpha * sum : alpha * sum + beta * y[row];
    }
}

double sample_residual(const sample *self, value *x, value *b)
{
    double b_norm = 0;
    double r_norm = 0;
    for (int64_t i = 0; i < self->rows; i++)
        b_norm = hypot(b_norm, cabs(b[i]));
    sample_multiply(self, -1, x, 1, b);
    for (int64_t i = 0; i < self->rows; i++)
        r_norm = hypot(r_norm, cabs(b[i]));
    free(x);
    free(b);
    return r_norm / b_norm;
}
