/* What a real GPU does when it runs out of memory, and when a kernel faults. A process can fault
 * only once, so its argument says how: `launch` or `replay`. */
#include "kernels.h"

#include <stdio.h>
#include <string.h>

static bool replays;

static void running_out_of_memory_says_what_was_needed_and_what_is_free(void **state)
{
    ambi_array *huge = make_array(*state, AMBI_F64, 500000000000, NULL, "storage=mirrored");
    assert_fails(ambi_vector_fill(1, huge), AMBI_ERROR_MEMORY, "out of GPU memory: 4 TB is needed");
    assert_non_null(strstr(ambi_last_error(), "GB is free"));
    ambi_array_destroy(huge);

    ambi_array *small = make_array(*state, AMBI_F64, 10, NULL, NULL);
    assert_ok(ambi_vector_fill(2, small));
    assert_close(value_at(small, 9), 2, 0);
    ambi_array_destroy(small);
}

static void launch_wild(ambi_context *context, ambi_module *module, ambi_array *data)
{
    ambi_recording *recording = NULL;
    if (replays)
        assert_ok(ambi_recording_begin(context));
    assert_ok(AMBI_LAUNCH(find_kernel(module, "wild"), ambi_grid(1, 1), data));
    if (!replays)
        return;
    assert_ok(ambi_recording_end(context, &recording));
    assert_ok(ambi_recording_replay(recording, NULL));
    ambi_recording_destroy(recording);
}

static void a_fault_names_its_kernel_and_spares_data_on_the_host(void **state)
{
    ambi_module *module = load_module(*state, "wild.cu", NULL);
    ambi_array *kept = make_array(*state, AMBI_F64, 2, (double[]){3, 4}, NULL);
    ambi_array *lost = make_array(*state, AMBI_F64, 2, NULL, NULL);
    assert_ok(AMBI_LAUNCH(find_kernel(module, "tame"), ambi_grid(1, 1), kept, lost));
    assert_ok(ambi_context_synchronize(*state));

    launch_wild(*state, module, lost);
    const char *blame = "kernel 'wild' faulted: an illegal memory access";
    double value = 0;
    assert_fails(ambi_array_read(lost, 0, 1, &value), AMBI_ERROR_DEVICE, blame);
    assert_fails(AMBI_LAUNCH(find_kernel(module, "tame"), ambi_grid(1, 1), kept, lost),
                 AMBI_ERROR_DEVICE, blame);
    assert_close(value_at(kept, 1), 4, 0);
    ambi_array_destroy(kept);
    ambi_array_destroy(lost);
    ambi_module_destroy(module);
}

int main(int argc, char **argv)
{
    replays = argc > 1 && strcmp(argv[1], "replay") == 0;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(running_out_of_memory_says_what_was_needed_and_what_is_free),
        cmocka_unit_test(a_fault_names_its_kernel_and_spares_data_on_the_host),
    };
    return RUN_TESTS(tests);
}
