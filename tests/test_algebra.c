/* Copies, transposes, sums, scaling and norms, against dense matrices. */
#include "dense.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static void transposes_agree(trial t)
{
    dense a = dense_uneven(t.random, t.type, t.rows, t.cols);
    ambi_matrix *matrix = matrix_of_dense(t.context, &a, t.type, t.format);
    char options[64];
    snprintf(options, sizeof options, "format=%s", t.format);
    for (ambi_operation op = AMBI_NO_TRANSPOSE; op <= AMBI_CONJUGATE_TRANSPOSE; op++) {
        dense flipped = dense_create(t.cols, t.rows);
        for (int64_t k = 0; k < t.rows * t.cols; k++)
            if (a.stored[k])
                dense_set(&flipped, k % t.cols, k / t.cols,
                          op == AMBI_TRANSPOSE ? a.of[k] : conj(a.of[k]));
        ambi_matrix *found = NULL;
        assert_ok(ambi_matrix_transpose(op, matrix, options, &found));
        assert_matrix(found, op == AMBI_NO_TRANSPOSE ? &a : &flipped, 0);
        assert_string_equal(ambi_matrix_format(found), t.format);
        ambi_matrix_destroy(found);
        dense_destroy(&flipped);
    }
    ambi_matrix_destroy(matrix);
    dense_destroy(&a);
}

static void a_transpose_is_exact(void **state)
{
    for_each_trial(*state, transposes_agree);
}

static void conversions_agree(trial t)
{
    ambi_type to = scalar_types[random_below(t.random, COUNT(scalar_types))];
    const char *format = format_names[random_below(t.random, COUNT(format_names))];
    ambi_type fits_both = is_complex(t.type) && is_complex(to) ? AMBI_C64 : AMBI_F32;
    dense a = dense_uneven(t.random, fits_both, t.rows, t.cols);
    ambi_matrix *matrix = matrix_of_dense(t.context, &a, t.type, t.format);
    char options[64];
    snprintf(options, sizeof options, "format=%s type=%s", format, ambi_type_name(to));
    ambi_matrix *copy = NULL;
    assert_ok(ambi_matrix_convert(matrix, options, &copy));
    assert_int_equal(ambi_matrix_type(copy), to);
    assert_string_equal(ambi_matrix_format(copy), format);
    assert_matrix(copy, &a, 0);
    ambi_matrix_destroy(copy);
    ambi_matrix_destroy(matrix);
    dense_destroy(&a);
}

static void a_copy_takes_any_format_and_type(void **state)
{
    for_each_trial(*state, conversions_agree);
}

static void a_copy_names_the_first_value_that_it_would_lose(void **state)
{
    dense a = dense_create(5, 4);
    dense_set(&a, 0, 0, INFINITY);
    dense_set(&a, 2, 3, 1e300 * I);
    dense_set(&a, 4, 0, 1e300);
    ambi_matrix *matrix = matrix_of_dense(*state, &a, AMBI_C128, "auto");
    ambi_matrix *copy = matrix;
    assert_fails(ambi_matrix_convert(matrix, "type=f64", &copy), AMBI_ERROR_ARGUMENT,
                 "row 3, column 4 (counting from 1) is complex");
    assert_fails(
        ambi_matrix_convert(matrix, "type=c64", &copy), AMBI_ERROR_ARGUMENT,
        "row 3, column 4 (counting from 1) is too large for c64; make the matrix with type=c128");
    assert_null(copy);
    ambi_matrix_destroy(matrix);
    dense_destroy(&a);
}

