/* What `auto` picks, and how it moves on. */
#include "system.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* Each try as "method/precond/reason", with a space after it. */
static void expect_tries(const trial *s, const char *expected)
{
    char told[512] = "";
    int64_t iterations = 0;
    const ambi_try *tried = NULL;
    for (int i = 0; (tried = ambi_solver_try(s->solver, i)) != NULL; i++) {
        snprintf(told + strlen(told), sizeof told - strlen(told), "%s/%s/%s ", tried->method,
                 tried->precond, ambi_reason_name(tried->reason));
        assert_true(*tried->why != '\0');
        assert_true((*tried->cause == '\0') == (tried->reason == AMBI_REASON_CONVERGED));
        iterations += tried->iterations;
    }
    assert_string_equal(told, expected);
    assert_int_equal(iterations, s->report->iterations);
}

static void expect_solved(ambi_context *context, sample plain, ambi_type type, const char *tries)
{
    trial s = trial_of(context, plain, type);
    trial_iterations(&s, "%s", "");
    expect_tries(&s, tries);
    trial_destroy(&s);
}

static void the_first_try_follows_symmetry_and_the_diagonal(void **state)
{
    expect_solved(*state, sample_grid(6, 4, -1, I), AMBI_C64, "cg/jacobi/converged ");
    expect_solved(*state, sample_grid(6, 4, -1 - 1e-9, 1), AMBI_F64, "bicgstab/jacobi/converged ");
    expect_solved(*state, sample_grid(6, 4 + I, -1, 1), AMBI_C128, "bicgstab/jacobi/converged ");
    expect_solved(*state, sample_tridiagonal(10, 1, 0), AMBI_F64, "minres/jacobi/converged ");
    expect_solved(*state, sample_grid(2, 0, 2, 1), AMBI_F64, "gmres/jacobi/converged ");
    expect_solved(*state, sample_grid(110, 8, -1, 1), AMBI_F64, "cg/jacobi/converged ");
}

static void a_huge_row_hides_no_asymmetry(void **state)
{
    trial s =
        trial_of(*state, sample_dense(3, 3, (value[]){1e30, 0, 0, 0, 2, 1, 0, 0, 2}), AMBI_F64);
    trial_iterations(&s, "%s", "");
    assert_string_equal(s.report->method, "bicgstab");
    trial_destroy(&s);
}

static void a_slow_try_gives_way_to_multigrid_which_then_stays(void **state)
{
    trial s = trial_of(*state, sample_tridiagonal(2000, -1, 2), AMBI_F64);
    assert_ok(ambi_vector_fill(1, s.b));
    assert_true(trial_iterations(&s, "%s", "") < 200);
    expect_tries(&s, "cg/jacobi/slow cg/amg/converged ");
    assert_ok(ambi_vector_fill(0, s.x));
    assert_ok(ambi_solve(s.solver, s.b, s.x));
    expect_tries(&s, "cg/amg/converged ");
    trial_destroy(&s);
}

static void an_indefinite_matrix_ends_with_minres_unless_cg_is_named(void **state)
{
    trial s = trial_of(*state, sample_grid(15, 1.1, -1, 1), AMBI_F64);
    trial_iterations(&s, "%s", "");
    expect_tries(
        &s, "cg/jacobi/indefinite cg/amg/indefinite cg/ic0/indefinite minres/jacobi/converged ");
    trial_iterations(&s, "precond=none");
    expect_tries(&s, "cg/none/indefinite minres/none/converged ");
    assert_ok(ambi_vector_fill(0, s.x));
    expect_stop(&s, "method=cg", "indefinite", "try minres");
    expect_tries(&s, "cg/jacobi/indefinite ");
    trial_destroy(&s);
}

static sample shift_of(int64_t n, bool is_cyclic)
{
    sample plain = sample_create(n, n, n);
    for (int64_t i = 0; i < n; i++) {
        if (is_cyclic || i + 1 < n)
            sample_add(&plain, (i + 1) % n, 1);
        sample_end_row(&plain);
    }
    return plain;
}

static void the_direct_solve_comes_last(void **state)
{
    require_direct_solve(*state);
    trial s = trial_of(*state, shift_of(80, true), AMBI_F64);
    assert_ok(ambi_vector_fill(0, s.b));
    assert_ok(ambi_array_write(s.b, 0, 1, &(double){1}));
    trial_iterations(&s, "%s", "");
    expect_tries(&s, "gmres/jacobi/stagnated direct/direct/converged ");
    trial_destroy(&s);
}

/* The last row is empty, so 1 / sqrt 20 of b is out of reach. */
static void when_all_fail_x_is_the_best_and_the_message_lists_them(void **state)
{
    require_direct_solve(*state);
    trial s = trial_of(*state, shift_of(20, false), AMBI_F64);
    assert_ok(ambi_vector_fill(1, s.b));
    assert_fails(trial_solve(&s, NULL), AMBI_NOT_CONVERGED,
                 "direct with direct (the matrix is singular whatever its values, since row 20");
    assert_close(s.report->residual, trial_residual(&s), 1e-9);
    assert_true(s.report->residual >= 0.999 / sqrt(20) && s.report->residual <= 1);
    trial_destroy(&s);
}

static void max_iter_counts_all_tries(void **state)
{
    trial s = trial_of(*state, sample_grid(15, 1.1, -1, 1), AMBI_F64);
    expect_stop(&s, "max_iter=30", "max_iter", "after 30 iterations");
    assert_string_equal(s.report->method, "minres");
    trial_destroy(&s);
}

/* With a large diagonal there are no coarse levels to reuse. */
static void a_kept_preconditioner_that_fails_is_set_up_anew(void **state)
{
    trial s = trial_of(*state, sample_tridiagonal(2000, -1, 100), AMBI_F64);
    trial_iterations(&s, "precond=amg");
    assert_ok(ambi_matrix_add_diagonal(-98, NULL, s.a));
    assert_ok(ambi_solve(s.solver, s.b, s.x));
    expect_tries(&s, "cg/amg/slow cg/amg/converged ");
    trial_destroy(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_try_follows_symmetry_and_the_diagonal),
        cmocka_unit_test(a_huge_row_hides_no_asymmetry),
        cmocka_unit_test(a_slow_try_gives_way_to_multigrid_which_then_stays),
        cmocka_unit_test(an_indefinite_matrix_ends_with_minres_unless_cg_is_named),
        cmocka_unit_test(the_direct_solve_comes_last),
        cmocka_unit_test(when_all_fail_x_is_the_best_and_the_message_lists_them),
        cmocka_unit_test(max_iter_counts_all_tries),
        cmocka_unit_test(a_kept_preconditioner_that_fails_is_set_up_anew),
    };
    return RUN_TESTS(tests);
}
