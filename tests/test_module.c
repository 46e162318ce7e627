/* Loading modules, and finding their kernels and variables. */
#include "kernels.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern const ambi_image embedded_names;

static double result_of(ambi_context *context, ambi_kernel *kernel)
{
    ambi_array *out = make_array(context, ambi_kernel_parameter(kernel, 0)->type, 1, NULL, NULL);
    if (ambi_kernel_parameter(kernel, 1) != NULL)
        assert_ok(AMBI_LAUNCH(kernel, ambi_grid(1, 1), out, 0));
    else
        assert_ok(AMBI_LAUNCH(kernel, ambi_grid(1, 1), out));
    double result = value_at(out, 0);
    ambi_array_destroy(out);
    return result;
}

#define assert_gives(module, name, expected)                                                       \
    assert_close(result_of(*state, find_kernel(module, name)), expected, 0)

static ambi_module *from_source(ambi_context *context, const char *text, const char *options)
{
    ambi_module *module = NULL;
    assert_ok(ambi_module_from_source(context, NULL, text, options, &module));
    return module;
}

static void check_names(void **state, ambi_module *module)
{
    const char *names[] = {"plain",         "with_c_linkage",
                           "hidden",        "outer::inner::nested",
                           "inner :: twin", "outer::inner::c_in_a_namespace",
                           "::other::twin", "unnamed"};
    for (int i = 0; i < COUNT(names); i++)
        assert_gives(module, names[i], i + 1);
    assert_ptr_equal(find_kernel(module, "nested"), find_kernel(module, "outer::inner::nested"));
    assert_gives(module, "index", 12);
    assert_gives(module, "scale<int, 11>", 11 + 40);

    ambi_kernel *kernel = NULL;
    const char *absent[] = {"in_a_comment", "in_a_string", "in_a_raw_string",
                            "left_out",     "ested",       "weights"};
    for (int i = 0; i < COUNT(absent); i++)
        assert_fails(ambi_module_kernel(module, absent[i], &kernel), AMBI_ERROR_ARGUMENT,
                     "has no kernel");
    assert_fails(ambi_module_kernel(module, "plane", &kernel), AMBI_ERROR_ARGUMENT,
                 "the nearest is 'plain'");
    assert_fails(ambi_module_kernel(module, "scale", &kernel), AMBI_ERROR_ARGUMENT,
                 "A template needs its <arguments>");
    assert_fails(ambi_module_kernel(module, "twin", &kernel), AMBI_ERROR_ARGUMENT,
                 "give its namespace");
    assert_fails(ambi_module_kernel(module, "overloaded", &kernel), AMBI_ERROR_ARGUMENT,
                 "several kernels");
    assert_null(kernel);
    int listed = 0;
    while (ambi_module_kernel_name(module, listed) != NULL)
        find_kernel(module, ambi_module_kernel_name(module, listed++));
    assert_true(listed >= 10);
    ambi_module_destroy(module);
}

static void kernels_are_found_as_cxx_names_them(void **state)
{
    check_names(state, load_module(*state, "names.cu", NULL));
}

static void an_embedded_image_has_the_same_kernels_and_compiles_nothing(void **state)
{
    int64_t compiles = ambi_context_count(*state, AMBI_COUNT_COMPILES);
    ambi_module *module = NULL;
    ambi_kernel *kernel = NULL;
    assert_ok(ambi_module_from_image(*state, &embedded_names, &module));
    assert_string_equal(ambi_kernel_parameter(find_kernel(module, "scale<float>"), 0)->name, "out");
    assert_fails(ambi_module_kernel(module, "scale<double>", &kernel), AMBI_ERROR_ARGUMENT,
                 "Compile it with that as an `instance`");
    check_names(state, module);
    assert_int_equal(ambi_context_count(*state, AMBI_COUNT_COMPILES), compiles);
}

static void variables_are_read_and_written_by_name(void **state)
{
    ambi_module *module = load_module(*state, "names.cu", NULL);
    assert_gives(module, "use_variables", 3 * 6 + 9 + 40);
    assert_ok(ambi_module_write(module, "weights", 8, 4, &(int){100}));
    assert_ok(ambi_module_write(module, "offset", 0, 4, &(int){5000}));
    assert_ok(ambi_module_write(module, "range", 0, 8, (int[]){0, 7}));
    assert_gives(module, "use_variables", 700 + 5000 + 9 + 41);
    int found[4] = {0};
    int64_t bytes = 0;
    assert_ok(ambi_module_read(module, "outer::inner::counter", 0, 4, found));
    assert_int_equal(found[0], 42);
    assert_ok(ambi_module_variable_bytes(module, "weights", &bytes));
    assert_ok(ambi_module_read(module, "weights", 0, bytes, found));
    assert_memory_equal(found, ((int[]){1, 2, 100, 4}), sizeof found);

    const ambi_status refused = AMBI_ERROR_ARGUMENT;
    assert_fails(ambi_module_read(module, "weights", 4, 16, found), refused,
                 "do not lie in variable 'weights', which has 16");
    assert_fails(ambi_module_write(module, "weights", -4, 4, found), refused, "do not lie");
    assert_fails(ambi_module_write(module, "fixed", 0, 4, found), refused, "is const");
    assert_fails(ambi_module_read(module, "weight", 0, 4, found), refused,
                 "the nearest is 'weights'");
    ambi_module_destroy(module);
}

