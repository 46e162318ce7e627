/* Reading Matrix Market files. */
#include "test_files.h"

#include <math.h>

enum { MOST = 9 };

typedef struct small {
    int64_t rows, cols, nnz;
    double re[MOST]; /* dense, by rows */
    double im[MOST];
} small;

static void expect_file(ambi_context *context, const char *path, small expected)
{
    ambi_matrix *a = NULL;
    assert_ok(ambi_matrix_read(context, path, "type=c128", &a));
    assert_int_equal(ambi_matrix_rows(a), expected.rows);
    assert_int_equal(ambi_matrix_cols(a), expected.cols);
    assert_int_equal(ambi_matrix_nnz(a), expected.nnz);
    int64_t offsets[MOST + 1], columns[MOST];
    double values[MOST][2], dense[MOST][2] = {{0}};
    assert_ok(ambi_matrix_to_csr(a, offsets, columns, values));
    for (int64_t i = 0; i < expected.rows; i++)
        for (int64_t k = offsets[i]; k < offsets[i + 1]; k++)
            memcpy(dense[i * expected.cols + columns[k]], values[k], sizeof values[k]);
    for (int k = 0; k < MOST; k++)
        assert_true(dense[k][0] == expected.re[k] && dense[k][1] == expected.im[k]);
    ambi_matrix_destroy(a);
}

static void expect_text(ambi_context *context, const char *text, small expected)
{
    put_text("a.mtx", text);
    expect_file(context, "a.mtx", expected);
}

#define EXPECT(text, ...) expect_text(*state, text, (small){.rows = __VA_ARGS__})

static void refuse_file(ambi_context *context, const char *path, ambi_status status,
                        const char *message)
{
    ambi_matrix *a = (ambi_matrix *)context;
    assert_fails(ambi_matrix_read(context, path, NULL, &a), status, message);
    assert_null(a);
}

static void refuse(void **state, const char *text, const char *message)
{
    put_text("a.mtx", text);
    refuse_file(*state, "a.mtx", AMBI_ERROR_FILE, message);
}

static void duplicates_are_summed_and_zeros_kept(void **state)
{
    EXPECT(GENERAL "2 3 4\n2 3 1\n1 2 0\n2 1 5\n2 3 2\n", 2, 3, 3, {0, 0, 0, 5, 0, 3});
    EXPECT(MATRIX "coordinate pattern general\n2 2 2\n1 2\n2 1\n", 2, 2, 2, {0, 1, 1, 0});
    EXPECT(GENERAL "0 0 0\n", 0, 0, 0, {0});
}

static void symmetries_are_expanded_from_either_triangle(void **state)
{
    EXPECT(MATRIX "coordinate integer symmetric\n2 2 2\n1 1 4\n2 1 7\n", 2, 2, 3, {4, 7, 7});
    EXPECT(MATRIX "coordinate real skew-symmetric\n2 2 1\n1 2 7\n", 2, 2, 2, {0, 7, -7});
    EXPECT(MATRIX "coordinate complex hermitian\n2 2 1\n2 1 3 4\n", 2, 2, 2, {0, 3, 3}, {0, -4, 4});
    EXPECT(MATRIX "coordinate complex symmetric\n2 2 1\n2 1 3 4\n", 2, 2, 2, {0, 3, 3}, {0, 4, 4});
    EXPECT(MATRIX "coordinate real symmetric\n3 3 3\n2 1 1\n2 3 2\n2 3 3\n", 3, 3, 4,
           {0, 1, 0, 1, 0, 5, 0, 5, 0});
}

static void arrays_go_down_columns_and_pack_the_lower_triangle(void **state)
{
    EXPECT(MATRIX "array real general\n2 3\n1\n2\n0\n4\n5\n6\n", 2, 3, 6, {1, 0, 5, 2, 4, 6});
    EXPECT(MATRIX "array real symmetric\n3 3\n1\n2\n3\n4\n5\n6\n", 3, 3, 9,
           {1, 2, 3, 2, 4, 5, 3, 5, 6});
    EXPECT(MATRIX "array real skew-symmetric\n3 3\n1\n2\n3\n", 3, 3, 6,
           {0, -1, -2, 1, 0, -3, 2, 3, 0});
    EXPECT(MATRIX "array real general\n3 0\n", 3, 0, 0, {0});
}

static void clear_spellings_read_alike(void **state)
{
    static const char *const texts[] = {
        "\xef\xbb\xbf" MATRIX "coordinate real general\r\n1 2 1\r\n1 2 15\r\n",
        MATRIX "coordinate real general\r1 2 1\r1 2 15",
        "%matrixmarket MATRIX\tCoordinate  Double General\n\n 1\t2 1 \n\n+1 02 +1.5D+01\n\n",
        "% a\n" GENERAL "% b\n1 2 1 % c\n  % d\n1 2 150d-1 % e\n% f",
    };
    for (int i = 0; i < COUNT(texts); i++)
        EXPECT(texts[i], 1, 2, 1, {0, 15});
    EXPECT(GENERAL "1 2 2\n1 1 -Inf\n1 2 1e-999\n", 1, 2, 2, {-INFINITY, 0});
}

