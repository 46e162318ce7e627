#include "dense.h"

#include <inttypes.h>
#include <stdlib.h>

dense dense_create(int64_t rows, int64_t cols)
{
    return (dense){rows, cols, zeroed_memory(rows * cols, sizeof(value)),
                   zeroed_memory(rows * cols, sizeof(bool))};
}

void dense_destroy(dense *self)
{
    free(self->of);
    free(self->stored);
}

void dense_scatter(dense *self, uint64_t *state, ambi_type type, int64_t row, int64_t count)
{
    int64_t left = 0;
    for (int64_t j = 0; j < self->cols; j++)
        left += !dense_has(self, row, j);
    for (int64_t j = 0; j < self->cols && left > 0; j++) {
        if (dense_has(self, row, j) || random_below(state, left--) >= count)
            continue;
        dense_set(self, row, j, random_value(state, type));
        count--;
    }
}

dense dense_uneven(uint64_t *state, ambi_type type, int64_t rows, int64_t cols)
{
    dense self = dense_create(rows, cols);
    if (rows == 0 || cols == 0)
        return self;
    int64_t long_column = random_below(state, cols);
    for (int64_t i = 0; i < rows; i++) {
        if (random_below(state, 4) == 0)
            continue;
        dense_set(&self, i, random_below(state, cols), 0);
        dense_set(&self, i, long_column, random_value(state, type));
        dense_scatter(&self, state, type, i, random_below(state, 5));
    }
    dense_scatter(&self, state, type, random_below(state, rows), cols);
    return self;
}

static int64_t count_stored(const dense *self)
{
    int64_t count = 0;
    for (int64_t k = 0; k < self->rows * self->cols; k++)
        count += self->stored[k];
    return count;
}

ambi_matrix *matrix_of_dense(ambi_context *context, const dense *self, ambi_type type,
                             const char *format)
{
    sample sparse = sample_create(self->cols, self->rows, count_stored(self));
    for (int64_t i = 0; i < self->rows; i++) {
        for (int64_t j = 0; j < self->cols; j++)
            if (dense_has(self, i, j))
                sample_add(&sparse, j, dense_get(self, i, j));
        sample_end_row(&sparse);
    }
    ambi_matrix *matrix = matrix_of(context, &sparse, type, format);
    sample_destroy(&sparse);
    return matrix;
}

static sample sample_of_matrix(const ambi_matrix *matrix)
{
    int64_t entries = ambi_matrix_nnz(matrix);
    sample self = sample_create(ambi_matrix_cols(matrix), ambi_matrix_rows(matrix), entries);
    ambi_array *values = NULL;
    void *host = NULL;
    assert_ok(
        ambi_array_create(ambi_matrix_context(matrix), ambi_matrix_type(matrix), entries, &values));
    assert_ok(ambi_array_lend(values, AMBI_HOST, AMBI_WRITE, &host));
    assert_ok(ambi_matrix_to_csr(matrix, self.offsets, self.columns, host));
    assert_ok(ambi_array_give_back(values, host));
    free(self.values);
    self.values = values_of(values);
    ambi_array_destroy(values);
    return self;
}

static bool row_agrees(const sample *found, const dense *expected, int64_t row, double tolerance)
{
    int64_t k = found->offsets[row];
    for (int64_t j = 0; j < expected->cols; j++) {
        if (!dense_has(expected, row, j))
            continue;
        value wanted = dense_get(expected, row, j);
        if (k == found->offsets[row + 1] || found->columns[k] != j ||
            !(found->values[k] == wanted || cabs(found->values[k] - wanted) <= tolerance)) {
            print_error("row %" PRId64 ", column %" PRId64 " should be %.17g%+.17gi, and the next "
                        "entry is %.17g%+.17gi in column %" PRId64 "\n",
                        row, j, creal(wanted), cimag(wanted), creal(found->values[k]),
                        cimag(found->values[k]), found->columns[k]);
            return false;
        }
        k++;
    }
    return k == found->offsets[row + 1];
}

void check_matrix(const ambi_matrix *matrix, const dense *expected, double tolerance,
                  const char *file, int line)
{
    _assert_int_equal((uint64_t)ambi_matrix_rows(matrix), (uint64_t)expected->rows, file, line);
    _assert_int_equal((uint64_t)ambi_matrix_cols(matrix), (uint64_t)expected->cols, file, line);
    _assert_int_equal((uint64_t)ambi_matrix_nnz(matrix), (uint64_t)count_stored(expected), file,
                      line);
    sample found = sample_of_matrix(matrix);
    int64_t row = 0;
    while (row < expected->rows && row_agrees(&found, expected, row, tolerance))
        row++;
    sample_destroy(&found);
    if (row == expected->rows)
        return;
    print_error("row %" PRId64 " of a %" PRId64 " by %" PRId64 " matrix in %s and %s is wrong\n",
                row, expected->rows, expected->cols, ambi_type_name(ambi_matrix_type(matrix)),
                ambi_matrix_format(matrix));
    _fail(file, line);
}

void for_each_trial(ambi_context *context, void (*property)(trial))
{
    const int64_t shapes[][2] = {{0, 0},   {0, 5},   {5, 0},   {1, 1},
                                 {31, 33}, {32, 32}, {33, 31}, {130, 70}};
    uint64_t random = 1;
    for (int t = 0; t < COUNT(scalar_types); t++)
        for (int f = 0; f < COUNT(format_names); f++)
            for (int s = 0; s < COUNT(shapes); s++)
                property((trial){context, scalar_types[t], format_names[f], shapes[s][0],
                                 shapes[s][1], &random});
}
