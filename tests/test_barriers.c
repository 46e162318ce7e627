/* Kernels with barriers give the same, split into loops or not. */
#include "kernels.h"

enum { THREADS = 64 };

static int identity(int t)
{
    return t;
}

static int mirrored(int t)
{
    return 63 - t;
}

static int six_along(int t)
{
    return (t + 6) % 64;
}

static int still_present(int t)
{
    return 64 - t / 32 * 32;
}

static int sum_and_mirrored(int t)
{
    return 63 * 64 / 2 + 63 - t;
}

static void run(ambi_context *context, ambi_module *module, const char *name, int64_t width,
                int *results)
{
    ambi_geometry geometry = {{3, 1, 1}, {width, THREADS / width, 1}, 8, NULL};
    ambi_array *out = make_array(context, AMBI_I32, THREADS, NULL, NULL);
    assert_ok(AMBI_LAUNCH(find_kernel(module, name), geometry, out));
    assert_ok(ambi_array_read(out, 0, THREADS, results));
    ambi_array_destroy(out);
}

static void expect(ambi_context *context, ambi_module *module, const char *name,
                   int (*expected)(int))
{
    for (int64_t width = 16; width <= THREADS; width *= 4) {
        int results[THREADS];
        run(context, module, name, width, results);
        for (int t = 0; t < THREADS; t++)
            assert_int_equal(results[t], expected(t));
    }
}

static void check_all(ambi_context *context, ambi_module *module, bool is_split)
{
    int results[THREADS];
    run(context, module, "is_split", THREADS, results);
    assert_int_equal(results[0], is_split && !is_kind(context, "cuda") && !is_checked());
    expect(context, module, "declarations", mirrored);
    expect(context, module, "loops", six_along);
    if (!is_checked()) /* part of the block misses a barrier */
        expect(context, module, "leaving", still_present);
    expect(context, module, "calling<int>", sum_and_mirrored);
    expect(context, module, "unsplit", mirrored);
    ambi_module_destroy(module);
}

static void split_kernels_are_right(void **state)
{
    check_all(*state, load_module(*state, "barriers.cu", NULL), true);
}

static void a_debug_build_is_not_split(void **state)
{
    check_all(*state, load_module(*state, "barriers.cu", "debug=1"), false);
}

static void a_wrong_guess_leaves_the_module_whole(void **state)
{
    ambi_module *module = load_module(*state, "barriers.cu", "define=MISLEADING");
    expect(*state, module, "misleading", identity);
    check_all(*state, module, false);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(split_kernels_are_right),
        cmocka_unit_test(a_debug_build_is_not_split),
        cmocka_unit_test(a_wrong_guess_leaves_the_module_whole),
    };
    return RUN_TESTS(tests);
}
