/* Dirichlet conditions, against elimination in a dense matrix. */
#include "dense.h"

#include <math.h>
#include <stdlib.h>

static ambi_array *indices_of(ambi_context *context, ambi_type type, int64_t count,
                              const int64_t *indices, int base)
{
    ambi_array *array = NULL;
    assert_ok(ambi_array_create(context, type, count, &array));
    for (int64_t k = 0; k < count; k++) {
        int64_t wide = indices[k] + base;
        int32_t narrow = (int32_t)wide;
        assert_ok(ambi_array_write(array, k, 1, type == AMBI_I64 ? (void *)&wide : &narrow));
    }
    return array;
}

static void eliminate(dense *a, value *b, ambi_dirichlet_kind kind, int64_t unknown, value g,
                      double diagonal)
{
    for (int64_t i = 0; i < a->rows; i++) {
        a->of[unknown * a->cols + i] = 0;
        if (kind == AMBI_DIRICHLET_ROWS)
            continue;
        b[i] -= dense_get(a, i, unknown) * g;
        a->of[i * a->cols + unknown] = 0;
    }
    dense_set(a, unknown, unknown, diagonal);
    b[unknown] = diagonal * g;
}

static bool comes_again(const int64_t *indices, int64_t count, int64_t k)
{
    for (int64_t later = k + 1; later < count; later++)
        if (indices[later] == indices[k])
            return true;
    return false;
}

static void check_conditions(trial t, ambi_dirichlet_kind kind, bool has_g, bool has_b)
{
    int64_t n = t.rows;
    int64_t indices[256];
    int64_t count = random_below(t.random, n + 1);
    dense a = dense_uneven(t.random, t.type, n, n);
    for (int64_t k = 0; k < count; k++) {
        indices[k] = random_below(t.random, n);
        dense_set(&a, indices[k], indices[k], random_value(t.random, t.type));
    }
    int base = (int)random_below(t.random, 2);
    ambi_type index_type = random_below(t.random, 2) ? AMBI_I32 : AMBI_I64;
    value *g = random_values(t.random, t.type, count);
    value *b = random_values(t.random, t.type, n);
    ambi_matrix *matrix = matrix_of_dense(t.context, &a, t.type, t.format);
    ambi_array *listed = indices_of(t.context, index_type, count, indices, base);
    ambi_array *prescribed = has_g ? array_of(t.context, t.type, count, g) : NULL;
    ambi_array *right = has_b ? array_of(t.context, t.type, n, b) : NULL;
    assert_ok(ambi_matrix_dirichlet(kind, listed, prescribed, 2.5, base ? "base=1" : NULL, matrix,
                                    right));
    for (int64_t k = 0; k < count; k++)
        if (!comes_again(indices, count, k))
            eliminate(&a, b, kind, indices[k], has_g ? g[k] : 0, 2.5);
    assert_matrix(matrix, &a, 0);
    if (has_b)
        assert_values(right, b, 8 * (double)n * epsilon_of(t.type));
    ambi_array_destroy(listed);
    ambi_array_destroy(prescribed);
    ambi_array_destroy(right);
    ambi_matrix_destroy(matrix);
    dense_destroy(&a);
    free(g);
    free(b);
}

static void conditions_agree(trial t)
{
    check_conditions(t, AMBI_DIRICHLET_ROWS_AND_COLUMNS, true, true);
    check_conditions(t, AMBI_DIRICHLET_ROWS, true, true);
    bool has_g = random_below(t.random, 2);
    check_conditions(t, AMBI_DIRICHLET_ROWS_AND_COLUMNS, has_g, !has_g);
}

static void conditions_match_elimination_and_the_last_repeat_counts(void **state)
{
    for_each_trial(*state, conditions_agree);
}