static void sums_agree(trial t)
{
    dense a = dense_uneven(t.random, t.type, t.rows, t.cols);
    dense b = dense_uneven(t.random, t.type, t.rows, t.cols);
    ambi_matrix *first = matrix_of_dense(t.context, &a, t.type, t.format);
    ambi_matrix *second = matrix_of_dense(t.context, &b, t.type, "auto");
    value alpha = random_value(t.random, t.type);
    value beta = random_value(t.random, t.type);
    element factors[] = {element_of(t.type, alpha), element_of(t.type, beta)};
    ambi_matrix *sum = NULL;
    ambi_matrix *same = NULL;
    assert_ok(ambi_matrix_sum_general(&factors[0], first, &factors[1], second, NULL, &sum));
    assert_ok(ambi_matrix_sum(2, first, -1, first, NULL, &same));
    assert_matrix(same, &a, 0);
    for (int64_t k = 0; k < t.rows * t.cols; k++) {
        a.of[k] = alpha * a.of[k] + beta * b.of[k];
        a.stored[k] |= b.stored[k];
    }
    assert_matrix(sum, &a, 8 * epsilon_of(t.type));
    ambi_matrix *made[] = {first, second, sum, same};
    for (int i = 0; i < COUNT(made); i++)
        ambi_matrix_destroy(made[i]);
    dense_destroy(&a);
    dense_destroy(&b);
}

static void a_sum_has_the_union_of_the_patterns(void **state)
{
    for_each_trial(*state, sums_agree);
}

static void a_term_whose_factor_is_zero_spreads_no_nan(void **state)
{
    dense a = dense_create(1, 2);
    dense_set(&a, 0, 0, 3);
    ambi_matrix *finite = matrix_of_dense(*state, &a, AMBI_F64, "auto");
    dense_set(&a, 0, 0, NAN);
    dense_set(&a, 0, 1, NAN);
    ambi_matrix *spoilt = matrix_of_dense(*state, &a, AMBI_F64, "auto");
    ambi_matrix *sum = NULL;
    assert_ok(ambi_matrix_sum(2, finite, 0, spoilt, NULL, &sum));
    assert_ok(ambi_matrix_scale(0, spoilt));
    a.of[0] = a.of[1] = 0;
    assert_matrix(spoilt, &a, 0);
    a.of[0] = 6;
    assert_matrix(sum, &a, 0);
    ambi_matrix_destroy(finite);
    ambi_matrix_destroy(spoilt);
    ambi_matrix_destroy(sum);
    dense_destroy(&a);
}

static void scalings_agree(trial t)
{
    dense a = dense_uneven(t.random, t.type, t.rows, t.cols);
    ambi_matrix *matrix = matrix_of_dense(t.context, &a, t.type, t.format);
    value *l = random_values(t.random, t.type, t.rows);
    value *r = random_values(t.random, t.type, t.cols);
    ambi_array *left = array_of(t.context, t.type, t.rows, l);
    ambi_array *right = array_of(t.context, t.type, t.cols, r);
    value alpha = random_value(t.random, t.type);
    element factor = element_of(t.type, alpha);
    assert_ok(ambi_matrix_scale_general(&factor, matrix));
    assert_ok(ambi_matrix_scale(-0.5, matrix));
    assert_ok(ambi_matrix_scale_rows_cols(left, matrix, right));
    assert_ok(ambi_matrix_scale_rows_cols(left, matrix, NULL));
    assert_ok(ambi_matrix_scale_rows_cols(NULL, matrix, right));
    for (int64_t k = 0; k < t.rows * t.cols; k++) {
        value both = l[k / t.cols] * r[k % t.cols];
        a.of[k] *= -0.5 * alpha * both * both;
    }
    assert_matrix(matrix, &a, 32 * epsilon_of(t.type));
    assert_string_equal(ambi_matrix_format(matrix), t.format);
    ambi_array_destroy(left);
    ambi_array_destroy(right);
    ambi_matrix_destroy(matrix);
    dense_destroy(&a);
    free(l);
    free(r);
}

static void scaling_takes_a_scalar_and_either_side(void **state)
{
    for_each_trial(*state, scalings_agree);
}

