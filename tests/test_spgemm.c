/* Sparse times sparse, against the dense product. */
#include "dense.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static dense dense_product(const dense *a, const dense *b)
{
    dense c = dense_create(a->rows, b->cols);
    for (int64_t i = 0; i < a->rows; i++)
        for (int64_t k = 0; k < a->cols; k++)
            for (int64_t j = 0; j < b->cols && dense_has(a, i, k); j++)
                if (dense_has(b, k, j))
                    dense_set(&c, i, j,
                              dense_get(&c, i, j) + dense_get(a, i, k) * dense_get(b, k, j));
    return c;
}

static void assert_same_bits(const ambi_matrix *first, const ambi_matrix *second)
{
    int64_t entries = ambi_matrix_nnz(first);
    sample x = sample_create(0, ambi_matrix_rows(first), entries);
    sample y = sample_create(0, ambi_matrix_rows(first), entries);
    assert_int_equal(ambi_matrix_nnz(second), entries);
    assert_ok(ambi_matrix_to_csr(first, x.offsets, x.columns, x.values));
    assert_ok(ambi_matrix_to_csr(second, y.offsets, y.columns, y.values));
    assert_memory_equal(x.values, y.values, (size_t)entries * sizeof *x.values);
    sample_destroy(&x);
    sample_destroy(&y);
}

/* Checks the product, and that new values on its pattern have the same bits. Destroys a and b. */
static void check_product(ambi_context *context, ambi_type type, const char *format, dense a,
                          dense b)
{
    dense c = dense_product(&a, &b);
    ambi_matrix *left = matrix_of_dense(context, &a, type, format);
    ambi_matrix *right = matrix_of_dense(context, &b, type, format);
    ambi_matrix *product = NULL;
    assert_ok(ambi_matrix_product(left, right, NULL, &product));
    assert_matrix(product, &c, 8 * (double)a.cols * epsilon_of(type));
    for (int64_t k = 0; k < c.rows * c.cols; k++)
        c.of[k] = NAN;
    ambi_matrix *again = matrix_of_dense(context, &c, type, format);
    assert_ok(ambi_matrix_product_values(left, right, again));
    assert_same_bits(product, again);
    ambi_matrix *made[] = {left, right, product, again};
    for (int i = 0; i < COUNT(made); i++)
        ambi_matrix_destroy(made[i]);
    dense_destroy(&a);
    dense_destroy(&b);
    dense_destroy(&c);
}

static dense with_rows_of(uint64_t *random, ambi_type type, int64_t rows, int64_t cols,
                          int64_t length)
{
    dense self = dense_create(rows, cols);
    for (int64_t i = 0; i < rows; i++)
        dense_scatter(&self, random, type, i, length);
    return self;
}

static void products_agree(trial t)
{
    const int64_t inner[] = {0, 1, 31, 32, 33, 64};
    int64_t n = inner[random_below(t.random, COUNT(inner))];
    dense a = dense_uneven(t.random, t.type, t.rows, n);
    check_product(t.context, t.type, t.format, a, dense_uneven(t.random, t.type, n, t.cols));
}

static void a_product_keeps_every_entry_that_is_reached(void **state)
{
    for_each_trial(*state, products_agree);
}

/* B's rows set the width of a team. A's rows grow, so that C's need every size of table, overflow
 * the small ones while they are counted, and at last fit none. */
static void rows_of_every_length_are_right_for_every_team(void **state)
{
    enum { ROWS = 24, COLS = 4000 };
    const int64_t lengths[] = {2, 3, 7, 16, 30, 70};
    uint64_t random = 3;
    for (int k = 0; k < COUNT(lengths); k++) {
        ambi_type type = scalar_types[k % COUNT(scalar_types)];
        int64_t inner = COLS / lengths[k];
        dense a = dense_create(ROWS, inner);
        for (int i = 0; i < ROWS; i++)
            dense_scatter(&a, &random, type, i, lround(pow((double)inner, i / (ROWS - 1.0))));
        check_product(*state, type, "csr", a, with_rows_of(&random, type, inner, COLS, lengths[k]));
    }
}

/* The tables hold 2^k / 2 entries. */
static void rows_at_the_edge_of_each_table_are_right(void **state)
{
    enum { ROWS = 16 };
    uint64_t random = 4;
    for (int t = 0; t < COUNT(scalar_types); t++) {
        dense a = dense_create(ROWS, ROWS);
        dense b = dense_create(ROWS, 2000);
        for (int i = 0; i < ROWS; i++) {
            dense_set(&a, i, ROWS - 1 - i, random_value(&random, scalar_types[t]));
            dense_scatter(&b, &random, scalar_types[t], i, (16 << i / 2) / 2 + i % 2);
        }
        check_product(*state, scalar_types[t], "csr", a, b);
    }
}

static void many_products_may_meet_in_few_entries(void **state)
{
    uint64_t random = 5;
    dense a = with_rows_of(&random, AMBI_F64, 70, 200, 60);
    check_product(*state, AMBI_F64, "csr", a, with_rows_of(&random, AMBI_F64, 200, 50, 20));
    a = with_rows_of(&random, AMBI_F64, 1200, 300, 5);
    check_product(*state, AMBI_F64, "csr", a, with_rows_of(&random, AMBI_F64, 300, 40, 3));
}

