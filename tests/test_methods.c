/* The Krylov methods, against what their theory says. */
#include "system.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* The first few need a Hermitian matrix. */
static const char *const methods[] = {
    "cg",     "cg1",  "fcg",      "minres",    "gmres",
    "fgmres", "gcr",  "bicgstab", "bicgstabl", "bicgstabl ell=3",
    "cgs",    "bicg", "lsqr",
};
enum { HERMITIAN_METHODS = 4 };

/* Its diagonal varies, so that Jacobi is no multiple of the identity. */
static trial suited_to(ambi_context *context, int method, ambi_type type)
{
    bool is_hermitian = method < HERMITIAN_METHODS;
    value diagonal = is_complex(type) && !is_hermitian ? 6 + 2 * I : 6;
    sample plain =
        sample_grid(7, diagonal, is_hermitian ? -1 : -1.5, is_complex(type) ? 0.6 + 0.8 * I : 1);
    for (int64_t i = 0; i < plain.rows; i++)
        for (int64_t k = plain.offsets[i]; k < plain.offsets[i + 1]; k++)
            plain.values[k] *= plain.columns[k] == i ? 1 + (double)(i % 3) : 1;
    return trial_of(context, plain, type);
}

static void each_solves_in_each_type(void **state)
{
    for (int m = 0; m < COUNT(methods); m++) {
        for (int t = 0; t < COUNT(scalar_types); t++) {
            trial s = suited_to(*state, m, scalar_types[t]);
            trial_iterations(&s, "method=%s restart=6", methods[m]);
            assert_values(s.x, s.solution, epsilon_of(s.type) > 1e-10 ? 1e-3 : 1e-6);
            trial_destroy(&s);
        }
    }
}

/* A minimal polynomial of degree 4 ends every Krylov method in its fourth iteration. */
static void each_takes_an_iteration_an_eigenvalue(void **state)
{
    for (int m = 0; m < COUNT(methods); m++) {
        const value real[] = {1, 2, 3, m == HERMITIAN_METHODS - 1 ? -4 : 4};
        const value turned[] = {1, 2 * I, 2 - 2 * I, 4 + I};
        sample plain = sample_create(40, 40, 40);
        for (int64_t i = 0; i < 40; i++) {
            sample_add(&plain, i, (m < HERMITIAN_METHODS ? real : turned)[i % 4]);
            sample_end_row(&plain);
        }
        trial s = trial_of(*state, plain, AMBI_C128);
        assert_int_equal(trial_iterations(&s, "method=%s precond=none", methods[m]), 4);
        trial_destroy(&s);
    }
}

static void each_estimates_the_residual_that_its_iterate_has(void **state)
{
    for (int m = 0; m < COUNT(methods); m++) {
        trial s = suited_to(*state, m, AMBI_C128);
        char options[96];
        snprintf(options, sizeof options, "method=%s max_iter=5 history=1", methods[m]);
        expect_stop(&s, options, "max_iter", "after 5 iterations");
        int64_t count = 0;
        const double *history = ambi_solver_history(s.solver, &count);
        assert_int_equal(count, 6);
        assert_close(history[0], 1, 0);
        assert_close(history[5], trial_residual(&s), 1e-8);
        trial_destroy(&s);
    }
}

/* With eigenvalues 1 and -2 and equal parts of b along them, the best first step leaves 3 /
 * sqrt 10.
 */
static void the_minimal_residual_methods_take_the_best_step(void **state)
{
    const char *const minimal[] = {"minres", "gmres", "fgmres", "gcr"};
    trial s = trial_of(*state, sample_dense(2, 2, (value[]){1, 0, 0, -2}), AMBI_F64);
    assert_ok(ambi_vector_fill(1, s.b));
    for (int m = 0; m < COUNT(minimal); m++) {
        assert_int_equal(trial_iterations(&s, "method=%s precond=none history=1", minimal[m]), 2);
        assert_close(ambi_solver_history(s.solver, NULL)[1], 3 / sqrt(10), 1e-14);
    }
    trial_destroy(&s);
}

static void a_long_history_has_every_iteration(void **state)
{
    trial s = trial_of(*state, sample_tridiagonal(300, -1, 2), AMBI_F64);
    assert_ok(ambi_vector_fill(0, s.b));
    assert_ok(ambi_array_write(s.b, 0, 1, &(double){1}));
    assert_int_equal(trial_iterations(&s, "method=cg precond=none history=1"), 300);
    int64_t count = 0;
    const double *history = ambi_solver_history(s.solver, &count);
    assert_int_equal(count, 301);
    for (int64_t k = 0; k < 300; k++) /* CG solves the first k rows, and leaves 1 / (k + 1) */
        assert_close(history[k], 1 / (double)(k + 1), 1e-9);
    trial_destroy(&s);
}

