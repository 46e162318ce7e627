/* Kinds of storage, wrapped memory, and assignment. */
#include "kernels.h"

#include <string.h>

static const char *const kinds[] = {"storage=mirrored", "storage=device", "storage=pinned",
                                    "storage=unified"};

static void every_kind_mixes_with_every_other_and_with_raw_memory(void **state)
{
    ambi_module *module = load_module(*state, "basic.cu", NULL);
    void *raw = NULL;
    assert_ok(ambi_memory_allocate(*state, AMBI_MEMORY_DEVICE, 24, &raw));
    assert_ok(ambi_memory_copy(*state, AMBI_HOST_TO_DEVICE, raw, (double[]){10, 20, 30}, 24));
    for (int i = 0; i < 16; i++) {
        ambi_array *a = make_array(*state, AMBI_F64, 3, (double[]){1, 2, 3}, kinds[i / 4]);
        ambi_array *sum = make_array(*state, AMBI_F64, 4, NULL, kinds[i % 4]);
        assert_ok(AMBI_LAUNCH(find_kernel(module, "dawdle"), ambi_grid(1, 1), 1000000));
        assert_ok(AMBI_LAUNCH(find_kernel(module, "add"), ambi_grid(1, 3), 3, a, raw, sum));
        assert_ok(ambi_array_write(a, 2, 1, &(double){-1}));
        assert_ok(ambi_vector_scale(2, sum));
        assert_close(value_at(sum, 2), 66, 0);
        assert_close(value_at(sum, 3), 0, 0);
        assert_close(value_at(a, 2), -1, 0);
        if (i == 15)
            assert_int_equal(uploads_of(a) + downloads_of(sum), 0);
        ambi_array_destroy(a);
        ambi_array_destroy(sum);
    }
    assert_ok(ambi_memory_free(*state, raw));
    ambi_module_destroy(module);
}

static void a_device_only_array_has_no_host_side(void **state)
{
    ambi_array *x = make_array(*state, AMBI_F64, 3, (double[]){1, 2, 3}, "storage=device");
    void *lent = NULL;
    assert_fails(ambi_array_lend(x, AMBI_HOST, AMBI_READ, &lent), AMBI_ERROR_ARGUMENT,
                 "no host side");
    assert_fails(ambi_array_sync(x, AMBI_HOST), AMBI_ERROR_ARGUMENT, "no host side");
    assert_close(value_at(x, 1) + value_at(x, 1), 4, 0);
    assert_int_equal(ambi_array_count(x, AMBI_COUNT_UPLOAD_BYTES), if_separate(*state, 24));
    assert_int_equal(ambi_array_count(x, AMBI_COUNT_DOWNLOAD_BYTES), if_separate(*state, 16));
    ambi_array_destroy(x);
}

static void a_unified_array_has_one_address(void **state)
{
    ambi_array *x = make_array(*state, AMBI_F64, 3, NULL, "storage=unified");
    void *sides[2];
    assert_ok(ambi_array_lend(x, AMBI_DEVICE, AMBI_READ, &sides[0]));
    assert_ok(ambi_array_give_back(x, sides[0]));
    assert_ok(ambi_array_export(x, AMBI_HOST, &sides[1]));
    assert_ptr_equal(sides[0], sides[1]);
    double *values = sides[1];
    values[1] = 4;
    assert_ok(ambi_vector_scale(2, x));
    assert_true(values[0] == 0 && values[1] == 8);
    ambi_array_destroy(x);
}

static void wrapped_host_memory_gets_the_results(void **state)
{
    double own[3] = {1, 2, 3};
    ambi_array *x = NULL;
    ambi_array *view = NULL;
    void *lent = NULL;
    assert_ok(ambi_array_wrap(*state, AMBI_F64, 3, AMBI_HOST, own, NULL, &x));
    assert_int_equal(uploads_of(x), 0);
    assert_ok(ambi_vector_scale(2, x));
    assert_ok(ambi_array_sync(x, AMBI_HOST));
    assert_close(own[2], 6, 0);
    assert_ok(ambi_array_lend(x, AMBI_HOST, AMBI_READ_WRITE, &lent));
    assert_ptr_equal(lent, own);
    own[0] = 5;
    assert_ok(ambi_array_give_back(x, lent));
    assert_ok(ambi_array_view(x, 0, 2, &view));
    ambi_array_destroy(x);
    assert_ok(ambi_vector_scale(10, view));
    ambi_array_destroy(view);
    assert_memory_equal(own, ((double[]){50, 40, 6}), sizeof own);
}

