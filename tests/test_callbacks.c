/* Matrices and preconditioners that are functions, and the monitor. */
#include "system.h"

#include <math.h>
#include <stdlib.h>

typedef struct user {
    trial *system;
    int calls;
    int last_call; /* that succeeds, if not 0 */
    ambi_solver *inner;
} user;

/* On the host, by the plain reference. */
static ambi_status multiply_on_host(ambi_array *x, ambi_array *y, void *given)
{
    user *self = given;
    if (self->calls++ == self->last_call && self->last_call != 0)
        return AMBI_ERROR_SYSTEM;
    const sample *plain = &self->system->plain;
    value *in = values_of(x);
    value *out = zeroed_memory(plain->rows, sizeof *out);
    sample_multiply(plain, 1, in, 0, out);
    ambi_status status = ambi_array_write(y, 0, plain->rows, out);
    free(in);
    free(out);
    return status;
}

static ambi_status multiply_adjoint(ambi_array *x, ambi_array *y, void *given)
{
    return ambi_spmv_op(AMBI_CONJUGATE_TRANSPOSE, 1, ((user *)given)->system->a, x, 0, y);
}

static ambi_matrix *function_of(user *self, ambi_product_function product,
                                ambi_product_function adjoint)
{
    const trial *s = self->system;
    ambi_matrix *made = NULL;
    assert_ok(ambi_matrix_from_function(ambi_matrix_context(s->a), s->type, s->plain.rows,
                                        s->plain.cols, product, adjoint, self, &made));
    return made;
}

static void a_function_multiplies_as_its_matrix_does(void **state)
{
    trial s = trial_of(*state, sample_dense(2, 3, (value[]){1, 2, 3, 0, I, 1}), AMBI_C128);
    ambi_matrix *a = function_of(&(user){.system = &s}, multiply_on_host, multiply_adjoint);
    assert_string_equal(ambi_matrix_format(a), "function");
    assert_ok(ambi_vector_fill(1, s.x));
    assert_ok(ambi_vector_fill(1, s.b));
    assert_ok(ambi_spmv(2, a, s.x, -1, s.b));
    assert_values(s.b, ((value[]){11, 1 + 2 * I}), 0);
    assert_ok(ambi_spmv_op(AMBI_CONJUGATE_TRANSPOSE, 1, a, s.b, 0, s.x));
    assert_values(s.x, ((value[]){11, 24 - I, 34 + 2 * I}), 0);
    ambi_matrix_destroy(a);
    trial_destroy(&s);
}

static void whatever_needs_entries_refuses_a_function(void **state)
{
    trial s = trial_of(*state, sample_tridiagonal(4, -1, 2), AMBI_C128);
    ambi_matrix *a = function_of(&(user){.system = &s}, multiply_on_host, NULL);
    ambi_matrix *made = NULL;
    ambi_array *none = NULL;
    assert_ok(ambi_array_create(*state, AMBI_C128, 0, &none));
    assert_fails(ambi_matrix_diagonal(a, s.x), AMBI_ERROR_ARGUMENT, "is a function");
    assert_fails(ambi_matrix_scale(2, a), AMBI_ERROR_ARGUMENT, "is a function");
    assert_fails(ambi_matrix_set_values(a, none), AMBI_ERROR_ARGUMENT, "is a function");
    assert_fails(ambi_matrix_convert(a, NULL, &made), AMBI_ERROR_ARGUMENT, "is a function");
    assert_fails(ambi_matrix_product(s.a, a, NULL, &made), AMBI_ERROR_ARGUMENT, "is a function");
    assert_fails(ambi_matrix_to_csr(a, (int64_t[5]){0}, NULL, NULL), AMBI_ERROR_ARGUMENT,
                 "is a function");
    assert_fails(ambi_spmv_op(AMBI_TRANSPOSE, 1, a, s.b, 0, s.x), AMBI_ERROR_ARGUMENT,
                 "without one");
    assert_fails(ambi_solver_create(a, "precond=ilu0", &s.solver), AMBI_ERROR_ARGUMENT,
                 "give your own");
    assert_fails(ambi_solver_create(a, "method=bicg", &s.solver), AMBI_ERROR_ARGUMENT, "adjoint");
    ambi_array_destroy(none);
    ambi_matrix_destroy(a);
    trial_destroy(&s);
}

static void a_function_is_solved_with_as_its_matrix_is(void **state)
{
    const char *const options[] = {"precond=none", "method=bicg precond=none", "method=lsqr"};
    for (int i = 0; i < COUNT(options); i++) {
        trial s = trial_of(*state, sample_grid(5, 6, i == 0 ? -1 : -2, I), AMBI_C128);
        int64_t expected = trial_iterations(&s, "%s", options[i]);
        user counted = {.system = &s};
        ambi_matrix *a = function_of(&counted, multiply_on_host, multiply_adjoint);
        ambi_solver *solver = NULL;
        assert_ok(ambi_solver_create(a, options[i], &solver));
        ambi_matrix_destroy(a);
        assert_ok(ambi_vector_fill(0, s.x));
        counted.calls = 0;
        assert_ok(ambi_solve(solver, s.b, s.x));
        assert_int_equal(ambi_solver_report(solver)->iterations, expected);
        assert_int_equal(counted.calls, expected + 2); /* and the true residuals */
        assert_values(s.x, s.solution, 1e-6);
        ambi_solver_destroy(solver);
        trial_destroy(&s);
    }
}

