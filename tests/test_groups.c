/* Cooperative groups mean the same on every device. The facts are in kernels/groups.cu. */
#include "kernels.h"

#include <stdio.h>
#include <string.h>

enum { THREADS = 6 * 64, WARPS = THREADS / 32 };

static void expect(ambi_context *context, const char *kernel, int count)
{
    ambi_geometry geometry = {.grid = {3, 2, 1}, .block = {16, 4, 1}};
    expect_facts(context, "groups.cu", kernel, geometry, count);
}

static void blocks_and_the_grid_number_their_threads(void **state)
{
    expect(*state, "numbering", 4 * THREADS);
}

static void one_function_serves_blocks_and_tiles(void **state)
{
    expect(*state, "any_group", 4 * THREADS);
}

static void tiles_shuffle_and_vote_among_themselves(void **state)
{
    expect(*state, "tiles", 10 * THREADS);
}

static void tiles_reduce_and_scan(void **state)
{
    expect(*state, "collectives", 7 * THREADS);
}

static void the_lanes_of_a_branch_form_a_group(void **state)
{
    expect(*state, "coalesced", 5 * 11 * WARPS);
}

static void a_warp_is_partitioned_by_a_label(void **state)
{
    expect(*state, "partitions", 3 * THREADS);
}

static void a_block_copies_together(void **state)
{
    expect(*state, "copies", THREADS);
}

static void expect_refusal(ambi_context *context, const char *statement, const char *message)
{
    char text[256];
    snprintf(text, sizeof text,
             "#include <cooperative_groups.h>\n"
             "using namespace cooperative_groups;\n"
             "__global__ void k() { %s; }",
             statement);
    ambi_module *module = NULL;
    assert_fails(ambi_module_from_source(context, "k.cu", text, NULL, &module), AMBI_ERROR_COMPILE,
                 message);
    assert_non_null(strstr(ambi_last_error(), "k.cu:3"));
}

static void what_the_host_lacks_is_refused_by_name(void **state)
{
    if (is_kind(*state, "cuda"))
        skip_because("a GPU has these");
    expect_refusal(*state, "this_grid().sync()", "grid_group::sync works on cuda alone");
    expect_refusal(*state, "sync(this_grid())", "grid_group::sync works on cuda alone");
    expect_refusal(*state, "tiled_partition<64>(this_thread_block())", "over 32 threads");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_and_the_grid_number_their_threads),
        cmocka_unit_test(one_function_serves_blocks_and_tiles),
        cmocka_unit_test(tiles_shuffle_and_vote_among_themselves),
        cmocka_unit_test(tiles_reduce_and_scan),
        cmocka_unit_test(the_lanes_of_a_branch_form_a_group),
        cmocka_unit_test(a_warp_is_partitioned_by_a_label),
        cmocka_unit_test(a_block_copies_together),
        cmocka_unit_test(what_the_host_lacks_is_refused_by_name),
    };
    return RUN_TESTS(tests);
}