static void each_load_has_its_own_variables(void **state)
{
    ambi_module *modules[3];
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < COUNT(modules); i++) {
            assert_ok(ambi_module_from_image(*state, &embedded_names, &modules[i]));
            assert_gives(modules[i], "use_variables", 3 * 6 + 9 + 40);
        }
        for (int i = 0; i < COUNT(modules); i++)
            ambi_module_destroy(modules[i]);
    }
}

static void a_later_instance_shares_the_modules_variables(void **state)
{
    ambi_module *module = load_module(*state, "names.cu", NULL);
    ambi_kernel *earlier = find_kernel(module, "use_variables");
    assert_ok(ambi_module_write(module, "offset", 0, 4, &(int){1000}));
    assert_close(result_of(*state, earlier), 27 + 1000 + 40, 0);
    assert_gives(module, "scale<double, -1>", -1 + 1000 + 41);
    assert_close(result_of(*state, earlier), 27 + 1000 + 42, 0);
    assert_gives(module, "scale<double,-1>", -1 + 1000 + 43);
    ambi_module_destroy(module);
}

static void instances_are_compiled_on_demand_and_stay_names(void **state)
{
    ambi_module *module = from_source(
        *state, "template <class T> __global__ void size(int *out) { *out = sizeof(T); }", NULL);
    ambi_kernel *kernel = NULL;
    assert_fails(ambi_module_kernel(module, "size<nonsense>", &kernel), AMBI_ERROR_COMPILE,
                 "nonsense");
    assert_gives(module, "size<unsigned  short>", 2);
    assert_gives(module, "size<float4>", 16);
    assert_ptr_equal(find_kernel(module, "size<unsigned short>"),
                     find_kernel(module, "size< unsigned short >"));
    const char *not_names[] = {"size<int>; int x",
                               "size<int>, size<char>",
                               "size<\"\">",
                               "size<int> // x",
                               "size<int>\n#error",
                               "size<int",
                               ""};
    for (int i = 0; i < COUNT(not_names); i++)
        assert_fails(ambi_module_kernel(module, not_names[i], &kernel), AMBI_ERROR_ARGUMENT,
                     "is not a name");
    ambi_module_destroy(module);
}

/* T and P are also the names of template parameters in ambi's own headers. */
static void defines_reach_the_source_and_nothing_else(void **state)
{
    const char *text = "\xef\xbb\xbf__global__ void k(T *out) { *out = P + TWICE(ON) + sizeof "
                       "WORDS; }\r\n// no newline";
    ambi_module *module = from_source(*state, text,
                                      "define=T=float DEFINE=P=100 define=ON define=TWICE(x)=2*x "
                                      "define=\"WORDS=\\\"a b;`c`\\\"\"");
    assert_gives(module, "k", 100 + 2 + 8);
    ambi_module_destroy(module);

    const char *bad[][2] = {
        {"define=1X", "give NAME or NAME=VALUE"}, {"define=\"X=1\n#error\"", "on one line"},
        {"define=X=/*", "would run on"},          {"define=X=\\", "would run on"},
        {"define=\"X", "closing quote"},          {"include=", "is empty"},
        {"instance=k", "lacks its <arguments>"},  {"defne=X", "the nearest is 'define'"},
        {"target=cpu", "does not apply"},
    };
    for (int i = 0; i < COUNT(bad); i++)
        assert_fails(ambi_module_from_source(*state, NULL, text, bad[i][0], &module),
                     AMBI_ERROR_ARGUMENT, bad[i][1]);
    assert_fails(ambi_module_from_source(*state, NULL, text, "include=/no/such", &module),
                 AMBI_ERROR_FILE, "/no/such");
}

