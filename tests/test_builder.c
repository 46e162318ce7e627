/* Matrices that are built entry by entry, and element by element. */
#include "terms.h"

#include <stdio.h>

typedef struct style {
    ambi_type type;
    int base;
    bool is_column_major;
    bool skips;
    bool gives_values;
} style;

enum { MOST_CALLS = 30, MOST_ELEMENTS = 20, MOST_SIDE = 4 };
enum { MOST_INDICES = MOST_ELEMENTS * MOST_SIDE, MOST_TERMS = MOST_INDICES * MOST_SIDE };

static int64_t random_index(style how, int64_t length, uint64_t *seed)
{
    return how.skips && random_below(seed, 5) == 0 ? -1 - random_below(seed, 3)
                                                   : random_below(seed, length);
}

static void add_entry(ambi_builder *builder, terms *log, style how, uint64_t *pattern)
{
    int64_t row = random_index(how, log->rows, pattern);
    int64_t column = random_index(how, log->cols, pattern);
    value entry = log->values[log->count];
    element typed = element_of(how.type, entry);
    assert_ok(is_complex(how.type)
                  ? ambi_builder_add_general(builder, row + how.base, column + how.base, &typed)
                  : ambi_builder_add(builder, row + how.base, column + how.base, creal(entry)));
    terms_add(log, row, column);
}

/* `manner` decides what must not matter: the type of the indices, and where the arrays are. */
static void add_elements(ambi_context *context, ambi_builder *builder, terms *log, style how,
                         uint64_t *pattern, uint64_t *manner)
{
    int64_t count = random_below(pattern, MOST_ELEMENTS + 1);
    int64_t shape[2];
    int64_t indices[2][MOST_INDICES] = {{0}};
    placed lists[2];
    ambi_type index_type = random_below(manner, 2) == 0 ? AMBI_I32 : AMBI_I64;
    for (int axis = 0; axis < 2; axis++) {
        shape[axis] = random_below(pattern, MOST_SIDE + 1);
        for (int64_t k = 0; k < count * shape[axis]; k++)
            indices[axis][k] = random_index(how, axis == 0 ? log->rows : log->cols, pattern);
        lists[axis] = place_indices(context, (ambi_side)random_below(manner, 2), index_type,
                                    count * shape[axis], indices[axis], how.base);
    }
    int64_t m = shape[0];
    int64_t n = shape[1];
    placed values = place_values(context, (ambi_side)random_below(manner, 2), how.type,
                                 count * m * n, log->values + log->count);
    assert_ok(ambi_builder_add_elements(builder, count, m, n, index_type, lists[0].start,
                                        lists[1].start, how.gives_values ? values.start : NULL));
    int64_t first = log->count;
    log->count += count * m * n;
    for (int64_t e = 0; e < count; e++)
        for (int64_t i = 0; i < m; i++)
            for (int64_t j = 0; j < n; j++) {
                int64_t k = first + e * m * n + (how.is_column_major ? j * m + i : i * n + j);
                log->row_of[k] = indices[0][e * m + i];
                log->column_of[k] = indices[1][e * n + j];
                log->values[k] = how.gives_values ? log->values[k] : 0;
            }
    placed_destroy(&lists[0]);
    placed_destroy(&lists[1]);
    placed_destroy(&values);
}

/* The same `pattern` gives the same indices. */
static void fill(ambi_context *context, ambi_builder *builder, terms *log, style how,
                 uint64_t pattern, uint64_t *seed)
{
    log->count = (int64_t)MOST_CALLS * MOST_TERMS;
    terms_draw_values(log, how.type, seed);
    log->count = 0;
    for (int call = 0; call < MOST_CALLS; call++) {
        if (random_below(&pattern, 2) == 0)
            add_entry(builder, log, how, &pattern);
        else
            add_elements(context, builder, log, how, &pattern, seed);
    }
}

static void entries_and_elements_assemble_reassemble_and_take_new_values(void **state)
{
    uint64_t seed = 1;
    for (int round = 0; round < 32; round++) {
        style how = {scalar_types[round % 4], round >> 2 & 1, round >> 3 & 1, round >> 4 & 1,
                     .gives_values = round % 3 != 0};
        char options[96];
        snprintf(options, sizeof options, "base=%d element_order=%s below_base=%s", how.base,
                 how.is_column_major ? "column" : "row", how.skips ? "skip" : "refuse");
        int64_t rows = round % 5 == 0 ? 32 : 1 + random_below(&seed, 70);
        terms log =
            terms_create(rows, 1 + random_below(&seed, 70), (int64_t)MOST_CALLS * MOST_TERMS);
        ambi_builder *builder = NULL;
        ambi_matrix *a = NULL;
        assert_ok(ambi_builder_create(*state, log.rows, log.cols, how.type, options, &builder));
        fill(*state, builder, &log, how, (uint64_t)round, &seed);
        assert_ok(ambi_builder_assemble(builder, &a));
        assert_assembled(a, &log);

        how.gives_values = true;
        assert_ok(ambi_builder_clear(builder));
        fill(*state, builder, &log, how, (uint64_t)round, &seed);
        assert_ok(ambi_builder_reassemble(builder, a));
        ambi_builder_destroy(builder);
        assert_assembled(a, &log);
        assert_takes_new_values(a, &log, how.type, &seed);
        ambi_matrix_destroy(a);
        terms_destroy(&log);
    }
}