static void wrapped_device_memory_stays_the_users(void **state)
{
    const ambi_status refused = AMBI_ERROR_ARGUMENT;
    double host[3] = {1, 2, 3};
    void *own = NULL;
    ambi_array *x = NULL;
    assert_ok(ambi_memory_allocate(*state, AMBI_MEMORY_DEVICE, sizeof host, &own));
    assert_ok(ambi_memory_copy(*state, AMBI_HOST_TO_DEVICE, own, host, sizeof host));
    assert_fails(ambi_array_wrap(*state, AMBI_F64, 4, AMBI_DEVICE, own, NULL, &x), refused,
                 "no room for 32");
    assert_fails(ambi_array_wrap(*state, AMBI_F64, 1, AMBI_DEVICE, (char *)own + 4, NULL, &x),
                 refused, "not aligned");
    assert_fails(ambi_array_wrap(*state, AMBI_F64, 1, AMBI_HOST, host, "storage=pinned", &x),
                 refused, "a wrapped array is");
    if (!is_kind(*state, "cpu"))
        assert_fails(ambi_array_wrap(*state, AMBI_F64, 3, AMBI_DEVICE, host, NULL, &x), refused,
                     "not this device's");

    assert_ok(ambi_array_wrap(*state, AMBI_F64, 3, AMBI_DEVICE, own, NULL, &x));
    assert_ok(ambi_vector_scale(2, x));
    assert_int_equal(uploads_of(x), 0);
    assert_ok(ambi_array_write(x, 0, 1, &(double){9}));
    ambi_array_destroy(x);
    assert_ok(ambi_memory_copy(*state, AMBI_DEVICE_TO_HOST, host, own, sizeof host));
    assert_memory_equal(host, ((double[]){9, 4, 6}), sizeof host);
    assert_ok(ambi_memory_free(*state, own));
}

static void one_value_fills_a_slice_of_any_type(void **state)
{
    enum { LENGTH = 5000, FIRST = 3, FILLED = 4500, MOST_BYTES = 23 };
    static char found[LENGTH * MOST_BYTES];
    const char zeros[MOST_BYTES] = "";
    const char *values[] = {"abcdefghijklmnopqrstuvw", "xxxxxxxxxxxxxxxxxxxxxxx"};
    for (int i = 0; i < 2 * (AMBI_RECORD + 1); i++) {
        ambi_type type = (ambi_type)(i / 2);
        ambi_array *x =
            make_array(*state, type, LENGTH, NULL, type == AMBI_RECORD ? "record_bytes=23" : NULL);
        size_t size = (size_t)ambi_array_element_bytes(x);
        assert_ok(ambi_array_fill(x, FIRST, FILLED, values[i % 2]));
        assert_fails(ambi_array_fill(x, LENGTH - 1, 2, zeros), AMBI_ERROR_ARGUMENT, "do not lie");
        assert_int_equal(uploads_of(x), 0);
        assert_ok(ambi_array_read(x, 0, LENGTH, found));
        for (size_t k = 0; k < LENGTH; k++)
            assert_memory_equal(found + k * size,
                                k >= FIRST && k < FIRST + FILLED ? values[i % 2] : zeros, size);
        ambi_array_destroy(x);
    }
}

static void overlapping_slices_copy_as_memmove_does(void **state)
{
    char found[9] = "";
    ambi_array *text = make_array(*state, AMBI_U8, 8, "abcdefgh", NULL);
    ambi_array *early = NULL;
    ambi_array *late = NULL;
    assert_ok(ambi_array_view(text, 0, 6, &early));
    assert_ok(ambi_array_view(text, 2, 6, &late));
    assert_ok(ambi_array_copy(early, late));
    assert_ok(ambi_array_read(text, 0, 8, found));
    assert_string_equal(found, "ababcdef");
    assert_fails(ambi_array_copy(early, text), AMBI_ERROR_ARGUMENT,
                 "6 elements of u8 (1 bytes) do not match 8");
    ambi_array_destroy(early);
    ambi_array_destroy(late);
    ambi_array_destroy(text);
}

static void bad_storage_is_refused(void **state)
{
    ambi_array *x = NULL;
    assert_fails(ambi_array_create_with(*state, AMBI_F64, 1, "storage=managed", &x),
                 AMBI_ERROR_ARGUMENT, "mirrored|device|pinned|unified");
    assert_fails(ambi_array_create_with(*state, AMBI_RECORD, 1, NULL, &x), AMBI_ERROR_ARGUMENT,
                 "record_bytes");
    assert_fails(ambi_array_create_with(*state, AMBI_F64, 1, "record_bytes=8", &x),
                 AMBI_ERROR_ARGUMENT, "record_bytes");
    assert_fails(ambi_array_from_host(*state, AMBI_F64, 1, NULL, NULL, &x), AMBI_ERROR_ARGUMENT,
                 "'values' is NULL");
    assert_null(x);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_mixes_with_every_other_and_with_raw_memory),
        cmocka_unit_test(a_device_only_array_has_no_host_side),
        cmocka_unit_test(a_unified_array_has_one_address),
        cmocka_unit_test(wrapped_host_memory_gets_the_results),
        cmocka_unit_test(wrapped_device_memory_stays_the_users),
        cmocka_unit_test(one_value_fills_a_slice_of_any_type),
        cmocka_unit_test(overlapping_slices_copy_as_memmove_does),
        cmocka_unit_test(bad_storage_is_refused),
    };
    return RUN_TESTS(tests);
}
