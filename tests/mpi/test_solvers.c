/* Solves across processes. Iterations are compared with those of one process on the same system. */
#include "together.h"

#include <math.h>
#include <stdio.h>

static int64_t global_sums;

/* MPI's profiling interface lets a program stand in front of any call. */
int MPI_Iallreduce(const void *sendbuf, void *recvbuf, int count, MPI_Datatype datatype, MPI_Op op,
                   MPI_Comm comm, MPI_Request *request)
{
    global_sums++;
    return PMPI_Iallreduce(sendbuf, recvbuf, count, datatype, op, comm, request);
}

static int64_t iterations_alone(ambi_context *context, sample plain, ambi_type type,
                                const char *options)
{
    trial alone = trial_of(context, plain, type);
    int64_t iterations = trial_iterations(&alone, "%s", options);
    trial_destroy(&alone);
    return iterations;
}

static void assert_about(int64_t iterations, int64_t alone, double share)
{
    int64_t slack = (int64_t)fmax(2, share * (double)alone);
    assert_in_range(iterations, alone > slack ? alone - slack : 0, alone + slack);
}

static sample grid_for(bool is_hermitian, ambi_type type)
{
    return sample_grid(14, 5.5, is_hermitian ? -1 : -1.4, is_complex(type) ? I : 1);
}

static void each_method_takes_one_process_s_iterations(void **state)
{
    static const char *const names[] = {"cg",    "cg1",    "fcg", "minres", "bicgstab", "bicgstabl",
                                        "gmres", "fgmres", "gcr", "cgs",    "bicg",     "lsqr"};
    enum { HERMITIAN = 4 };
    for (int i = 0; i < COUNT(names); i++) {
        for (int t = i % 2; t < COUNT(scalar_types); t += 2) {
            char options[64];
            snprintf(options, sizeof options, "method=%s restart=20 precond=%s", names[i],
                     i == COUNT(names) - 1 ? "none" : "jacobi");
            ambi_type type = scalar_types[t];
            trial spread = trial_spread(*state, grid_for(i < HERMITIAN, type), type,
                                        (ownership)((i + t / 2) % OWNERSHIPS));
            assert_about(trial_spread_iterations(&spread, options),
                         iterations_alone(*state, grid_for(i < HERMITIAN, type), type, options),
                         0.1);
            trial_destroy(&spread);
        }
    }
}

static void sums_are_batched(void **state)
{
    static const struct {
        const char *options;
        int64_t sums;
    } cases[] = {{"method=cg1 precond=jacobi", 1},
                 {"method=cg1 precond=amg", 1},
                 {"method=cg precond=jacobi", 2},
                 {"method=cg precond=amg", 2},
                 {"method=gmres precond=none", 3}};
    trial t = trial_spread(*state, sample_grid(40, 4, -1, 1), AMBI_F64, BY_BLOCKS);
    for (int i = 0; i < COUNT(cases); i++) {
        int64_t counts[2];
        for (int run = 0; run < 2; run++) {
            char options[96];
            snprintf(options, sizeof options, "%s rtol=1e-14 max_iter=%d", cases[i].options,
                     2 + 5 * run);
            assert_ok(ambi_vector_fill(0, t.x));
            global_sums = 0;
            assert_fails(trial_solve(&t, options), AMBI_NOT_CONVERGED, "max_iter");
            counts[run] = global_sums;
        }
        assert_int_equal(counts[1] - counts[0], processes > 1 ? 5 * cases[i].sums : 0);
    }
    trial_destroy(&t);
}

static void each_preconditioner_works_on_subdomains(void **state)
{
    static const char *const names[] = {"jacobi", "l1_jacobi", "block_jacobi", "chebyshev", "sgs",
                                        "ilu0",   "ic0",       "spai",         "amg"};
    trial t = trial_spread(*state, grid_for(true, AMBI_C128), AMBI_C128, BY_COUNT);
    for (int i = 0; i < COUNT(names); i++) {
        static const char *const forms[] = {"cg", "cg overlap=1", "gmres overlap=2"};
        for (int j = 0; j < COUNT(forms); j++) {
            char options[64];
            snprintf(options, sizeof options, "precond=%s method=%s", names[i], forms[j]);
            assert_true(trial_spread_iterations(&t, options) < 60);
        }
    }
    trial_spread_iterations(&t, "method=bicg precond=ilu0 overlap=1");
    trial_destroy(&t);
}