/* u'' = 0 with u(0) = 1 and u(20) = 41 is the line 1 + 2 i. */
static void a_rod_with_fixed_ends_is_solved_by_cg(void **state)
{
    enum { N = 21 };
    sample rod = sample_tridiagonal(N, -1, 2);
    ambi_matrix *a = matrix_of(*state, &rod, AMBI_F64, "auto");
    value line[N] = {0};
    ambi_array *ends = indices_of(*state, AMBI_I32, 2, (int64_t[]){N - 1, 0}, 0);
    ambi_array *g = array_of(*state, AMBI_F64, 2, (value[]){41, 1});
    ambi_array *b = array_of(*state, AMBI_F64, N, line);
    ambi_array *x = array_of(*state, AMBI_F64, N, line);
    ambi_solver *solver = NULL;
    assert_ok(ambi_matrix_dirichlet(AMBI_DIRICHLET_ROWS_AND_COLUMNS, ends, g, 1, NULL, a, b));
    assert_ok(ambi_solver_create(a, "method=cg rtol=1e-12", &solver));
    assert_ok(ambi_solve(solver, b, x));
    for (int i = 0; i < N; i++)
        line[i] = 1 + 2 * i;
    assert_values(x, line, 1e-8);
    ambi_array *arrays[] = {ends, g, b, x};
    for (int i = 0; i < COUNT(arrays); i++)
        ambi_array_destroy(arrays[i]);
    ambi_solver_destroy(solver);
    ambi_matrix_destroy(a);
    sample_destroy(&rod);
}

static void a_bad_row_is_named_and_nothing_changes(void **state)
{
    const struct {
        ambi_type type;
        int64_t indices[3];
        const char *options;
        const char *message;
    } cases[] = {
        {AMBI_I32, {0, 3, -1}, NULL, "indices[1] is 3, outside the 3 rows that count from 0"},
        {AMBI_I32, {1, 3, 0}, "base=1", "indices[2] is 0, outside the 3 rows that count from 1"},
        {AMBI_I64, {INT64_MIN, 1, 1}, "base=1", "indices[0] is -9223372036854775808"},
        {AMBI_I64, {0, 1LL << 32, 0}, NULL, "indices[1] is 4294967296"},
        {AMBI_I64, {0, 1, 2}, NULL, "row 1 (counting from 0) stores no diagonal entry; give it"},
        {AMBI_I64, {1, 2, 3}, "base=1", "row 2 (counting from 1) stores no diagonal entry"},
        {AMBI_U32, {0, 0, 0}, NULL, "must be i32 or i64"},
    };
    const value before[] = {4, 5, 6};
    dense a = dense_create(3, 3);
    dense_set(&a, 0, 0, 1);
    dense_set(&a, 1, 0, 2);
    dense_set(&a, 2, 2, 3);
    ambi_matrix *matrix = matrix_of_dense(*state, &a, AMBI_F64, "auto");
    ambi_array *b = array_of(*state, AMBI_F64, 3, before);
    for (int i = 0; i < COUNT(cases); i++) {
        ambi_array *listed = indices_of(*state, cases[i].type, 3, cases[i].indices, 0);
        assert_fails(ambi_matrix_dirichlet(AMBI_DIRICHLET_ROWS_AND_COLUMNS, listed, b, 7,
                                           cases[i].options, matrix, b),
                     AMBI_ERROR_ARGUMENT, cases[i].message);
        assert_matrix(matrix, &a, 0);
        assert_values(b, before, 0);
        ambi_array_destroy(listed);
    }
    ambi_array_destroy(b);
    ambi_matrix_destroy(matrix);
    dense_destroy(&a);
}

static void a_diagonal_must_be_finite_in_the_type_of_the_matrix(void **state)
{
    const double refused[] = {NAN, -INFINITY, 1e40};
    dense a = dense_create(1, 1);
    dense_set(&a, 0, 0, 3);
    ambi_matrix *matrix = matrix_of_dense(*state, &a, AMBI_F32, "auto");
    ambi_array *listed = indices_of(*state, AMBI_I32, 1, (int64_t[]){0}, 0);
    for (int i = 0; i < COUNT(refused); i++)
        assert_fails(ambi_matrix_dirichlet(AMBI_DIRICHLET_ROWS, listed, NULL, refused[i], NULL,
                                           matrix, NULL),
                     AMBI_ERROR_ARGUMENT, "must be finite in f32");
    assert_matrix(matrix, &a, 0);
    assert_ok(ambi_matrix_dirichlet(AMBI_DIRICHLET_ROWS, listed, NULL, 0, NULL, matrix, NULL));
    dense_set(&a, 0, 0, 0);
    assert_matrix(matrix, &a, 0);
    ambi_array_destroy(listed);
    ambi_matrix_destroy(matrix);
    dense_destroy(&a);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(conditions_match_elimination_and_the_last_repeat_counts),
        cmocka_unit_test(a_rod_with_fixed_ends_is_solved_by_cg),
        cmocka_unit_test(a_bad_row_is_named_and_nothing_changes),
        cmocka_unit_test(a_diagonal_must_be_finite_in_the_type_of_the_matrix),
    };
    return RUN_TESTS(tests);
}
