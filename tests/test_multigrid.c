/* Multigrid's iterations do not grow with the grid, and its set-up can be reused. */
#include "system.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static trial generated(ambi_context *context, const char *problem)
{
    return trial_of(context, sample_generate(context, problem), AMBI_F64);
}

static void require_speed(void)
{
    if (is_checked())
        skip_because("the checker sees the same kernels in the smaller tests");
}

static void the_model_problems_take_few_iterations(void **state)
{
    const char *const problems[] = {"poisson3d:24", "poisson27:22", "aniso3d:24",
                                    "jump3d:24",    "star2d:110",   "convect3d:24"};
    require_speed();
    for (int i = 0; i < COUNT(problems); i++) {
        trial s = generated(*state, problems[i]);
        assert_true(trial_iterations(&s, "%s", "") <= 24);
        assert_string_equal(s.report->precond, "amg");
        assert_true(s.report->operator_complexity > 1 && s.report->operator_complexity < 2);
        trial_destroy(&s);
    }
}

/* Jacobi would take four times as many. */
static void a_grid_four_times_as_fine_takes_few_more(void **state)
{
    const char *const settings[] = {"amg_aggressive=1", "amg_aggressive=0",
                                    "amg_coarsening=aggregation"};
    require_speed();
    trial coarse = generated(*state, "poisson2d:32");
    trial fine = generated(*state, "poisson2d:128");
    for (int i = 0; i < COUNT(settings); i++)
        assert_true(2 * trial_iterations(&fine, "precond=amg %s", settings[i]) <=
                    3 * trial_iterations(&coarse, "precond=amg %s", settings[i]));
    trial_destroy(&coarse);
    trial_destroy(&fine);
}

static void the_levels_shrink_to_one_that_is_solved_exactly(void **state)
{
    trial s = generated(*state, "poisson2d:45");
    int64_t once = trial_iterations(&s, "precond=amg");
    double rows = 0;
    int count = 0;
    for (const ambi_level *level; (level = ambi_solver_level(s.solver, count)) != NULL; count++) {
        const ambi_level *next = ambi_solver_level(s.solver, count + 1);
        assert_true(next != NULL ? 2 * next->rows < level->rows && level->type == AMBI_F32
                                 : strcmp(level->format, "dense") == 0);
        rows += (double)level->rows;
    }
    assert_true(count >= 3);
    assert_int_equal(ambi_solver_level(s.solver, 0)->nnz, 5 * 45 * 45 - 4 * 45);
    assert_close(s.report->grid_complexity, rows / (45 * 45), 1e-12);
    assert_true(trial_iterations(&s, "precond=amg amg_sweeps=3") < once);
    trial_destroy(&s);

    s = trial_of(*state, sample_grid(9, 5 + I, -2, I), AMBI_C128);
    assert_int_equal(trial_iterations(&s, "precond=amg amg_precision=full"), 1);
    trial_destroy(&s);
}

static void links_that_are_all_weak_leave_only_smoothing(void **state)
{
    trial s = trial_of(*state, sample_tridiagonal(300, -0.01, 1), AMBI_F64);
    for (int sweeps = 1; sweeps <= 2; sweeps++) {
        assert_true(trial_iterations(&s, "precond=amg amg_sweeps=%d", sweeps) <= 4);
        assert_null(ambi_solver_level(s.solver, 1));
    }
    trial_destroy(&s);
}

static void single_precision_costs_nothing_at_any_scale(void **state)
{
    const double scales[] = {1, -1, 0x1p-400, 0x1p400};
    int64_t expected = 0;
    for (int i = 0; i < COUNT(scales); i++) {
        sample plain = sample_grid(20, 4, -1, 1);
        for (int64_t k = 0; k < plain.entries; k++)
            plain.values[k] *= scales[i];
        trial s = trial_of(*state, plain, AMBI_F64);
        if (i == 0)
            expected = trial_iterations(&s, "precond=amg amg_precision=full");
        assert_int_equal(trial_iterations(&s, "precond=amg"), expected);
        assert_int_equal(ambi_solver_level(s.solver, 0)->type, AMBI_F32);
        trial_destroy(&s);
    }
}

static void a_diagonal_that_spans_too_much_keeps_full_precision(void **state)
{
    sample plain = sample_grid(20, 4, -1, 1);
    plain.values[0] = 1e60;
    trial s = trial_of(*state, plain, AMBI_F64);
    assert_ok(ambi_vector_fill(1, s.b));
    assert_true(trial_iterations(&s, "precond=amg") <= 20);
    assert_int_equal(ambi_solver_level(s.solver, 0)->type, AMBI_F64);
    trial_destroy(&s);
}

