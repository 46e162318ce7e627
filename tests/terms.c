#include "terms.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

terms terms_create(int64_t rows, int64_t cols, int64_t most)
{
    return (terms){.rows = rows,
                   .cols = cols,
                   .row_of = zeroed_memory(most, sizeof(int64_t)),
                   .column_of = zeroed_memory(most, sizeof(int64_t)),
                   .values = zeroed_memory(most, sizeof(value))};
}

void terms_add(terms *self, int64_t row, int64_t column)
{
    self->row_of[self->count] = row;
    self->column_of[self->count++] = column;
}

void terms_destroy(terms *self)
{
    free(self->row_of);
    free(self->column_of);
    free(self->values);
}

void terms_draw_values(terms *self, ambi_type type, uint64_t *seed)
{
    for (int64_t k = 0; k < self->count; k++)
        self->values[k] = random_value(seed, type) * ldexp(1, (int)random_below(seed, 60) - 30);
}

typedef struct ranked {
    int64_t keys[3];
} ranked;

static int compare(const void *first, const void *second)
{
    const int64_t *a = ((const ranked *)first)->keys;
    const int64_t *b = ((const ranked *)second)->keys;
    int i = a[0] != b[0] ? 0 : a[1] != b[1] ? 1 : 2;
    return (a[i] > b[i]) - (a[i] < b[i]);
}

static terms sorted_copy(const terms *self, term_order order)
{
    ranked *list = zeroed_memory(self->count, sizeof *list);
    for (int64_t k = 0; k < self->count; k++)
        list[k] = (ranked){{order == BY_COLUMN ? self->column_of[k] : self->row_of[k],
                            order == BY_ROW_AND_COLUMN ? self->column_of[k] : 0, k}};
    qsort(list, (size_t)self->count, sizeof *list, compare);
    terms sorted = terms_create(self->rows, self->cols, self->count);
    for (int64_t i = 0; i < self->count; i++) {
        int64_t k = list[i].keys[2];
        sorted.values[i] = self->values[k];
        terms_add(&sorted, self->row_of[k], self->column_of[k]);
    }
    free(list);
    return sorted;
}

void terms_sort(terms *self, term_order order)
{
    terms sorted = sorted_copy(self, order);
    terms_destroy(self);
    *self = sorted;
}

sample terms_assemble(const terms *self)
{
    terms sorted = sorted_copy(self, BY_ROW_AND_COLUMN);
    sample plain = sample_create(self->cols, self->rows, self->count);
    for (int64_t row = 0, k = 0; row < self->rows; row++) {
        for (; k < sorted.count && sorted.row_of[k] <= row; k++) {
            int64_t column = sorted.column_of[k];
            if (sorted.row_of[k] < 0 || column < 0)
                continue;
            if (plain.entries > plain.offsets[row] && plain.columns[plain.entries - 1] == column)
                plain.values[plain.entries - 1] += sorted.values[k];
            else
                sample_add(&plain, column, sorted.values[k]);
        }
        sample_end_row(&plain);
    }
    terms_destroy(&sorted);
    return plain;
}

void assert_assembled(const ambi_matrix *a, const terms *given)
{
    sample plain = terms_assemble(given);
    assert_int_equal(ambi_matrix_rows(a), given->rows);
    assert_int_equal(ambi_matrix_cols(a), given->cols);
    assert_int_equal(ambi_matrix_value_count(a), given->count);
    assert_int_equal(ambi_matrix_nnz(a), plain.entries);
    sample found = sample_create(plain.cols, plain.rows, plain.entries);
    assert_ok(ambi_matrix_to_csr(a, found.offsets, found.columns, found.values));
    assert_memory_equal(found.offsets, plain.offsets, (size_t)(plain.rows + 1) * sizeof(int64_t));
    assert_memory_equal(found.columns, plain.columns, (size_t)plain.entries * sizeof(int64_t));
    placed rounded =
        place_values(NULL, AMBI_HOST, ambi_matrix_type(a), plain.entries, plain.values);
    assert_memory_equal(found.values, rounded.start, rounded.bytes);
    placed_destroy(&rounded);
    sample_destroy(&found);
    sample_destroy(&plain);
}

ambi_matrix *terms_to_matrix(ambi_context *context, const terms *given, const char *options)
{
    ambi_matrix *a = NULL;
    assert_ok(ambi_matrix_from_triplets(context, given->rows, given->cols, given->count, AMBI_I64,
                                        given->row_of, given->column_of, AMBI_C128, given->values,
                                        options, &a));
    return a;
}

ambi_status set_values(ambi_matrix *a, ambi_type type, int64_t count, const value *values)
{
    ambi_array *array = array_of(ambi_matrix_context(a), type, count, values);
    ambi_status status = ambi_matrix_set_values(a, array);
    ambi_array_destroy(array);
    return status;
}

void assert_takes_new_values(ambi_matrix *a, terms *given, ambi_type type, uint64_t *seed)
{
    terms_draw_values(given, type, seed);
    assert_ok(set_values(a, type, given->count, given->values));
    assert_assembled(a, given);
}

/* Takes over `host`, which has one element to spare at its front. */
static placed place(ambi_context *context, ambi_side side, char *host, int64_t count, size_t size)
{
    placed self = {context, side, host + size, host, (size_t)count * size};
    if (side == AMBI_HOST)
        return self;
    int64_t bytes = (int64_t)(self.bytes + size);
    assert_ok(ambi_memory_allocate(context, AMBI_MEMORY_DEVICE, bytes, &self.block));
    assert_ok(ambi_memory_copy(context, AMBI_HOST_TO_DEVICE, self.block, host, bytes));
    self.start = (char *)self.block + size;
    free(host);
    return self;
}

placed place_indices(ambi_context *context, ambi_side side, ambi_type type, int64_t count,
                     const int64_t *indices, int64_t base)
{
    size_t size = (size_t)ambi_type_size(type);
    void *host = zeroed_memory(count + 1, size);
    for (int64_t k = 0; k < count; k++) {
        if (type == AMBI_I32)
            ((int32_t *)host)[k + 1] = (int32_t)(indices[k] + base);
        else
            ((int64_t *)host)[k + 1] = indices[k] + base;
    }
    return place(context, side, host, count, size);
}

placed place_values(ambi_context *context, ambi_side side, ambi_type type, int64_t count,
                    const value *values)
{
    size_t size = (size_t)ambi_type_size(type);
    char *host = zeroed_memory(count + 1, size);
    for (int64_t k = 0; k < count; k++) {
        element typed = element_of(type, values[k]);
        memcpy(host + (size_t)(k + 1) * size, &typed, size);
    }
    return place(context, side, host, count, size);
}

void assert_placed_equal(const placed *found, const placed *expected)
{
    assert_int_equal(expected->side, AMBI_HOST);
    void *copy = zeroed_memory((int64_t)found->bytes, 1);
    if (found->side == AMBI_HOST)
        memcpy(copy, found->start, found->bytes);
    else
        assert_ok(ambi_memory_copy(found->context, AMBI_DEVICE_TO_HOST, copy, found->start,
                                   (int64_t)found->bytes));
    assert_memory_equal(copy, expected->start, expected->bytes);
    free(copy);
}

void placed_destroy(placed *self)
{
    if (self->side == AMBI_HOST) {
        memset(self->start, UINT8_MAX, self->bytes);
        free(self->block);
        return;
    }
    assert_ok(ambi_memory_set(self->context, self->start, UINT8_MAX, (int64_t)self->bytes));
    assert_ok(ambi_memory_free(self->context, self->block));
}
