/* Each preconditioner is exact on some kind of matrix, where one iteration then solves. */
#include "system.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const char *const preconditioners[] = {"jacobi", "l1_jacobi", "block_jacobi", "sgs", "ilu0",
                                              "ic0",    "spai",      "chebyshev",    "amg"};
enum { WITH_ADJOINTS = 7 };

typedef enum shape { FULL, HERMITIAN, UPPER, HOLLOW } shape;

/* Random dense blocks along the diagonal; the last is cut off by the end. */
static sample blocks(int64_t rows, int64_t side, shape kind, ambi_type type)
{
    uint64_t seed = 5;
    value *entries = zeroed_memory(rows * rows, sizeof *entries);
    for (int64_t i = 0; i < rows; i++) {
        entries[i * rows + i] = kind == HOLLOW ? 0 : (double)(2 * side + i % 3);
        for (int64_t j = i - i % side; j < i; j++) {
            value upper = entries[j * rows + i] = random_value(&seed, type);
            entries[i * rows + j] = kind == HERMITIAN ? conj(upper)
                                    : kind == UPPER   ? 0
                                                      : random_value(&seed, type);
        }
    }
    sample plain = sample_dense(rows, rows, entries);
    free(entries);
    return plain;
}

static void expect_exact(ambi_context *context, int64_t rows, int64_t side, shape kind,
                         const char *options)
{
    const ambi_type types[] = {AMBI_F64, AMBI_C128};
    for (int t = 0; t < COUNT(types); t++) {
        trial s = trial_of(context, blocks(rows, side, kind, types[t]), types[t]);
        assert_int_equal(trial_iterations(&s, "%s", options), 1);
        trial_destroy(&s);
    }
}

static void block_jacobi_inverts_blocks_that_it_finds_or_is_told_of(void **state)
{
    expect_exact(*state, 60, 3, FULL, "method=gmres precond=block_jacobi");
    expect_exact(*state, 60, 5, FULL, "method=gmres precond=block_jacobi");
    expect_exact(*state, 53, 16, HOLLOW, "method=gmres precond=block_jacobi block_size=16");
}

static void the_factorisations_are_exact_where_nothing_fills_in(void **state)
{
    expect_exact(*state, 45, 6, FULL, "method=gmres precond=ilu0");
    expect_exact(*state, 70, 70, FULL, "method=gmres precond=ilu0"); /* over 64 colours */
    expect_exact(*state, 45, 6, HERMITIAN, "method=cg precond=ic0");
    expect_exact(*state, 45, 16, FULL, "method=gmres precond=spai");
    expect_exact(*state, 45, 2, UPPER, "method=gmres precond=sgs");
}

/* Gauss-Seidel errs by one term in each block of two, so M^-1 A has two eigenvalues. */
static void gauss_seidel_is_no_factorisation(void **state)
{
    trial s = trial_of(*state, sample_dense(2, 2, (value[]){2, -1, -1, 2}), AMBI_F64);
    assert_int_equal(trial_iterations(&s, "method=cg precond=sgs"), 2);
    trial_destroy(&s);
}

static void spai_keeps_the_largest_entries_of_a_long_row(void **state)
{
    enum { N = 40 };
    value entries[N * N] = {0};
    for (int i = 0; i < N; i++)
        entries[i * N + i] = 10;
    for (int j = 0; j < N - 1; j++)
        entries[(N - 1) * N + j] = j % 3 == 1 ? 1 : 1e-13;
    trial s = trial_of(*state, sample_dense(N, N, entries), AMBI_F64);
    assert_int_equal(trial_iterations(&s, "method=gmres precond=spai"), 1);
    trial_destroy(&s);
}

/* With no negative entry, A 1 = M 1. */
static void l1_jacobi_divides_by_the_sums_of_rows(void **state)
{
    trial s = trial_of(*state, sample_dense(3, 3, (value[]){4, 1, 2, 1, 9, 0, 2, 0, 3}), AMBI_F64);
    assert_ok(ambi_array_write(s.b, 0, 3, (double[]){7, 10, 5}));
    assert_int_equal(trial_iterations(&s, "method=cg precond=l1_jacobi"), 1);
    assert_int_equal(trial_iterations(&s, "method=gmres precond=l1_jacobi"), 1);
    trial_destroy(&s);
}