/* Eight layers make every subdomain of a grid of 5 by 5 the whole. */
static void overlap_brings_schwarz_nearer_to_a_direct_solve(void **state)
{
    require_direct_solve(*state);
    trial t = trial_spread(*state, sample_grid(32, 4, -1, 1), AMBI_F64, BY_BLOCKS);
    int64_t blocks = trial_spread_iterations(&t, "method=gmres precond=direct");
    int64_t layers = trial_spread_iterations(&t, "method=gmres precond=direct overlap=3");
    assert_true(processes > 1 ? 3 * layers <= 2 * blocks : blocks == 1);
    trial_destroy(&t);
    t = trial_spread(*state, sample_grid(5, 4, -1.5, 1), AMBI_F64, BY_OWNERS);
    assert_int_equal(trial_spread_iterations(&t, "method=gmres precond=direct overlap=8"), 1);
    trial_destroy(&t);
    for (ownership how = 0; how < OWNERSHIPS; how++) {
        t = trial_spread(*state, sample_grid(20, 0.3, -1.5, I), AMBI_C128, how);
        assert_int_equal(trial_spread_iterations(&t, "method=direct"), 1);
        trial_destroy(&t);
    }
}

static void multigrid_takes_one_process_s_iterations(void **state)
{
    static const struct {
        const char *problem;
        const char *options;
        ownership how;
    } cases[] = {
        {"poisson3d:18", "method=cg precond=amg", BY_OWNERS},
        {"poisson2d:150", "method=cg precond=amg amg_aggressive=0", BY_BLOCKS},
        {"jump3d:16", "method=cg precond=amg amg_precision=full", BY_COUNT},
        {"convect3d:16", "method=gmres precond=amg", BY_INDICES},
        {"poisson2d:90", "method=cg precond=amg amg_coarsening=aggregation", BY_BLOCKS},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        trial t =
            trial_spread(*state, sample_generate(*state, cases[i].problem), AMBI_F64, cases[i].how);
        int64_t iterations = trial_spread_iterations(&t, cases[i].options);
        assert_about(iterations,
                     iterations_alone(*state, sample_generate(*state, cases[i].problem), AMBI_F64,
                                      cases[i].options),
                     0.25);
        int levels = 0;
        while (ambi_solver_level(t.solver, levels) != NULL)
            levels++;
        assert_int_equal(ambi_solver_level(t.solver, 0)->nnz, t.plain.entries);
        assert_string_equal(ambi_solver_level(t.solver, levels - 1)->format, "dense");

        value *first = values_of(t.x);
        assert_int_equal(trial_spread_iterations(&t, cases[i].options), iterations);
        assert_values(t.x, first, 0);
        free(first);
        trial_destroy(&t);
    }
}

/* A hierarchy that has followed A to 4 A is the first one's, scaled by a power of two. A refresh
 * that had failed would be followed by a set-up, which finds coarse points and so takes more sums.
 */
static void multigrid_follows_new_values(void **state)
{
    static const char *const coarsenings[] = {"method=cg precond=amg",
                                              "method=cg precond=amg amg_coarsening=aggregation"};
    for (int i = 0; i < COUNT(coarsenings); i++) {
        trial t = trial_spread(*state, sample_grid(120, 4, -1, I), AMBI_C128, BY_BLOCKS);
        global_sums = 0;
        int64_t iterations = trial_spread_iterations(&t, coarsenings[i]);
        int64_t first_sums = global_sums;
        assert_ok(ambi_matrix_scale(4, t.a));
        for (int64_t k = 0; k < t.plain.entries; k++)
            t.plain.values[k] *= 4;
        assert_ok(ambi_vector_fill(0, t.x));
        global_sums = 0;
        assert_ok(ambi_solve(t.solver, t.b, t.x));
        assert_true(global_sums < first_sums || processes == 1);
        assert_about(t.report->iterations, iterations, 0);
        assert_true(trial_spread_residual(&t) <= 1.01e-8);
        trial_destroy(&t);
    }
}

static void systems_smaller_than_the_processes_are_solved(void **state)
{
    static const char *const choices[] = {"", "precond=amg", "precond=ilu0 overlap=1"};
    for (int64_t n = 1; n <= 5; n += 2) {
        trial t = trial_spread(*state, sample_tridiagonal(n, -1, 2), AMBI_F64, BY_COUNT);
        for (int i = 0; i < COUNT(choices); i++)
            trial_spread_iterations(&t, choices[i]);
        trial_destroy(&t);
    }
}

