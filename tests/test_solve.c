/* What holds of every solve, shown on CG. */
#include "system.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static trial laplacian(ambi_context *context, int64_t n)
{
    return trial_create(context, sample_tridiagonal(n, -1, 2), AMBI_F64, "auto", 1);
}

/* The eigenvalues lie in (2, 6), so an iteration gains a factor of 2 - sqrt(3) = 0.27. */
static void every_format_and_type_converges_at_the_textbook_rate(void **state)
{
    for (int t = 0; t < COUNT(scalar_types); t++) {
        for (int f = 0; f < COUNT(format_names); f++) {
            ambi_type type = scalar_types[t];
            sample plain = sample_tridiagonal(t == 1 ? 17001 : 1301, is_complex(type) ? I : -1, 4);
            trial s = trial_create(*state, plain, type, format_names[f], 1);
            double rtol = epsilon_of(type) > 1e-10 ? 1e-5 : 1e-8;
            assert_ok(trial_solve(&s, NULL));
            assert_true(s.report->residual <= rtol);
            assert_close(s.report->residual, trial_residual(&s), 0.01);
            assert_true((double)s.report->iterations <= ceil(log(rtol / 3.5) / log(0.268)));
            assert_values(s.x, s.solution, 20 * rtol);
            trial_destroy(&s);
        }
    }
}

static void jacobi_solves_a_diagonal_matrix_at_once_and_cg_takes_a_step_an_eigenvalue(void **state)
{
    for (int f = 0; f < COUNT(format_names); f++) {
        sample plain = sample_create(100, 100, 100);
        for (int64_t i = 0; i < 100; i++) {
            sample_add(&plain, i, (double)(1 + i % 5));
            sample_end_row(&plain);
        }
        trial s = trial_create(*state, plain, AMBI_F64, format_names[f], 1);
        assert_ok(trial_solve(&s, "precond=none"));
        assert_int_equal(s.report->iterations, 5);
        assert_ok(ambi_vector_fill(0, s.x));
        assert_ok(trial_solve(&s, NULL));
        assert_int_equal(s.report->iterations, 1);
        assert_string_equal(s.report->method, "cg");
        assert_string_equal(s.report->precond, "jacobi");
        trial_destroy(&s);
    }
}

static void the_scale_and_sign_of_the_system_change_nothing(void **state)
{
    const double scales[][2] = {
        {1, 1},        {-1, 1},      {1, 0x1p-800},        {1, 0x1p800},
        {0x1p-600, 1}, {0x1p600, 1}, {0x1p-660, 0x1p-330}, {0x1p660, 0x1p300}};
    int64_t iterations = 0;
    for (int i = 0; i < COUNT(scales); i++) {
        sample plain = sample_tridiagonal(200, -scales[i][0], 4 * scales[i][0]);
        trial s = trial_create(*state, plain, AMBI_F64, "auto", scales[i][1]);
        for (int jacobi = 0; jacobi <= 1; jacobi++) {
            assert_ok(ambi_vector_fill(0, s.x));
            assert_ok(trial_solve(&s, jacobi ? "precond=jacobi" : "precond=none"));
            assert_values(s.x, s.solution, 1e-7 * scales[i][1]);
            iterations = iterations == 0 ? s.report->iterations : iterations;
            assert_int_equal(s.report->iterations, iterations);
        }
        trial_destroy(&s);
    }
}

static void x_is_the_first_guess_and_b_may_be_zero_or_x(void **state)
{
    trial s = laplacian(*state, 50);
    assert_ok(trial_solve(&s, "rtol=1e-12"));
    assert_ok(ambi_solve(s.solver, s.b, s.x));
    assert_int_equal(s.report->iterations, 0);
    assert_ok(ambi_solve(s.solver, s.b, s.b));
    assert_values(s.b, s.solution, 1e-8);
    assert_ok(ambi_vector_fill(0, s.b));
    assert_ok(ambi_solve(s.solver, s.b, s.x));
    assert_values(s.x, (value[50]){0}, 0);
    trial_destroy(&s);

    s = laplacian(*state, 0);
    assert_ok(trial_solve(&s, NULL));
    trial_destroy(&s);
}

