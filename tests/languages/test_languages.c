/* test_languages SOURCE [IMAGE]: the same kernels in Ada, D or Fortran, launched from C. The image
 * is for a machine that lacks the language's compiler. */
#include "kernels.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { N = 1000, THREADS = 256, BLOCKS = (N + THREADS - 1) / THREADS };

static const char *source_path;
static const char *module_path;
static ambi_module *module;

static bool is_fortran(void)
{
    return strstr(source_path, ".f90") != NULL;
}

static ambi_kernel *kernel(const char *name)
{
    return find_kernel(module, name);
}

/* Element i is i * step + first. */
static ambi_array *make_ramp(ambi_context *context, ambi_type type, int length, double first,
                             double step)
{
    union {
        float f32[N];
        double f64[N];
        int32_t i32[N];
    } values;
    for (int i = 0; i < length; i++) {
        if (type == AMBI_F32)
            values.f32[i] = (float)(first + i * step);
        else if (type == AMBI_F64)
            values.f64[i] = first + i * step;
        else
            values.i32[i] = (int32_t)(first + i * step);
    }
    return make_array(context, type, length, &values, NULL);
}

#define DESTROY(...) destroy_all((ambi_array *[]){__VA_ARGS__, NULL})

static void destroy_all(ambi_array **arrays)
{
    for (; *arrays != NULL; arrays++)
        ambi_array_destroy(*arrays);
}

static void vectors_are_added_and_inputs_stay_valid_on_the_host(void **state)
{
    ambi_array *a = make_ramp(*state, AMBI_F32, N, 1, 1);
    ambi_array *b = make_ramp(*state, AMBI_F32, N, 0, 0.5);
    ambi_array *c = make_array(*state, AMBI_F32, N, NULL, NULL);
    assert_ok(AMBI_LAUNCH(kernel("kernels.add"), ambi_cover(N, THREADS), a, b, c));
    for (int i = 0; i < N; i++)
        assert_close(value_at(c, i), 1 + 1.5 * i, 0);
    assert_close(value_at(a, N - 1) + value_at(b, 2), N + 1, 0);
    assert_int_equal(downloads_of(a) + downloads_of(b), 0);
    DESTROY(a, b, c);
}

static void matrices_are_added_in_their_language_s_order(void **state)
{
    enum { SLOW = 25, FAST = 40 };
    ambi_shape shape = {2, AMBI_ROW_MAJOR, {SLOW, FAST}, {-3, 7}};
    ambi_shape other = {2, AMBI_COLUMN_MAJOR, {FAST, SLOW}, {-3, 7}};
    ambi_array *all[] = {make_ramp(*state, AMBI_F64, N, 1, 1), make_ramp(*state, AMBI_F64, N, 0, 2),
                         make_array(*state, AMBI_F64, N, NULL, NULL), NULL};
    ambi_geometry geometry = ambi_cover_3d(ambi_dim(FAST, SLOW, 1), ambi_dim(16, 8, 1));
    ambi_kernel *add = kernel("add_matrices");
    assert_fails(AMBI_LAUNCH(add, geometry, all[0], all[1], all[2]), AMBI_ERROR_ARGUMENT,
                 "'a', is const f64 in an array of rank 2, and the array has rank 1");
    assert_ok(ambi_array_set_shape(all[0], is_fortran() ? &shape : &other));
    assert_fails(AMBI_LAUNCH(add, geometry, all[0], all[1], all[2]), AMBI_ERROR_ARGUMENT,
                 is_fortran() ? "is stored by rows" : "is stored by columns");
    for (int i = 0; i < 3; i++)
        assert_ok(ambi_array_set_shape(all[i], is_fortran() ? &other : &shape));
    assert_ok(AMBI_LAUNCH(add, geometry, all[0], all[1], all[2]));
    for (int i = 0; i < N; i++)
        assert_close(value_at(all[2], i), 1 + 3 * i, 0);
    destroy_all(all);
}