static void shifts_agree(trial t)
{
    int64_t n = t.rows < t.cols ? t.rows : t.cols;
    dense a = dense_uneven(t.random, t.type, t.rows, t.cols);
    for (int64_t i = 0; i < n; i++)
        dense_set(&a, i, i, dense_get(&a, i, i));
    ambi_matrix *matrix = matrix_of_dense(t.context, &a, t.type, t.format);
    value *d = random_values(t.random, t.type, n);
    ambi_array *diagonal = array_of(t.context, t.type, n, d);
    value alpha = random_value(t.random, t.type);
    element factor = element_of(t.type, alpha);
    assert_ok(ambi_matrix_add_diagonal_general(&factor, diagonal, matrix));
    assert_ok(ambi_matrix_add_diagonal(0.25, NULL, matrix));
    assert_ok(ambi_matrix_add_diagonal(0, diagonal, matrix));
    for (int64_t i = 0; i < n; i++)
        dense_set(&a, i, i, dense_get(&a, i, i) + alpha * d[i] + 0.25);
    assert_matrix(matrix, &a, 8 * epsilon_of(t.type));
    ambi_array_destroy(diagonal);
    ambi_matrix_destroy(matrix);
    dense_destroy(&a);
    free(d);
}

static void the_diagonal_takes_a_scalar_or_a_vector(void **state)
{
    for_each_trial(*state, shifts_agree);
}

static void assert_norm(const ambi_matrix *matrix, ambi_matrix_norm_kind norm, double expected)
{
    double found = -1;
    assert_ok(ambi_matrix_norm(matrix, norm, &found));
    if (isnan(expected))
        assert_true(isnan(found));
    else
        assert_close(found, expected, 1e-12);
}

/* Of `lines` lines, each of `length` entries. */
static double largest_sum(const value *of, int64_t lines, int64_t line_step, int64_t length,
                          int64_t step)
{
    double largest = 0;
    for (int64_t i = 0; i < lines; i++) {
        double sum = 0;
        for (int64_t k = 0; k < length; k++)
            sum += cabs(of[i * line_step + k * step]);
        largest = fmax(largest, sum);
    }
    return largest;
}

static void norms_agree(trial t)
{
    dense a = dense_uneven(t.random, t.type, t.rows, t.cols);
    ambi_matrix *matrix = matrix_of_dense(t.context, &a, t.type, t.format);
    double squares = 0;
    for (int64_t k = 0; k < t.rows * t.cols; k++)
        squares += creal(a.of[k] * conj(a.of[k]));
    assert_norm(matrix, AMBI_MATRIX_NORM_MAX, largest_sum(a.of, t.rows * t.cols, 1, 1, 0));
    assert_norm(matrix, AMBI_MATRIX_NORM_1, largest_sum(a.of, t.cols, 1, t.rows, t.cols));
    assert_norm(matrix, AMBI_MATRIX_NORM_INFINITY, largest_sum(a.of, t.rows, t.cols, t.cols, 1));
    assert_norm(matrix, AMBI_MATRIX_NORM_FROBENIUS, sqrt(squares));
    ambi_matrix_destroy(matrix);
    dense_destroy(&a);
}

static void norms_match_their_definitions(void **state)
{
    for_each_trial(*state, norms_agree);
    uint64_t random = 2;
    norms_agree((trial){*state, AMBI_F32, "csr", 7, 70000, &random});
    norms_agree((trial){*state, AMBI_C128, "csr", 5000, 7, &random});
}

static void norms_keep_nan_and_do_not_overflow(void **state)
{
    const double sizes[] = {1e300, 1e-300, NAN};
    for (int i = 0; i < COUNT(sizes); i++) {
        dense a = dense_create(2, 2);
        dense_set(&a, 0, 0, 3 * sizes[i]);
        dense_set(&a, 0, 1, -4 * sizes[i]);
        dense_set(&a, 1, 1, 0);
        ambi_matrix *matrix = matrix_of_dense(*state, &a, AMBI_F64, "auto");
        assert_norm(matrix, AMBI_MATRIX_NORM_MAX, 4 * sizes[i]);
        assert_norm(matrix, AMBI_MATRIX_NORM_1, 4 * sizes[i]);
        assert_norm(matrix, AMBI_MATRIX_NORM_INFINITY, 7 * sizes[i]);
        assert_norm(matrix, AMBI_MATRIX_NORM_FROBENIUS, 5 * sizes[i]);
        ambi_matrix_destroy(matrix);
        dense_destroy(&a);
    }
}

