/* Recording and replaying. */
#include "kernels.h"

static ambi_recording *end_recording(ambi_context *context)
{
    ambi_recording *recording = NULL;
    assert_ok(ambi_recording_end(context, &recording));
    return recording;
}

static void each_replay_keeps_the_mirrors_right(void **state)
{
    ambi_module *module = load_module(*state, "basic.cu", NULL);
    ambi_array *step = make_array(*state, AMBI_F64, 2, (double[]){1, 2}, NULL);
    ambi_array *twice = make_array(*state, AMBI_F64, 2, (double[]){-1, -1}, NULL);
    ambi_array *total = make_array(*state, AMBI_F64, 2, NULL, NULL);
    int64_t launches = ambi_context_count(*state, AMBI_COUNT_LAUNCHES);
    assert_ok(ambi_recording_begin(*state));
    assert_ok(ambi_vector_axpby(2, step, 0, twice));
    assert_ok(AMBI_LAUNCH(find_kernel(module, "add"), ambi_grid(1, 2), 2, twice, total, total));
    ambi_recording *recording = end_recording(*state);
    assert_close(value_at(twice, 1) + value_at(total, 1), -1, 0);
    assert_int_equal(uploads_of(step), 0);

    assert_ok(ambi_recording_replay(recording, NULL));
    assert_ok(ambi_recording_replay(recording, NULL));
    assert_close(value_at(total, 1), 8, 0);
    assert_ok(ambi_array_write(step, 1, 1, &(double){50}));
    assert_ok(ambi_recording_replay(recording, NULL));
    assert_close(value_at(total, 1), 108, 0);
    assert_close(value_at(twice, 1), 100, 0);
    assert_int_equal(ambi_array_count(step, AMBI_COUNT_UPLOAD_BYTES), if_separate(*state, 16 + 8));
    assert_int_equal(uploads_of(twice) + uploads_of(total), 0);
    assert_int_equal(ambi_context_count(*state, AMBI_COUNT_LAUNCHES), launches + 6);
    ambi_recording_destroy(recording);
    ambi_array_destroy(step);
    ambi_array_destroy(twice);
    ambi_array_destroy(total);
    ambi_module_destroy(module);
}

/* x = A (x + ones), with A = diag(2, 3). The product in place needs a temporary. */
static void a_recording_keeps_alive_all_that_it_uses(void **state)
{
    ambi_module *module = load_module(*state, "basic.cu", NULL);
    ambi_array *ones = make_array(*state, AMBI_F64, 2, (double[]){1, 1}, NULL);
    ambi_array *x = make_array(*state, AMBI_F64, 2, NULL, NULL);
    ambi_matrix *a = NULL;
    assert_ok(ambi_matrix_from_csr(*state, 2, 2, AMBI_I32, (int32_t[]){0, 1, 2}, (int32_t[]){0, 1},
                                   AMBI_F64, (double[]){2, 3}, NULL, &a));
    assert_ok(ambi_recording_begin(*state));
    assert_ok(AMBI_LAUNCH(find_kernel(module, "add"), ambi_grid(1, 2), 2, ones, x, x));
    assert_ok(ambi_spmv(1, a, x, 0, x));
    ambi_array_destroy(ones);
    ambi_recording *recording = end_recording(*state);
    ambi_matrix_destroy(a);
    ambi_module_destroy(module);

    ambi_array *bystanders[8];
    for (int i = 0; i < COUNT(bystanders); i++)
        bystanders[i] = make_array(*state, AMBI_F64, 2, (double[]){7, 7}, "storage=device");
    ambi_stream *stream = NULL;
    assert_ok(ambi_stream_create(*state, &stream));
    for (int i = 0; i < 3; i++)
        assert_ok(ambi_recording_replay(recording, i == 1 ? stream : NULL));
    ambi_recording_destroy(recording);
    assert_close(value_at(x, 1), 3 * (3 * (3 + 1) + 1), 0);
    for (int i = 0; i < COUNT(bystanders); i++) {
        assert_close(value_at(bystanders[i], 1), 7, 0);
        ambi_array_destroy(bystanders[i]);
    }
    ambi_stream_destroy(stream);
    ambi_array_destroy(x);
}

static void a_recorded_copy_reads_its_memory_at_each_replay(void **state)
{
    void *device = NULL;
    void *pinned = NULL;
    char pageable[2] = "a";
    assert_ok(ambi_memory_allocate(*state, AMBI_MEMORY_DEVICE, 2, &device));
    assert_ok(ambi_memory_allocate(*state, AMBI_MEMORY_PINNED, 2, &pinned));
    assert_ok(ambi_recording_begin(*state));
    assert_ok(ambi_memory_queue_set(*state, device, 0, 2, NULL));
    assert_ok(ambi_memory_queue_copy(*state, AMBI_HOST_TO_DEVICE, device, pageable, 1, NULL));
    assert_ok(ambi_memory_queue_copy(*state, AMBI_DEVICE_TO_HOST, pinned, device, 2, NULL));
    ambi_recording *recording = end_recording(*state);
    for (pageable[0] = 'b'; pageable[0] < 'd'; pageable[0]++) {
        assert_ok(ambi_recording_replay(recording, NULL));
        assert_ok(ambi_context_synchronize(*state));
        assert_string_equal(pinned, pageable);
    }
    ambi_recording_destroy(recording);
}