static void only_comments_may_be_long(void **state)
{
    static char text[400000];
    snprintf(text, sizeof text, "%s%%%0300000d\n1 1 1\n1 1 2 %%%09000d\n", GENERAL, 0, 0);
    EXPECT(text, 1, 1, 1, {2});
    snprintf(text, sizeof text, "%s1 1 1\n1 1 %04092d\n", GENERAL, 2);
    EXPECT(text, 1, 1, 1, {2});
    snprintf(text, sizeof text, "%s1 1 1\n1 1 %04093d\n", GENERAL, 2);
    refuse(state, text, "line 3: the line is longer than 4096");
}

static void bad_headers_are_refused_by_line(void **state)
{
    refuse(state, "2 2 1\n1 1 1\n", "a.mtx: the first line, '2 2 1', could be the sizes");
    refuse(state, MATRIX "coordinate general\n", "line 1: the banner needs");
    refuse(state, MATRIX "coordinate rael general\n", "line 1: the banner's field is 'rael'");
    refuse(state, MATRIX "array pattern general\n", "line 1: a pattern has no values");
    refuse(state, MATRIX "coordinate pattern skew-symmetric\n", "line 1: a pattern has no signs");
    refuse(state, GENERAL, "but the file ends");
    refuse(state, GENERAL "2 2\n", "line 2: expected the sizes");
    refuse(state, GENERAL "-2 2 1\n", "line 2: the number of rows is '-2'");
    refuse(state, GENERAL "9223372036854775808 2 1\n", "does not fit in 64 bits");
    refuse(state, MATRIX "coordinate real symmetric\n4 3 0\n", "line 2: the matrix is 4 by 3");
}

static void bad_entries_are_refused_by_line(void **state)
{
    refuse(state, GENERAL "2 2 2\r\n1 1 1\r\n", "line 3: the file ends after 1 of its 2");
    refuse(state, GENERAL "2 2 1\n1 1 1\n2 2 1\n", "line 4: found '2' after the last entry");
    refuse(state, GENERAL "2 2 1\n1 1 1 0\n", "line 3: the line has 4 words");
    refuse(state, GENERAL "2 2 1\n1 1\n", "line 3: the line has 2 words");
    refuse(state, GENERAL "2 2 1\n0 1 1\n", "0-based");
    refuse(state, GENERAL "2 2 1\n1 3 1\n", "line 3: the column index is 3");
    refuse(state, GENERAL "2 2 1\n1.5 1 1\n", "line 3: the row index is '1.5'");
    refuse(state, GENERAL "2 2 1\n1 1 1,5\n", "line 3: the value '1,5' has a comma");
    refuse(state, GENERAL "2 2 1\n1 1 50%\n", "line 3: the value '50%' is not a number");
    refuse(state, GENERAL "2 2 1\n1 1 1d\n", "line 3: the value '1d' is not a number");
    refuse(state, GENERAL "2 2 1\n1 1 1e309\n", "line 3: the value 1e309 overflows");
    refuse(state, MATRIX "array integer general\n1 1\n2.5\n", "line 3: the value 2.5 is not an");

    static const char damaged[] = GENERAL "1 1 1\n1 1 2\0005\n";
    put_bytes("a.mtx", damaged, sizeof damaged - 1);
    refuse_file(*state, "a.mtx", AMBI_ERROR_FILE, "line 3: found a NUL");
}

static void entries_that_contradict_the_symmetry_are_refused(void **state)
{
    refuse(state, MATRIX "coordinate real symmetric\n3 3 4\n2 1 1\n1 3 1\n3 2 1\n1 2 1\n",
           "line 6: the file holds both (2, 1) and (1, 2)");
    refuse(state, MATRIX "coordinate real skew-symmetric\n2 2 1\n2 2 1\n",
           "line 3: entry (2, 2) is not zero");
    refuse(state, MATRIX "array complex hermitian\n1 1\n1 1\n", "line 3: entry (1, 1) is not real");
}

static void huge_promises_are_refused_at_the_header(void **state)
{
    put_text("a.mtx", GENERAL "2147483648 1 0\n");
    refuse_file(*state, "a.mtx", AMBI_ERROR_LIMIT, "a.mtx: line 2: ");
    put_text("a.mtx", GENERAL "9 9 9223372036854775807\n1 1 1\n");
    refuse_file(*state, "a.mtx", AMBI_ERROR_LIMIT, "a.mtx: line 2: ");
    put_text("a.mtx", MATRIX "array real general\n2147483647 2147483647\n");
    refuse_file(*state, "a.mtx", AMBI_ERROR_LIMIT, "a.mtx: line 2: ");
}

static void other_kinds_of_file_are_named(void **state)
{
    refuse_file(*state, "absent.mtx", AMBI_ERROR_FILE, "absent.mtx: cannot open");
    refuse_file(*state, ".", AMBI_ERROR_FILE, "Is a directory");
    refuse(state, "", "a.mtx: the file is empty");
    refuse(state, "BZh91AY", "bzip2");
    refuse(state, "Dear reader,\n", "found no numbers, and no format");
    char archive[512] = "a/a.mtx";
    strcpy(archive + 257, "ustar");
    put_bytes("a.tar", archive, sizeof archive);
    refuse_file(*state, "a.tar", AMBI_ERROR_FILE, "a.tar: a/a.mtx: the file is empty");
}

