/* New values on an old pattern, and what must notice them. */
#include "kernels.h"
#include "terms.h"

#include <stdlib.h>

/* Column i has, in this order: -1 below the diagonal, 1 twice on it, and -1 above it. */
static terms chain_of(int64_t n)
{
    terms self = terms_create(n, n, 4 * n);
    for (int64_t i = 0; i < n; i++) {
        const int64_t rows[] = {i + 1, i, i, i - 1};
        for (int k = 0; k < COUNT(rows); k++) {
            self.values[self.count] = rows[k] == i ? 1 : -1;
            if (rows[k] >= 0 && rows[k] < n)
                terms_add(&self, rows[k], i);
        }
    }
    return self;
}

static void values_from_a_kernel_cost_no_copy_and_no_wait(void **state)
{
    const ambi_counter counters[] = {AMBI_COUNT_UPLOADS, AMBI_COUNT_DOWNLOADS, AMBI_COUNT_WAITS};
    terms given = chain_of(500);
    ambi_module *module = load_module(*state, "basic.cu", NULL);
    ambi_matrix *a = terms_to_matrix(*state, &given, "type=f64");
    ambi_array *values = array_of(*state, AMBI_F64, given.count, given.values);
    assert_ok(ambi_array_sync(values, AMBI_DEVICE));
    int64_t before[COUNT(counters)];
    for (int i = 0; i < COUNT(counters); i++)
        before[i] = ambi_context_count(*state, counters[i]);
    for (int step = 0; step < 3; step++) {
        assert_ok(AMBI_LAUNCH(find_kernel(module, "add"), ambi_cover(given.count, 128), given.count,
                              values, values, values));
        assert_ok(ambi_matrix_set_values(a, values));
    }
    for (int i = 0; i < COUNT(counters); i++)
        if (counters[i] != AMBI_COUNT_WAITS || !is_checked()) /* the checker waits to free memory */
            assert_int_equal(ambi_context_count(*state, counters[i]), before[i]);
    for (int64_t k = 0; k < given.count; k++)
        given.values[k] *= 8;
    assert_assembled(a, &given);
    ambi_array_destroy(values);
    ambi_matrix_destroy(a);
    ambi_module_destroy(module);
    terms_destroy(&given);
}

static void a_generated_matrix_takes_them_in_the_order_of_csr(void **state)
{
    enum { SIDE = 9, N = SIDE * SIDE };
    terms given = terms_create(N, N, 5 * (int64_t)N);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            if (abs(i / SIDE - j / SIDE) + abs(i % SIDE - j % SIDE) <= 1)
                terms_add(&given, i, j);
    ambi_matrix *a = NULL;
    assert_ok(ambi_matrix_generate(*state, "poisson2d:9", NULL, &a));
    assert_takes_new_values(a, &given, AMBI_F64, &(uint64_t){1});
    ambi_matrix_destroy(a);
    terms_destroy(&given);
}

