/* Launching: arguments against the kernel's signature, and geometry against a GPU's limits. */
#include "kernels.h"

#include <math.h>

typedef struct particle {
    double mass;
    char kind;
    float speed[3];
} particle;

#define ONE ambi_grid(1, 1)

static void a_const_pointer_leaves_the_host_side_valid(void **state)
{
    ambi_module *module = load_module(*state, "basic.cu", NULL);
    ambi_array *a = make_array(*state, AMBI_F64, 3, (double[]){1, 2, 3}, NULL);
    ambi_array *sum = make_array(*state, AMBI_F64, 3, NULL, NULL);
    for (int i = 0; i < 10; i++)
        assert_ok(AMBI_LAUNCH(find_kernel(module, "add"), ambi_cover(3, 2), 3, a, sum, sum));
    assert_close(value_at(a, 2), 3, 0);
    assert_close(value_at(sum, 2), 30, 0);
    assert_int_equal(uploads_of(a), if_separate(*state, 1));
    assert_int_equal(downloads_of(a) + uploads_of(sum), 0);
    assert_int_equal(ambi_array_count(sum, AMBI_COUNT_DOWNLOAD_BYTES), if_separate(*state, 8));
    ambi_array_destroy(a);
    ambi_array_destroy(sum);
    ambi_module_destroy(module);
}

static void numbers_are_converted_by_the_signature(void **state)
{
    ambi_module *module = load_module(*state, "basic.cu", NULL);
    ambi_array *out = make_array(*state, AMBI_F64, 8, NULL, NULL);
    int evaluated = 0;
    assert_ok(AMBI_LAUNCH(find_kernel(module, "take_numbers"), ONE, out, -128L, 0.1, 65535.0,
                          INT64_MIN, true, UINT64_MAX, ++evaluated, 7));
    const double expected[] = {-128, 0.1F, 65535, -0x1p63, 1, 0x1p64, 1, 7};
    for (int i = 0; i < COUNT(expected); i++)
        assert_close(value_at(out, i), expected[i], 0);
    assert_int_equal(evaluated, 1);
    ambi_array_destroy(out);
    ambi_module_destroy(module);
}

static void a_number_that_does_not_fit_is_refused_by_name(void **state)
{
    const struct {
        int index;
        ambi_argument given;
        const char *message;
    } cases[] = {
        {1, ambi_argument_integer(128), "parameter 2, 'tiny', is i8, and 128 does not fit"},
        {1, ambi_argument_integer(-129), "-129 does not fit"},
        {2, ambi_argument_real(1e39), "'single', is f32, and 9.9999999999999994e+38 does not fit"},
        {2, ambi_argument_real(1e-60), "does not fit"},
        {2, ambi_argument_integer(16777217), "16777217 does not fit exactly"},
        {3, ambi_argument_integer(-1), "'small', is u16, and -1 does not fit"},
        {3, ambi_argument_real(2.5), "2.5 is not a whole number"},
        {3, ambi_argument_real(NAN), "is not a whole number"},
        {4, ambi_argument_unsigned(1ULL << 63),
         "'large', is i64, and 9223372036854775808 does not"},
        {4, ambi_argument_real(INFINITY), "inf does not fit"},
        {5, ambi_argument_integer(2), "'flag', is bool, and 2 does not fit"},
        {6, ambi_argument_real(0x1p64), "'huge', is u64"},
        {7, ambi_argument_integer(256), "'hue', is u8"},
        {8, ambi_argument_unsigned(UINT64_MAX),
         "'wide', is f64, and 18446744073709551615 does not fit"},
        {8, ambi_argument_pointer(NULL), "the argument is a pointer"},
        {8, ambi_argument_struct(&(double){1}, 8), "the argument is a struct of 8 bytes"},
        {0, ambi_argument_integer(0), "'out', is f64 *, and 0 is a number"},
    };
    ambi_module *module = load_module(*state, "basic.cu", NULL);
    int64_t launches = ambi_context_count(*state, AMBI_COUNT_LAUNCHES);
    for (int i = 0; i < COUNT(cases); i++) {
        ambi_argument arguments[9] = {ambi_argument_pointer(NULL)};
        arguments[cases[i].index] = cases[i].given;
        assert_fails(ambi_launch(find_kernel(module, "take_numbers"), ONE, 9, arguments),
                     AMBI_ERROR_ARGUMENT, cases[i].message);
    }
    assert_int_equal(ambi_context_count(*state, AMBI_COUNT_LAUNCHES), launches);
    ambi_module_destroy(module);
}

