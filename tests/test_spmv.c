#include "sample.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef enum pattern { EMPTY, BANDED, FULL_BAND, SCATTERED, ONE_DENSE_ROW, PATTERN_COUNT } pattern;

static bool has_entry(pattern kind, int64_t row, int64_t column, int64_t cols, uint64_t *seed)
{
    switch (kind) {
    case BANDED:
        return llabs(row - column) % 13 < 2 && llabs(row - column) < 40 &&
               random_below(seed, 8) > 0;
    case FULL_BAND:
        return llabs(row - column) <= 2;
    case SCATTERED:
        return row % 5 != 1 && random_below(seed, cols) < 1 + row % 17;
    case ONE_DENSE_ROW:
        return row == 2 || row == column;
    default:
        return false;
    }
}

static sample random_sample(pattern kind, int64_t rows, int64_t cols, ambi_type type,
                            uint64_t *seed)
{
    sample self = sample_create(cols, rows, 64 * rows + cols);
    for (int64_t row = 0; row < rows; row++) {
        for (int64_t column = 0; column < cols; column++)
            if (has_entry(kind, row, column, cols, seed))
                sample_add(&self, column, random_value(seed, type));
        sample_end_row(&self);
    }
    return self;
}

static int64_t longest_row(const sample *plain)
{
    int64_t longest = 0;
    for (int64_t row = 0; row < plain->rows; row++)
        if (plain->offsets[row + 1] - plain->offsets[row] > longest)
            longest = plain->offsets[row + 1] - plain->offsets[row];
    return longest;
}

/* The vectors are views that begin `shift` elements in, and y has a guard on each side. */
static void check_product(const sample *plain, ambi_matrix *a, int64_t shift, bool with_beta,
                          uint64_t *seed)
{
    ambi_context *context = ambi_matrix_context(a);
    ambi_type type = ambi_matrix_type(a);
    value *xs = random_values(seed, type, shift + plain->cols);
    value *ys = random_values(seed, type, shift + plain->rows + 1);
    value alpha = random_value(seed, type);
    value beta = with_beta ? random_value(seed, type) : 0;
    ambi_array *arrays[4] = {array_of(context, type, shift + plain->cols, xs),
                             array_of(context, type, shift + plain->rows + 1, ys)};
    assert_ok(ambi_array_view(arrays[0], shift, plain->cols, &arrays[2]));
    assert_ok(ambi_array_view(arrays[1], shift, plain->rows, &arrays[3]));
    assert_ok(ambi_vector_scale(1, arrays[1]));
    if (!with_beta)
        assert_ok(ambi_vector_fill(NAN, arrays[3]));

    element factors[] = {element_of(type, alpha), element_of(type, beta)};
    assert_ok(ambi_spmv_general(&factors[0], a, arrays[2], &factors[1], arrays[3]));
    sample_multiply(plain, alpha, xs + shift, beta, ys + shift);
    assert_values(arrays[1], ys, (double)(16 + 2 * longest_row(plain)) * epsilon_of(type));
    for (int i = 0; i < COUNT(arrays); i++)
        ambi_array_destroy(arrays[i]);
    free(xs);
    free(ys);
}

static void check_formats(ambi_context *context, const sample *plain, ambi_type type,
                          uint64_t *seed)
{
    for (int f = 0; f < COUNT(format_names); f++) {
        ambi_matrix *a = matrix_of(context, plain, type, format_names[f]);
        assert_string_equal(ambi_matrix_format(a), format_names[f]);
        assert_int_equal(ambi_matrix_nnz(a), plain->entries);
        for (int with_beta = 0; with_beta < 2; with_beta++) {
            int64_t shift = random_below(seed, 2) ? 1 + random_below(seed, 4) : 0;
            check_product(plain, a, shift, with_beta, seed);
        }
        ambi_matrix_destroy(a);
    }
}

static void every_format_and_type_matches_a_plain_loop(void **state)
{
    const int64_t sizes[][2] = {{0, 0},   {0, 5},    {5, 0},    {1, 1},      {31, 33},    {32, 32},
                                {33, 31}, {257, 64}, {3, 2500}, {300, 1025}, {1101, 1100}};
    uint64_t seed = 11;
    for (int s = 0; s < COUNT(sizes); s++) {
        for (int kind = 0; kind < PATTERN_COUNT; kind++) {
            for (int t = 0; t < COUNT(scalar_types); t++) {
                sample plain =
                    random_sample((pattern)kind, sizes[s][0], sizes[s][1], scalar_types[t], &seed);
                check_formats(*state, &plain, scalar_types[t], &seed);
                sample_destroy(&plain);
            }
        }
    }
}