static void complex_and_single_precision_matrices_coarsen_too(void **state)
{
    for (int t = 0; t < COUNT(scalar_types); t++) {
        ambi_type type = scalar_types[t];
        trial s =
            trial_of(*state, sample_grid(20, is_complex(type) ? 4 + 0.05 * I : 4, -1, 1), type);
        assert_true(trial_iterations(&s, "precond=amg") <= 20);
        assert_true(trial_iterations(&s, "precond=amg amg_coarsening=aggregation") <= 20);
        trial_destroy(&s);
    }
}

static void a_pure_neumann_problem_takes_as_few(void **state)
{
    trial s = trial_of(*state, sample_neumann(24), AMBI_F64);
    assert_true(trial_iterations(&s, "precond=amg null_space=constant") <= 20);
    assert_true(
        trial_iterations(&s, "precond=amg null_space=constant amg_coarsening=aggregation") <= 20);
    trial_destroy(&s);
}

static ambi_array *grid_coordinates(ambi_context *context, int64_t side, ambi_type type)
{
    int64_t nodes = side * side * side;
    value *xyz = zeroed_memory(3 * nodes, sizeof *xyz);
    for (int64_t k = 0; k < 3 * nodes; k++)
        xyz[k] = 1000 + (double)(k / 3 / (k % 3 == 0 ? 1 : k % 3 == 1 ? side : side * side) % side);
    ambi_array *array = array_of(context, type, 3 * nodes, xyz);
    free(xyz);
    return array;
}

static void elasticity_finds_its_blocks_and_gains_from_coordinates(void **state)
{
    int64_t side = is_checked() ? 6 : 14;
    trial s = generated(*state, is_checked() ? "elastic3d:6" : "elastic3d:14");
    int64_t translating = trial_iterations(&s, "precond=amg");
    int64_t coarse_rows = ambi_solver_level(s.solver, 1)->rows;
    ambi_array *xyz = grid_coordinates(*state, side, AMBI_F32);
    assert_fails(ambi_matrix_set_coordinates(s.a, 4, xyz), AMBI_ERROR_ARGUMENT,
                 "2 or 3 dimensions");
    assert_ok(ambi_matrix_set_coordinates(s.a, 3, xyz));
    int64_t rotating = trial_iterations(&s, "precond=amg");
    assert_int_equal(ambi_solver_level(s.solver, 1)->rows, 2 * coarse_rows);
    assert_true(translating <= 30 && rotating < translating && rotating <= 16);
    ambi_array_destroy(xyz);
    trial_destroy(&s);
}

/* Random signs on the unknowns make the smooth error rough, and the near-null vector says how. A
 * second one that repeats it adds columns of zeros. */
static void a_near_null_vector_undoes_a_change_of_signs(void **state)
{
    enum { SIDE = 20, N = SIDE * SIDE };
    trial s = trial_of(*state, sample_grid(SIDE, 4, -1, 1), AMBI_F64);
    int64_t expected = trial_iterations(&s, "precond=amg amg_coarsening=aggregation");
    trial_destroy(&s);
    uint64_t seed = 2;
    value signs[2 * N];
    for (int i = 0; i < N; i++)
        signs[i] = signs[N + i] = random_below(&seed, 2) ? 1 : -1;
    sample plain = sample_grid(SIDE, 4, -1, 1);
    for (int64_t i = 0; i < N; i++)
        for (int64_t k = plain.offsets[i]; k < plain.offsets[i + 1]; k++)
            plain.values[k] *= signs[i] * signs[plain.columns[k]];
    s = trial_of(*state, plain, AMBI_F64);
    assert_true(trial_iterations(&s, "precond=amg amg_coarsening=aggregation") > expected + 5);
    for (int64_t count = 1; count <= 2; count++) {
        ambi_array *vectors = array_of(*state, AMBI_F64, count * N, signs);
        assert_fails(ambi_matrix_set_near_null_space(s.a, 3, vectors), AMBI_ERROR_ARGUMENT,
                     "divides the 400 rows");
        assert_ok(ambi_matrix_set_near_null_space(s.a, 1, vectors));
        assert_true(trial_iterations(&s, "precond=amg") <= expected + 1);
        ambi_array_destroy(vectors);
    }
    trial_destroy(&s);
}

static void another_solver_gives_the_same_bits(void **state)
{
    require_speed();
    const char *const problems[] = {"star3d:28", "elastic3d:10"};
    for (int i = 0; i < COUNT(problems); i++) {
        trial s = generated(*state, problems[i]);
        trial_iterations(&s, "precond=amg");
        value *first = values_of(s.x);
        trial_iterations(&s, "precond=amg");
        assert_values(s.x, first, 0);
        free(first);
        trial_destroy(&s);
    }
}

static int64_t solve_again(trial *s, int64_t *launches)
{
    ambi_context *context = ambi_matrix_context(s->a);
    assert_ok(ambi_vector_fill(0, s->x));
    *launches = ambi_context_count(context, AMBI_COUNT_LAUNCHES);
    assert_ok(ambi_solve(s->solver, s->b, s->x));
    *launches = ambi_context_count(context, AMBI_COUNT_LAUNCHES) - *launches;
    return s->report->iterations;
}