static void a_wrong_count_type_or_device_is_refused_by_name(void **state)
{
    ambi_context *other = NULL;
    assert_ok(ambi_context_create("cpu", &other));
    ambi_module *module = load_module(*state, "basic.cu", NULL);
    ambi_kernel *add = find_kernel(module, "add");
    ambi_array *right = make_array(*state, AMBI_F64, 1, NULL, NULL);
    ambi_array *single = make_array(*state, AMBI_F32, 2, NULL, NULL);
    ambi_array *records = make_array(*state, AMBI_RECORD, 1, NULL, "record_bytes=8");
    ambi_array *foreign = make_array(other, AMBI_F64, 1, NULL, NULL);
    const ambi_status refused = AMBI_ERROR_ARGUMENT;
    assert_fails(AMBI_LAUNCH(add, ONE, 1, right, right), refused,
                 "kernel 'add': it takes 4 arguments, not 3; 'sum' has none");
    assert_fails(AMBI_LAUNCH(add, ONE, 1, right, right, right, 1), refused,
                 "takes 4 arguments, not 5");
    assert_fails(AMBI_LAUNCH(add, ONE, 1, right, single, right), refused,
                 "parameter 3, 'b', is const f64 *, and the array holds f32");
    assert_fails(AMBI_LAUNCH(add, ONE, 1, right, right, records), refused,
                 "holds records of 8 bytes");
    assert_fails(AMBI_LAUNCH(add, ONE, 1, foreign, right, right), refused,
                 "'a', is const f64 *, and the array belongs to another context");
    assert_fails(AMBI_LAUNCH(add, ONE, right, right, right, right), refused,
                 "'n', is i32, and the argument is an array");
    assert_fails(AMBI_LAUNCH(add, ONE, 1, (ambi_array *)NULL, right, right), refused,
                 "the array is NULL");
    double on_host = 0;
    if (!is_kind(*state, "cpu"))
        assert_fails(AMBI_LAUNCH(add, ONE, 1, right, right, &on_host), refused,
                     "is not this device's memory");
    void *lent = NULL;
    assert_ok(ambi_array_lend(right, AMBI_HOST, AMBI_READ, &lent));
    assert_fails(AMBI_LAUNCH(add, ONE, 1, right, right, right), AMBI_ERROR_LENT, "kernel 'add'");
    ambi_array *all[] = {right, single, records, foreign};
    for (int i = 0; i < COUNT(all); i++)
        ambi_array_destroy(all[i]);
    ambi_module_destroy(module);
    ambi_context_destroy(other);
}

static void structs_go_by_value_and_in_arrays(void **state)
{
    ambi_module *module = load_module(*state, "basic.cu", NULL);
    ambi_kernel *kernel = find_kernel(module, "take_structs");
    particle two[2] = {{100, 20, {0, 0, 3}}, {.speed = {0, 0.5F, 0}}};
    float four[4] = {0, 0, 0, 4000};
    ambi_array *many = make_array(*state, AMBI_RECORD, 2, two, "record_bytes=24");
    ambi_array *misfit = make_array(*state, AMBI_RECORD, 2, NULL, "record_bytes=20");
    ambi_array *out = make_array(*state, AMBI_F64, 1, NULL, NULL);
    assert_ok(AMBI_LAUNCH(kernel, ONE, 'A', AMBI_STRUCT(two[0]), AMBI_STRUCT(four), many, out));
    two[0].mass = -1;
    assert_close(value_at(out, 0), 65 + 100 + 20 + 3 + 4000 + 0.5, 0);
    assert_fails(AMBI_LAUNCH(kernel, ONE, 'A', AMBI_STRUCT(two), AMBI_STRUCT(four), many, out),
                 AMBI_ERROR_ARGUMENT,
                 "'one', is 24-byte struct, and the argument is a struct of 48 bytes");
    assert_fails(AMBI_LAUNCH(kernel, ONE, 'A', AMBI_STRUCT(two[0]), 1.0, many, out),
                 AMBI_ERROR_ARGUMENT, "'four', is f32x4, and 1 is a number");
    assert_fails(AMBI_LAUNCH(kernel, ONE, 'A', AMBI_STRUCT(two[0]), AMBI_STRUCT(four), misfit, out),
                 AMBI_ERROR_ARGUMENT, "records of 20 bytes");
    ambi_array_destroy(many);
    ambi_array_destroy(misfit);
    ambi_array_destroy(out);
    ambi_module_destroy(module);
}