static void jacobi_keeps_signs_and_phases_where_the_method_allows(void **state)
{
    trial s =
        trial_of(*state, sample_dense(3, 3, (value[]){2, 0, 0, 0, -3, 0, 0, 0, 5 * I}), AMBI_C128);
    assert_int_equal(trial_iterations(&s, "method=gmres precond=jacobi"), 1);
    trial_destroy(&s);
}

/* No polynomial of degree d can save more than a factor of d + 1. */
static void chebyshev_saves_nearly_an_iteration_a_product(void **state)
{
    trial s = trial_of(*state, sample_grid(24, 4, -1, 1), AMBI_F64);
    int64_t plain = trial_iterations(&s, "method=cg precond=jacobi");
    for (int degree = 1; degree <= 5; degree += 2)
        assert_true((double)trial_iterations(&s, "method=cg precond=chebyshev degree=%d", degree) <
                    1.4 * (double)plain / (degree + 1));
    trial_destroy(&s);
}

static void each_serves_cg_in_each_type_and_with_either_sign(void **state)
{
    for (int t = 0; t < COUNT(scalar_types); t++) {
        ambi_type type = scalar_types[t];
        sample plain = sample_grid(15, 4.5, -1, is_complex(type) ? 0.8 + 0.6 * I : 1);
        for (int64_t k = 0; t % 2 == 1 && k < plain.entries; k++)
            plain.values[k] *= -1;
        trial s = trial_of(*state, plain, type);
        int64_t without = trial_iterations(&s, "method=cg precond=none");
        for (int p = 0; p < COUNT(preconditioners); p++)
            assert_true(trial_iterations(&s, "method=%s precond=%s", t < 2 ? "cg" : "minres",
                                         preconditioners[p]) < without + (p < 2 ? 3 : 0));
        trial_destroy(&s);
    }
}

/* BiCG ends within as many iterations as there are rows only if its shadow gets the true adjoint.
 */
static void each_has_the_right_adjoint(void **state)
{
    enum { N = 7 };
    uint64_t seed = 3;
    value entries[N * N];
    for (int k = 0; k < N * N; k++)
        entries[k] =
            (k % (N + 1) == 0 ? 2 + I : 0) + (k % 3 != 2 ? random_value(&seed, AMBI_C128) : 0);
    trial s = trial_of(*state, sample_dense(N, N, entries), AMBI_C128);
    for (int p = 0; p < WITH_ADJOINTS; p++)
        assert_true(trial_iterations(&s, "method=bicg precond=%s", preconditioners[p]) <= N);
    ambi_solver *refused = NULL;
    assert_fails(ambi_solver_create(s.a, "method=bicg precond=amg", &refused), AMBI_ERROR_ARGUMENT,
                 "bicgstab needs no adjoint");
    trial_destroy(&s);
}

/* Kershaw's matrix is definite, and its incomplete factorisation is not. */
static void ic0_stays_definite(void **state)
{
    const value kershaw[] = {3, -2, 0, 2, -2, 3, -2, 0, 0, -2, 3, -2, 2, 0, -2, 3};
    for (int turn = 0; turn < 4; turn++) {
        value entries[16];
        const int order[][4] = {{0, 1, 2, 3}, {0, 2, 1, 3}, {1, 0, 2, 3}, {3, 1, 2, 0}};
        for (int k = 0; k < 16; k++)
            entries[k] = kershaw[4 * order[turn][k / 4] + order[turn][k % 4]];
        trial s = trial_of(*state, sample_dense(4, 4, entries), AMBI_F64);
        assert_true(trial_iterations(&s, "method=cg precond=ic0") <= 4);
        trial_destroy(&s);
    }
}

