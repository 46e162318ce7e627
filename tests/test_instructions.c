/* What translated PTX runs on, and the parameter for an array with its bounds. */
#include "kernels.h"

#define INCLUDE "include=\"" KERNELS_FOLDER "/../../src\""

static void instructions_are_as_the_ptx_manual_says(void **state)
{
    static const struct {
        const char *kernel;
        int threads;
        int facts;
    } groups[] = {
        {"integers", 1, 16}, {"carries", 1, 6}, {"reals", 1, 10}, {"real_atomics", 64, 1}};
    ambi_module *module = load_module(*state, "instructions.cu", INCLUDE);
    for (int i = 0; i < COUNT(groups); i++)
        expect_facts_of(*state, find_kernel(module, groups[i].kernel),
                        ambi_grid(1, groups[i].threads), groups[i].facts);
    ambi_module_destroy(module);
}

static void cuda_c_takes_an_array_with_its_bounds(void **state)
{
    ambi_module *module = load_module(*state, "instructions.cu", INCLUDE);
    ambi_array *table = make_array(*state, AMBI_I32, 6, (int[]){1, 2, 3, 4, 5, 6}, NULL);
    ambi_array *found = make_array(*state, AMBI_I32, 1, NULL, NULL);
    assert_ok(ambi_array_set_shape(table, &(ambi_shape){2, AMBI_ROW_MAJOR, {2, 3}, {-5, 1}}));
    assert_ok(AMBI_LAUNCH(find_kernel(module, "corner"), ambi_grid(1, 1), table, found));
    assert_close(value_at(found, 0), -20, 0);
    ambi_array_destroy(table);
    ambi_array_destroy(found);
    ambi_module_destroy(module);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(instructions_are_as_the_ptx_manual_says),
        cmocka_unit_test(cuda_c_takes_an_array_with_its_bounds),
    };
    return RUN_TESTS(tests);
}