static void a_compile_error_has_the_users_file_and_line(void **state)
{
    const char *text = "#include <stdio.h>\n"
                       "__global__ void __launch_bounds__(\n"
                       "    32) k(int *out)\n"
                       "{\n"
                       "    extern __shared__ int\n"
                       "        dynamic[];\n"
                       "    *out = dynamic[0] + undeclared;\n"
                       "}\n";
    ambi_module *module = NULL;
    assert_fails(
        ambi_module_from_source(*state, "my \"own\".cu", text, "define=A define=B", &module),
        AMBI_ERROR_COMPILE, "my \"own\".cu:7:");
    assert_non_null(strstr(ambi_last_error(), "undeclared"));
    assert_null(module);
    assert_fails(ambi_module_from_source(*state, "a.cu", "\n#include \"absent.h\"", NULL, &module),
                 AMBI_ERROR_COMPILE, "a.cu:2:");
    if (!is_kind(*state, "cuda"))
        assert_fails(ambi_module_from_source(*state, "a.cu", "#include <mma.h>", NULL, &module),
                     AMBI_ERROR_COMPILE, "mma.h works on cuda alone");
    assert_fails(ambi_module_load(*state, "absent.cu", NULL, &module), AMBI_ERROR_FILE,
                 "absent.cu");
    assert_fails(ambi_module_load(*state, KERNELS_FOLDER, NULL, &module), AMBI_ERROR_FILE,
                 "directory");
}

static void a_damaged_or_newer_image_is_refused(void **state)
{
    size_t bytes = (size_t)embedded_names.bytes;
    unsigned char *copy = malloc(bytes);
    ambi_module *module = NULL;
    const struct {
        size_t flipped;
        size_t kept;
        const char *message;
    } cases[] = {
        {0, bytes, "not from ambi_compile"},
        {9, bytes, "format version 771, and this ambi reads up to version 3"},
        {8, bytes, "format version 0"},
        {16, bytes, "damaged"},
        {bytes / 2, bytes, "damaged"},
        {bytes - 1, bytes - 1, "cut short"},
        {20, 12, "cut short"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        memcpy(copy, embedded_names.data, bytes);
        copy[cases[i].flipped] ^= 3;
        assert_fails(
            ambi_module_from_image(*state, &(ambi_image){copy, (int64_t)cases[i].kept}, &module),
            AMBI_ERROR_FILE, cases[i].message);
    }
    free(copy);
}

/* The file has the kernels of basic.cu, with barriers that need fibers. It is never made again. */
static void run_stored(void **state, const char *file)
{
    ambi_module *module = load_module(*state, file, NULL);
    ambi_kernel *reverse = find_kernel(module, "reverse");
    ambi_array *numbers = make_array(*state, AMBI_I32, 256, (int[256]){7}, NULL);
    ambi_geometry geometry = {{1, 1, 1}, {256, 1, 1}, 1024, NULL};
    assert_ok(AMBI_LAUNCH(reverse, geometry, 1024, numbers));
    assert_close(value_at(numbers, 255), 7, 0);
    assert_fails(AMBI_LAUNCH(reverse, geometry, 0.5, numbers), AMBI_ERROR_ARGUMENT,
                 "'dynamic_bytes', is i32");
    assert_fails(AMBI_LAUNCH(find_kernel(module, "bounded"), geometry, numbers),
                 AMBI_ERROR_ARGUMENT, "1 to 128 threads");
    ambi_array_destroy(numbers);
    ambi_module_destroy(module);
}

static void modules_stored_in_earlier_formats_still_run(void **state)
{
#ifndef __x86_64__
    if (!is_kind(*state, "cuda"))
        skip_because("their code for the host is for x86-64");
#endif
    run_stored(state, "format-1.ambi");
    run_stored(state, "format-2.ambi");
}

static void a_module_outlives_its_contexts_handle_and_its_queued_work(void **state)
{
    ambi_context *context = NULL;
    assert_ok(ambi_context_create(ambi_context_kind(*state), &context));
    ambi_module *module = NULL;
    assert_ok(ambi_module_from_image(context, &embedded_names, &module));
    ambi_array *out = make_array(context, AMBI_I32, 1, NULL, NULL);
    ambi_context_destroy(context);
    assert_ok(AMBI_LAUNCH(find_kernel(module, "unnamed"), ambi_grid(1, 1), out));
    ambi_module_destroy(module);
    assert_close(value_at(out, 0), 8, 0);
    ambi_array_destroy(out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(kernels_are_found_as_cxx_names_them),
        cmocka_unit_test(an_embedded_image_has_the_same_kernels_and_compiles_nothing),
        cmocka_unit_test(variables_are_read_and_written_by_name),
        cmocka_unit_test(each_load_has_its_own_variables),
        cmocka_unit_test(a_later_instance_shares_the_modules_variables),
        cmocka_unit_test(instances_are_compiled_on_demand_and_stay_names),
        cmocka_unit_test(defines_reach_the_source_and_nothing_else),
        cmocka_unit_test(a_compile_error_has_the_users_file_and_line),
        cmocka_unit_test(a_damaged_or_newer_image_is_refused),
        cmocka_unit_test(modules_stored_in_earlier_formats_still_run),
        cmocka_unit_test(a_module_outlives_its_contexts_handle_and_its_queued_work),
    };
    return RUN_TESTS(tests);
}