static void what_cannot_be_recorded_is_refused_and_spoils_nothing(void **state)
{
    ambi_array *x = make_array(*state, AMBI_F64, 4, (double[]){1, 2, 3, 4}, NULL);
    ambi_matrix *a = NULL;
    ambi_solver *solver = NULL;
    ambi_recording *recording = NULL;
    double value = 0;
    void *lent = NULL;
    assert_ok(ambi_matrix_generate(*state, "poisson2d:2", NULL, &a));
    assert_ok(ambi_solver_create(a, NULL, &solver));
    assert_fails(ambi_recording_end(*state, &recording), AMBI_ERROR_ARGUMENT, "not recording");
    assert_ok(ambi_recording_begin(*state));
    assert_ok(ambi_vector_scale(2, x));
#define assert_unrecordable(call)                                                                  \
    assert_fails(call, AMBI_ERROR_ARGUMENT, "cannot be part of a recording")
    assert_unrecordable(ambi_recording_begin(*state));
    assert_unrecordable(ambi_context_synchronize(*state));
    assert_unrecordable(ambi_array_read(x, 0, 1, &value));
    assert_unrecordable(ambi_array_write(x, 0, 1, &value));
    assert_unrecordable(ambi_array_lend(x, AMBI_DEVICE, AMBI_READ, &lent));
    assert_unrecordable(ambi_vector_norm(x, AMBI_NORM_2, &value));
    assert_unrecordable(ambi_solve(solver, x, x));
    assert_unrecordable(ambi_solver_create(a, NULL, &(ambi_solver *){NULL}));
    assert_unrecordable(ambi_matrix_generate(*state, "poisson2d:2", NULL, &(ambi_matrix *){NULL}));
    recording = end_recording(*state);
    assert_ok(ambi_array_lend(x, AMBI_HOST, AMBI_READ, &lent));
    assert_fails(ambi_recording_replay(recording, NULL), AMBI_ERROR_LENT, "lent");
    assert_ok(ambi_array_give_back(x, lent));
    assert_ok(ambi_recording_replay(recording, NULL));
    assert_close(value_at(x, 3), 8, 0);
    ambi_recording_destroy(recording);
    ambi_solver_destroy(solver);
    ambi_matrix_destroy(a);
    ambi_array_destroy(x);
}

static void a_recorded_module_with_variables_gains_no_instance(void **state)
{
    ambi_module *module = load_module(*state, "names.cu", NULL);
    ambi_array *out = make_array(*state, AMBI_I32, 1, NULL, NULL);
    ambi_kernel *kernel = NULL;
    assert_ok(ambi_recording_begin(*state));
    assert_ok(AMBI_LAUNCH(find_kernel(module, "use_variables"), ambi_grid(1, 1), out));
    ambi_recording *recording = end_recording(*state);
    assert_fails(ambi_module_kernel(module, "scale<double,-1>", &kernel), AMBI_ERROR_ARGUMENT,
                 "before recording");
    ambi_recording_destroy(recording);
    assert_ok(ambi_module_kernel(module, "scale<double,-1>", &kernel));
    ambi_array_destroy(out);
    ambi_module_destroy(module);
}

/* The sanitizers' run would report the second as a leak. */
static void a_recording_may_be_empty_or_abandoned(void **state)
{
    ambi_context *context = NULL;
    assert_ok(ambi_context_create(ambi_context_kind(*state), &context));
    assert_ok(ambi_recording_begin(context));
    ambi_recording *empty = end_recording(context);
    assert_ok(ambi_recording_replay(empty, NULL));
    ambi_array *x = make_array(context, AMBI_F64, 1, NULL, NULL);
    assert_ok(ambi_recording_begin(context));
    assert_ok(ambi_vector_fill(1, x));
    ambi_context_destroy(context);
    assert_close(value_at(x, 0), 0, 0);
    ambi_recording_destroy(empty);
    ambi_array_destroy(x);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_replay_keeps_the_mirrors_right),
        cmocka_unit_test(a_recording_keeps_alive_all_that_it_uses),
        cmocka_unit_test(a_recorded_copy_reads_its_memory_at_each_replay),
        cmocka_unit_test(what_cannot_be_recorded_is_refused_and_spoils_nothing),
        cmocka_unit_test(a_recorded_module_with_variables_gains_no_instance),
        cmocka_unit_test(a_recording_may_be_empty_or_abandoned),
    };
    return RUN_TESTS(tests);
}