static void a_first_guess_may_be_off_by_the_whole_range_of_the_type(void **state)
{
    trial s = trial_create(*state, sample_tridiagonal(10, -1, 4), AMBI_F64, "auto", 1e-300);
    assert_ok(ambi_vector_fill(1e10, s.x));
    assert_ok(trial_solve(&s, NULL));
    assert_values(s.x, s.solution, 1e-307);
    trial_destroy(&s);
}

static void running_out_of_iterations_leaves_the_last_iterate(void **state)
{
    trial s = laplacian(*state, 300);
    expect_stop(&s, "max_iter=0", "max_iter", "raise max_iter");
    assert_close(s.report->residual, 1, 0);
    expect_stop(&s, "max_iter=7", "max_iter", "after 7 iterations");
    assert_true(s.report->residual < 0.1);
    assert_close(s.report->residual, trial_residual(&s), 1e-10);
    trial_destroy(&s);
}

/* For the second difference and b = e_1, iterate k solves the leading k by k system. */
static void cg_gives_the_textbook_iterate_after_odd_and_even_counts(void **state)
{
    enum { N = 40 };
    trial s = trial_create(*state, sample_tridiagonal(N, -1, 2), AMBI_F64, "auto", 1);
    assert_ok(ambi_array_write(s.b, 0, N, (double[N]){1}));
    for (int k = 1; k <= 6; k++) {
        char options[64];
        snprintf(options, sizeof options, "method=cg precond=jacobi max_iter=%d", k);
        assert_ok(ambi_vector_fill(0, s.x));
        assert_int_equal(trial_solve(&s, options), AMBI_NOT_CONVERGED);
        value expected[N] = {0};
        for (int i = 0; i < k; i++)
            expected[i] = (k - i) / (k + 1.0);
        assert_values(s.x, expected, 1e-14);
    }
    trial_destroy(&s);
}

/* In single precision the recurrence goes on to 1e-12, and b - A x cannot follow. */
static void success_rests_on_the_true_residual(void **state)
{
    trial s = trial_create(*state, sample_tridiagonal(500, -0.3, 0.7), AMBI_F32, "auto", 1);
    expect_stop(&s, "rtol=1e-12", "stagnated", "rounding in this type allows no better");
    assert_true(s.report->iterations < 500 && s.report->residual < 1e-6);
    assert_true(trial_residual(&s) > 1e-12);
    trial_destroy(&s);
}

static void an_indefinite_matrix_stops_early(void **state)
{
    trial s = trial_create(*state, sample_tridiagonal(500, -1, 0.5), AMBI_F64, "auto", 1);
    expect_stop(&s, "method=cg", "indefinite", "needs a symmetric (or Hermitian) definite matrix");
    assert_true(s.report->iterations < 10);
    trial_destroy(&s);
}

/* I plus a skew matrix has p.Ap > 0 for every p, and is still no matrix for CG. */
static void a_runaway_residual_stops_early(void **state)
{
    sample plain = sample_tridiagonal(64, 1e8, 1);
    for (int64_t k = 1; k < plain.entries; k += 3)
        plain.values[k] *= -1;
    trial s = trial_create(*state, plain, AMBI_F64, "auto", 1);
    expect_stop(&s, "method=cg", "diverged", "grows without bound");
    assert_true(s.report->iterations < 10);
    trial_destroy(&s);
}