static sample cyclic_shift(int64_t n)
{
    sample plain = sample_create(n, n, n);
    for (int64_t i = 0; i < n; i++) {
        sample_add(&plain, (i + 1) % n, 1);
        sample_end_row(&plain);
    }
    return plain;
}

/* On a cyclic shift, nothing is gained before the last iteration. */
static void a_cycle_that_gains_nothing_stagnates(void **state)
{
    trial s = trial_of(*state, cyclic_shift(12), AMBI_F64);
    assert_ok(ambi_vector_fill(0, s.b));
    assert_ok(ambi_array_write(s.b, 0, 1, &(double){1}));
    expect_stop(&s, "method=gmres precond=none restart=11", "stagnated", "raise restart");
    assert_int_equal(s.report->iterations, 11);
    assert_int_equal(trial_iterations(&s, "method=gmres precond=none restart=12"), 12);
    trial_destroy(&s);
}

static void a_breakdown_is_named_and_leaves_x_finite(void **state)
{
    const char *const fragile[] = {"method=bicgstab", "method=bicgstabl", "method=cgs",
                                   "method=bicg"};
    trial s = trial_of(*state, sample_dense(2, 2, (value[]){0, 1, -1, 0}), AMBI_F64);
    assert_ok(ambi_vector_fill(1, s.b));
    for (int m = 0; m < COUNT(fragile); m++) {
        expect_stop(&s, fragile[m], "breakdown", "try gmres");
        assert_values(s.x, (value[2]){0}, 0);
    }
    assert_int_equal(trial_iterations(&s, "method=gmres"), 2);
    trial_destroy(&s);
}

static void an_overflow_stops_each_before_it_reaches_x(void **state)
{
    const value entries[] = {1.5e308, 1.5e308, 1.5e308, 1.6e308};
    for (int m = 0; m < COUNT(methods); m++) {
        trial s = trial_create(*state, sample_dense(2, 2, entries), AMBI_F64, "auto", 0);
        char options[64];
        snprintf(options, sizeof options, "method=%s precond=none", methods[m]);
        assert_ok(ambi_vector_fill(1, s.b));
        expect_stop(&s, options, "not_finite", "an Inf or a NaN");
        assert_values(s.x, (value[2]){0}, 0);
        trial_destroy(&s);
    }
}

static void an_absolute_tolerance_is_also_enough(void **state)
{
    trial s = trial_of(*state, sample_tridiagonal(100, -1, 4), AMBI_F64);
    assert_ok(ambi_vector_fill(100, s.b));
    assert_ok(trial_solve(&s, "rtol=0 atol=1"));
    assert_true(1000 * trial_residual(&s) <= 1 && 1000 * trial_residual(&s) > 0.1);
    trial_destroy(&s);
}

/* The line through (0, 1), (1, 3), (2, 4), (3, 4) is 1.5 + t, and misses by 1 in all. */
static void lsqr_fits_more_rows_than_columns(void **state)
{
    trial s = trial_of(*state, sample_dense(4, 2, (value[]){1, 0, 1, 1, 1, 2, 1, 3}), AMBI_F64);
    assert_ok(ambi_array_write(s.b, 0, 4, (double[]){1, 3, 4, 4}));
    assert_ok(trial_solve(&s, NULL));
    assert_string_equal(s.report->method, "lsqr");
    assert_string_equal(ambi_reason_name(s.report->reason), "least_squares");
    assert_values(s.x, ((value[]){1.5, 1}), 1e-12);
    assert_close(s.report->residual, 1 / sqrt(42), 1e-12);

    assert_ok(
        ambi_array_write(s.b, 0, 4, (double[]){1, -1, -1, 1})); /* orthogonal to both columns */
    assert_ok(ambi_vector_fill(0, s.x));
    assert_ok(ambi_solve(s.solver, s.b, s.x));
    assert_values(s.x, (value[2]){0}, 0);
    trial_destroy(&s);
}

static void lsqr_finds_the_least_of_many_solutions(void **state)
{
    trial s = trial_of(*state, sample_dense(1, 3, (value[]){1, 2 * I, 2}), AMBI_C128);
    assert_ok(ambi_vector_fill(9, s.b));
    assert_ok(trial_solve(&s, NULL));
    assert_int_equal(s.report->reason, AMBI_REASON_CONVERGED);
    assert_values(s.x, ((value[]){1, -2 * I, 2}), 1e-12);
    trial_destroy(&s);
}

static void remove_mean(value *x, int64_t n)
{
    value sum = 0;
    for (int64_t i = 0; i < n; i++)
        sum += x[i];
    for (int64_t i = 0; i < n; i++)
        x[i] -= sum / (double)n;
}