static void assert_described(const ambi_matrix *a, int64_t first_row, int64_t first_column)
{
    assert_int_equal(ambi_descriptor_to_global(ambi_matrix_row_descriptor(a), 0), first_row);
    assert_int_equal(ambi_descriptor_to_global(ambi_matrix_col_descriptor(a), 0), first_column);
}

static void results_keep_their_descriptors(void **state)
{
    ambi_descriptor *rows = NULL;
    ambi_descriptor *cols = NULL;
    ambi_builder *builder = NULL;
    ambi_matrix *made[5] = {0};
    assert_ok(ambi_descriptor_from_indices(*state, 2, (int64_t[]){1, 0}, NULL, &rows));
    assert_ok(ambi_descriptor_from_indices(*state, 3, (int64_t[]){2, 0, 1}, NULL, &cols));
    assert_ok(ambi_builder_create_distributed(rows, cols, AMBI_F64, NULL, &builder));
    assert_ok(ambi_builder_add(builder, 1, 2, 5));
    assert_ok(ambi_builder_assemble(builder, &made[0]));
    assert_ok(ambi_matrix_convert(made[0], "type=f32", &made[1]));
    assert_described(made[1], 1, 2);
    assert_ok(ambi_matrix_sum(1, made[0], 1, made[0], NULL, &made[2]));
    assert_described(made[2], 1, 2);
    assert_ok(ambi_matrix_transpose(AMBI_TRANSPOSE, made[0], NULL, &made[3]));
    assert_described(made[3], 2, 1);
    assert_ok(ambi_matrix_product(made[0], made[3], NULL, &made[4]));
    assert_described(made[4], 1, 1);
    for (int i = 0; i < 5; i++)
        ambi_matrix_destroy(made[i]);
    ambi_builder_destroy(builder);
    ambi_descriptor_destroy(rows);
    ambi_descriptor_destroy(cols);
}

/* A 2 by 2 matrix of ones, with descriptors of its own. */
static ambi_matrix *ones_in_order(ambi_context *context, const int64_t *row_order,
                                  const int64_t *col_order)
{
    const int64_t both[] = {0, 1};
    ambi_descriptor *rows = NULL;
    ambi_descriptor *cols = NULL;
    ambi_builder *builder = NULL;
    ambi_matrix *made = NULL;
    assert_ok(ambi_descriptor_from_indices(context, 2, row_order, NULL, &rows));
    assert_ok(ambi_descriptor_from_indices(context, 2, col_order, NULL, &cols));
    assert_ok(ambi_builder_create_distributed(rows, cols, AMBI_F64, NULL, &builder));
    assert_ok(
        ambi_builder_add_elements(builder, 1, 2, 2, AMBI_I64, both, both, (double[]){1, 1, 1, 1}));
    assert_ok(ambi_builder_assemble(builder, &made));
    ambi_builder_destroy(builder);
    ambi_descriptor_destroy(rows);
    ambi_descriptor_destroy(cols);
    return made;
}

static void descriptors_in_different_orders_are_refused(void **state)
{
    const ambi_status bad = AMBI_ERROR_ARGUMENT;
    const int64_t up[] = {0, 1};
    const int64_t down[] = {1, 0};
    ambi_matrix *a = ones_in_order(*state, down, down);
    ambi_matrix *alike = ones_in_order(*state, down, down);
    ambi_matrix *other_rows = ones_in_order(*state, up, down);
    ambi_matrix *other_cols = ones_in_order(*state, down, up);
    ambi_matrix *c = NULL;
    assert_fails(ambi_matrix_sum(1, a, 1, other_rows, NULL, &c), bad, "a's and b's rows list");
    assert_fails(ambi_matrix_sum(1, a, 1, other_cols, NULL, &c), bad, "a's and b's columns list");
    assert_fails(ambi_matrix_product(a, other_rows, NULL, &c), bad, "a's columns and b's rows");
    assert_fails(ambi_matrix_product_values(a, other_rows, alike), bad, "a's columns and b's rows");
    assert_fails(ambi_matrix_product_values(a, a, other_rows), bad, "a's and c's rows list");
    assert_fails(ambi_matrix_product_values(a, a, other_cols), bad, "b's and c's columns list");
    assert_ok(ambi_matrix_product_values(a, a, alike));
    assert_ok(ambi_matrix_sum(1, a, 1, alike, NULL, &c));
    double largest = 0;
    assert_ok(ambi_matrix_norm(c, AMBI_MATRIX_NORM_MAX, &largest));
    assert_true(largest == 3);
    ambi_matrix *all[] = {a, alike, other_rows, other_cols, c};
    for (int i = 0; i < 5; i++)
        ambi_matrix_destroy(all[i]);
}

