/* PTX, cubins and fatbins that nvcc made. */
#include "kernels.h"

#include <stdio.h>
#include <stdlib.h>

static void check_file(ambi_context *context, const char *path)
{
    ambi_module *module = NULL;
    if (!is_kind(context, "cuda")) {
        assert_fails(ambi_module_load(context, path, NULL, &module), AMBI_ERROR_FILE,
                     "on cuda alone");
        return;
    }
    assert_ok(ambi_module_load(context, path, NULL, &module));
    ambi_kernel *axpy = find_kernel(module, "axpy");
    ambi_array *x = make_array(context, AMBI_F64, 2, (double[]){2, 4}, NULL);
    assert_ok(ambi_module_write(module, "offset", 0, 4, &(int){1000}));
    assert_ok(AMBI_LAUNCH(axpy, ambi_grid(1, 32), 2, 0.5, x, x));
    assert_ok(AMBI_LAUNCH(find_kernel(module, "nothing"), ambi_grid(1, 1)));
    assert_close(value_at(x, 1), 1006, 0);
    assert_int_equal(ambi_kernel_parameter(axpy, 1)->kind, AMBI_PARAMETER_UNTYPED);
    assert_fails(AMBI_LAUNCH(axpy, ambi_grid(1, 1), 2, x, x), AMBI_ERROR_ARGUMENT,
                 "takes 4 arguments");
    assert_fails(AMBI_LAUNCH(axpy, ambi_grid(1, 1), x, 0.5, x, x), AMBI_ERROR_ARGUMENT,
                 "parameter 1 is 4-byte value");
    assert_fails(ambi_module_read(module, "absent", 0, 1, &(char){0}), AMBI_ERROR_ARGUMENT,
                 "no variable");
    ambi_array_destroy(x);
    ambi_module_destroy(module);
}

static void ptx_runs_on_cuda_alone(void **state)
{
    check_file(*state, FOREIGN_STEM ".ptx");
}

static void a_fatbin_runs_on_cuda_alone(void **state)
{
    check_file(*state, FOREIGN_STEM ".fatbin");
}

static void a_cubin_runs_on_its_own_family_alone(void **state)
{
    ambi_module *module = NULL;
    if (is_kind(*state, "cuda") && ambi_context_info(*state)->compute_major != 9)
        assert_fails(ambi_module_load(*state, FOREIGN_STEM ".cubin", NULL, &module),
                     AMBI_ERROR_FILE, "build it for");
    else
        check_file(*state, FOREIGN_STEM ".cubin");
}

static void bad_gpu_code_is_refused(void **state)
{
    if (!is_kind(*state, "cuda"))
        skip_because("only cuda looks inside GPU code");
    ambi_module *module = NULL;
    const char *ptx = ".version 7.0\n.target sm_75\n.address_size 64\n.entry k() {\nnonsense;\n}\n";
    assert_fails(ambi_module_from_source(*state, NULL, ptx, NULL, &module), AMBI_ERROR_COMPILE,
                 "line 5");
    const char *paths[] = {FOREIGN_STEM ".cubin", FOREIGN_STEM ".fatbin"};
    for (int i = 0; i < COUNT(paths); i++) {
        char start[1000];
        FILE *file = fopen(paths[i], "rb");
        assert_int_equal(fread(start, 1, sizeof start, file), sizeof start);
        fclose(file);
        assert_fails(ambi_module_from_image(*state, &(ambi_image){start, sizeof start}, &module),
                     AMBI_ERROR_FILE, "cut short");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ptx_runs_on_cuda_alone),
        cmocka_unit_test(a_fatbin_runs_on_cuda_alone),
        cmocka_unit_test(a_cubin_runs_on_its_own_family_alone),
        cmocka_unit_test(bad_gpu_code_is_refused),
    };
    return RUN_TESTS(tests);
}