static void each_block_sums_in_its_own_shared_memory(void **state)
{
    ambi_array *values = make_ramp(*state, AMBI_F32, N, 0, 1);
    ambi_array *sums = make_array(*state, AMBI_F32, BLOCKS, NULL, NULL);
    assert_ok(AMBI_LAUNCH(kernel("reduce"), ambi_cover(N, THREADS), values, sums));
    for (int i = 0; i < BLOCKS; i++) {
        double first = i * THREADS;
        double last = fmin(first + THREADS, N) - 1;
        assert_close(value_at(sums, i), (first + last) * (last - first + 1) / 2, 0);
    }
    DESTROY(values, sums);
}

static void a_histogram_counts_every_key(void **state)
{
    ambi_array *keys = make_ramp(*state, AMBI_I32, N, 0, 1.0 / 128);
    ambi_array *bins = make_array(*state, AMBI_I32, 8, NULL, NULL);
    assert_ok(AMBI_LAUNCH(kernel("histogram"), ambi_cover(N, THREADS), keys, bins));
    for (int i = 0; i < 8; i++)
        assert_close(value_at(bins, i), i < 7 ? 128 : N - 7 * 128, 0);
    DESTROY(keys, bins);
}

static void a_stencil_calls_sin_through_another_unit(void **state)
{
    ambi_array *u = make_ramp(*state, AMBI_F32, N, 1, 1.0 / 64);
    ambi_array *v = make_array(*state, AMBI_F32, N, NULL, NULL);
    assert_ok(AMBI_LAUNCH(kernel("stencil"), ambi_cover(N, THREADS), u, v));
    for (int i = 0; i < N; i++) {
        double x = 1 + i / 64.0;
        assert_close(value_at(v, i), i > 0 && i < N - 1 ? 0.5 * (x + sin(x)) : 0, 1e-6);
    }
    DESTROY(u, v);
}

static void all_729_threads_know_their_places(void **state)
{
    ambi_array *ranks = make_array(*state, AMBI_I32, 729, NULL, NULL);
    ambi_geometry cube = ambi_grid_3d(ambi_dim(3, 3, 3), ambi_dim(3, 3, 3));
    assert_ok(AMBI_LAUNCH(kernel("count_threads"), cube, ranks));
    for (int i = 0; i < 729; i++)
        assert_close(value_at(ranks, i), i, 0);
    int32_t visits = 0;
    assert_ok(ambi_module_read(module, "visits", 0, sizeof visits, &visits));
    assert_int_equal(visits, 729);
    DESTROY(ranks);
}

static void a_record_a_variable_and_a_raw_address_reach_a_kernel(void **state)
{
    struct {
        float slope;
        double offset;
        int32_t times;
    } line = {0.5F, 4, 3};
    double x[] = {2, 4, 6};
    void *raw = NULL;
    assert_ok(ambi_memory_allocate(*state, AMBI_MEMORY_DEVICE, sizeof x, &raw));
    assert_ok(ambi_memory_copy(*state, AMBI_HOST_TO_DEVICE, raw, x, sizeof x));
    assert_ok(AMBI_LAUNCH(kernel("apply"), ambi_grid(1, 8), AMBI_STRUCT(line), 1, raw));
    assert_ok(ambi_module_write(module, "kernels.gain", 0, sizeof(float), &(float){-1}));
    assert_ok(AMBI_LAUNCH(kernel("apply"), ambi_grid(1, 8), AMBI_STRUCT(line), 2, raw));
    assert_ok(ambi_memory_copy(*state, AMBI_DEVICE_TO_HOST, x, raw, sizeof x));
    assert_close(x[0], -3 * (0.5 * 2 * 3 * 5 + 4), 0);
    assert_close(x[1], -3 * 6, 0);
    assert_close(x[2], 6, 0);
    assert_fails(AMBI_LAUNCH(kernel("count_threads"), ambi_grid(1, 1), raw), AMBI_ERROR_ARGUMENT,
                 "a pointer has no bounds");
    assert_ok(ambi_memory_free(*state, raw));
}