static void a_builder_may_be_empty_or_skip_everything(void **state)
{
    for (int64_t size = 0; size <= 4; size += 4) {
        terms log = terms_create(size, size, 2);
        ambi_builder *builder = NULL;
        assert_ok(ambi_builder_create(*state, size, size, AMBI_F64, "below_base=skip", &builder));
        for (int round = 0; round < 2; round++) {
            ambi_matrix *a = NULL;
            assert_ok(ambi_builder_assemble(builder, &a));
            assert_ok(ambi_builder_reassemble(builder, a));
            assert_assembled(a, &log);
            ambi_matrix_destroy(a);
            assert_ok(ambi_builder_add(builder, -1, -1, 3));
            terms_add(&log, -1, -1);
        }
        ambi_builder_destroy(builder);
        terms_destroy(&log);
    }
}

static void expect_lone_entry(const ambi_matrix *a, float expected)
{
    int64_t offsets[3];
    int64_t column = 0;
    float found = 0;
    assert_int_equal(ambi_matrix_nnz(a), 1);
    assert_ok(ambi_matrix_to_csr(a, offsets, &column, &found));
    assert_true(offsets[1] == 0 && column == 2 && found == expected);
}

static void what_is_refused_leaves_the_builder_as_it_was(void **state)
{
    const int32_t good[] = {1, 2, 2, 1};
    ambi_builder *builder = NULL;
    assert_ok(ambi_builder_create(*state, 2, 3, AMBI_F32, "base=1", &builder));
    assert_ok(ambi_builder_add(builder, 2, 3, 5));
    assert_fails(ambi_builder_add(builder, 3, 1, 1), AMBI_ERROR_ARGUMENT, "value 1 is at (3, 1)");
    assert_fails(ambi_builder_add(builder, 1, 0, 1), AMBI_ERROR_ARGUMENT, "value 1 is at (1, 0)");
    assert_fails(ambi_builder_add(builder, 1, 1, 1e39), AMBI_ERROR_ARGUMENT, "too large for f32");
    assert_fails(
        ambi_builder_add_elements(builder, 2, 2, 2, AMBI_I32, (int32_t[]){1, 2, 3, 1}, good, NULL),
        AMBI_ERROR_ARGUMENT, "row_indices[2] is 3, outside the 2 rows");
    assert_fails(
        ambi_builder_add_elements(builder, 2, 2, 2, AMBI_I32, good, (int32_t[]){1, 2, 3, 0}, NULL),
        AMBI_ERROR_ARGUMENT, "column_indices[3] is 0, outside the 3 columns");
    assert_fails(ambi_builder_add_elements(builder, 1, -2, 2, AMBI_I32, good, good, NULL),
                 AMBI_ERROR_ARGUMENT, "elements of -2 by 2");
    assert_fails(ambi_builder_add_elements(builder, INT64_MAX, 2, 2, AMBI_I32, good, good, NULL),
                 AMBI_ERROR_LIMIT, "elements of 2 by 2");
    assert_fails(
        ambi_builder_add_elements(builder, INT64_C(1) << 50, 2, 2, AMBI_I32, good, good, NULL),
        AMBI_ERROR_MEMORY, "builder");
    assert_fails(ambi_builder_add_elements(builder, 1, 2, 2, AMBI_I32, good, NULL, NULL),
                 AMBI_ERROR_ARGUMENT, "column_indices");
    assert_ok(ambi_builder_add(builder, 2, 3, 2));
    ambi_matrix *a = NULL;
    assert_ok(ambi_builder_assemble(builder, &a));
    assert_int_equal(ambi_matrix_value_count(a), 2);
    expect_lone_entry(a, 7);
    ambi_matrix_destroy(a);
    ambi_builder_destroy(builder);
}

static void reassembly_with_other_indices_is_refused(void **state)
{
    ambi_builder *builder = NULL;
    ambi_matrix *a = NULL;
    ambi_matrix *generated = NULL;
    assert_ok(ambi_builder_create(*state, 2, 3, AMBI_F32, NULL, &builder));
    assert_ok(ambi_builder_add(builder, 1, 2, 5));
    assert_ok(ambi_builder_assemble(builder, &a));
    assert_ok(ambi_builder_add(builder, 1, 2, 6));
    assert_fails(ambi_builder_reassemble(builder, a), AMBI_ERROR_ARGUMENT,
                 "holds 2 values, and the matrix was assembled from 1");
    assert_ok(ambi_builder_clear(builder));
    assert_ok(ambi_builder_add(builder, 1, 1, 7));
    assert_fails(ambi_builder_reassemble(builder, a), AMBI_ERROR_ARGUMENT, "indices differ");
    expect_lone_entry(a, 5);
    assert_ok(ambi_matrix_generate(*state, "poisson2d:1", NULL, &generated));
    assert_fails(ambi_builder_reassemble(builder, generated), AMBI_ERROR_ARGUMENT,
                 "not assembled by a builder");
    ambi_matrix_destroy(generated);
    ambi_matrix_destroy(a);
    ambi_builder_destroy(builder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entries_and_elements_assemble_reassemble_and_take_new_values),
        cmocka_unit_test(a_builder_may_be_empty_or_skip_everything),
        cmocka_unit_test(what_is_refused_leaves_the_builder_as_it_was),
        cmocka_unit_test(reassembly_with_other_indices_is_refused),
    };
    return RUN_TESTS(tests);
}