static void a_failing_function_ends_the_solve_and_leaves_it_usable(void **state)
{
    trial s = trial_of(*state, sample_tridiagonal(30, -1, 3), AMBI_C128);
    user failing = {&s, .last_call = 6};
    ambi_matrix *a = function_of(&failing, multiply_on_host, NULL);
    assert_ok(ambi_solver_create(a, NULL, &s.solver));
    assert_fails(ambi_solve(s.solver, s.b, s.x), AMBI_ERROR_SYSTEM,
                 "function returned AMBI_ERROR_SYSTEM");
    assert_int_equal(failing.calls, 7);
    assert_ok(ambi_solve(s.solver, s.b, s.x));
    assert_values(s.x, s.solution, 1e-6);
    ambi_matrix_destroy(a);
    trial_destroy(&s);
}

static void the_inverse_as_a_matrix_solves_at_once(void **state)
{
    trial s = trial_of(*state, sample_dense(2, 2, (value[]){2, 1, 5, 3}), AMBI_F64);
    sample plain = sample_dense(2, 2, (value[]){3, -1, -5, 2});
    ambi_matrix *inverse = matrix_of(*state, &plain, AMBI_F64, "auto");
    ambi_matrix *narrow = matrix_of(*state, &plain, AMBI_F32, "auto");
    assert_fails(ambi_solver_create_with(s.a, narrow, NULL, &s.solver), AMBI_ERROR_ARGUMENT,
                 "must be 2 by 2 in f64");
    assert_fails(ambi_solver_create_with(s.a, inverse, "precond=sgs", &s.solver),
                 AMBI_ERROR_ARGUMENT, "leave out precond=sgs");
    assert_ok(ambi_solver_create_with(s.a, inverse, NULL, &s.solver));
    assert_ok(ambi_solve(s.solver, s.b, s.x));
    assert_int_equal(ambi_solver_report(s.solver)->iterations, 1);
    assert_string_equal(ambi_solver_report(s.solver)->precond, "user");
    ambi_matrix_destroy(inverse);
    ambi_matrix_destroy(narrow);
    sample_destroy(&plain);
    trial_destroy(&s);
}

static ambi_status solve_roughly(ambi_array *r, ambi_array *z, void *given)
{
    assert_ok(ambi_vector_fill(0, z));
    return ambi_solve(((user *)given)->inner, r, z);
}

/* Each inner solve gains a factor of 10, so 8 outer iterations are enough. */
static void the_flexible_methods_take_an_inner_solve(void **state)
{
    const char *const flexible[] = {NULL, "method=fgmres", "method=gcr"};
    trial s = trial_of(*state, sample_grid(10, 4, -1, 1), AMBI_F64);
    user nested = {.system = &s};
    assert_ok(ambi_solver_create(s.a, "method=minres precond=none rtol=0.1", &nested.inner));
    ambi_matrix *inverse = function_of(&nested, solve_roughly, NULL);
    for (int i = 0; i < COUNT(flexible); i++) {
        ambi_solver *outer = NULL;
        assert_ok(ambi_solver_create_with(s.a, inverse, flexible[i], &outer));
        assert_ok(ambi_vector_fill(0, s.x));
        assert_ok(ambi_solve(outer, s.b, s.x));
        assert_true(ambi_solver_report(outer)->iterations <= 8);
        assert_values(s.x, s.solution, 1e-6);
        ambi_solver_destroy(outer);
    }
    ambi_solver_destroy(nested.inner);
    assert_ok(ambi_solver_create_with(s.a, inverse, NULL, &nested.inner));
    assert_ok(ambi_vector_fill(0, s.x));
    assert_fails(ambi_solve(nested.inner, s.b, s.x), AMBI_ERROR_ARGUMENT,
                 "in the middle of a solve");
    ambi_solver_destroy(nested.inner);
    ambi_matrix_destroy(inverse);
    trial_destroy(&s);
}

typedef struct watch {
    int64_t iterations;
    double residual;
} watch;

static int stop_at_seven(int64_t iterations, double residual, void *given)
{
    watch *self = given;
    assert_int_equal(iterations, self->iterations + 1);
    *self = (watch){iterations, residual};
    return iterations == 7;
}

