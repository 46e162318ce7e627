/* A failure on one process comes back on all, and leaves them able to go on. */
#include "scarcity.h"
#include "together.h"

#include <string.h>

#define LAST (processes - 1)

static void bad_descriptors_are_refused_by_all(void **state)
{
    ambi_descriptor *made = NULL;
    int64_t own = own_rank == LAST ? processes : own_rank;
    assert_fails(ambi_descriptor_from_indices(*state, 1, &own, NULL, &made), AMBI_ERROR_ARGUMENT,
                 blaming(LAST, "ambi_descriptor_from_indices: indices[0] is"));
    assert_fails(ambi_descriptor_from_indices(*state, 2, (int64_t[]){0, 0}, NULL, &made),
                 AMBI_ERROR_ARGUMENT, "index 0 is listed by process 0, and again by process 0");
    assert_fails(ambi_descriptor_from_count(*state, own_rank == LAST ? -1 : 1, NULL, &made),
                 AMBI_ERROR_ARGUMENT,
                 blaming(LAST, "ambi_descriptor_from_count: there cannot be -1"));
    assert_fails(ambi_descriptor_from_owners(*state, 2, (int[]){0, processes}, NULL, &made),
                 AMBI_ERROR_ARGUMENT, "owners[1] is");
    assert_null(strstr(ambi_last_error(), "process 0:"));
    assert_fails(ambi_descriptor_from_blocks(*state, 5, NULL, own_rank == 0 ? NULL : &made),
                 AMBI_ERROR_ARGUMENT,
                 blaming(0, "ambi_descriptor_from_blocks: 'descriptor' is NULL"));
    if (processes > 1)
        assert_fails(ambi_descriptor_from_blocks(*state, own_rank, NULL, &made),
                     AMBI_ERROR_ARGUMENT, "the totals differ");
    assert_null(made);
}

static void a_bad_index_fails_the_assembly(void **state)
{
    ambi_descriptor *owners = descriptor_of(*state, BY_OWNERS, 9);
    ambi_builder *builder = NULL;
    ambi_matrix *a = NULL;
    assert_ok(ambi_builder_create_distributed(owners, owners, AMBI_F64, NULL, &builder));
    if (own_rank == LAST)
        assert_fails(ambi_builder_add(builder, 2, 9, 1), AMBI_ERROR_ARGUMENT, "(2, 9)");
    assert_fails(
        ambi_builder_assemble(builder, &a), AMBI_ERROR_ARGUMENT,
        blaming(LAST, "adding to the builder has failed: the builder's value 0 is at (2, 9)"));
    assert_null(a);
    assert_ok(ambi_builder_clear(builder));
    assert_ok(ambi_builder_assemble(builder, &a));
    if (own_rank == 0)
        assert_ok(ambi_builder_add(builder, 2, 8, 1));
    assert_fails(ambi_builder_reassemble(builder, a), AMBI_ERROR_ARGUMENT,
                 blaming(0, "ambi_builder_reassemble: the builder holds 1 values"));
    ambi_matrix_destroy(a);
    ambi_builder_destroy(builder);
    ambi_descriptor_destroy(owners);
}

static void a_file_or_a_device_that_one_lacks_fails_all(void **state)
{
    ambi_matrix *a = NULL;
    ambi_status status = own_rank == LAST ? ambi_matrix_read(*state, "/no/such.mtx", NULL, &a)
                                          : ambi_matrix_generate(*state, "poisson2d:9", NULL, &a);
    assert_fails(status, AMBI_ERROR_FILE, blaming(LAST, "/no/such.mtx"));
    assert_null(a);
    if (own_rank == 0)
        assert_fails(ambi_matrix_generate(*state, "poisson2d:9", "typo=1 partition=none", &a),
                     AMBI_ERROR_ARGUMENT, "typo");
    ambi_context *context = NULL;
    assert_fails(
        ambi_mpi_context_create(MPI_COMM_WORLD, own_rank == LAST ? "cpu:3" : "cpu", &context),
        AMBI_ERROR_DEVICE, blaming(LAST, "cpu and sim have index 0"));
    if (processes > 1)
        assert_fails(
            ambi_mpi_context_create(MPI_COMM_WORLD, own_rank == 0 ? "sim" : "cpu", &context),
            AMBI_ERROR_ARGUMENT, "the kinds of device differ");
    assert_null(context);
}

