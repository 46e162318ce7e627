/* The paths within formats that only some matrices take, through every operation. */
#include "sample.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Each row takes `length(row)` of the columns that lie within `reach` of its diagonal. */
typedef struct recipe {
    int64_t rows;
    int64_t cols;
    int64_t reach;
    int64_t (*length)(int64_t row);
    int side;     /* each entry becomes a dense block */
    int distinct; /* values; 0 if all differ */
} recipe;

static int64_t even_length(int64_t row)
{
    return 6 + row % 3;
}

static int64_t uneven_length(int64_t row)
{
    return row % 7 == 3 ? 0 : row % 23;
}

/* Two neighbours span several tiles of CSR, and need a tail in the others. */
static int64_t skewed_length(int64_t row)
{
    return row == 40 || row == 41 ? 2900 : row % 97 == 0 ? 200 : row % 4;
}

static value draw_value(const recipe *how, ambi_type type, uint64_t *seed)
{
    uint64_t few = (uint64_t)random_below(seed, how->distinct + 1) * 0x9e3779b97f4a7c15U;
    return random_value(how->distinct > 0 ? &few : seed, type);
}

static sample sample_of(recipe how, ambi_type type, uint64_t *seed)
{
    int64_t blocks = 0;
    for (int64_t row = 0; row < how.rows; row++)
        blocks += how.length(row);
    int side = how.side;
    sample self = sample_create(how.cols * side, how.rows * side, blocks * side * side);
    for (int64_t row = 0; row < how.rows * side; row++) {
        uint64_t pattern = (uint64_t)(row / side);
        int64_t length = how.length(row / side);
        int64_t first = (row / side) * (how.cols - how.reach) / how.rows;
        for (int64_t k = 0; k < length; k++) {
            int64_t stride = how.reach / length;
            int64_t column = first + k * stride + random_below(&pattern, stride);
            for (int j = 0; j < side; j++)
                sample_add(&self, column * side + j, draw_value(&how, type, seed));
        }
        sample_end_row(&self);
    }
    return self;
}

static void check_entries(const sample *plain, const ambi_matrix *a)
{
    ambi_type type = ambi_matrix_type(a);
    sample found = sample_create(plain->cols, plain->rows, plain->entries);
    assert_ok(ambi_matrix_to_csr(a, found.offsets, found.columns, found.values));
    assert_memory_equal(found.offsets, plain->offsets, (size_t)(plain->rows + 1) * sizeof(int64_t));
    assert_memory_equal(found.columns, plain->columns, (size_t)plain->entries * sizeof(int64_t));
    size_t size = (size_t)ambi_type_size(type);
    for (int64_t k = 0; k < plain->entries; k++) {
        element expected = element_of(type, plain->values[k]);
        assert_memory_equal((char *)found.values + (size_t)k * size, &expected, size);
    }
    sample_destroy(&found);
}

static void check_diagonal(const sample *plain, const ambi_matrix *a)
{
    int64_t n = plain->rows < plain->cols ? plain->rows : plain->cols;
    uint64_t seed = 1;
    value *expected = random_values(&seed, ambi_matrix_type(a), n);
    ambi_array *diagonal = array_of(ambi_matrix_context(a), ambi_matrix_type(a), n, expected);
    for (int64_t row = 0; row < n; row++) {
        expected[row] = 0;
        for (int64_t k = plain->offsets[row]; k < plain->offsets[row + 1]; k++)
            expected[row] += plain->columns[k] == row ? plain->values[k] : 0;
    }
    assert_ok(ambi_matrix_diagonal(a, diagonal));
    assert_values(diagonal, expected, 0);
    ambi_array_destroy(diagonal);
    free(expected);
}

/* Vectors side by side, on the host and as an array. */
typedef struct vectors {
    value *values;
    ambi_array *array;
    int64_t row_step;
    int64_t vector_step;
} vectors;

static vectors random_vectors(const ambi_matrix *a, int64_t rows, int64_t count, bool is_poison,
                              uint64_t *seed)
{
    bool by_rows = random_below(seed, 2) == 0;
    vectors self = {random_values(seed, ambi_matrix_type(a), rows * count), NULL,
                    by_rows ? count : 1, by_rows ? 1 : rows};
    for (int64_t i = 0; is_poison && i < rows * count; i++)
        self.values[i] = NAN;
    self.array = array_of(ambi_matrix_context(a), ambi_matrix_type(a), rows * count, self.values);
    ambi_shape shape = {
        .rank = 2, .order = by_rows ? AMBI_ROW_MAJOR : AMBI_COLUMN_MAJOR, .extents = {rows, count}};
    assert_ok(ambi_array_set_shape(self.array, &shape));
    return self;
}