/* The matrix starts out with a large shift, and then loses it. Only a cycle that has followed is
 * quick after that. */
static void new_values_reuse_as_much_as_is_asked(void **state)
{
    const char *const settings[] = {"reuse=none", "reuse=coarsening", "reuse=all",
                                    "amg_coarsening=aggregation"};
    int64_t iterations[COUNT(settings)];
    int64_t setup_launches[COUNT(settings)];
    for (int i = 0; i < COUNT(settings); i++) {
        trial s = trial_of(*state, sample_grid(is_checked() ? 24 : 48, 4.5, -1, 1), AMBI_F64);
        trial_iterations(&s, "method=cg precond=amg %s", settings[i]);
        assert_ok(ambi_matrix_add_diagonal(-0.5, NULL, s.a));
        int64_t solve_launches = 0;
        iterations[i] = solve_again(&s, &setup_launches[i]);
        assert_int_equal(solve_again(&s, &solve_launches), iterations[i]);
        setup_launches[i] -= solve_launches;
        assert_ok(ambi_solver_reset(s.solver));
        assert_true(solve_again(&s, &solve_launches) <= iterations[0]);
        trial_destroy(&s);
    }
    assert_true(iterations[1] <= iterations[0] + 10 && iterations[3] <= iterations[0] + 3);
    assert_true(iterations[2] > iterations[1] + 4);
    assert_true(setup_launches[1] < setup_launches[0] && setup_launches[2] == 0);
}

static int64_t iterations_after_a_shift(ambi_context *context, double spread)
{
    enum { SIDE = 64, ROWS = SIDE * SIDE };
    trial s = trial_of(context, sample_grid(SIDE, 4.5, -1, 1), AMBI_F64);
    trial_iterations(&s, "method=cg precond=amg");
    value *shifts = malloc(ROWS * sizeof *shifts);
    for (int i = 0; i < ROWS; i++)
        shifts[i] = -0.5 + spread * i;
    ambi_array *diagonal = array_of(context, AMBI_F64, ROWS, shifts);
    assert_ok(ambi_matrix_add_diagonal(1, diagonal, s.a));
    int64_t iterations = solve_again(&s, &(int64_t){0});
    assert_int_equal(ambi_matrix_has_dictionary(s.a), spread == 0);
    assert_null(ambi_solver_try(s.solver, 1));
    ambi_array_destroy(diagonal);
    free(shifts);
    trial_destroy(&s);
    return iterations;
}

/* The cycle was recorded on a dictionary's codes. The two shifts hardly differ, but only one has
 * few enough values for that. */
static void the_cycle_follows_a_dictionary_that_overflows(void **state)
{
    if (is_checked())
        skip_because("a matrix with a dictionary is too large for the checker");
    int64_t coded = iterations_after_a_shift(*state, 0);
    assert_in_range(iterations_after_a_shift(*state, 1e-7), coded - 3, coded + 3);
}

/* Doubling is exact, and P does not depend on the scale. */
static void a_multiple_of_the_matrix_refreshes_to_the_same_cycle(void **state)
{
    trial s = trial_of(*state, sample_grid(24, 5 + 0.1 * I, -1.5, 1), AMBI_C128);
    int64_t expected = trial_iterations(&s, "method=gmres precond=amg");
    value *half = values_of(s.x);
    for (int64_t i = 0; i < s.plain.rows; i++)
        half[i] /= 2;
    assert_ok(ambi_matrix_scale(2, s.a));
    assert_int_equal(solve_again(&s, &(int64_t){0}), expected);
    assert_values(s.x, half, 1e-14);
    free(half);
    trial_destroy(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_model_problems_take_few_iterations),
        cmocka_unit_test(a_grid_four_times_as_fine_takes_few_more),
        cmocka_unit_test(the_levels_shrink_to_one_that_is_solved_exactly),
        cmocka_unit_test(links_that_are_all_weak_leave_only_smoothing),
        cmocka_unit_test(single_precision_costs_nothing_at_any_scale),
        cmocka_unit_test(a_diagonal_that_spans_too_much_keeps_full_precision),
        cmocka_unit_test(complex_and_single_precision_matrices_coarsen_too),
        cmocka_unit_test(a_pure_neumann_problem_takes_as_few),
        cmocka_unit_test(elasticity_finds_its_blocks_and_gains_from_coordinates),
        cmocka_unit_test(a_near_null_vector_undoes_a_change_of_signs),
        cmocka_unit_test(another_solver_gives_the_same_bits),
        cmocka_unit_test(new_values_reuse_as_much_as_is_asked),
        cmocka_unit_test(the_cycle_follows_a_dictionary_that_overflows),
        cmocka_unit_test(a_multiple_of_the_matrix_refreshes_to_the_same_cycle),
    };
    return RUN_TESTS(tests);
}