static void refused_values_leave_the_matrix_as_it_was(void **state)
{
    terms given = chain_of(300);
    terms bad = chain_of(300);
    ambi_matrix *a = terms_to_matrix(*state, &given, "type=f32");
    assert_fails(set_values(a, AMBI_F32, 7, bad.values), AMBI_ERROR_ARGUMENT,
                 "there are 7 values, and the matrix takes 1198");
    bad.values[0] = 5;
    bad.values[4 * 200 - 1] = 1e39;
    assert_fails(set_values(a, AMBI_F64, bad.count, bad.values), AMBI_ERROR_ARGUMENT,
                 "row 202, column 201 (counting from 1) is too large for f32");
    bad.values[4 * 100 - 1] = I;
    assert_fails(set_values(a, AMBI_C128, bad.count, bad.values), AMBI_ERROR_ARGUMENT,
                 "row 102, column 101 (counting from 1) is complex");

    ambi_context *other = NULL;
    assert_ok(ambi_context_create("cpu", &other));
    ambi_array *arrays[] = {make_array(other, AMBI_F32, given.count, NULL, NULL),
                            make_array(*state, AMBI_I32, given.count, NULL, NULL),
                            make_array(*state, AMBI_F32, given.count, NULL, NULL)};
    void *lent = NULL;
    assert_ok(ambi_array_lend(arrays[2], AMBI_HOST, AMBI_READ_WRITE, &lent));
    assert_fails(ambi_matrix_set_values(a, arrays[0]), AMBI_ERROR_ARGUMENT, "another context");
    assert_fails(ambi_matrix_set_values(a, arrays[1]), AMBI_ERROR_ARGUMENT, "not i32");
    assert_fails(ambi_matrix_set_values(a, arrays[2]), AMBI_ERROR_LENT, "lent");
    assert_fails(ambi_matrix_set_values(a, NULL), AMBI_ERROR_ARGUMENT, "values");
    assert_assembled(a, &given);
    for (int i = 0; i < COUNT(arrays); i++)
        ambi_array_destroy(arrays[i]);
    ambi_context_destroy(other);
    ambi_matrix_destroy(a);
    terms_destroy(&given);
    terms_destroy(&bad);
}

/* Jacobi solves a diagonal matrix in one iteration, but only if it has that diagonal. */
static void a_solver_sets_its_preconditioner_up_again(void **state)
{
    enum { N = 50 };
    terms given = terms_create(N, N, N);
    value solution[N];
    for (int k = 0; k < N; k++) {
        terms_add(&given, N - 1 - k, N - 1 - k);
        given.values[k] = 1;
    }
    ambi_matrix *a = terms_to_matrix(*state, &given, "type=f64");
    ambi_array *b = array_of(*state, AMBI_F64, N, given.values);
    ambi_array *x = make_array(*state, AMBI_F64, N, NULL, NULL);
    ambi_solver *solver = NULL;
    assert_ok(ambi_solver_create(a, "precond=jacobi rtol=1e-12", &solver));
    for (int step = 1; step <= 2; step++) {
        for (int k = 0; k < N; k++) {
            given.values[k] = 1 + step * k;
            solution[N - 1 - k] = 1 / given.values[k];
        }
        assert_ok(ambi_vector_fill(0, x));
        assert_ok(set_values(a, AMBI_F64, N, given.values));
        assert_ok(ambi_solve(solver, b, x));
        assert_int_equal(ambi_solver_report(solver)->iterations, 1);
        assert_values(x, solution, 1e-14);
    }
    ambi_solver_destroy(solver);
    ambi_array_destroy(b);
    ambi_array_destroy(x);
    ambi_matrix_destroy(a);
    terms_destroy(&given);
}

/* The replays are on another stream: each must wait for the change before it, and end before the
 * next. */
static void a_recorded_product_uses_the_values_of_its_time(void **state)
{
    enum { N = 6000 };
    for (int round = 0; round < 4; round++) {
        ambi_operation operation = round % 2 == 0 ? AMBI_NO_TRANSPOSE : AMBI_TRANSPOSE;
        terms given = chain_of(N);
        ambi_matrix *a =
            terms_to_matrix(*state, &given, round < 2 ? "type=f64" : "type=f64 dictionary=0");
        ambi_array *x = make_array(*state, AMBI_F64, N, NULL, NULL);
        ambi_array *y = make_array(*state, AMBI_F64, N, NULL, NULL);
        value *expected = values_of(y);
        for (int64_t k = 0; k < given.count; k++) {
            int64_t i = operation == AMBI_TRANSPOSE ? given.column_of[k] : given.row_of[k];
            expected[i] += given.values[k] + (double)k + 4 * (double)k;
            given.values[k] = (double)k;
        }
        ambi_stream *stream = NULL;
        ambi_recording *recording = NULL;
        assert_ok(ambi_vector_fill(1, x));
        assert_ok(ambi_stream_create(*state, &stream));
        assert_ok(ambi_recording_begin(*state));
        assert_ok(ambi_spmv_op(operation, 1, a, x, 1, y));
        assert_fails(ambi_matrix_set_values(a, x), AMBI_ERROR_ARGUMENT, "record");
        assert_ok(ambi_recording_end(*state, &recording));
        assert_ok(ambi_recording_replay(recording, stream));
        assert_ok(set_values(a, AMBI_F64, given.count, given.values));
        assert_ok(ambi_recording_replay(recording, stream));
        assert_ok(ambi_matrix_scale(4, a));
        assert_ok(ambi_recording_replay(recording, stream));
        assert_values(y, expected, 0);
        free(expected);
        ambi_recording_destroy(recording);
        ambi_stream_destroy(stream);
        ambi_array_destroy(x);
        ambi_array_destroy(y);
        ambi_matrix_destroy(a);
        terms_destroy(&given);
    }
}