static void each_ignores_what_lies_along_the_null_space(void **state)
{
    trial s = trial_of(*state, sample_neumann(6), AMBI_F64);
    double squares = 0;
    for (int64_t i = 0; i < 36; i++)
        squares += pow(creal(s.rhs[i] += 0.25), 2);
    ambi_array_destroy(s.b);
    s.b = array_of(*state, s.type, 36, s.rhs);
    remove_mean(s.solution, 36);
    for (int m = 0; m < COUNT(methods); m++) {
        char options[96];
        snprintf(options, sizeof options, "method=%s null_space=constant", methods[m]);
        assert_ok(ambi_vector_fill(3, s.x));
        assert_ok(trial_solve(&s, options));
        assert_values(s.x, s.solution, 1e-5);
        assert_close(s.report->incompatible, 6 * 0.25 / sqrt(squares), 1e-10);
    }
    trial_destroy(&s);
}

/* Two springs that nothing joins, with their null vectors given by rows and not orthogonal. */
static void a_null_space_may_have_several_vectors_and_is_checked(void **state)
{
    const value springs[] = {1, -1, 0, 0, -1, 1, 0, 0, 0, 0, 2, -2, 0, 0, -2, 2};
    trial s = trial_of(*state, sample_dense(4, 4, springs), AMBI_F64);
    ambi_array *vectors = array_of(*state, AMBI_F64, 8, (value[]){1, 1, 1, 1, 1, 0, 1, 0});
    assert_ok(ambi_array_set_shape(vectors, &(ambi_shape){2, AMBI_ROW_MAJOR, .extents = {4, 2}}));
    assert_ok(ambi_matrix_set_null_space(s.a, vectors));
    assert_ok(ambi_array_write(s.b, 0, 4, (double[]){3, 1, 4, -4}));
    assert_ok(trial_solve(&s, NULL));
    assert_values(s.x, ((value[]){0.5, -0.5, 1, -1}), 1e-10);

    ambi_solver *refused = NULL;
    assert_fails(ambi_solver_create(s.a, "null_space=constant", &refused), AMBI_ERROR_ARGUMENT,
                 "leave out");
    assert_ok(ambi_array_write(vectors, 7, 1, &(double){1}));
    assert_ok(ambi_matrix_set_null_space(s.a, vectors));
    assert_fails(ambi_solver_create(s.a, NULL, &refused), AMBI_ERROR_ARGUMENT,
                 "vector 2 of the null space is no null");
    assert_ok(ambi_vector_fill(1, vectors));
    assert_ok(ambi_matrix_set_null_space(s.a, vectors));
    assert_fails(ambi_solver_create(s.a, NULL, &refused), AMBI_ERROR_ARGUMENT, "a combination");
    assert_ok(ambi_array_set_shape(vectors, &(ambi_shape){2, AMBI_ROW_MAJOR, .extents = {2, 4}}));
    assert_fails(ambi_matrix_set_null_space(s.a, vectors), AMBI_ERROR_ARGUMENT, "vectors of 4");
    assert_ok(ambi_matrix_set_null_space(s.a, NULL));
    assert_ok(trial_solve(&s, "null_space=constant max_iter=0 atol=10"));
    ambi_array_destroy(vectors);
    trial_destroy(&s);
}

static void no_scalar_comes_to_the_host_between_batches(void **state)
{
    trial s = trial_of(*state, sample_tridiagonal(200, -1, 2), AMBI_F64);
    assert_ok(ambi_solver_create(s.a, "method=bicgstab precond=jacobi max_iter=64", &s.solver));
    int64_t waits = ambi_context_count(*state, AMBI_COUNT_WAITS);
    assert_int_equal(ambi_solve(s.solver, s.b, s.x), AMBI_NOT_CONVERGED);
    assert_true(ambi_context_count(*state, AMBI_COUNT_WAITS) - waits < 24);
    trial_destroy(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_solves_in_each_type),
        cmocka_unit_test(each_takes_an_iteration_an_eigenvalue),
        cmocka_unit_test(each_estimates_the_residual_that_its_iterate_has),
        cmocka_unit_test(the_minimal_residual_methods_take_the_best_step),
        cmocka_unit_test(a_long_history_has_every_iteration),
        cmocka_unit_test(a_cycle_that_gains_nothing_stagnates),
        cmocka_unit_test(a_breakdown_is_named_and_leaves_x_finite),
        cmocka_unit_test(an_overflow_stops_each_before_it_reaches_x),
        cmocka_unit_test(an_absolute_tolerance_is_also_enough),
        cmocka_unit_test(lsqr_fits_more_rows_than_columns),
        cmocka_unit_test(lsqr_finds_the_least_of_many_solutions),
        cmocka_unit_test(each_ignores_what_lies_along_the_null_space),
        cmocka_unit_test(a_null_space_may_have_several_vectors_and_is_checked),
        cmocka_unit_test(no_scalar_comes_to_the_host_between_batches),
    };
    return RUN_TESTS(tests);
}