/* Large enough to be shared among host threads. */
static void a_long_matrix_matches_a_plain_loop(void **state)
{
    uint64_t seed = 5;
    sample plain = sample_tridiagonal(30011, 0.25, -0.5);
    check_formats(*state, &plain, AMBI_F64, &seed);
    sample_destroy(&plain);
}

static sample random_band(int64_t rows, int half_width, ambi_type type, uint64_t *seed)
{
    sample self = sample_create(rows, rows, (2 * half_width + 1) * rows);
    for (int64_t row = 0; row < rows; row++) {
        for (int64_t column = row - half_width; column <= row + half_width; column++)
            if (column >= 0 && column < rows)
                sample_add(&self, column, random_value(seed, type));
        sample_end_row(&self);
    }
    return self;
}

/* With 16 MB of values a thread, y is prefetched or, if aligned, stored past the cache. */
static void a_matrix_beyond_the_cache_matches_a_plain_loop(void **state)
{
    if (!is_kind(*state, "cpu"))
        skip_because("only cpu streams its stores");
    const char *chosen = getenv("AMBI_DEVICE");
    char device[128];
    snprintf(device, sizeof device, "%s threads=1", chosen != NULL ? chosen : "cpu");
    ambi_context *one_thread;
    assert_ok(ambi_context_create(device, &one_thread));
    uint64_t seed = 7;
    for (int t = 0; t < COUNT(scalar_types); t++) {
        ambi_type type = scalar_types[t];
        int64_t entries = (17 << 20) / ambi_type_size(type);
        sample plain = random_band(entries / 63, 31, type, &seed);
        ambi_matrix *a = matrix_of(one_thread, &plain, type, "hdia");
        for (int shift = 0; shift < 2; shift++)
            check_product(&plain, a, shift, false, &seed);
        check_product(&plain, a, 0, true, &seed);
        ambi_matrix_destroy(a);
        sample_destroy(&plain);
    }
    ambi_context_destroy(one_thread);
}

static void padding_never_meets_an_inf_but_a_stored_zero_does(void **state)
{
    sample plain = sample_create(4, 4, 5);
    sample_add(&plain, 0, 1);
    sample_add(&plain, 1, 1);
    sample_end_row(&plain);
    sample_add(&plain, 1, 2);
    sample_end_row(&plain);
    sample_end_row(&plain);
    sample_add(&plain, 3, 0);
    sample_end_row(&plain);
    ambi_array *x = array_of(*state, AMBI_F64, 4, (value[]){INFINITY, 3, INFINITY, INFINITY});
    ambi_array *y = array_of(*state, AMBI_F64, 4, (value[4]){0});
    for (int f = 0; f < COUNT(format_names); f++) {
        ambi_matrix *a = matrix_of(*state, &plain, AMBI_F64, format_names[f]);
        double found[4];
        assert_ok(ambi_spmv(1, a, x, 0, y));
        assert_ok(ambi_array_read(y, 0, 4, found));
        assert_true(isinf(found[0]) && found[1] == 6 && found[2] == 0 && isnan(found[3]));
        ambi_matrix_destroy(a);
    }
    sample_destroy(&plain);
    ambi_array_destroy(x);
    ambi_array_destroy(y);
}

static void x_may_be_y_and_alpha_zero_reads_no_x(void **state)
{
    sample plain = sample_tridiagonal(3, -1, 2);
    ambi_matrix *a = matrix_of(*state, &plain, AMBI_F64, "auto");
    ambi_array *y = array_of(*state, AMBI_F64, 3, (value[]){1, 2, 4});
    ambi_array *poison = array_of(*state, AMBI_F64, 3, (value[]){NAN, NAN, NAN});
    assert_ok(ambi_spmv(1, a, y, 10, y));
    assert_values(y, ((value[]){10, 19, 46}), 0);
    assert_ok(ambi_spmv(0, a, poison, 2, y));
    assert_values(y, ((value[]){20, 38, 92}), 0);
    sample_destroy(&plain);
    ambi_matrix_destroy(a);
    ambi_array_destroy(y);
    ambi_array_destroy(poison);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_and_type_matches_a_plain_loop),
        cmocka_unit_test(a_long_matrix_matches_a_plain_loop),
        cmocka_unit_test(a_matrix_beyond_the_cache_matches_a_plain_loop),
        cmocka_unit_test(padding_never_meets_an_inf_but_a_stored_zero_does),
        cmocka_unit_test(x_may_be_y_and_alpha_zero_reads_no_x),
    };
    return RUN_TESTS(tests);
}
