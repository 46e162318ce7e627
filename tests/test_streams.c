/* Sharing streams and pointers with the CUDA runtime. */
#include "support.h"

#include <cuda_runtime_api.h>
#include <unistd.h>

static void dawdle(void *unused)
{
    (void)unused;
    usleep(50000);
}

static void work_on_a_new_stream_follows_the_work_on_the_old(void **state)
{
    if (!is_kind(*state, "cuda"))
        skip_because("only cuda has streams");
    void *own = ambi_context_stream(*state);
    cudaStream_t streams[2];
    for (int i = 0; i < COUNT(streams); i++)
        assert_int_equal(cudaStreamCreateWithFlags(&streams[i], cudaStreamNonBlocking), 0);
    ambi_array *x = NULL;
    assert_ok(ambi_array_create(*state, AMBI_F64, 1, &x));
    assert_ok(ambi_vector_fill(1, x));
    assert_ok(ambi_vector_scale(2, x));

    assert_ok(ambi_context_set_stream(*state, streams[0]));
    assert_int_equal(cudaLaunchHostFunc(streams[0], dawdle, NULL), 0);
    assert_ok(ambi_vector_fill(3, x));
    assert_int_equal(cudaStreamQuery(streams[0]), cudaErrorNotReady);
    assert_ok(ambi_context_set_stream(*state, streams[1]));
    assert_ok(ambi_vector_scale(5, x));
    double found = 0;
    assert_ok(ambi_array_read(x, 0, 1, &found));
    assert_close(found, 15, 0);

    assert_ok(ambi_context_set_stream(*state, own));
    for (int i = 0; i < COUNT(streams); i++)
        assert_int_equal(cudaStreamDestroy(streams[i]), 0);
    ambi_array_destroy(x);
}

static void the_runtime_can_use_a_lent_device_pointer(void **state)
{
    if (!is_kind(*state, "cuda"))
        skip_because("only cuda's pointers mean anything to the CUDA runtime");
    ambi_array *x = NULL;
    void *lent = NULL;
    double found[2] = {0, 0};
    assert_ok(ambi_array_create(*state, AMBI_F64, 2, &x));
    assert_ok(ambi_vector_fill(4, x));
    assert_ok(ambi_array_lend(x, AMBI_DEVICE, AMBI_READ_WRITE, &lent));
    assert_int_equal(cudaMemcpy(found, lent, sizeof found, cudaMemcpyDeviceToHost), 0);
    assert_close(found[1], 4, 0);
    assert_int_equal(cudaMemsetAsync(lent, 0, sizeof *found, ambi_context_stream(*state)), 0);
    assert_ok(ambi_array_give_back(x, lent));
    assert_ok(ambi_array_read(x, 0, 2, found));
    assert_true(found[0] == 0 && found[1] == 4);
    ambi_array_destroy(x);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(work_on_a_new_stream_follows_the_work_on_the_old),
        cmocka_unit_test(the_runtime_can_use_a_lent_device_pointer),
    };
    return RUN_TESTS(tests);
}