static void a_zero_pivot_names_its_row_and_new_values_mend_it(void **state)
{
    const char *const pivoting[] = {
        "block_jacobi block_size=1", "sgs", "ilu0", "ic0", "spai", "amg"};
    for (int p = 0; p < COUNT(pivoting); p++) {
        sample plain = sample_tridiagonal(9, 0, 2);
        plain.values[plain.offsets[5] + 1] = 0;
        trial s = trial_of(*state, plain, AMBI_F64);
        char options[64];
        snprintf(options, sizeof options, "method=gmres precond=%s", pivoting[p]);
        expect_stop(&s, options, "zero_pivot", "in row 6 (counting from 1); choose jacobi");
        assert_close(s.report->residual, 1, 0);
        assert_ok(ambi_matrix_add_diagonal(1, NULL, s.a));
        assert_ok(ambi_solve(s.solver, s.b, s.x));
        trial_destroy(&s);
    }
}

static void the_direct_solve_needs_no_diagonal_and_no_common_scale(void **state)
{
    require_direct_solve(*state);
    for (int t = 0; t < COUNT(scalar_types); t++) {
        sample plain = blocks(42, 6, HOLLOW, scalar_types[t]);
        for (int64_t i = 0; i < plain.rows; i++)
            for (int64_t k = plain.offsets[i]; k < plain.offsets[i + 1]; k++)
                plain.values[k] *= ldexp(1, -10 * (int)(i % 4));
        trial s = trial_of(*state, plain, scalar_types[t]);
        assert_int_equal(trial_iterations(&s, "method=direct"), 1);
        assert_values(s.x, s.solution, 1e4 * epsilon_of(s.type));
        assert_int_equal(trial_iterations(&s, "precond=direct"), 1);
        assert_string_equal(s.report->method, "direct");
        trial_destroy(&s);
    }
}

/* Random patterns, from nearly empty to dense, whose last row or column repeats the first. */
static void the_direct_solve_survives_singular_matrices(void **state)
{
    require_direct_solve(*state);
    uint64_t seed = 11;
    for (int round = 0; round < 60; round++) {
        enum { N = 24 };
        value entries[N * N] = {0};
        for (int k = 0; k < 4 * round; k++)
            entries[random_below(&seed, (int64_t)N * N)] = 1;
        for (int64_t i = 0; i < N; i++)
            entries[round % 2 ? (int64_t)N * (N - 1) + i : i * N + N - 1] =
                entries[round % 2 ? i : i * N];
        trial s = trial_of(*state, sample_dense(N, N, entries), round % 3 ? AMBI_F64 : AMBI_C128);
        ambi_array_destroy(s.b);
        value *unreachable = random_values(&seed, s.type, N);
        s.b = array_of(*state, s.type, N, unreachable);
        free(unreachable);
        assert_fails(trial_solve(&s, "method=direct"), AMBI_NOT_CONVERGED, "singular");
        trial_destroy(&s);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(block_jacobi_inverts_blocks_that_it_finds_or_is_told_of),
        cmocka_unit_test(the_factorisations_are_exact_where_nothing_fills_in),
        cmocka_unit_test(gauss_seidel_is_no_factorisation),
        cmocka_unit_test(spai_keeps_the_largest_entries_of_a_long_row),
        cmocka_unit_test(l1_jacobi_divides_by_the_sums_of_rows),
        cmocka_unit_test(jacobi_keeps_signs_and_phases_where_the_method_allows),
        cmocka_unit_test(chebyshev_saves_nearly_an_iteration_a_product),
        cmocka_unit_test(each_serves_cg_in_each_type_and_with_either_sign),
        cmocka_unit_test(each_has_the_right_adjoint),
        cmocka_unit_test(ic0_stays_definite),
        cmocka_unit_test(a_zero_pivot_names_its_row_and_new_values_mend_it),
        cmocka_unit_test(the_direct_solve_needs_no_diagonal_and_no_common_scale),
        cmocka_unit_test(the_direct_solve_survives_singular_matrices),
    };
    return RUN_TESTS(tests);
}
