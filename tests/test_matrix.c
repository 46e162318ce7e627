#include "sample.h"

#include <stdio.h>
#include <string.h>

static void csr_is_sorted_and_summed_and_comes_back_from_every_format(void **state)
{
    const int32_t offsets[] = {1, 5, 5, 7};
    const int32_t columns[] = {4, 1, 4, 2, 3, 1};
    const float values[] = {1, 2, 4, 0, 5, 6};
    for (int f = 0; f < COUNT(format_names); f++) {
        char options[64];
        snprintf(options, sizeof options, "base=1 type=f64 format=%s", format_names[f]);
        ambi_matrix *a = NULL;
        assert_ok(ambi_matrix_from_csr(*state, 3, 4, AMBI_I32, offsets, columns, AMBI_F32, values,
                                       options, &a));
        assert_int_equal(ambi_matrix_nnz(a), 5);
        int64_t found_offsets[4];
        int64_t found_columns[5];
        double found_values[5];
        assert_ok(ambi_matrix_to_csr(a, found_offsets, found_columns, found_values));
        assert_memory_equal(found_offsets, ((int64_t[]){0, 3, 3, 5}), sizeof found_offsets);
        assert_memory_equal(found_columns, ((int64_t[]){0, 1, 3, 0, 2}), sizeof found_columns);
        assert_memory_equal(found_values, ((double[]){2, 0, 5, 6, 5}), sizeof found_values);
        ambi_matrix_destroy(a);
    }
}

static ambi_status try_two_rows(ambi_context *context, int64_t cols, const int64_t *offsets,
                                const int64_t *columns, value last, const char *options)
{
    ambi_matrix *a = NULL;
    ambi_status status = ambi_matrix_from_csr(context, 2, cols, AMBI_I64, offsets, columns,
                                              AMBI_C128, (value[]){1, last}, options, &a);
    assert_int_equal(a == NULL, status != AMBI_OK);
    ambi_matrix_destroy(a);
    return status;
}

static void bad_csr_is_refused_with_its_position(void **state)
{
    const int64_t good[] = {0, 1, 2};
    assert_ok(try_two_rows(*state, 2, good, good, 1, "type=f32"));
    assert_fails(try_two_rows(*state, 2, (int64_t[]){1, 2, 3}, good, 1, NULL), AMBI_ERROR_ARGUMENT,
                 "offsets[0] is 1");
    assert_fails(try_two_rows(*state, 2, (int64_t[]){0, 2, 1}, good, 1, NULL), AMBI_ERROR_ARGUMENT,
                 "offsets[2] is 1");
    assert_fails(try_two_rows(*state, 2, good, (int64_t[]){0, INT64_C(1) << 32}, 1, NULL),
                 AMBI_ERROR_ARGUMENT, "columns[1] is 4294967296");
    assert_fails(try_two_rows(*state, 2, good, (int64_t[]){-1, 0}, 1, NULL), AMBI_ERROR_ARGUMENT,
                 "columns[0] is -1");
    assert_fails(try_two_rows(*state, 2, good, NULL, 1, NULL), AMBI_ERROR_ARGUMENT, "NULL");
    assert_fails(try_two_rows(*state, INT64_C(1) << 31, good, good, 1, NULL), AMBI_ERROR_LIMIT,
                 "2147483647");
    assert_fails(try_two_rows(*state, 2, good, good, I, "type=f64"), AMBI_ERROR_ARGUMENT,
                 "row 2, column 2 (counting from 1) is complex");
    assert_fails(try_two_rows(*state, 2, good, good, 1e39, "type=c64"), AMBI_ERROR_ARGUMENT,
                 "too large for c64");
}

static void the_widest_matrix_keeps_its_last_column(void **state)
{
    for (int f = 0; f < COUNT(format_names); f++) {
        int64_t cols = strcmp(format_names[f], "panel") == 0 ? 1 << 28 : INT32_MAX;
        sample plain = sample_create(cols, 1, 1);
        sample_add(&plain, cols - 1, 7);
        sample_end_row(&plain);
        ambi_matrix *a = matrix_of(*state, &plain, AMBI_F64, format_names[f]);
        int64_t offsets[2];
        int64_t column = 0;
        double found = 0;
        assert_ok(ambi_matrix_to_csr(a, offsets, &column, &found));
        assert_true(column == cols - 1 && found == 7);
        ambi_matrix_destroy(a);
        sample_destroy(&plain);
    }
}

static void expect_choice(ambi_context *context, const char *problem, const char *format)
{
    ambi_matrix *a = NULL;
    assert_ok(ambi_matrix_generate(context, problem, NULL, &a));
    assert_string_equal(ambi_matrix_format(a), format);
    ambi_matrix_destroy(a);
}

static void auto_follows_the_structure(void **state)
{
    expect_choice(*state, "star3d:24", "hdia");      /* few diagonals */
    expect_choice(*state, "mesh:16", "jagged");      /* even rows */
    expect_choice(*state, "block3:8", "jagged");     /* dense blocks */
    expect_choice(*state, "rmat:12", "csr");         /* uneven rows */
    expect_choice(*state, "uniform:70000", "panel"); /* scattered columns */

    sample wide = sample_create(4096, 32, 32 * INT64_C(4096)); /* too few rows for a thread each */
    for (int64_t row = 0; row < 32; row++) {
        for (int64_t column = 0; column < wide.cols; column++)
            sample_add(&wide, column, 1);
        sample_end_row(&wide);
    }
    ambi_matrix *a = matrix_of(*state, &wide, AMBI_F64, "auto");
    assert_string_equal(ambi_matrix_format(a), "csr");
    ambi_matrix_destroy(a);
    sample_destroy(&wide);
}

/* One row of 2^21 entries becomes a slice of 32 times that, at 12 bytes a slot in HLL. HDIA
 * stops counting at its limit of 2^30 bytes. */
static void padding_beyond_reason_is_refused_with_its_size(void **state)
{
    enum { WIDTH = 1 << 21 };
    sample plain = sample_create(WIDTH, 1, WIDTH);
    for (int64_t column = 0; column < WIDTH; column++)
        sample_add(&plain, column, 1);
    sample_end_row(&plain);
    const char *options[] = {"type=f64 format=hll", "type=f64 format=hdia"};
    const char *messages[] = {
        "hll would pad this matrix to 805 MB or more, where csr takes 25.2 MB",
        "hdia would pad this matrix to 1.07 GB or more"};
    for (int i = 0; i < COUNT(options); i++) {
        ambi_matrix *a = NULL;
        assert_fails(ambi_matrix_from_csr(*state, 1, WIDTH, AMBI_I64, plain.offsets, plain.columns,
                                          AMBI_C128, plain.values, options[i], &a),
                     AMBI_ERROR_LIMIT, messages[i]);
    }
    sample_destroy(&plain);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(csr_is_sorted_and_summed_and_comes_back_from_every_format),
        cmocka_unit_test(bad_csr_is_refused_with_its_position),
        cmocka_unit_test(the_widest_matrix_keeps_its_last_column),
        cmocka_unit_test(auto_follows_the_structure),
        cmocka_unit_test(padding_beyond_reason_is_refused_with_its_size),
    };
    return RUN_TESTS(tests);
}