static void warps_shuffle_and_add_atomically(void **state)
{
    ambi_array *values = make_ramp(*state, AMBI_F64, 3 * THREADS, 1, 1);
    ambi_array *total = make_array(*state, AMBI_F64, 1, NULL, NULL);
    assert_ok(AMBI_LAUNCH(kernel("warp_sums"), ambi_grid(3, THREADS), values, total));
    assert_close(value_at(total, 0), 768.0 * 769 / 2, 0);
    DESTROY(values, total);
}

static void dynamic_shared_memory_reverses_each_block(void **state)
{
    ambi_array *values = make_ramp(*state, AMBI_I32, 200, 0, 1);
    ambi_geometry geometry = ambi_grid(2, 100);
    geometry.shared_bytes = 100 * sizeof(int32_t);
    assert_ok(AMBI_LAUNCH(kernel("reverse_blocks"), geometry, values));
    for (int i = 0; i < 200; i++)
        assert_close(value_at(values, i), i < 100 ? 99 - i : 299 - i, 0);
    DESTROY(values);
}

static void elementary_functions_agree_with_c_s(void **state)
{
    const double x = 0.7;
    const double expected[] = {sin(x),  cos(x),          tan(x),  exp(x),   log(x),
                               sqrt(x), atan2(x, 2 + x), tanh(x), pow(x, x)};
    ambi_array *results = make_array(*state, AMBI_F64, COUNT(expected), NULL, NULL);
    assert_ok(AMBI_LAUNCH(kernel("elementary"), ambi_grid(1, 1), x, results));
    for (int i = 0; i < COUNT(expected); i++)
        assert_close(value_at(results, i), expected[i], 1e-14);
    DESTROY(results);
}

static void a_signature_has_names_ranks_and_what_is_read_only(void **state)
{
    const ambi_parameter *values = ambi_kernel_parameter(kernel("reduce"), 0);
    assert_string_equal(values->name, "values");
    assert_int_equal(values->kind, AMBI_PARAMETER_CONST_POINTER);
    assert_int_equal(values->type, AMBI_F32);
    assert_int_equal(ambi_kernel_parameter_rank(kernel("add_matrices"), 2), 2);
    assert_int_equal(ambi_kernel_parameter_rank(kernel("apply"), 2), 0);
    assert_int_equal(ambi_kernel_parameter(kernel("reduce"), 1)->kind, AMBI_PARAMETER_POINTER);
    assert_null(ambi_kernel_parameter(kernel("warp_sums"), 2));
    ambi_array *doubles = make_array(*state, AMBI_F64, 1, NULL, NULL);
    assert_fails(AMBI_LAUNCH(kernel("reduce"), ambi_grid(1, 1), doubles, doubles),
                 AMBI_ERROR_ARGUMENT, "the array holds f64");
    ambi_kernel *found = NULL;
    bool has_case = strstr(source_path, "kernels.d") != NULL;
    assert_int_equal(ambi_module_kernel(module, "Kernels.REDUCE", &found),
                     has_case ? AMBI_ERROR_ARGUMENT : AMBI_OK);
    DESTROY(doubles);
}

static int line_that_may_fail(void)
{
    FILE *file = fopen(source_path, "r");
    assert_non_null(file);
    char text[200];
    int line = 1;
    while (fgets(text, sizeof text, file) != NULL && strstr(text, "this may fail") == NULL)
        line++;
    fclose(file);
    return line;
}

static ambi_status pick(ambi_context *context, int index, ambi_array *values, ambi_array *picked)
{
    ambi_status status = AMBI_LAUNCH(kernel("pick"), ambi_grid(3, 32), index, values, picked);
    return status != AMBI_OK ? status : ambi_context_synchronize(context);
}