static void a_dense_row_may_meet_a_long_column_or_nothing(void **state)
{
    enum { INNER = 20000 };
    uint64_t random = 6;
    for (int t = 0; t < COUNT(scalar_types); t++) {
        ambi_type type = scalar_types[t];
        dense a = with_rows_of(&random, type, 5, INNER, 3);
        dense_scatter(&a, &random, type, 3, INNER);
        check_product(*state, type, "csr", a, dense_uneven(&random, type, INNER, 9));
    }
    dense a = with_rows_of(&random, AMBI_F64, 2, INNER, INNER);
    check_product(*state, AMBI_F64, "csr", a, dense_create(INNER, 3));
}

/* A batch has 2^16 products for each multiprocessor. */
static void heavy_rows_may_take_several_batches(void **state)
{
    enum { INNER = 17000 };
    ambi_device_info info;
    assert_ok(ambi_device_describe(ambi_context_kind(*state), 0, &info));
    int64_t rows = 2 + (int64_t)info.multiprocessors * 2;
    uint64_t random = 7;
    dense a = with_rows_of(&random, AMBI_F64, rows, INNER, INNER - 100);
    check_product(*state, AMBI_F64, "csr", a, with_rows_of(&random, AMBI_F64, INNER, 12, 3));
}

/* A's row is 1 0 1 1 ..., and B's rows are all 0 2 0, but for the last, which is 0 2 5. */
static void check_other_patterns(ambi_context *context, int64_t inner)
{
    dense a = dense_create(2, inner);
    dense b = dense_create(inner, 3);
    for (int64_t k = 0; k < inner; k++) {
        dense_set(&a, 1, k, k != 1);
        dense_set(&b, k, 1, 2);
    }
    dense_set(&b, inner - 1, 2, 5);
    dense c = dense_create(2, 3);
    dense_set(&c, 0, 0, 9);
    dense_set(&c, 1, 0, 9);
    dense_set(&c, 1, 1, 9);
    ambi_matrix *left = matrix_of_dense(context, &a, AMBI_F64, "csr");
    ambi_matrix *right = matrix_of_dense(context, &b, AMBI_F64, "csr");
    ambi_matrix *narrow = matrix_of_dense(context, &c, AMBI_F64, "auto");
    assert_fails(ambi_matrix_product_values(left, right, narrow), AMBI_ERROR_ARGUMENT,
                 "an entry in row 2, column 3");
    assert_matrix(narrow, &c, 0);
    dense_set(&c, 1, 2, 9);
    ambi_matrix *wide = matrix_of_dense(context, &c, AMBI_F64, "auto");
    assert_ok(ambi_matrix_product_values(left, right, wide));
    memcpy(c.of, (value[]){0, 0, 0, 0, 2 * ((double)inner - 1), 5}, 6 * sizeof *c.of);
    assert_matrix(wide, &c, 0);
    ambi_matrix *made[] = {left, right, narrow, wide};
    for (int i = 0; i < COUNT(made); i++)
        ambi_matrix_destroy(made[i]);
    dense_destroy(&a);
    dense_destroy(&b);
    dense_destroy(&c);
}

static void new_values_need_a_pattern_that_is_large_enough(void **state)
{
    check_other_patterns(*state, 3);
    check_other_patterns(*state, 20000);
}

static void a_product_too_large_for_memory_is_refused_at_once(void **state)
{
    if (is_checked())
        skip_because("the checker is slow on a million rows");
    enum { N = 1000000 };
    sample ones = sample_create(N, 1, N);
    for (int j = 0; j < N; j++)
        sample_add(&ones, j, 1);
    sample_end_row(&ones);
    ambi_matrix *row = matrix_of(*state, &ones, AMBI_F64, "csr");
    ambi_matrix *column = NULL;
    ambi_matrix *product = NULL;
    assert_ok(ambi_matrix_transpose(AMBI_TRANSPOSE, row, "format=csr", &column));
    assert_fails(ambi_matrix_product(column, row, NULL, &product), AMBI_ERROR_MEMORY,
                 "at least 1000000000000 entries");
    ambi_matrix_destroy(row);
    ambi_matrix_destroy(column);
    sample_destroy(&ones);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_product_keeps_every_entry_that_is_reached),
        cmocka_unit_test(rows_of_every_length_are_right_for_every_team),
        cmocka_unit_test(rows_at_the_edge_of_each_table_are_right),
        cmocka_unit_test(many_products_may_meet_in_few_entries),
        cmocka_unit_test(a_dense_row_may_meet_a_long_column_or_nothing),
        cmocka_unit_test(heavy_rows_may_take_several_batches),
        cmocka_unit_test(new_values_need_a_pattern_that_is_large_enough),
        cmocka_unit_test(a_product_too_large_for_memory_is_refused_at_once),
    };
    return RUN_TESTS(tests);
}
