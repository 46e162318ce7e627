/* Dense matrices in double complex that know which entries are stored: the reference for the
 * matrix algebra. */
#ifndef TESTS_DENSE_H
#define TESTS_DENSE_H

#include "sample.h"

typedef struct dense {
    int64_t rows;
    int64_t cols;
    value *of;
    bool *stored;
} dense;

dense dense_create(int64_t rows, int64_t cols);
void dense_destroy(dense *self);

static inline value dense_get(const dense *self, int64_t row, int64_t column)
{
    return self->of[row * self->cols + column];
}

static inline bool dense_has(const dense *self, int64_t row, int64_t column)
{
    return self->stored[row * self->cols + column];
}

static inline void dense_set(dense *self, int64_t row, int64_t column, value entry)
{
    self->of[row * self->cols + column] = entry;
    self->stored[row * self->cols + column] = true;
}

/* Gives random values to `count` more entries of a row, or to all that are left. */
void dense_scatter(dense *self, uint64_t *state, ambi_type type, int64_t row, int64_t count);

/* Rows of 0 to 6 entries, some of them stored zeros; one full row, and one long column. */
dense dense_uneven(uint64_t *state, ambi_type type, int64_t rows, int64_t cols);

ambi_matrix *matrix_of_dense(ambi_context *context, const dense *self, ambi_type type,
                             const char *format);

/* Fails unless the matrix stores the same entries, each within `tolerance`. */
#define assert_matrix(matrix, expected, tolerance)                                                 \
    check_matrix(matrix, expected, tolerance, __FILE__, __LINE__)
void check_matrix(const ambi_matrix *matrix, const dense *expected, double tolerance,
                  const char *file, int line);

/* What a property is checked on. */
typedef struct trial {
    ambi_context *context;
    ambi_type type;
    const char *format;
    int64_t rows;
    int64_t cols;
    uint64_t *random;
} trial;

/* Checks it in each type and format, on shapes that are empty, around 32, and over a block. */
void for_each_trial(ambi_context *context, void (*property)(trial));

#endif