static void a_plain_enum_takes_an_array_of_either_sign(void **state)
{
    ambi_module *module = load_module(*state, "basic.cu", NULL);
    ambi_kernel *kernel = find_kernel(module, "take_enums");
    ambi_array *hues = make_array(*state, AMBI_U8, 1, (uint8_t[]){1}, NULL);
    ambi_array *signed_hues = make_array(*state, AMBI_I8, 1, NULL, NULL);
    const ambi_type types[] = {AMBI_I32, AMBI_U32};
    for (int i = 0; i < COUNT(types); i++) {
        ambi_array *suits = make_array(*state, types[i], 1, NULL, NULL);
        assert_ok(AMBI_LAUNCH(kernel, ONE, hues, suits));
        assert_close(value_at(suits, 0), 2, 0);
        assert_fails(AMBI_LAUNCH(kernel, ONE, signed_hues, suits), AMBI_ERROR_ARGUMENT, "holds i8");
        ambi_array_destroy(suits);
    }
    assert_fails(AMBI_LAUNCH(kernel, ONE, hues, hues), AMBI_ERROR_ARGUMENT, "holds u8");
    ambi_array_destroy(hues);
    ambi_array_destroy(signed_hues);
    ambi_module_destroy(module);
}

static void arrays_serve_rows_vectors_text_and_void(void **state)
{
    ambi_module *module = load_module(*state, "basic.cu", NULL);
    ambi_kernel *kernel = find_kernel(module, "take_pointers");
    ambi_array *grid = make_array(*state, AMBI_F32, 6, (float[]){0, 0, 0, 0, 0, 1000}, NULL);
    ambi_array *text = make_array(*state, AMBI_U8, 1, "A", NULL);
    ambi_array *vectors = make_array(*state, AMBI_F32, 8, NULL, NULL);
    ambi_array *pairs = make_array(*state, AMBI_C128, 1, (double[]){0, 0.5}, NULL);
    ambi_array *askew = NULL;
    assert_ok(ambi_array_view(vectors, 1, 4, &askew));
    assert_ok(AMBI_LAUNCH(kernel, ONE, grid, pairs, text, vectors, pairs));
    assert_close(value_at(vectors, 0), 1065.5, 0);
    assert_ok(AMBI_LAUNCH(kernel, ONE, grid, NULL, text, vectors, pairs));
    assert_close(value_at(vectors, 0), 1066.5, 0);
    assert_close(value_at(grid, 5), 1000, 0);
    assert_int_equal(downloads_of(grid), 0);
    assert_fails(AMBI_LAUNCH(kernel, ONE, grid, NULL, text, askew, pairs), AMBI_ERROR_ARGUMENT,
                 "'vectors', is f32x4 *, and the argument is not aligned to 16");
    assert_fails(AMBI_LAUNCH(kernel, ONE, grid, NULL, text, pairs, pairs), AMBI_ERROR_ARGUMENT,
                 "holds c128");
    ambi_array *all[] = {grid, text, vectors, pairs, askew};
    for (int i = 0; i < COUNT(all); i++)
        ambi_array_destroy(all[i]);
    ambi_module_destroy(module);
}

static void a_kernel_describes_its_parameters(void **state)
{
    ambi_module *module = load_module(*state, "basic.cu", NULL);
    ambi_kernel *kernel = find_kernel(module, "take_pointers");
    const ambi_parameter expected[] = {
        {"grid", AMBI_PARAMETER_CONST_POINTER, AMBI_F32, 4},
        {"anything", AMBI_PARAMETER_CONST_POINTER, AMBI_RECORD, 0},
        {"text", AMBI_PARAMETER_CONST_POINTER, AMBI_I8, 1},
        {"vectors", AMBI_PARAMETER_POINTER, AMBI_F32, 16},
        {"pairs", AMBI_PARAMETER_CONST_POINTER, AMBI_F64, 16},
    };
    for (int i = 0; i < COUNT(expected); i++) {
        const ambi_parameter *found = ambi_kernel_parameter(kernel, i);
        assert_string_equal(found->name, expected[i].name);
        assert_true(found->kind == expected[i].kind && found->type == expected[i].type);
        assert_int_equal(found->bytes, expected[i].bytes);
    }
    assert_null(ambi_kernel_parameter(kernel, COUNT(expected)));
    ambi_module_destroy(module);
}