/* The halos are large, so MPI does not buffer them: a parcel that nobody took would hang. */
static void a_wrong_vector_fails_the_product_and_the_solve(void **state)
{
    trial t = trial_spread(*state, sample_grid(220, 8, -1, 1), AMBI_F64, BY_OWNERS);
    ambi_array *wrong = NULL;
    assert_ok(ambi_array_create(*state, AMBI_F32, 1, &wrong));
    for (int rank = 0; rank < processes; rank++)
        assert_fails(ambi_spmv(1, t.a, own_rank == rank ? wrong : t.b, 0, t.x), AMBI_ERROR_ARGUMENT,
                     blaming(rank, "ambi_spmv: x is of type f32"));
    assert_ok(ambi_solver_create(t.a, NULL, &t.solver));
    assert_fails(ambi_solve(t.solver, t.b, own_rank == LAST ? wrong : t.x), AMBI_ERROR_ARGUMENT,
                 blaming(LAST, "ambi_solve: x is of type f32"));
    assert_ok(ambi_vector_fill(0, t.x));
    assert_ok(ambi_solve(t.solver, t.b, t.x));
    assert_true(trial_spread_residual(&t) <= 1.01e-8);
    ambi_solver *other = NULL;
    if (processes > 1)
        assert_fails(ambi_solver_create(t.a, own_rank == 0 ? "rtol=1e-3" : NULL, &other),
                     AMBI_ERROR_ARGUMENT, "the values of rtol differ");
    ambi_array_destroy(wrong);
    trial_destroy(&t);
}

static void arguments_that_differ_are_refused(void **state)
{
    if (processes == 1)
        skip_because("it needs several processes");
    bool is_odd = own_rank == LAST;
    ambi_matrix *a = NULL;
    assert_fails(ambi_matrix_generate(*state, "poisson2d:8", is_odd ? "type=f32" : NULL, &a),
                 AMBI_ERROR_ARGUMENT, "the values of type differ");
    assert_fails(ambi_matrix_generate(*state, is_odd ? "star2d:8" : "poisson2d:8", NULL, &a),
                 AMBI_ERROR_ARGUMENT, "names differ");
    trial t = trial_spread(*state, sample_grid(8, 4, -1, 1), AMBI_F64, BY_BLOCKS);
    const ambi_descriptor *rows = ambi_matrix_row_descriptor(t.a);
    const ambi_descriptor *own = is_odd ? rows : ambi_matrix_col_descriptor(t.a);
    ambi_array *extended = NULL;
    assert_ok(ambi_array_create(
        *state, AMBI_F64, ambi_descriptor_owned(own) + ambi_descriptor_ghosts(own), &extended));
    assert_fails(ambi_descriptor_exchange(own, extended), AMBI_ERROR_ARGUMENT,
                 "descriptors differ");
    double norm = 0;
    assert_fails(ambi_descriptor_norm(rows, t.b, is_odd ? AMBI_NORM_MAX : AMBI_NORM_1, &norm),
                 AMBI_ERROR_ARGUMENT, "not making the same collective call");
    assert_fails(ambi_matrix_set_null_space(t.a, is_odd ? NULL : t.b), AMBI_ERROR_ARGUMENT,
                 blaming(LAST, "ambi_matrix_set_null_space: the array is NULL here"));
    assert_ok(trial_solve(&t, is_odd ? "rtol=1e-3 method=cg" : "method=CG rtol=0.001"));
    ambi_array_destroy(extended);
    trial_destroy(&t);
}

/* Each process's block of this cyclic shift is 0. */
static void a_singular_block_is_not_called_a_singular_matrix(void **state)
{
    require_direct_solve(*state);
    int64_t n = 4L * processes;
    sample plain = sample_create(n, n, n);
    for (int64_t row = 0; row < n; row++) {
        sample_add(&plain, (row + 4) % n, 1);
        sample_end_row(&plain);
    }
    trial t = trial_spread(*state, plain, AMBI_F64, BY_BLOCKS);
    if (processes > 1)
        assert_fails(trial_solve(&t, "precond=direct"), AMBI_NOT_CONVERGED, "choose method=direct");
    trial_spread_iterations(&t, "method=direct");
    trial_destroy(&t);
}

static void a_zero_pivot_on_one_stops_all(void **state)
{
    sample plain = sample_tridiagonal(40, -1, 3);
    plain.values[plain.entries - 1] = 0;
    trial t = trial_spread(*state, plain, AMBI_F64, BY_BLOCKS);
    assert_fails(trial_solve(&t, "method=gmres precond=amg"), AMBI_NOT_CONVERGED,
                 blaming(LAST, "amg meets a pivot that is zero or not finite in row 40 "));
    assert_int_equal(t.report->reason, AMBI_REASON_ZERO_PIVOT);
    trial_destroy(&t);
}

typedef struct flaky {
    const ambi_matrix *a;
    int calls_left;
} flaky;

static ambi_status multiply_or_fail(ambi_array *x, ambi_array *y, void *user)
{
    flaky *self = user;
    return self->calls_left-- == 0 ? AMBI_ERROR_SYSTEM : ambi_spmv(1, self->a, x, 0, y);
}

/* The others are then inside a collective call of their own. */
static void a_callback_that_fails_on_one_ends_the_solve(void **state)
{
    trial t = trial_spread(*state, sample_grid(20, 4, -1, 1), AMBI_F64, BY_BLOCKS);
    ambi_matrix *stored = t.a;
    flaky user = {stored, own_rank == LAST ? 7 : -1};
    const ambi_descriptor *owners = ambi_matrix_row_descriptor(stored);
    assert_ok(ambi_matrix_from_function_distributed(owners, owners, AMBI_F64, multiply_or_fail,
                                                    NULL, &user, &t.a));
    assert_fails(trial_solve(&t, "method=cg"), AMBI_ERROR_SYSTEM,
                 blaming(LAST, "the matrix's function returned AMBI_ERROR_SYSTEM"));
    assert_ok(ambi_solve(t.solver, t.b, t.x));
    trial_destroy(&t);
    ambi_matrix_destroy(stored);
}