static void a_failed_check_has_its_line_and_leaves_the_context_usable(void **state)
{
    if (is_checked())
        skip_because("the checker reports the barrier that the failed thread leaves out");
    char place[64];
    snprintf(place, sizeof place, "%s:%d: ", strrchr(source_path, '/') + 1, line_that_may_fail());
    ambi_array *values = make_ramp(*state, AMBI_F32, 5, 10, 10);
    ambi_array *picked = make_array(*state, AMBI_F32, 2, NULL, NULL);
    assert_fails(pick(*state, 6, values, picked), AMBI_ERROR_CHECK, place);
    assert_non_null(strstr(ambi_last_error(), "in block (1, 0, 0), thread (5, 0, 0)"));
    assert_close(value_at(picked, 0), 0, 0);
    assert_ok(pick(*state, 5, values, picked));
    assert_fails(pick(*state, 0, values, picked), AMBI_ERROR_CHECK, place);
    assert_close(value_at(picked, 0), 50, 0);
    assert_close(value_at(picked, 1), 3, 0);
    DESTROY(values, picked);
}

static void a_failed_check_outlasts_its_module_and_comes_with_a_read(void **state)
{
    if (is_checked() || is_kind(*state, "cpu"))
        skip_because("it is for devices whose launches are queued");
    ambi_module *own = NULL;
    assert_ok(ambi_module_load(*state, module_path, NULL, &own));
    ambi_array *values = make_ramp(*state, AMBI_F32, 2, 10, 10);
    assert_ok(AMBI_LAUNCH(find_kernel(own, "pick"), ambi_grid(2, 32), 3, values, values));
    ambi_module_destroy(own);
    float read[2];
    assert_fails(ambi_array_read(values, 0, 2, read), AMBI_ERROR_CHECK, "block (1, 0, 0)");
    assert_close(value_at(values, 1), 21, 0);
    DESTROY(values);
}

static void a_failed_check_outlasts_the_arrays_of_its_launch(void **state)
{
    if (is_checked() || is_kind(*state, "cpu"))
        skip_because("it is for devices whose launches are queued");
    float own[2] = {1, 2};
    ambi_array *from = make_array(*state, AMBI_F32, 2, own, NULL);
    ambi_array *to = NULL;
    assert_ok(ambi_array_wrap(*state, AMBI_F32, 2, AMBI_HOST, own, NULL, &to));
    assert_ok(AMBI_LAUNCH(find_kernel(module, "pick"), ambi_grid(2, 32), 3, from, to));
    DESTROY(from, to);
    assert_fails(ambi_context_synchronize(*state), AMBI_ERROR_CHECK, "block (1, 0, 0)");
}

static int load(void **state)
{
    context_setup(state);
    ambi_status status = ambi_module_load(*state, module_path, NULL, &module);
    if (status == AMBI_ERROR_SYSTEM && strstr(ambi_last_error(), "which is not there") != NULL)
        skip_program(ambi_last_error());
    assert_ok(status);
    return 0;
}

static int unload(void **state)
{
    ambi_module_destroy(module);
    return context_teardown(state);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vectors_are_added_and_inputs_stay_valid_on_the_host),
        cmocka_unit_test(matrices_are_added_in_their_language_s_order),
        cmocka_unit_test(each_block_sums_in_its_own_shared_memory),
        cmocka_unit_test(a_histogram_counts_every_key),
        cmocka_unit_test(a_stencil_calls_sin_through_another_unit),
        cmocka_unit_test(all_729_threads_know_their_places),
        cmocka_unit_test(a_record_a_variable_and_a_raw_address_reach_a_kernel),
        cmocka_unit_test(warps_shuffle_and_add_atomically),
        cmocka_unit_test(dynamic_shared_memory_reverses_each_block),
        cmocka_unit_test(elementary_functions_agree_with_c_s),
        cmocka_unit_test(a_signature_has_names_ranks_and_what_is_read_only),
        cmocka_unit_test(a_failed_check_has_its_line_and_leaves_the_context_usable),
        cmocka_unit_test(a_failed_check_outlasts_its_module_and_comes_with_a_read),
        cmocka_unit_test(a_failed_check_outlasts_the_arrays_of_its_launch),
    };
    if (argc < 2)
        return EXIT_FAILURE;
    source_path = argv[1];
    module_path = argv[argc - 1];
    require_device();
    return cmocka_run_group_tests(tests, load, unload) != 0;
}