/* RFC 1952 around one stored block of RFC 1951: header, block header, text, CRC-32 and length. */
static void gzip_is_recognised_by_content_and_verified(void **state)
{
    char zipped[] = "\x1f\x8b\x08\0\0\0\0\0\0\x03"
                    "\x01\x2f\0\xd0\xff" MATRIX "array real general\n1 1\n7\n"
                    "\xea\x7e\xf4\x1b"
                    "\x2f\0\0\0";
    size_t bytes = sizeof zipped - 1;
    put_bytes("a.mtx", zipped, bytes);
    expect_file(*state, "a.mtx", (small){.rows = 1, 1, 1, {7}});
    put_bytes("a.mtx", zipped, bytes - 1);
    refuse_file(*state, "a.mtx", AMBI_ERROR_FILE, "truncated");
    *(char *)memchr(zipped, '7', bytes) = '8';
    put_bytes("a.mtx", zipped, bytes);
    refuse_file(*state, "a.mtx", AMBI_ERROR_FILE, "corrupt");
}

static void a_vector_is_one_row_or_one_column(void **state)
{
    static const char *const texts[] = {
        MATRIX "array real general\n3 1\n0\n2\n0\n",
        GENERAL "1 3 2\n1 2 1\n1 2 1\n",
        "%%MatrixMarket vector coordinate integer general\n3 1\n2 2\n",
        "%%MatrixMarket vector array complex general\n3\n0 0\n2 0\n0 0\n",
    };
    ambi_array *x = NULL;
    for (int i = 0; i < COUNT(texts); i++) {
        put_text("x.mtx", texts[i]);
        assert_ok(ambi_vector_read(*state, "x.mtx", "type=f32", &x));
        assert_int_equal(ambi_array_length(x), 3);
        float values[3];
        assert_ok(ambi_array_read(x, 0, 3, values));
        assert_true(values[0] == 0 && values[1] == 2 && values[2] == 0);
        ambi_array_destroy(x);
    }
    put_text("x.mtx", GENERAL "2 3 0\n");
    assert_fails(ambi_vector_read(*state, "x.mtx", NULL, &x), AMBI_ERROR_FILE, "line 2: ");
    assert_null(x);
}

static void options_are_checked_before_the_file_is_opened(void **state)
{
    ambi_matrix *a = NULL;
    ambi_array *x = NULL;
    assert_fails(ambi_matrix_read(*state, "absent", "typ=f32", &a), AMBI_ERROR_ARGUMENT, "'type'");
    assert_fails(ambi_vector_read(*state, "absent", "format=csr", &x), AMBI_ERROR_ARGUMENT,
                 "'format'");
}

static void keep_progress(const ambi_progress *progress, void *user)
{
    *(ambi_progress *)user = *progress;
}

/* Lines of three bytes put a CRLF across the boundary of a block of any size. */
static void a_long_file_reports_progress_and_counts_its_lines(void **state)
{
    enum { ENTRIES = 300000 };
    FILE *file = fopen("long.mtx", "w");
    assert_non_null(file);
    fprintf(file, "%sarray real general\r\n%d 1\r\n", MATRIX, ENTRIES);
    for (int i = 0; i <= ENTRIES; i++)
        fputs("1\r\n", file);
    fclose(file);
    ambi_progress last = {0};
    assert_ok(ambi_context_set_progress(*state, keep_progress, &last));
    refuse_file(*state, "long.mtx", AMBI_ERROR_FILE, "line 300003: ");
    assert_ok(ambi_context_set_progress(*state, NULL, NULL));
    assert_true(last.stage == AMBI_STAGE_READ && last.done > 0 && last.total == ENTRIES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(duplicates_are_summed_and_zeros_kept),
        cmocka_unit_test(symmetries_are_expanded_from_either_triangle),
        cmocka_unit_test(arrays_go_down_columns_and_pack_the_lower_triangle),
        cmocka_unit_test(clear_spellings_read_alike),
        cmocka_unit_test(only_comments_may_be_long),
        cmocka_unit_test(bad_headers_are_refused_by_line),
        cmocka_unit_test(bad_entries_are_refused_by_line),
        cmocka_unit_test(entries_that_contradict_the_symmetry_are_refused),
        cmocka_unit_test(huge_promises_are_refused_at_the_header),
        cmocka_unit_test(other_kinds_of_file_are_named),
        cmocka_unit_test(gzip_is_recognised_by_content_and_verified),
        cmocka_unit_test(a_vector_is_one_row_or_one_column),
        cmocka_unit_test(options_are_checked_before_the_file_is_opened),
        cmocka_unit_test(a_long_file_reports_progress_and_counts_its_lines),
    };
    return enter_scratch() ? RUN_TESTS(tests) : EXIT_FAILURE;
}
