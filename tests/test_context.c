#include "support.h"

#include <glob.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int gpu_count(void)
{
    int count = -1;
    assert_ok(ambi_device_count("cuda", &count));
    return count;
}

static void expect_kind(const char *name, const char *kind)
{
    ambi_context *context = NULL;
    assert_ok(ambi_context_create(name, &context));
    assert_string_equal(ambi_context_kind(context), kind);
    ambi_context_destroy(context);
}

static void expect_refusal(const char *name, ambi_status status, const char *text)
{
    ambi_context *context = (ambi_context *)&status;
    assert_fails(ambi_context_create(name, &context), status, text);
    assert_null(context);
}

static void auto_is_the_environment_then_cuda_then_cpu(void **state)
{
    (void)state;
    char original[128];
    snprintf(original, sizeof original, "%s", getenv("AMBI_DEVICE") ? getenv("AMBI_DEVICE") : "");
    setenv("AMBI_DEVICE", "sim seed=4", 1);
    expect_kind("auto", "sim");
    expect_kind(NULL, "sim");
    expect_kind("CPU", "cpu");
    setenv("AMBI_DEVICE", "abacus", 1);
    expect_refusal("auto", AMBI_ERROR_ARGUMENT, "AMBI_DEVICE=abacus: unknown device 'abacus'");
    unsetenv("AMBI_DEVICE");
    expect_kind("auto", gpu_count() > 0 ? "cuda" : "cpu");
    setenv("AMBI_DEVICE", original, 1);
}

static void a_named_device_is_never_swapped(void **state)
{
    (void)state;
    char past_the_last[32];
    snprintf(past_the_last, sizeof past_the_last, "cuda:%d", gpu_count());
    expect_refusal(past_the_last, AMBI_ERROR_DEVICE, "");
    expect_refusal("sim:1", AMBI_ERROR_DEVICE, "index 0 alone");
    expect_refusal("cuda:first", AMBI_ERROR_ARGUMENT, "cuda:first");
    expect_refusal("cuda:-1", AMBI_ERROR_ARGUMENT, "cuda:-1");
    expect_refusal("gpu", AMBI_ERROR_ARGUMENT, "unknown device 'gpu'");
}

static void a_bad_option_is_named_with_its_remedy(void **state)
{
    (void)state;
    expect_refusal("cpu thraeds=2", AMBI_ERROR_ARGUMENT, "the nearest is 'threads'");
    expect_refusal("cpu threads=0", AMBI_ERROR_ARGUMENT, "from 1 to 1024");
    expect_refusal("cpu threads", AMBI_ERROR_ARGUMENT, "write key=value");
    expect_refusal("cpu isa=avx", AMBI_ERROR_ARGUMENT, "auto|avx512|avx2|portable");
    expect_refusal("cpu rtol=1", AMBI_ERROR_ARGUMENT, "does not apply");
    const char *bad[] = {"rtol=1,5e-8",
                         "rtol=-1",
                         "rtol=1e8",
                         "rtol=nan",
                         "rtol=",
                         "max_iter=1.5",
                         "max_iter=99999999999999999999"};
    for (int i = 0; i < COUNT(bad); i++)
        assert_fails(ambi_options_check(bad[i], AMBI_SCOPE_SOLVER), AMBI_ERROR_ARGUMENT, "; give ");
    assert_ok(ambi_options_check("  RTOL=1E-3\tmethod=CG rtol=.5 ", AMBI_SCOPE_SOLVER));
}

static void options_set_the_threads_and_the_instruction_set(void **state)
{
    (void)state;
    ambi_context *context = NULL;
    assert_ok(ambi_context_create("cpu threads=3 isa=portable", &context));
    assert_int_equal(ambi_context_info(context)->multiprocessors, 3);
    assert_string_equal(ambi_context_info(context)->instruction_set, "portable");
    ambi_context_destroy(context);
}

static void properties_are_those_of_the_device(void **state)
{
    const char *kind = ambi_context_kind(*state);
    ambi_device_info info;
    assert_ok(ambi_device_describe(kind, ambi_context_index(*state), &info));
    assert_string_equal(info.name, ambi_context_info(*state)->name);
    assert_true(strlen(info.name) > 0 && info.memory_bytes > (1 << 28) && info.multiprocessors > 0);
    assert_int_equal(info.warp_size, 32);
    assert_true(info.threads_per_multiprocessor >= 1024);
    if (!is_kind(*state, "cpu"))
        assert_true(10 * info.compute_major + info.compute_minor >= 75);
    /* NVIDIA's data sheet gives 3.35 TB/s. */
    if (strcmp(info.name, "NVIDIA H100 80GB HBM3") == 0)
        assert_close((double)info.peak_bandwidth_mb_per_s, 3.35e6, 0.01);
}

static void the_chosen_device_serves_later_contexts(void **state)
{
    const char *kind = ambi_context_kind(*state);
    int count = 0;
    int index = -1;
    assert_ok(ambi_device_count(kind, &count));
    assert_ok(ambi_device_set(kind, count - 1));
    assert_fails(ambi_device_set(kind, count), AMBI_ERROR_DEVICE, "");
    assert_ok(ambi_device_get(kind, &index));
    assert_int_equal(index, count - 1);
    ambi_context *later = NULL;
    assert_ok(ambi_context_create(kind, &later));
    assert_int_equal(ambi_context_index(later), count - 1);
    ambi_context_destroy(later);
    assert_ok(ambi_device_set(kind, 0));
}