static void geometry_that_a_gpu_refuses_is_refused(void **state)
{
    ambi_module *module = load_module(*state, "basic.cu", NULL);
    ambi_kernel *nothing = find_kernel(module, "nothing");
    const ambi_geometry refused[] = {
        ambi_grid(1, 1025),
        ambi_grid(1, 0),
        ambi_grid(0, 1),
        ambi_grid(1LL << 31, 1),
        ambi_grid(1, (1LL << 32) + 1),
        ambi_cover(-1, 32),
        ambi_cover(5, 0),
        ambi_grid_3d(ambi_dim(1, 1, 65536), ambi_dim(1, 1, 1)),
        ambi_grid_3d(ambi_dim(1, 1, 1), ambi_dim(1, 1, 65)),
        {{1, 1, 1}, {1, 1, 1}, -1, NULL},
        {{1, 1, 1}, {1, 1, 1}, 49153, NULL},
    };
    for (int i = 0; i < COUNT(refused); i++)
        assert_fails(AMBI_LAUNCH(nothing, refused[i]), AMBI_ERROR_ARGUMENT, "kernel 'nothing': ");
    assert_ok(AMBI_LAUNCH(nothing, ambi_cover(0, 1024)));
    assert_ok(AMBI_LAUNCH(nothing, ambi_grid_3d(ambi_dim(1, 65535, 1), ambi_dim(1, 1, 64))));
    assert_int_equal(ambi_cover(513, 256).grid.x, 3);

    ambi_array *out = make_array(*state, AMBI_I32, 1, NULL, NULL);
    assert_fails(AMBI_LAUNCH(find_kernel(module, "bounded"), ambi_grid(1, 129), out),
                 AMBI_ERROR_ARGUMENT, "1 to 128 threads (for its launch bounds");
    assert_ok(AMBI_LAUNCH(find_kernel(module, "bounded"), ambi_grid(1, 128), out));
    assert_close(value_at(out, 0), 1, 0);
    ambi_array_destroy(out);
    ambi_module_destroy(module);
}

static void shared_memory_past_48_kib_must_be_asked_for(void **state)
{
    ambi_module *module = load_module(*state, "basic.cu", NULL);
    ambi_kernel *reverse = find_kernel(module, "reverse");
    ambi_array *numbers = make_array(*state, AMBI_I32, 256, (int[256]){7}, NULL);
    ambi_geometry geometry = ambi_grid(1, 256);
    geometry.shared_bytes = 47 << 10;
    assert_ok(AMBI_LAUNCH(reverse, geometry, geometry.shared_bytes, numbers));
    assert_close(value_at(numbers, 255), 7, 0);
    geometry.shared_bytes = 60 << 10;
    assert_fails(AMBI_LAUNCH(reverse, geometry, geometry.shared_bytes, numbers),
                 AMBI_ERROR_ARGUMENT, "0 to 48128 bytes of dynamic shared memory, not 61440");
    assert_fails(ambi_kernel_allow_shared(reverse, 227 << 10), AMBI_ERROR_ARGUMENT, "not 232448");
    assert_ok(ambi_kernel_allow_shared(reverse, geometry.shared_bytes));
    assert_ok(AMBI_LAUNCH(reverse, geometry, geometry.shared_bytes, numbers));
    assert_close(value_at(numbers, 0), 7, 0);
    ambi_array_destroy(numbers);
    ambi_module_destroy(module);
}

static void a_serial_launch_has_run_when_it_returns(void **state)
{
    (void)state;
    ambi_context *serial = NULL;
    assert_ok(ambi_context_create("sim serial=1 threads=8", &serial));
    assert_int_equal(ambi_context_info(serial)->multiprocessors, 1);
    ambi_module *module = load_module(serial, "basic.cu", NULL);
    void *memory = NULL;
    assert_ok(ambi_memory_allocate(serial, AMBI_MEMORY_DEVICE, sizeof(int), &memory));
    assert_ok(AMBI_LAUNCH(find_kernel(module, "bounded"), ambi_grid(4, 4), memory));
    assert_int_equal(*(int *)memory, 1);
    ambi_module_destroy(module);
    ambi_context_destroy(serial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_const_pointer_leaves_the_host_side_valid),
        cmocka_unit_test(numbers_are_converted_by_the_signature),
        cmocka_unit_test(a_number_that_does_not_fit_is_refused_by_name),
        cmocka_unit_test(a_wrong_count_type_or_device_is_refused_by_name),
        cmocka_unit_test(structs_go_by_value_and_in_arrays),
        cmocka_unit_test(a_plain_enum_takes_an_array_of_either_sign),
        cmocka_unit_test(arrays_serve_rows_vectors_text_and_void),
        cmocka_unit_test(a_kernel_describes_its_parameters),
        cmocka_unit_test(geometry_that_a_gpu_refuses_is_refused),
        cmocka_unit_test(shared_memory_past_48_kib_must_be_asked_for),
        cmocka_unit_test(a_serial_launch_has_run_when_it_returns),
    };
    return RUN_TESTS(tests);
}
