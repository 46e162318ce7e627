/* Public matrices against the reference values in $AMBI_TEST_MATRICES/INDEX.tsv. */
#include "index.h"
#include "system.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* op(A) x*, where x*_i = 1 + (i mod 7)/8 */
static ambi_array *product_with_pattern(ambi_operation operation, const ambi_matrix *a)
{
    bool is_plain = operation == AMBI_NO_TRANSPOSE;
    int64_t inputs = is_plain ? ambi_matrix_cols(a) : ambi_matrix_rows(a);
    int64_t outputs = is_plain ? ambi_matrix_rows(a) : ambi_matrix_cols(a);
    value *pattern = zeroed_memory(inputs, sizeof *pattern);
    for (int64_t i = 0; i < inputs; i++)
        pattern[i] = 1 + (double)(i % 7) / 8;
    ambi_array *x = array_of(ambi_matrix_context(a), ambi_matrix_type(a), inputs, pattern);
    ambi_array *y = NULL;
    assert_ok(ambi_array_create(ambi_matrix_context(a), ambi_matrix_type(a), outputs, &y));
    assert_ok(ambi_spmv_op(operation, 1, a, x, 0, y));
    free(pattern);
    ambi_array_destroy(x);
    return y;
}

/* Fails unless op(A) x* has the norm that the index gives for the file's matrix. */
static void assert_norm(ambi_operation operation, const ambi_matrix *a, const entry *row)
{
    ambi_array *y = product_with_pattern(operation, a);
    double norm = -1;
    assert_ok(ambi_vector_norm(y, AMBI_NORM_2, &norm));
    assert_close(norm, strtod(row->of[NORM2_AX], NULL), 1e-12);
    ambi_array_destroy(y);
}

static ambi_matrix *read_matrix(ambi_context *context, const entry *row)
{
    ambi_matrix *a = NULL;
    assert_ok(ambi_matrix_read(context, row->path, NULL, &a));
    return a;
}

/* Only the formats that pad without bound may refuse. */
static void check_format(const ambi_matrix *a, const char *format, const entry *row)
{
    char options[32];
    snprintf(options, sizeof options, "format=%s", format);
    ambi_matrix *copy = NULL;
    ambi_status status = ambi_matrix_convert(a, options, &copy);
    if (status == AMBI_ERROR_LIMIT && strstr("ell hdia", format) != NULL) {
        assert_fails(status, AMBI_ERROR_LIMIT, "would pad");
        print_message("%s: %s\n", row->of[FILE_NAME], ambi_last_error());
        return;
    }
    assert_ok(status);
    assert_string_equal(ambi_matrix_format(copy), format);
    assert_norm(AMBI_NO_TRANSPOSE, copy, row);
    ambi_matrix *turned = NULL;
    assert_ok(ambi_matrix_transpose(AMBI_CONJUGATE_TRANSPOSE, copy, NULL, &turned));
    assert_norm(AMBI_CONJUGATE_TRANSPOSE, turned, row);
    ambi_matrix_destroy(turned);
    ambi_matrix_destroy(copy);
}

static bool check_product(ambi_context *context, const entry *row)
{
    if (is_invalid(row))
        return false;
    ambi_matrix *a = read_matrix(context, row);
    assert_int_equal(ambi_matrix_rows(a), strtoll(row->of[ROWS], NULL, 10));
    assert_int_equal(ambi_matrix_cols(a), strtoll(row->of[COLS], NULL, 10));
    assert_int_equal(ambi_matrix_nnz(a), strtoll(row->of[NNZ], NULL, 10));
    assert_norm(AMBI_NO_TRANSPOSE, a, row);
    for (int f = 0; f < COUNT(format_names); f++)
        check_format(a, format_names[f], row);
    if (is_kind(context, "cuda"))
        check_format(a, "cusparse", row);
    ambi_matrix_destroy(a);
    return true;
}

static void each_gives_its_size_and_product_in_each_format(void **state)
{
    for_each_entry(*state, check_product);
}

/* The CSR of A is the CSC of its transpose, which here gets its values only afterwards. */
static bool check_assembly(ambi_context *context, const entry *row)
{
    if (is_invalid(row))
        return false;
    ambi_matrix *a = read_matrix(context, row);
    ambi_type type = ambi_matrix_type(a);
    int64_t entries = ambi_matrix_nnz(a);
    sample csr = sample_create(ambi_matrix_cols(a), ambi_matrix_rows(a), entries);
    value *zeros = zeroed_memory(entries, sizeof *zeros);
    ambi_matrix *turned = NULL;
    ambi_array *values = NULL;
    assert_ok(ambi_matrix_to_csr(a, csr.offsets, csr.columns, csr.values));
    assert_ok(ambi_matrix_from_csc(context, ambi_matrix_cols(a), ambi_matrix_rows(a), AMBI_I64,
                                   csr.offsets, csr.columns, type, zeros, NULL, &turned));
    assert_ok(ambi_array_from_host(context, type, entries, csr.values, NULL, &values));
    assert_ok(ambi_matrix_set_values(turned, values));
    assert_norm(AMBI_TRANSPOSE, turned, row);
    ambi_array_destroy(values);
    ambi_matrix_destroy(turned);
    ambi_matrix_destroy(a);
    sample_destroy(&csr);
    free(zeros);
    return true;
}

