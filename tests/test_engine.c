/* A module built by ambi_add_kernels. The expected values follow CUDA's programming guide. */
#include "support.h"

#include <math.h>

extern const ambi_image engine_kernels;

enum { RESULTS = 4096 };

/* Runs a kernel on zeros. Those with fewer parameters go without the last two arguments. */
static ambi_status launch(ambi_context *context, const char *name, ambi_geometry shape,
                          int *results)
{
    ambi_module *module = NULL;
    ambi_kernel *kernel = NULL;
    ambi_array *array = NULL;
    assert_ok(ambi_module_from_image(context, &engine_kernels, &module));
    assert_ok(ambi_array_create(context, AMBI_I32, RESULTS, &array));
    ambi_status status = ambi_module_kernel(module, name, &kernel);
    if (status == AMBI_OK)
        status = ambi_kernel_parameter(kernel, 1) != NULL
                     ? AMBI_LAUNCH(kernel, shape, array, 5, 2.0)
                     : AMBI_LAUNCH(kernel, shape, array);
    if (status == AMBI_OK)
        status = ambi_array_read(array, 0, RESULTS, results);
    ambi_array_destroy(array);
    ambi_module_destroy(module);
    return status;
}

static void every_thread_of_a_three_dimensional_launch_runs_once(void **state)
{
    int out[RESULTS] = {0};
    ambi_geometry shape = {.grid = {2, 3, 4}, .block = {5, 3, 7}};
    assert_ok(launch(*state, "number_threads", shape, out));
    for (int i = 0; i < RESULTS; i++)
        assert_int_equal(out[i], i < 24 * 105 ? 5 + 2 * i : 0);
}

static void barriers_order_each_blocks_own_shared_memory(void **state)
{
    const int sizes[] = {1, 33, 1024};
    for (int s = 0; s < COUNT(sizes); s++) {
        int out[RESULTS] = {0};
        assert_ok(launch(*state, "scan", ambi_grid(4, sizes[s]), out));
        for (int block = 0; block < 4; block++)
            for (int i = 0; i < sizes[s]; i++)
                assert_int_equal(out[block * sizes[s] + i], i * (i + 1) / 2 + block * (i + 1));
    }
}

static void shuffles_and_votes_respect_widths_and_masks(void **state)
{
    int out[RESULTS] = {0};
    assert_ok(launch(*state, "shuffle", ambi_grid(1, 64), out));
    for (int i = 0; i < 64; i++) {
        const int expected[] = {
            i / 8 * 8 + 5,
            i % 16 >= 3 ? i - 3 : i,
            i % 32 < 27 ? i + 5 : i,
            i & 8 ? i ^ 9 : i, /* an earlier group may be read, and a later one may not */
            31,
            i < 32 ? 1 : 2,
            i / 32 * 32 + (i % 2 == 0 ? 4 : 7),
            22 + 100,
        };
        assert_memory_equal(out + 8 * (ptrdiff_t)i, expected, sizeof expected);
    }
}

static void nobody_waits_for_a_thread_that_has_exited(void **state)
{
    if (is_checked())
        skip_because("part of the block misses a barrier");
    int out[RESULTS] = {0};
    assert_ok(launch(*state, "leave_early", ambi_grid(1, 128), out));
    for (int i = 0; i < 41; i++)
        assert_int_equal(out[i], i < 32 ? 1511 : i < 40 ? 1255 : 0);
}

static void atomics_lose_no_update(void **state)
{
    int out[RESULTS] = {0};
    assert_ok(launch(*state, "count_atomically", ambi_grid(201, 254), out));
    const int expected[] = {51054, 51053, -51053, 0xfffff, 1, -1, 7, 54};
    assert_memory_equal(out, expected, sizeof expected);
}

