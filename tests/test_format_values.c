/* New values in every format, as each kind of product sees them. The values are small integers, so
 * every sum is exact. */
#include "terms.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Enough entries for a dictionary, and a row that is long enough for a tail. */
enum { N = 5600, LONG_ROW = 77, LONG_ROW_EXTRA = 36, MOST_CODES = 255 };

/* Three diagonals, column by column, of which the main one is given twice. */
static terms pattern(void)
{
    terms self = terms_create(N, N, 4 * N + LONG_ROW_EXTRA);
    for (int64_t j = 0; j < N; j++) {
        const int64_t rows[] = {j + 1, j, j - 1, j};
        for (int k = 0; k < COUNT(rows); k++)
            if (rows[k] >= 0 && rows[k] < N)
                terms_add(&self, rows[k], j);
        if (j < LONG_ROW_EXTRA)
            terms_add(&self, LONG_ROW, j);
    }
    return self;
}

/* The entries then take `distinct` values, and are not symmetric. */
static void choose_values(terms *self, ambi_type type, int distinct)
{
    for (int64_t k = 0; k < self->count; k++) {
        int64_t i = self->row_of[k];
        int64_t j = self->column_of[k];
        double part = (double)(distinct + (5 * i + 2 * j) % distinct) * (i == j ? 1 : 2);
        self->values[k] = is_complex(type) ? part * (1 + 2 * I) : part;
    }
}

typedef struct product {
    ambi_operation operation;
    int vectors;
    ambi_array *x;
    ambi_array *y;
    ambi_recording *recording; /* or NULL, if it is called each time */
} product;

static double x_at(int64_t i)
{
    return (double)(1 + i % 3);
}

static ambi_status multiply(const product *self, const ambi_matrix *a)
{
    return (self->vectors == 1 ? ambi_spmv_op : ambi_spmm)(self->operation, 1, a, self->x, 0,
                                                           self->y);
}

static void product_prepare(product *self, const ambi_matrix *a, bool records)
{
    ambi_context *context = ambi_matrix_context(a);
    int64_t length = (int64_t)N * self->vectors;
    value *x = zeroed_memory(length, sizeof *x);
    for (int64_t i = 0; i < length; i++)
        x[i] = x_at(i);
    self->x = array_of(context, ambi_matrix_type(a), length, x);
    self->y = array_of(context, ambi_matrix_type(a), length, x);
    free(x);
    ambi_shape shape = {.rank = 2, .order = AMBI_ROW_MAJOR, .extents = {N, self->vectors}};
    assert_ok(ambi_array_set_shape(self->x, &shape));
    assert_ok(ambi_array_set_shape(self->y, &shape));
    if (!records)
        return;
    assert_ok(ambi_recording_begin(context));
    assert_ok(multiply(self, a));
    assert_ok(ambi_recording_end(context, &self->recording));
}

static void product_check(const product *self, const ambi_matrix *a, const terms *given)
{
    bool is_plain = self->operation == AMBI_NO_TRANSPOSE;
    value *expected = zeroed_memory((int64_t)N * self->vectors, sizeof *expected);
    for (int64_t k = 0; k < given->count; k++) {
        int64_t to = (is_plain ? given->row_of : given->column_of)[k] * self->vectors;
        int64_t from = (is_plain ? given->column_of : given->row_of)[k] * self->vectors;
        value term = given->values[k];
        term = self->operation == AMBI_CONJUGATE_TRANSPOSE ? conj(term) : term;
        for (int v = 0; v < self->vectors; v++)
            expected[to + v] += term * x_at(from + v);
    }
    assert_ok(self->recording != NULL ? ambi_recording_replay(self->recording, NULL)
                                      : multiply(self, a));
    assert_values(self->y, expected, 0);
    free(expected);
}

static void check_format(ambi_context *context, const char *format, ambi_type type, bool records)
{
    const int distinct[] = {3, MOST_CODES, MOST_CODES + 1, 4};
    product products[] = {{AMBI_NO_TRANSPOSE, .vectors = 1},
                          {AMBI_TRANSPOSE, .vectors = 1},
                          {AMBI_NO_TRANSPOSE, .vectors = 2},
                          {AMBI_CONJUGATE_TRANSPOSE, .vectors = 2}};
    terms given = pattern();
    choose_values(&given, type, distinct[0]);
    char options[64];
    snprintf(options, sizeof options, "format=%s type=%s", format, ambi_type_name(type));
    ambi_matrix *a = terms_to_matrix(context, &given, options);
    for (int i = 0; i < COUNT(products); i++)
        product_prepare(&products[i], a, records);
    bool is_coded = strstr("hdia jagged panel", format) != NULL;
    for (int step = 0; step < COUNT(distinct); step++) {
        choose_values(&given, type, distinct[step]);
        if (step > 0)
            assert_ok(set_values(a, type, given.count, given.values));
        is_coded &= distinct[step] <= MOST_CODES;
        assert_int_equal(ambi_matrix_has_dictionary(a), is_coded);
        assert_string_equal(ambi_matrix_format(a), format);
        assert_assembled(a, &given);
        for (int i = 0; i < COUNT(products); i++)
            product_check(&products[i], a, &given);
    }
    for (int i = 0; i < COUNT(products); i++) {
        ambi_recording_destroy(products[i].recording);
        ambi_array_destroy(products[i].x);
        ambi_array_destroy(products[i].y);
    }
    ambi_matrix_destroy(a);
    terms_destroy(&given);
}

/* The checker is slow, so it sees each format in one type. */
static void check_formats(ambi_context *context, bool records)
{
    for (int t = 0; t < COUNT(scalar_types); t++) {
        for (int f = 0; f < COUNT(format_names); f++)
            if (!is_checked() || (f + records) % COUNT(scalar_types) == t)
                check_format(context, format_names[f], scalar_types[t], records);
        if (is_kind(context, "cuda"))
            check_format(context, "cusparse", scalar_types[t], records);
    }
}

static void products_follow_a_dictionary_that_grows_and_overflows_for_good(void **state)
{
    check_formats(*state, false);
}

static void so_do_recorded_products(void **state)
{
    check_formats(*state, true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(products_follow_a_dictionary_that_grows_and_overflows_for_good),
        cmocka_unit_test(so_do_recorded_products),
    };
    return RUN_TESTS(tests);
}
