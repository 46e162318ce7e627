/* Seeded random vectors and matrices, and a plain reference for them in double complex. */
#ifndef TESTS_SAMPLE_H
#define TESTS_SAMPLE_H

#include "support.h"

#include <complex.h>

typedef double complex value;

extern const ambi_type scalar_types[4];
extern const char *const format_names[7];

/* With an element to spare. free() releases it. */
void *zeroed_memory(int64_t count, size_t size);

/* Each advances the state. */
uint64_t random_bits(uint64_t *state);
int64_t random_below(uint64_t *state, int64_t bound);

/* Within 1 of the origin in each part, real if the type is, and exact in the type. */
value random_value(uint64_t *state, ambi_type type);

/* free() releases these. */
value *random_values(uint64_t *state, ambi_type type, int64_t count);
value *values_of(ambi_array *array);

ambi_array *array_of(ambi_context *context, ambi_type type, int64_t count, const value *values);

/* One element in the type's own layout. */
typedef union element {
    float f32[2];
    double f64[2];
} element;
element element_of(ambi_type type, value number);

bool is_complex(ambi_type type);
double epsilon_of(ambi_type type);

/* Fails unless every element is within `tolerance` of the one expected. */
#define assert_values(array, expected, tolerance)                                                  \
    check_values(array, expected, tolerance, __FILE__, __LINE__)
void check_values(ambi_array *array, const value *expected, double tolerance, const char *file,
                  int line);

/* CSR that grows a row at a time. */
typedef struct sample {
    int64_t rows;
    int64_t cols;
    int64_t entries;
    int64_t *offsets;
    int64_t *columns;
    value *values;
} sample;

sample sample_create(int64_t cols, int64_t most_rows, int64_t most_entries);
void sample_add(sample *self, int64_t column, value entry);
void sample_end_row(sample *self);
void sample_destroy(sample *self);

/* n rows of (lower, diagonal, conj(lower)). */
sample sample_tridiagonal(int64_t n, value lower, double diagonal);

ambi_matrix *matrix_of(ambi_context *context, const sample *self, ambi_type type,
                       const char *format);

/* y = alpha A x + beta y */
void sample_multiply(const sample *self, value alpha, const value *x, value beta, value *y);

/* |b - A x| / |b|; it frees x and b. */
double sample_residual(const sample *self, value *x, value *b);

#endif