static void a_nan_or_an_inf_is_named_and_the_solver_stays_usable(void **state)
{
    trial s = laplacian(*state, 40);
    const double bad[] = {NAN, INFINITY};
    for (int i = 0; i < COUNT(bad); i++) {
        assert_ok(ambi_array_write(s.b, 3, 1, &bad[i]));
        expect_stop(&s, NULL, "not_finite", "an Inf or a NaN");
        assert_int_equal(s.report->iterations, 0);
    }
    assert_ok(ambi_array_write(s.b, 3, 1, &(double){creal(s.rhs[3])}));
    assert_ok(ambi_solve(s.solver, s.b, s.x));
    assert_values(s.x, s.solution, 1e-6);
    trial_destroy(&s);
}

static void note_progress(const ambi_progress *progress, void *latest)
{
    assert_true(progress->stage == AMBI_STAGE_SOLVE && progress->total == 400);
    assert_true(progress->done > *(int64_t *)latest && progress->residual < 1);
    *(int64_t *)latest = progress->done;
}

static void the_host_seldom_waits_and_no_vector_comes_back(void **state)
{
    trial s = laplacian(*state, 1000);
    int64_t latest = 0;
    int64_t waits = ambi_context_count(*state, AMBI_COUNT_WAITS);
    int64_t bytes = ambi_context_count(*state, AMBI_COUNT_DOWNLOAD_BYTES);
    assert_ok(ambi_context_set_progress(*state, note_progress, &latest));
    expect_stop(&s, "method=cg precond=jacobi max_iter=400", "max_iter", "");
    assert_ok(ambi_context_set_progress(*state, NULL, NULL));
    assert_true(latest > 300);
    assert_true(ambi_context_count(*state, AMBI_COUNT_WAITS) - waits < 40);
    assert_true(ambi_context_count(*state, AMBI_COUNT_DOWNLOAD_BYTES) - bytes < 2000);
    trial_destroy(&s);
}

static void a_second_solve_gives_the_same_bits(void **state)
{
    trial s = laplacian(*state, 20000);
    expect_stop(&s, "precond=jacobi max_iter=25", "max_iter", "");
    value *first = values_of(s.x);
    assert_ok(ambi_vector_fill(0, s.x));
    assert_int_equal(ambi_solve(s.solver, s.b, s.x), AMBI_NOT_CONVERGED);
    assert_values(s.x, first, 0);
    free(first);
    trial_destroy(&s);
}

static void a_rectangular_matrix_is_refused_by_cg(void **state)
{
    sample plain = sample_create(2, 1, 0);
    sample_end_row(&plain);
    ambi_matrix *a = matrix_of(*state, &plain, AMBI_F64, "auto");
    ambi_solver *solver = NULL;
    assert_fails(ambi_solver_create(a, "method=cg", &solver), AMBI_ERROR_ARGUMENT, "1 by 2");
    ambi_matrix_destroy(a);
    sample_destroy(&plain);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_and_type_converges_at_the_textbook_rate),
        cmocka_unit_test(jacobi_solves_a_diagonal_matrix_at_once_and_cg_takes_a_step_an_eigenvalue),
        cmocka_unit_test(the_scale_and_sign_of_the_system_change_nothing),
        cmocka_unit_test(x_is_the_first_guess_and_b_may_be_zero_or_x),
        cmocka_unit_test(a_first_guess_may_be_off_by_the_whole_range_of_the_type),
        cmocka_unit_test(running_out_of_iterations_leaves_the_last_iterate),
        cmocka_unit_test(cg_gives_the_textbook_iterate_after_odd_and_even_counts),
        cmocka_unit_test(success_rests_on_the_true_residual),
        cmocka_unit_test(an_indefinite_matrix_stops_early),
        cmocka_unit_test(a_runaway_residual_stops_early),
        cmocka_unit_test(a_nan_or_an_inf_is_named_and_the_solver_stays_usable),
        cmocka_unit_test(the_host_seldom_waits_and_no_vector_comes_back),
        cmocka_unit_test(a_second_solve_gives_the_same_bits),
        cmocka_unit_test(a_rectangular_matrix_is_refused_by_cg),
    };
    return RUN_TESTS(tests);
}