static void add_plain_product(const sample *plain, ambi_operation operation, value alpha,
                              int64_t count, vectors x, vectors y)
{
    for (int64_t row = 0; row < plain->rows; row++) {
        for (int64_t k = plain->offsets[row]; k < plain->offsets[row + 1]; k++) {
            int64_t from = operation == AMBI_NO_TRANSPOSE ? plain->columns[k] : row;
            int64_t to = operation == AMBI_NO_TRANSPOSE ? row : plain->columns[k];
            value entry = plain->values[k];
            entry = alpha * (operation == AMBI_CONJUGATE_TRANSPOSE ? conj(entry) : entry);
            for (int64_t v = 0; v < count; v++)
                y.values[to * y.row_step + v * y.vector_step] +=
                    entry * x.values[from * x.row_step + v * x.vector_step];
        }
    }
}

static void check_product(const sample *plain, const ambi_matrix *a, ambi_operation operation,
                          int64_t count, uint64_t *seed)
{
    ambi_type type = ambi_matrix_type(a);
    bool is_plain = operation == AMBI_NO_TRANSPOSE;
    int64_t outputs = is_plain ? plain->rows : plain->cols;
    value alpha = random_value(seed, type);
    value beta = random_below(seed, 2) == 0 ? 0 : random_value(seed, type);
    vectors x = random_vectors(a, is_plain ? plain->cols : plain->rows, count, false, seed);
    vectors y = random_vectors(a, outputs, count, beta == 0, seed);
    element factors[] = {element_of(type, alpha), element_of(type, beta)};
    assert_ok((count == 1 ? ambi_spmv_op_general : ambi_spmm_general)(
        operation, &factors[0], a, x.array, &factors[1], y.array));
    for (int64_t i = 0; i < outputs * count; i++)
        y.values[i] = beta == 0 ? 0 : beta * y.values[i];
    add_plain_product(plain, operation, alpha, count, x, y);
    assert_values(y.array, y.values, 2000 * epsilon_of(type));
    ambi_array_destroy(x.array);
    ambi_array_destroy(y.array);
    free(x.values);
    free(y.values);
}

static void check_operations(const sample *plain, const ambi_matrix *a, uint64_t *seed)
{
    check_entries(plain, a);
    check_diagonal(plain, a);
    check_product(plain, a, AMBI_NO_TRANSPOSE, 1, seed);
    check_product(plain, a, AMBI_NO_TRANSPOSE, 8, seed);
    check_product(plain, a, AMBI_NO_TRANSPOSE, 2 + random_below(seed, 10), seed);
    check_product(plain, a, (ambi_operation)(1 + random_below(seed, 2)), 1 + random_below(seed, 2),
                  seed);
}

/* `inspect` sees each matrix that was made. */
static void check_recipe(ambi_context *context, recipe how, const char *formats,
                         void (*inspect)(const ambi_matrix *a, const recipe *how))
{
    uint64_t seed = (uint64_t)(how.rows + how.side);
    for (int t = 0; t < COUNT(scalar_types); t++) {
        sample plain = sample_of(how, scalar_types[t], &seed);
        char name[16];
        int used = 0;
        for (const char *next = formats; sscanf(next, "%15s%n", name, &used) == 1; next += used) {
            if (strcmp(name, "cusparse") == 0 && !is_kind(context, "cuda"))
                continue;
            ambi_matrix *a = matrix_of(context, &plain, scalar_types[t], name);
            if (inspect != NULL)
                inspect(a, &how);
            check_operations(&plain, a, &seed);
            ambi_matrix_destroy(a);
        }
        sample_destroy(&plain);
    }
}

#define EVERY_FORMAT "csr ell hll hyb hdia jagged panel cusparse"

static void sizes_around_a_slice_go_through_every_operation(void **state)
{
    const int64_t rows[] = {1, 31, 32, 33, 129};
    for (int i = 0; i < COUNT(rows); i++)
        check_recipe(*state, (recipe){rows[i], 32 + i, 24, uneven_length, 1, 0}, EVERY_FORMAT,
                     NULL);
}

static void long_rows_are_cut_and_joined(void **state)
{
    check_recipe(*state, (recipe){300, 3000, 3000, skewed_length, 1, 0},
                 "csr hll hyb jagged panel cusparse", NULL);
}

static void has_its_blocks(const ambi_matrix *a, const recipe *how)
{
    assert_int_equal(ambi_matrix_block_size(a), how->side);
}

static void dense_blocks_share_an_index(void **state)
{
    for (int side = 1; side <= 5; side++)
        check_recipe(*state, (recipe){77, 91, 60, uneven_length, side, 0}, "jagged",
                     has_its_blocks);
}

/* Slices span first a few pages of columns, then too many for short indices. */
static void far_columns_keep_their_upper_halves(void **state)
{
    check_recipe(*state, (recipe){70, 90000, 30000, even_length, 1, 0}, "jagged", NULL);
    check_recipe(*state, (recipe){70, 90000, 90000, uneven_length, 1, 0}, "jagged panel", NULL);
}

static void is_coded_if_it_can_be(const ambi_matrix *a, const recipe *how)
{
    assert_int_equal(ambi_matrix_has_dictionary(a), how->distinct < 255);
}