/* Here no array and no allocation orders the streams: the values need no temporary, and the vectors
 * are ready before the recording builds a transpose. */
static void check_replays_apart(ambi_context *context, ambi_operation operation,
                                const value expected[3])
{
    sample plain = sample_tridiagonal(3, -1, 2);
    ambi_matrix *a = matrix_of(context, &plain, AMBI_F64, "csr");
    ambi_array *values = array_of(context, AMBI_F64, 7, (value[]){10, 20, 30, 40, 50, 60, 70});
    ambi_array *x = array_of(context, AMBI_F64, 3, (value[]){1, 1, 1});
    ambi_array *y = array_of(context, AMBI_F64, 3, (value[]){0, 0, 0});
    ambi_array *zeros = array_of(context, AMBI_F64, 7, (value[7]){0});
    ambi_array *arrays[] = {values, zeros, x, y};
    ambi_stream *stream = NULL;
    ambi_recording *recording = NULL;
    for (int i = 0; i < COUNT(arrays); i++)
        assert_ok(ambi_array_sync(arrays[i], AMBI_DEVICE));
    assert_ok(ambi_stream_create(context, &stream));
    assert_ok(ambi_context_synchronize(context));
    assert_ok(ambi_recording_begin(context));
    assert_ok(ambi_spmv_op(operation, 1, a, x, 1, y));
    assert_ok(ambi_recording_end(context, &recording));
    assert_ok(ambi_recording_replay(recording, stream));
    assert_ok(ambi_stream_synchronize(stream));
    assert_ok(ambi_recording_replay(recording, stream));
    assert_ok(ambi_matrix_set_values(a, zeros));
    assert_ok(ambi_context_synchronize(context));
    assert_ok(ambi_matrix_set_values(a, values));
    assert_ok(ambi_recording_replay(recording, stream));
    assert_ok(ambi_stream_synchronize(stream));
    assert_values(y, expected, 0);
    ambi_recording_destroy(recording);
    ambi_stream_destroy(stream);
    for (int i = 0; i < COUNT(arrays); i++)
        ambi_array_destroy(arrays[i]);
    ambi_matrix_destroy(a);
    sample_destroy(&plain);
}

static void a_replay_follows_the_matrix_when_nothing_else_orders_it(void **state)
{
    check_replays_apart(*state, AMBI_NO_TRANSPOSE, (value[]){2 + 30, 0 + 120, 2 + 130});
    check_replays_apart(*state, AMBI_TRANSPOSE, (value[]){2 + 40, 0 + 120, 2 + 120});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_from_a_kernel_cost_no_copy_and_no_wait),
        cmocka_unit_test(a_generated_matrix_takes_them_in_the_order_of_csr),
        cmocka_unit_test(refused_values_leave_the_matrix_as_it_was),
        cmocka_unit_test(a_solver_sets_its_preconditioner_up_again),
        cmocka_unit_test(a_recorded_product_uses_the_values_of_its_time),
        cmocka_unit_test(a_replay_follows_the_matrix_when_nothing_else_orders_it),
    };
    return RUN_TESTS(tests);
}