/* Whatever runs out of memory does so everywhere, and then works if it is simply called again. */
static bool is_out_of_memory(ambi_status status, int victim)
{
    int statuses[2] = {(int)status, -(int)status};
    MPI_Allreduce(MPI_IN_PLACE, statuses, 2, MPI_INT, MPI_MAX, MPI_COMM_WORLD);
    assert_int_equal(statuses[0], -statuses[1]);
    if (status != AMBI_OK)
        assert_fails(status, AMBI_ERROR_MEMORY, blaming(victim, ""));
    return status != AMBI_OK;
}

#define persist(call)                                                                              \
    do {                                                                                           \
        if (is_out_of_memory(call, victim))                                                        \
            assert_ok(call);                                                                       \
    } while (0)

typedef struct job {
    trial system;
    const char *options;
} job;

static void solve_twice(job *self, int victim)
{
    trial *t = &self->system;
    ambi_solver *solver = NULL;
    persist(ambi_solver_create(t->a, self->options, &solver));
    persist(ambi_matrix_scale(1, t->a));
    persist(ambi_context_agree(ambi_matrix_context(t->a), ambi_vector_fill(0, t->x)));
    persist(ambi_solve(solver, t->b, t->x));
    ambi_solver_destroy(solver);
}

static void move_about(job *self, int victim)
{
    trial *t = &self->system;
    ambi_context *context = ambi_matrix_context(t->a);
    ambi_descriptor *owners = NULL;
    ambi_matrix *moved = NULL;
    ambi_matrix *generated = NULL;
    int dealt[36];
    for (int i = 0; i < COUNT(dealt); i++)
        dealt[i] = i % processes;
    persist(ambi_descriptor_from_owners(context, COUNT(dealt), dealt, NULL, &owners));
    persist(ambi_matrix_generate(context, "poisson2d:6", NULL, &generated));
    persist(ambi_matrix_redistribute(generated, owners, ambi_matrix_col_descriptor(t->a), NULL,
                                     &moved));
    ambi_matrix_destroy(moved);
    persist(ambi_matrix_scale(1, t->a));
    persist(ambi_spmv_op(AMBI_TRANSPOSE, 1, t->a, t->b, 0, t->x));
    ambi_matrix_destroy(generated);
    ambi_descriptor_destroy(owners);
}

/* Every allocation fails in turn, on one process after another. With no pool, each block of device
 * memory is one. A simulated device allocates for each launch too, so there most are passed over.
 */
static void fail_in_turn(void (*work)(job *, int), int64_t side, const char *options)
{
    ambi_context *context = NULL;
    assert_ok(ambi_mpi_context_create(MPI_COMM_WORLD, "auto pool_mb=0", &context));
    job self = {trial_spread(context, sample_grid(side, 4, -1, 1), AMBI_F64, BY_BLOCKS), options};
    work(&self, 0);
    int stride = is_kind(context, "cpu") ? 1 : 13;
    int failures = 0;
    for (int has_failed = 1; has_failed; failures++) {
        int victim = failures % processes;
        allocations_left = own_rank == victim ? failures * stride : -1;
        work(&self, victim);
        has_failed = allocations_left < 0;
        allocations_left = -1;
        MPI_Bcast(&has_failed, 1, MPI_INT, victim, MPI_COMM_WORLD);
        assert_true(options == NULL || trial_spread_residual(&self.system) <= 0.011);
    }
    assert_true(failures > 5);
    trial_destroy(&self.system);
    ambi_context_destroy(context);
}

static void running_out_of_memory_anywhere_hangs_nothing(void **state)
{
    (void)state;
    fail_in_turn(move_about, 6, NULL);
    fail_in_turn(solve_twice, 16, "rtol=0.01 method=cg precond=amg");
    fail_in_turn(solve_twice, 16, "rtol=0.01 method=cg1 precond=amg amg_coarsening=aggregation");
    fail_in_turn(solve_twice, 6, "rtol=0.01 method=gmres precond=jacobi overlap=2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_descriptors_are_refused_by_all),
        cmocka_unit_test(a_bad_index_fails_the_assembly),
        cmocka_unit_test(a_file_or_a_device_that_one_lacks_fails_all),
        cmocka_unit_test(a_wrong_vector_fails_the_product_and_the_solve),
        cmocka_unit_test(arguments_that_differ_are_refused),
        cmocka_unit_test(a_singular_block_is_not_called_a_singular_matrix),
        cmocka_unit_test(a_zero_pivot_on_one_stops_all),
        cmocka_unit_test(a_callback_that_fails_on_one_ends_the_solve),
        cmocka_unit_test(running_out_of_memory_anywhere_hangs_nothing),
    };
    return RUN_TOGETHER(tests);
}