static void only_cuda_has_streams(void **state)
{
    void *own = ambi_context_stream(*state);
    assert_int_equal(own != NULL, is_kind(*state, "cuda"));
    assert_ok(ambi_context_set_stream(*state, NULL));
    assert_null(ambi_context_stream(*state));
    assert_ok(ambi_context_set_stream(*state, own));
    if (own == NULL)
        assert_fails(ambi_context_set_stream(*state, &own), AMBI_ERROR_ARGUMENT, "needs cuda");
}

/* Solves on objects whose makers are already destroyed. Returns the iterations, or -1. */
static void *solve_alone(void *iterations)
{
    ambi_context *context = NULL;
    ambi_matrix *a = NULL;
    ambi_solver *solver = NULL;
    ambi_array *both = NULL;
    ambi_array *b = NULL;
    ambi_array *x = NULL;
    bool ok = !ambi_context_create("auto threads=1", &context) &&
              !ambi_matrix_generate(context, "poisson2d:3", NULL, &a) &&
              !ambi_array_create(context, AMBI_F64, 18, &both);
    ambi_context_destroy(context);
    ok = ok && !ambi_solver_create(a, NULL, &solver) && !ambi_array_view(both, 0, 9, &b) &&
         !ambi_array_view(both, 9, 9, &x);
    ambi_matrix_destroy(a);
    ambi_array_destroy(both);
    ok = ok && !ambi_vector_fill(1, b) && !ambi_solve(solver, b, x);
    *(int64_t *)iterations = ok ? ambi_solver_report(solver)->iterations : -1;
    ambi_array_destroy(b);
    ambi_solver_destroy(solver);
    ambi_array_destroy(x);
    return NULL;
}

/* On a 3 by 3 grid, a constant b excites three distinct eigenvalues. */
static void threads_are_independent_and_objects_keep_what_they_need(void **state)
{
    (void)state;
    pthread_t threads[4];
    int64_t iterations[4];
    for (int i = 0; i < COUNT(threads); i++)
        assert_int_equal(pthread_create(&threads[i], NULL, solve_alone, &iterations[i]), 0);
    for (int i = 0; i < COUNT(threads); i++)
        pthread_join(threads[i], NULL);
    for (int i = 0; i < COUNT(threads); i++)
        assert_int_equal(iterations[i], 3);
}

static int64_t sum_of_thread_ids(void)
{
    glob_t tasks;
    assert_int_equal(glob("/proc/self/task/*", 0, NULL, &tasks), 0);
    int64_t sum = 0;
    for (size_t i = 0; i < tasks.gl_pathc; i++)
        sum += strtoll(strrchr(tasks.gl_pathv[i], '/') + 1, NULL, 10);
    globfree(&tasks);
    return sum;
}

/* The product has work for every thread, and the vectors alone would not. */
static void kernels_of_different_sizes_keep_the_same_threads(void **state)
{
    if (is_kind(*state, "cuda"))
        skip_because("cuda's kernels run on no host thread");
    ambi_context *context = NULL;
    ambi_matrix *a = NULL;
    ambi_array *x = NULL;
    assert_ok(ambi_context_create("auto threads=24", &context));
    assert_ok(ambi_matrix_generate(context, "poisson27:26", NULL, &a));
    assert_ok(ambi_array_create(context, AMBI_F64, ambi_matrix_rows(a), &x));
    int64_t ids[3];
    for (int i = 0; i < COUNT(ids); i++) {
        assert_ok(ambi_vector_fill(1, x));
        assert_ok(ambi_spmv(1, a, x, 0, x));
        assert_ok(ambi_context_synchronize(context));
        ids[i] = sum_of_thread_ids();
    }
    assert_int_equal(ids[2], ids[1]);
    ambi_array_destroy(x);
    ambi_matrix_destroy(a);
    ambi_context_destroy(context);
}

static void null_is_refused_by_name(void **state)
{
    ambi_array *array = NULL;
    assert_fails(ambi_context_create("cpu", NULL), AMBI_ERROR_ARGUMENT, "'context' is NULL");
    assert_fails(ambi_context_synchronize(NULL), AMBI_ERROR_ARGUMENT, "ambi_context_synchronize");
    assert_fails(ambi_array_create(NULL, AMBI_F64, 1, &array), AMBI_ERROR_ARGUMENT, "'context'");
    assert_fails(ambi_spmv(1, NULL, NULL, 0, NULL), AMBI_ERROR_ARGUMENT, "'a' is NULL");
    assert_fails(ambi_solve(NULL, NULL, NULL), AMBI_ERROR_ARGUMENT, "'solver' is NULL");
    assert_int_equal(ambi_context_count(*state, (ambi_counter)99), -1);
    ambi_context_destroy(NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(auto_is_the_environment_then_cuda_then_cpu),
        cmocka_unit_test(a_named_device_is_never_swapped),
        cmocka_unit_test(a_bad_option_is_named_with_its_remedy),
        cmocka_unit_test(options_set_the_threads_and_the_instruction_set),
        cmocka_unit_test(properties_are_those_of_the_device),
        cmocka_unit_test(the_chosen_device_serves_later_contexts),
        cmocka_unit_test(only_cuda_has_streams),
        cmocka_unit_test(kernels_of_different_sizes_keep_the_same_threads),
        cmocka_unit_test(threads_are_independent_and_objects_keep_what_they_need),
        cmocka_unit_test(null_is_refused_by_name),
    };
    return RUN_TESTS(tests);
}