static void each_is_assembled_by_columns_and_takes_new_values(void **state)
{
    for_each_entry(*state, check_assembly);
}

static bool check_refusal(ambi_context *context, const entry *row)
{
    if (!is_invalid(row))
        return false;
    ambi_matrix *a = NULL;
    ambi_status status = ambi_matrix_read(context, row->path, NULL, &a);
    assert_true(status == AMBI_ERROR_FILE || status == AMBI_ERROR_LIMIT);
    const char *noted = strstr(row->of[NOTES], "line ");
    const char *named = strstr(ambi_last_error(), ": line ");
    assert_non_null(named);
    if (noted != NULL)
        assert_int_equal(strtol(named + strlen(": line "), NULL, 10),
                         strtol(noted + strlen("line "), NULL, 10));
    return true;
}

static void each_invalid_file_is_refused_at_its_line(void **state)
{
    for_each_entry(*state, check_refusal);
}

/* Solves for x*, and gives the report without its texts. */
static ambi_report solve(ambi_context *context, const entry *row, const char *options,
                         ambi_status *status)
{
    ambi_matrix *a = read_matrix(context, row);
    ambi_array *b = product_with_pattern(AMBI_NO_TRANSPOSE, a);
    ambi_array *x = NULL;
    ambi_solver *solver = NULL;
    double b_norm = 0;
    double r_norm = 0;
    assert_ok(ambi_array_create(context, ambi_matrix_type(a), ambi_matrix_cols(a), &x));
    assert_ok(ambi_solver_create(a, options, &solver));
    *status = ambi_solve(solver, b, x);
    ambi_report report = *ambi_solver_report(solver);
    assert_ok(ambi_vector_norm(b, AMBI_NORM_2, &b_norm));
    assert_ok(ambi_spmv(-1, a, x, 1, b));
    assert_ok(ambi_vector_norm(b, AMBI_NORM_2, &r_norm));
    assert_true((r_norm <= 1e-8 * b_norm) == (*status == AMBI_OK));
    ambi_solver_destroy(solver);
    ambi_array_destroy(b);
    ambi_array_destroy(x);
    ambi_matrix_destroy(a);
    return report;
}

static double iterations_of(ambi_context *context, const entry *row, const char *options)
{
    ambi_status status = AMBI_OK;
    ambi_report report = solve(context, row, options, &status);
    assert_ok(status);
    return (double)report.iterations;
}

static bool check_cg(ambi_context *context, const entry *row)
{
    double expected = strtod(row->of[CG_JACOBI], NULL);
    if (expected != 0)
        assert_close(iterations_of(context, row, "method=cg precond=jacobi"), expected,
                     fmax(0.05, 3 / expected));
    return expected != 0;
}

static void cg_takes_scipys_iterations_within_5_percent_or_3(void **state)
{
    for_each_entry(*state, check_cg);
}

static bool check_gmres(ambi_context *context, const entry *row)
{
    double expected = strtod(row->of[GMRES_JACOBI], NULL);
    if (expected != 0)
        assert_true(iterations_of(context, row, "method=gmres precond=jacobi") <= 1.5 * expected);
    return expected != 0;
}

static void gmres_takes_at_most_half_as_many_again_as_scipy(void **state)
{
    if (!is_kind(*state, "cpu") && !is_kind(*state, "cuda"))
        skip_because("thousands of iterations take sim minutes");
    for_each_entry(*state, check_gmres);
}

static bool check_default(ambi_context *context, const entry *row)
{
    if (strncmp(row->of[FILE_NAME], "real/", strlen("real/")) != 0 ||
        strcmp(row->of[FIELD], "pattern") == 0)
        return false;
    ambi_status status = AMBI_OK;
    ambi_report report = solve(context, row, NULL, &status);
    bool is_singular =
        strstr(row->path, "/ex6.") != NULL || strstr(row->path, "/plsk1919.") != NULL;
    if (!is_singular || status != AMBI_NOT_CONVERGED)
        assert_ok(status);
    assert_int_not_equal(report.reason, AMBI_REASON_NONE);
    return true;
}

static void each_is_solved_with_no_options_unless_it_is_singular(void **state)
{
    if (!is_kind(*state, "cpu") && !is_kind(*state, "cuda"))
        skip_because("thousands of iterations take sim minutes");
    require_direct_solve(*state);
    for_each_entry(*state, check_default);
}

int main(void)
{
    if (getenv("AMBI_TEST_MATRICES") == NULL)
        skip_program("AMBI_TEST_MATRICES does not name a folder of public matrices");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_gives_its_size_and_product_in_each_format),
        cmocka_unit_test(each_is_assembled_by_columns_and_takes_new_values),
        cmocka_unit_test(each_invalid_file_is_refused_at_its_line),
        cmocka_unit_test(cg_takes_scipys_iterations_within_5_percent_or_3),
        cmocka_unit_test(gmres_takes_at_most_half_as_many_again_as_scipy),
        cmocka_unit_test(each_is_solved_with_no_options_unless_it_is_singular),
    };
    return RUN_TESTS(tests);
}