static void bad_calls_are_refused_and_change_nothing(void **state)
{
    const ambi_status bad = AMBI_ERROR_ARGUMENT;
    dense shape = dense_create(2, 3);
    dense_set(&shape, 0, 0, 1);
    ambi_matrix *a = matrix_of_dense(*state, &shape, AMBI_F64, "auto");
    ambi_matrix *t = NULL;
    ambi_matrix *c = NULL;
    ambi_array *three = array_of(*state, AMBI_F64, 3, shape.of);
    assert_ok(ambi_matrix_transpose(AMBI_TRANSPOSE, a, "type=f32", &t));
    assert_fails(ambi_matrix_sum(1, a, 1, t, NULL, &c), bad, "a is of type f64, and b of f32");
    assert_fails(ambi_matrix_product(a, a, NULL, &c), bad, "b is 2 by 3, and must be 3 by 3");
    assert_fails(ambi_matrix_scale_rows_cols(three, a, NULL), bad, "left has 3 elements");
    assert_fails(ambi_matrix_add_diagonal(1, NULL, a), bad, "row 2 (counting from 1) stores no");
    assert_fails(ambi_matrix_convert(a, "formt=csr", &c), bad, "the nearest is 'format'");
    assert_fails(ambi_matrix_transpose(3, a, NULL, &c), bad, "not an ambi_operation");
    assert_fails(ambi_matrix_norm(a, (int)AMBI_NORM_2, &(double){0}), bad, "is for vectors");
    assert_fails(ambi_matrix_norm(a, 5, &(double){0}), bad, "not an ambi_matrix_norm_kind");
    assert_fails(ambi_matrix_scale(1, NULL), bad, "'a' is NULL");

    ambi_recording *recording = NULL;
    assert_ok(ambi_recording_begin(*state));
    assert_fails(ambi_matrix_scale(2, a), bad, "ambi_matrix_scale cannot be part of a recording");
    assert_fails(ambi_matrix_sum(1, a, 1, a, NULL, &c), bad, "cannot be part of a recording");
    assert_ok(ambi_recording_end(*state, &recording));
    assert_matrix(a, &shape, 0);
    ambi_recording_destroy(recording);
    ambi_array_destroy(three);
    ambi_matrix_destroy(a);
    ambi_matrix_destroy(t);
    dense_destroy(&shape);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_transpose_is_exact),
        cmocka_unit_test(a_copy_takes_any_format_and_type),
        cmocka_unit_test(a_copy_names_the_first_value_that_it_would_lose),
        cmocka_unit_test(a_sum_has_the_union_of_the_patterns),
        cmocka_unit_test(a_term_whose_factor_is_zero_spreads_no_nan),
        cmocka_unit_test(scaling_takes_a_scalar_and_either_side),
        cmocka_unit_test(the_diagonal_takes_a_scalar_or_a_vector),
        cmocka_unit_test(norms_match_their_definitions),
        cmocka_unit_test(norms_keep_nan_and_do_not_overflow),
        cmocka_unit_test(results_keep_their_descriptors),
        cmocka_unit_test(descriptors_in_different_orders_are_refused),
        cmocka_unit_test(bad_calls_are_refused_and_change_nothing),
    };
    return RUN_TESTS(tests);
}