static void the_monitor_sees_each_iteration_and_stops_at_the_one_it_chooses(void **state)
{
    const char *const options[] = {NULL, "method=gmres restart=3", "method=bicgstabl precond=sgs"};
    trial s = trial_of(*state, sample_tridiagonal(200, -1, 2), AMBI_F64);
    for (int i = 0; i < COUNT(options); i++) {
        watch seen = {0};
        ambi_solver_destroy(s.solver);
        assert_ok(ambi_solver_create(s.a, options[i], &s.solver));
        assert_ok(ambi_solver_set_monitor(s.solver, stop_at_seven, &seen));
        assert_ok(ambi_vector_fill(0, s.x));
        assert_fails(ambi_solve(s.solver, s.b, s.x), AMBI_NOT_CONVERGED, "the monitor asked");
        assert_int_equal(ambi_solver_report(s.solver)->reason, AMBI_REASON_STOPPED);
        assert_int_equal(ambi_solver_report(s.solver)->iterations, 7);
        assert_close(seen.residual, trial_residual(&s), 1e-8);
    }
    trial_destroy(&s);
}

static void only_watch(const ambi_progress *progress, void *solver)
{
    (void)progress;
    (void)solver;
}

static void stop_after_fifty(const ambi_progress *progress, void *solver)
{
    if (progress->done >= 50)
        assert_ok(ambi_solver_stop(solver));
}

static void a_progress_function_stops_a_solve_with_no_wait_in_each_iteration(void **state)
{
    trial s = trial_of(*state, sample_tridiagonal(400, -1, 2), AMBI_F64);
    assert_ok(ambi_solver_create(s.a, "method=cg precond=none", &s.solver));
    const ambi_report *report = ambi_solver_report(s.solver);
    int64_t waits = ambi_context_count(*state, AMBI_COUNT_WAITS);
    assert_ok(ambi_context_set_progress(*state, stop_after_fifty, s.solver));
    assert_fails(ambi_solve(s.solver, s.b, s.x), AMBI_NOT_CONVERGED, "ambi_solver_stop");
    assert_int_equal(report->reason, AMBI_REASON_STOPPED);
    assert_in_range(report->iterations, 50, 50 + 2 * 32);
    assert_in_range(ambi_context_count(*state, AMBI_COUNT_WAITS) - waits, 0, 30);
    assert_close(report->residual, trial_residual(&s), 1e-8);

    assert_ok(ambi_context_set_progress(*state, only_watch, NULL));
    assert_ok(ambi_solver_stop(s.solver));
    assert_ok(ambi_solve(s.solver, s.b, s.x));
    assert_ok(ambi_context_set_progress(*state, NULL, NULL));
    trial_destroy(&s);
}

/* ILU(0) of a full matrix is its LU, and multigrid solves so few rows at once. */
static void an_exact_preconditioner_applied_once_gives_the_solution(void **state)
{
    const char *const options[] = {"precond=ilu0", "precond=amg"};
    const double scales[] = {1, 1e-60, 1e60};
    for (int i = 0; i < COUNT(options) * COUNT(scales); i++) {
        sample full = sample_dense(3, 3, (value[]){4, -1, -2, -1, 5, -1, -2, -1, 6});
        trial s = trial_create(*state, full, AMBI_F64, "auto", scales[i / COUNT(options)]);
        assert_ok(trial_solve(&s, options[i % COUNT(options)]));
        assert_ok(ambi_vector_copy(s.b, s.x));
        assert_ok(ambi_solver_precondition(s.solver, s.x, s.x));
        assert_true(trial_residual(&s) < 1e-5);
        trial_destroy(&s);
    }
}

static void applying_a_preconditioner_follows_new_values_and_reports_a_zero_pivot(void **state)
{
    trial s = trial_of(*state, sample_dense(2, 2, (value[]){2, 1, 1, 1}), AMBI_C128);
    assert_ok(ambi_solver_create(s.a, "method=gmres precond=ilu0", &s.solver));
    assert_ok(ambi_vector_fill(1, s.b));
    assert_ok(ambi_matrix_scale(4, s.a));
    assert_ok(ambi_solver_precondition(s.solver, s.b, s.x));
    assert_values(s.x, ((value[]){0, 0.25}), 1e-15);
    assert_ok(ambi_matrix_scale(0, s.a));
    assert_fails(ambi_solver_precondition(s.solver, s.b, s.x), AMBI_NOT_CONVERGED, "pivot");
    assert_values(s.x, ((value[]){0, 0.25}), 1e-15);
    trial_destroy(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_function_multiplies_as_its_matrix_does),
        cmocka_unit_test(whatever_needs_entries_refuses_a_function),
        cmocka_unit_test(a_function_is_solved_with_as_its_matrix_is),
        cmocka_unit_test(a_failing_function_ends_the_solve_and_leaves_it_usable),
        cmocka_unit_test(the_inverse_as_a_matrix_solves_at_once),
        cmocka_unit_test(the_flexible_methods_take_an_inner_solve),
        cmocka_unit_test(the_monitor_sees_each_iteration_and_stops_at_the_one_it_chooses),
        cmocka_unit_test(a_progress_function_stops_a_solve_with_no_wait_in_each_iteration),
        cmocka_unit_test(an_exact_preconditioner_applied_once_gives_the_solution),
        cmocka_unit_test(applying_a_preconditioner_follows_new_values_and_reports_a_zero_pivot),
    };
    return RUN_TESTS(tests);
}