static void a_null_space_spans_the_processes(void **state)
{
    trial t = trial_spread(*state, sample_neumann(30), AMBI_F64, BY_INDICES);
    trial_spread_iterations(&t, "null_space=constant method=cg precond=amg");
    trial_spread_iterations(
        &t, "null_space=constant method=cg1 precond=amg amg_coarsening=aggregation");
    trial_spread_iterations(&t, "null_space=constant method=cg precond=jacobi overlap=2");
    assert_ok(ambi_vector_fill(3, t.x));
    assert_ok(ambi_matrix_set_null_space(t.a, ambi_matrix_rows(t.a) > 0 ? t.x : NULL));
    trial_spread_iterations(&t, "method=minres precond=jacobi");
    value *x = whole_of(ambi_matrix_row_descriptor(t.a), t.x);
    value sum = 0;
    for (int64_t i = 0; i < t.plain.rows; i++)
        sum += x[i];
    assert_true(cabs(sum) < 1e-9);
    free(x);
    trial_destroy(&t);
}

/* Each unknown is measured as 1 and as 4. */
static void least_squares_take_a_rectangular_matrix(void **state)
{
    enum { N = 23 };
    sample twice = sample_create(N, 2L * N, 2L * N);
    for (int64_t row = 0; row < 2L * N; row++) {
        sample_add(&twice, row % N, 1);
        sample_end_row(&twice);
    }
    trial t = trial_spread(*state, twice, AMBI_F64, BY_OWNERS);
    for (int64_t row = 0; row < 2L * N; row++) {
        t.rhs[row] = row < N ? 1 : 4;
        t.solution[row % N] = 2.5;
    }
    ambi_array_destroy(t.b);
    t.b = part_of(*state, ambi_matrix_row_descriptor(t.a), AMBI_F64, t.rhs);
    assert_ok(trial_solve(&t, NULL));
    assert_int_equal(t.report->reason, AMBI_REASON_LEAST_SQUARES);
    assert_part(t.x, ambi_matrix_col_descriptor(t.a), t.solution, 1e-10);
    trial_destroy(&t);
}

static int stop_at_three(int64_t iterations, double residual, void *user)
{
    (void)residual;
    (void)user;
    return iterations == 3;
}

static void one_process_s_monitor_stops_them_all(void **state)
{
    trial t = trial_spread(*state, grid_for(true, AMBI_F64), AMBI_F64, BY_BLOCKS);
    assert_ok(ambi_solver_create(t.a, NULL, &t.solver));
    if (own_rank == processes - 1)
        assert_ok(ambi_solver_set_monitor(t.solver, stop_at_three, NULL));
    assert_int_equal(ambi_solve(t.solver, t.b, t.x), AMBI_NOT_CONVERGED);
    assert_int_equal(ambi_solver_report(t.solver)->reason, AMBI_REASON_STOPPED);
    assert_int_equal(ambi_solver_report(t.solver)->iterations, 3);
    trial_destroy(&t);
}

static ambi_status multiply(ambi_array *x, ambi_array *y, void *a)
{
    return ambi_spmv(1, a, x, 0, y);
}

static void a_function_is_a_distributed_matrix(void **state)
{
    trial t = trial_spread(*state, grid_for(true, AMBI_F64), AMBI_F64, BY_INDICES);
    ambi_matrix *stored = t.a;
    const ambi_descriptor *owners = ambi_matrix_row_descriptor(stored);
    int64_t iterations = trial_spread_iterations(&t, "method=cg precond=none");
    assert_ok(ambi_matrix_from_function_distributed(owners, owners, AMBI_F64, multiply, multiply,
                                                    stored, &t.a));
    assert_about(trial_spread_iterations(&t, NULL), iterations, 0);
    trial_spread_iterations(&t, "method=lsqr");
    trial_destroy(&t);
    ambi_matrix_destroy(stored);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_method_takes_one_process_s_iterations),
        cmocka_unit_test(sums_are_batched),
        cmocka_unit_test(each_preconditioner_works_on_subdomains),
        cmocka_unit_test(overlap_brings_schwarz_nearer_to_a_direct_solve),
        cmocka_unit_test(multigrid_takes_one_process_s_iterations),
        cmocka_unit_test(multigrid_follows_new_values),
        cmocka_unit_test(systems_smaller_than_the_processes_are_solved),
        cmocka_unit_test(a_null_space_spans_the_processes),
        cmocka_unit_test(least_squares_take_a_rectangular_matrix),
        cmocka_unit_test(one_process_s_monitor_stops_them_all),
        cmocka_unit_test(a_function_is_a_distributed_matrix),
    };
    if (is_checked()) /* the others would take it minutes */
        cmocka_set_test_filter("*_spans_the_processes");
    return RUN_TOGETHER(tests);
}