static void a_launch_that_a_gpu_refuses_is_refused(void **state)
{
    int out[RESULTS] = {0};
    ambi_geometry tall = {.grid = {1, 65536, 1}, .block = {1, 1, 1}};
    ambi_geometry fat = {.grid = {1, 1, 1}, .block = {32, 32, 2}};
    assert_fails(launch(*state, "scan", fat, out), AMBI_ERROR_ARGUMENT, "block of (32, 32, 2)");
    assert_fails(launch(*state, "scan", tall, out), AMBI_ERROR_ARGUMENT, "grid of (1, 65536, 1)");
    assert_fails(launch(*state, "scan", ambi_grid(0, 1), out), AMBI_ERROR_ARGUMENT,
                 "grid of (0, 1, 1)");
    assert_fails(launch(*state, "scam", ambi_grid(1, 1), out), AMBI_ERROR_ARGUMENT,
                 "no kernel 'scam'");
}

static ambi_context *open_sim(const char *name)
{
    if (is_checked())
        skip_because("this is how sim behaves without the checker");
    ambi_context *sim = NULL;
    assert_ok(ambi_context_create(name, &sim));
    return sim;
}

static void a_seed_shuffles_the_blocks_on_sim(void **state)
{
    (void)state;
    enum { BLOCKS = 100 };
    const char *names[] = {"sim threads=1", "sim threads=1 seed=1", "sim threads=1 seed=1",
                           "sim threads=1 seed=2"};
    int orders[4][RESULTS] = {{0}};
    for (int i = 0; i < COUNT(names); i++) {
        ambi_context *sim = open_sim(names[i]);
        assert_ok(launch(sim, "note_block_order", ambi_grid(BLOCKS, 1), orders[i]));
        ambi_context_destroy(sim);
        int seen[BLOCKS] = {0};
        for (int turn = 0; turn < BLOCKS; turn++)
            assert_int_equal(seen[orders[i][1 + turn]]++, 0);
    }
    assert_memory_not_equal(orders[0], orders[1], sizeof orders[0]);
    assert_memory_equal(orders[1], orders[2], sizeof orders[0]);
    assert_memory_not_equal(orders[2], orders[3], sizeof orders[0]);
}

static void sim_poisons_fresh_memory_and_runs_nothing_until_a_wait(void **state)
{
    (void)state;
    ambi_context *sim = open_sim("sim");
    void *memory = NULL;
    double three = 3;
    assert_ok(ambi_memory_allocate(sim, AMBI_MEMORY_DEVICE, sizeof three, &memory));
    assert_ok(ambi_memory_queue_copy(sim, AMBI_HOST_TO_DEVICE, memory, &three, sizeof three, NULL));
    assert_true(isnan(*(double *)memory));
    assert_ok(ambi_context_synchronize(sim));
    assert_close(*(double *)memory, 3, 0);
    ambi_context_destroy(sim);
}

static void a_deadlock_on_sim_is_a_lasting_fault_that_spares_host_data(void **state)
{
    (void)state;
    ambi_context *sim = open_sim("sim");
    ambi_array *x = NULL;
    assert_ok(ambi_array_create(sim, AMBI_F64, 1, &x));
    assert_ok(ambi_array_write(x, 0, 1, &(double){3}));
    assert_ok(ambi_array_sync(x, AMBI_DEVICE));
    int out[RESULTS] = {0};
    assert_fails(launch(sim, "deadlock", ambi_grid(1, 64), out), AMBI_ERROR_DEVICE,
                 "deadlocked in block (0, 0, 0)");
    assert_fails(ambi_vector_fill(1, x), AMBI_ERROR_DEVICE, "deadlocked");
    double kept = 0;
    assert_ok(ambi_array_read(x, 0, 1, &kept));
    assert_close(kept, 3, 0);
    ambi_array_destroy(x);
    ambi_context_destroy(sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_thread_of_a_three_dimensional_launch_runs_once),
        cmocka_unit_test(barriers_order_each_blocks_own_shared_memory),
        cmocka_unit_test(shuffles_and_votes_respect_widths_and_masks),
        cmocka_unit_test(nobody_waits_for_a_thread_that_has_exited),
        cmocka_unit_test(atomics_lose_no_update),
        cmocka_unit_test(a_launch_that_a_gpu_refuses_is_refused),
        cmocka_unit_test(a_seed_shuffles_the_blocks_on_sim),
        cmocka_unit_test(sim_poisons_fresh_memory_and_runs_nothing_until_a_wait),
        cmocka_unit_test(a_deadlock_on_sim_is_a_lasting_fault_that_spares_host_data),
    };
    return RUN_TESTS(tests);
}
