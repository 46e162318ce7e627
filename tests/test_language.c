/* CUDA C means the same on every device. The facts are in kernels/language.cu. */
#include "kernels.h"

#include <math.h>

#define FACTS "language.cu"

static void vector_types_have_cudas_layout(void **state)
{
    expect_facts(*state, FACTS, "vector_types", ambi_grid(1, 1), 2);
}

static void mathematical_functions_are_accurate(void **state)
{
    expect_facts(*state, FACTS, "mathematics", ambi_grid(1, 1), 24);
}

static void bit_intrinsics_follow_the_manual(void **state)
{
    expect_facts(*state, FACTS, "bits", ambi_grid(1, 1), 13);
}

static void conversions_round_and_saturate(void **state)
{
    expect_facts(*state, FACTS, "conversions", ambi_grid(1, 1), 11);
}

static void arithmetic_rounds_in_the_direction_asked(void **state)
{
    expect_facts(*state, FACTS, "directed_rounding", ambi_grid(1, 1), 7);
}

static void a_word_serves_as_several_small_integers(void **state)
{
    expect_facts(*state, FACTS, "packed_integers", ambi_grid(1, 1), 8);
}

static void complex_numbers_multiply_and_divide(void **state)
{
    expect_facts(*state, FACTS, "complex_numbers", ambi_grid(1, 1), 5);
}

static void warps_reduce_integers(void **state)
{
    if (is_kind(*state, "cuda") && ambi_context_info(*state)->compute_major < 8)
        skip_because("this GPU is older than sm_80");
    expect_facts(*state, FACTS, "warp_reductions", ambi_grid(1, 32), 2 * 32 + 7);
}

static void warp_operations_with_no_mask_take_the_active_lanes(void **state)
{
    if (is_kind(*state, "cuda"))
        skip_because("CUDA has dropped them");
    expect_facts(*state, FACTS, "unmasked_warps", ambi_grid(1, 32), 32 + 8);
}

static void warps_match_and_broadcast(void **state)
{
    expect_facts(*state, FACTS, "warps", ambi_grid(1, 64), 5 * 64 + 2);
}

/* The first lane of each branch counts that branch's lanes, in one function. */
static void lanes_in_different_branches_are_not_active_together(void **state)
{
    const char *text =
        "__device__ void count(int *total) {\n"
        "    unsigned active = __activemask();\n"
        "    if (threadIdx.x == __ffs(active) - 1)\n"
        "        atomicAdd(total, 1000 + __popc(active));\n"
        "}\n"
        "__global__ void k(int *out) { if (threadIdx.x % 4) count(out); else count(out + 1); }";
    ambi_module *module = NULL;
    assert_ok(ambi_module_from_source(*state, NULL, text, NULL, &module));
    ambi_array *out = make_array(*state, AMBI_I32, 2, NULL, NULL);
    assert_ok(AMBI_LAUNCH(find_kernel(module, "k"), ambi_grid(1, 32), out));
    assert_close(value_at(out, 0), 1024, 0);
    assert_close(value_at(out, 1), 1008, 0);
    ambi_array_destroy(out);
    ambi_module_destroy(module);
}

static void atomics_take_every_type(void **state)
{
    expect_facts(*state, FACTS, "atomics", ambi_grid(1, 64), 1);
}

static void all_dynamic_shared_arrays_are_one(void **state)
{
    ambi_geometry geometry = ambi_grid(5, 64);
    geometry.shared_bytes = 256;
    expect_facts(*state, FACTS, "shared_memory", geometry, 2 * 5 * 64);
}

static void threads_keep_their_locals_across_a_barrier(void **state)
{
    expect_facts(*state, FACTS, "local_memory", ambi_grid(2, 96), 2 * 96);
}

static void functions_may_recurse(void **state)
{
    expect_facts(*state, FACTS, "recursion", ambi_grid(1, 3), 3);
}

static void a_ragged_elementwise_kernel_stays_in_bounds(void **state)
{
    enum { N = 1003, SPARE = 50 };
    float x[N + SPARE];
    for (int i = 0; i < N + SPARE; i++)
        x[i] = 0.01F * (float)(i + 1);
    ambi_module *module = load_module(*state, FACTS, NULL);
    ambi_array *in = make_array(*state, AMBI_F32, N + SPARE, x, NULL);
    ambi_array *out = make_array(*state, AMBI_F32, N + SPARE, NULL, NULL);
    assert_ok(AMBI_LAUNCH(find_kernel(module, "elementwise"), ambi_cover(N, 200), N, in, out));
    assert_ok(ambi_array_sync(out, AMBI_HOST));
    for (int i = 0; i < N + SPARE; i++)
        assert_close(value_at(out, i), i < N ? exp((double)x[i]) + fmax(log((double)x[i]), 0) : 0,
                     1e-6);
    ambi_array_destroy(in);
    ambi_array_destroy(out);
    ambi_module_destroy(module);
}

static void a_grid_of_millions_of_blocks_is_numbered_right(void **state)
{
    ambi_module *module = load_module(*state, FACTS, NULL);
    ambi_array *out = make_array(*state, AMBI_U32, 1, NULL, NULL);
    for (int64_t blocks = 1 << 20; blocks <= (1 << 20) + 1; blocks++) {
        assert_ok(AMBI_LAUNCH(find_kernel(module, "last_block"), ambi_grid(blocks, 1), out));
        assert_close(value_at(out, 0), (double)blocks - 1, 0);
    }
    ambi_array_destroy(out);
    ambi_module_destroy(module);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vector_types_have_cudas_layout),
        cmocka_unit_test(mathematical_functions_are_accurate),
        cmocka_unit_test(bit_intrinsics_follow_the_manual),
        cmocka_unit_test(conversions_round_and_saturate),
        cmocka_unit_test(arithmetic_rounds_in_the_direction_asked),
        cmocka_unit_test(a_word_serves_as_several_small_integers),
        cmocka_unit_test(complex_numbers_multiply_and_divide),
        cmocka_unit_test(warps_reduce_integers),
        cmocka_unit_test(warp_operations_with_no_mask_take_the_active_lanes),
        cmocka_unit_test(warps_match_and_broadcast),
        cmocka_unit_test(lanes_in_different_branches_are_not_active_together),
        cmocka_unit_test(atomics_take_every_type),
        cmocka_unit_test(all_dynamic_shared_arrays_are_one),
        cmocka_unit_test(threads_keep_their_locals_across_a_barrier),
        cmocka_unit_test(functions_may_recurse),
        cmocka_unit_test(a_ragged_elementwise_kernel_stays_in_bounds),
        cmocka_unit_test(a_grid_of_millions_of_blocks_is_numbered_right),
    };
    return RUN_TESTS(tests);
}