/* A recipe draws one more value than it says. */
static void up_to_255_values_make_a_dictionary(void **state)
{
    const char *formats = "hdia jagged panel";
    check_recipe(*state, (recipe){2500, 2516, 16, even_length, 1, 254}, formats,
                 is_coded_if_it_can_be);
    check_recipe(*state, (recipe){2500, 2516, 16, even_length, 1, 255}, "hdia",
                 is_coded_if_it_can_be);
    check_recipe(*state, (recipe){300, 316, 16, even_length, 3, 2}, "jagged",
                 is_coded_if_it_can_be);
}

static void tune_gives_a_format_that_works(void **state)
{
    uint64_t seed = 3;
    sample plain = sample_of((recipe){200, 200, 100, uneven_length, 1, 0}, AMBI_F64, &seed);
    ambi_matrix *a = matrix_of(*state, &plain, AMBI_F64, "tune");
    assert_non_null(strstr(EVERY_FORMAT, ambi_matrix_format(a)));
    check_operations(&plain, a, &seed);
    ambi_matrix_destroy(a);
    sample_destroy(&plain);
}

/* Only the rows that have an entry in an infinite column are spoilt. */
static void check_infinite_columns(const sample *plain, const ambi_matrix *a, uint64_t *seed)
{
    enum { PERIOD = 1009 };
    ambi_type type = ambi_matrix_type(a);
    vectors x = {random_values(seed, type, plain->cols), .row_step = 1};
    vectors y = {zeroed_memory(plain->rows, sizeof(value)), .row_step = 1};
    for (int64_t column = 0; column < plain->cols; column += PERIOD)
        x.values[column] = INFINITY;
    x.array = array_of(ambi_matrix_context(a), type, plain->cols, x.values);
    y.array = array_of(ambi_matrix_context(a), type, plain->rows, y.values);
    assert_ok(ambi_spmv(1, a, x.array, 0, y.array));
    add_plain_product(plain, AMBI_NO_TRANSPOSE, 1, 1, x, y);
    value *found = values_of(y.array);
    for (int64_t row = 0; row < plain->rows; row++) {
        if (isfinite(cabs(y.values[row])))
            assert_true(cabs(found[row] - y.values[row]) < 100 * epsilon_of(type));
        else
            assert_true(!isfinite(cabs(found[row])));
    }
    free(found);
    ambi_array_destroy(x.array);
    ambi_array_destroy(y.array);
    free(x.values);
    free(y.values);
}

/* With this many rows, a thread of hdia takes four, and reads no mask unless it finds a NaN. */
static void many_rows_multiply(void **state)
{
    enum { ROWS = (1 << 17) + 77 };
    uint64_t seed = 7;
    for (int distinct = 0; distinct <= 3; distinct += 3) {
        recipe how = {ROWS, ROWS + 8, 8, even_length, 1, distinct};
        sample plain = sample_of(how, AMBI_F32, &seed);
        ambi_matrix *a = matrix_of(*state, &plain, AMBI_F32, "hdia");
        check_product(&plain, a, AMBI_NO_TRANSPOSE, 1, &seed);
        check_infinite_columns(&plain, a, &seed);
        ambi_matrix_destroy(a);
        sample_destroy(&plain);
    }
}

static void vectors_of_the_wrong_shape_are_refused(void **state)
{
    uint64_t seed = 1;
    sample plain = sample_tridiagonal(4, -1, 2);
    ambi_matrix *a = matrix_of(*state, &plain, AMBI_F64, "auto");
    vectors all[] = {random_vectors(a, 4, 2, false, &seed), random_vectors(a, 4, 3, false, &seed),
                     random_vectors(a, 2, 4, false, &seed)};
    assert_fails(ambi_spmm(AMBI_NO_TRANSPOSE, 1, a, all[0].array, 0, all[1].array),
                 AMBI_ERROR_ARGUMENT, "x has 2 vectors, and y has 3");
    assert_fails(ambi_spmm(AMBI_TRANSPOSE, 1, a, all[0].array, 0, all[2].array),
                 AMBI_ERROR_ARGUMENT, "y has rank 2 and 2 rows; give it the shape 4 by");
    assert_fails(ambi_spmm((ambi_operation)3, 1, a, all[0].array, 0, all[0].array),
                 AMBI_ERROR_ARGUMENT, "3 is not an ambi_operation");
    for (int i = 0; i < COUNT(all); i++) {
        ambi_array_destroy(all[i].array);
        free(all[i].values);
    }
    ambi_matrix_destroy(a);
    sample_destroy(&plain);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sizes_around_a_slice_go_through_every_operation),
        cmocka_unit_test(long_rows_are_cut_and_joined),
        cmocka_unit_test(dense_blocks_share_an_index),
        cmocka_unit_test(far_columns_keep_their_upper_halves),
        cmocka_unit_test(up_to_255_values_make_a_dictionary),
        cmocka_unit_test(tune_gives_a_format_that_works),
        cmocka_unit_test(many_rows_multiply),
        cmocka_unit_test(vectors_of_the_wrong_shape_are_refused),
    };
    return RUN_TESTS(tests);
}
