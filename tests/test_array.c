#include "sample.h"

#include <stdlib.h>

enum { N = 1000 };

static ambi_array *create(ambi_context *context, int64_t length)
{
    ambi_array *array = NULL;
    assert_ok(ambi_array_create(context, AMBI_F64, length, &array));
    return array;
}

static ambi_array *view_of(ambi_array *parent, int64_t first, int64_t count)
{
    ambi_array *view = NULL;
    assert_ok(ambi_array_view(parent, first, count, &view));
    return view;
}

static double element_at(ambi_array *array, int64_t i)
{
    double found = -1;
    assert_ok(ambi_array_read(array, i, 1, &found));
    return found;
}

static double sum_on_device(ambi_array *array)
{
    double sum = -1;
    assert_ok(ambi_vector_norm(array, AMBI_NORM_1, &sum));
    return sum;
}

#define assert_count(array, counter, expected)                                                     \
    assert_int_equal(ambi_array_count(array, counter),                                             \
                     if_separate(ambi_array_context(array), expected))

static void a_fresh_array_is_zero_on_both_sides_with_no_copy(void **state)
{
    ambi_array *x = create(*state, N);
    assert_close(sum_on_device(x), 0, 0);
    assert_values(x, (value[N]){0}, 0);
    assert_count(x, AMBI_COUNT_UPLOADS, 0);
    assert_count(x, AMBI_COUNT_DOWNLOADS, 0);
    ambi_array_destroy(x);
}

static void a_hundred_products_upload_x_once_and_reading_downloads_y_once(void **state)
{
    uint64_t seed = 1;
    sample plain = sample_tridiagonal(N, -1, 2);
    ambi_matrix *a = matrix_of(*state, &plain, AMBI_F64, "auto");
    value *values = random_values(&seed, AMBI_F64, N);
    ambi_array *x = array_of(*state, AMBI_F64, N, values);
    ambi_array *y = array_of(*state, AMBI_F64, N, values);
    int64_t before[AMBI_COUNT_WAITS + 1];
    for (int i = 0; i < COUNT(before); i++)
        before[i] = ambi_context_count(*state, (ambi_counter)i);

    for (int i = 0; i < 100; i++)
        assert_ok(ambi_spmv(1, a, x, 0, y));
    const int64_t added[] = {[AMBI_COUNT_UPLOADS] = if_separate(*state, 1),
                             [AMBI_COUNT_UPLOAD_BYTES] = if_separate(*state, sizeof(double[N])),
                             [AMBI_COUNT_LAUNCHES] = 100,
                             [AMBI_COUNT_WAITS] = 0};
    for (int i = 0; i < COUNT(before); i++)
        assert_int_equal(ambi_context_count(*state, (ambi_counter)i) - before[i], added[i]);
    assert_count(x, AMBI_COUNT_UPLOADS, 1);

    value expected[N];
    sample_multiply(&plain, 1, values, 0, expected);
    assert_values(y, expected, 1e-15);
    assert_values(y, expected, 1e-15);
    assert_count(y, AMBI_COUNT_DOWNLOADS, 1);
    assert_count(y, AMBI_COUNT_DOWNLOAD_BYTES, sizeof(double[N]));
    free(values);
    sample_destroy(&plain);
    ambi_matrix_destroy(a);
    ambi_array_destroy(x);
    ambi_array_destroy(y);
}

static void a_range_moves_alone_and_a_view_shares_its_parents_state(void **state)
{
    ambi_array *x = create(*state, N);
    ambi_array *tail = view_of(x, N - 10, 10);
    assert_ok(ambi_vector_fill(2, x));
    assert_close(element_at(tail, 9), 2, 0);
    assert_close(element_at(x, N - 1), 2, 0);
    assert_count(x, AMBI_COUNT_DOWNLOAD_BYTES, 8);
    assert_ok(ambi_array_write(tail, 3, 2, (double[]){5, 7}));
    assert_close(sum_on_device(x), 2 * N + 8, 0);
    assert_count(x, AMBI_COUNT_UPLOAD_BYTES, 16);
    ambi_array_destroy(x);
    ambi_array_destroy(tail);
}

static void a_host_write_waits_for_a_queued_upload(void **state)
{
    ambi_array *x = create(*state, 1);
    ambi_array *y = create(*state, 1);
    assert_ok(ambi_array_write(x, 0, 1, &(double){1}));
    assert_ok(ambi_vector_copy(x, y));
    assert_ok(ambi_array_write(x, 0, 1, &(double){2}));
    assert_ok(ambi_vector_axpby(10, x, 1, y));
    ambi_array_destroy(x);
    assert_close(element_at(y, 0), 21, 0);
    ambi_array_destroy(y);
}

static void a_writer_has_its_range_alone(void **state)
{
    ambi_array *x = create(*state, N);
    ambi_array *low = view_of(x, 0, N / 2);
    ambi_array *high = view_of(x, N / 2, N / 2);
    void *lent = NULL;
    void *other = NULL;
    assert_ok(ambi_array_lend(low, AMBI_HOST, AMBI_READ_WRITE, &lent));
    *(double *)lent = 3;
    double found = 0;
    assert_fails(ambi_vector_norm(x, AMBI_NORM_1, &found), AMBI_ERROR_LENT, "[0, 500)");
    assert_fails(ambi_array_read(x, 0, 1, &found), AMBI_ERROR_LENT, "writing on the host");
    assert_fails(ambi_array_lend(x, AMBI_DEVICE, AMBI_READ, &other), AMBI_ERROR_LENT, "give_back");
    assert_ok(ambi_vector_fill(1, high));
    assert_fails(ambi_array_give_back(high, lent), AMBI_ERROR_ARGUMENT, "not on loan");
    assert_ok(ambi_array_give_back(low, lent));
    assert_fails(ambi_array_give_back(low, lent), AMBI_ERROR_ARGUMENT, "not on loan");
    assert_close(sum_on_device(x), 503, 0);
    ambi_array_destroy(x);
    ambi_array_destroy(low);
    ambi_array_destroy(high);
}

static void readers_share_a_range_and_destroying_ends_a_loan(void **state)
{
    ambi_array *x = create(*state, N);
    ambi_array *same = view_of(x, 0, N);
    void *lent = NULL;
    assert_ok(ambi_vector_fill(1, x));
    assert_ok(ambi_array_lend(same, AMBI_DEVICE, AMBI_READ, &lent));
    assert_close(element_at(x, 5), 1, 0);
    assert_close(sum_on_device(x), N, 0);
    assert_fails(ambi_vector_scale(2, x), AMBI_ERROR_LENT, "reading on the device");
    ambi_array_destroy(same);
    assert_ok(ambi_vector_scale(2, x));
    assert_close(element_at(x, 5), 2, 0);
    ambi_array_destroy(x);
}

static void an_exported_host_side_is_true_around_every_call(void **state)
{
    ambi_array *x = create(*state, 3);
    ambi_array *y = create(*state, 3);
    void *exported = NULL;
    void *other = NULL;
    assert_ok(ambi_array_export(x, AMBI_HOST, &exported));
    assert_fails(ambi_array_export(x, AMBI_DEVICE, &other), AMBI_ERROR_LENT, "other side");
    double *outside = exported;
    outside[1] = 4;
    assert_ok(ambi_vector_scale(2, x));
    assert_close(outside[1], 8, 0);
    outside[2] = 1;
    assert_ok(ambi_vector_copy(x, y));
    outside[2] = 100;
    assert_ok(ambi_array_give_back(x, exported));
    assert_values(y, ((value[]){0, 8, 1}), 0);
    assert_close(sum_on_device(x), 108, 0);
    ambi_array_destroy(x);
    ambi_array_destroy(y);
}

static void a_range_may_be_written_from_the_array_itself(void **state)
{
    enum { LONG = 1 << 20, SHIFT = 1000 };
    ambi_array *x = create(*state, LONG);
    void *exported = NULL;
    assert_ok(ambi_array_export(x, AMBI_HOST, &exported));
    double *values = exported;
    for (int i = 0; i < LONG; i++)
        values[i] = i;
    assert_ok(ambi_array_write(x, SHIFT, LONG - SHIFT, values));
    assert_ok(ambi_array_read(x, SHIFT, LONG - SHIFT, values));
    for (int i = 0; i < LONG - SHIFT; i++)
        assert_close(values[i], i, 0);
    ambi_array_destroy(x);
}

static void an_exported_device_side_is_true_around_every_call(void **state)
{
    ambi_array *x = create(*state, 3);
    void *exported = NULL;
    assert_ok(ambi_array_export(x, AMBI_DEVICE, &exported));
    assert_ok(ambi_array_write(x, 1, 1, &(double){4}));
    assert_count(x, AMBI_COUNT_UPLOADS, 1);
    assert_close(element_at(x, 1), 4, 0);
    assert_close(element_at(x, 1), 4, 0);
    assert_count(x, AMBI_COUNT_DOWNLOADS, 2);
    ambi_array_destroy(x);
}

static void scattered_writes_do_not_become_as_many_copies(void **state)
{
    enum { WRITES = 50000, STRIDE = 7919 };
    ambi_array *x = create(*state, 2 * (int64_t)WRITES);
    assert_ok(ambi_vector_fill(1, x));
    for (int64_t i = 0; i < WRITES; i++)
        assert_ok(ambi_array_write(x, 2 * (i * STRIDE % WRITES), 1, &(double){3}));
    assert_close(sum_on_device(x), 4.0 * WRITES, 0);
    assert_true(ambi_array_count(x, AMBI_COUNT_UPLOADS) <= 1);
    assert_true(ambi_array_count(x, AMBI_COUNT_DOWNLOADS) <= 1024);
    ambi_array_destroy(x);
}

static void records_go_through_the_device_whole(void **state)
{
    ambi_array *x = NULL;
    ambi_array *y = NULL;
    assert_ok(ambi_array_create_records(*state, 3, 4, &x));
    assert_ok(ambi_array_create_records(*state, 3, 4, &y));
    assert_ok(ambi_array_write(x, 1, 2, "abcdef"));
    assert_ok(ambi_vector_copy(x, y));
    char found[12];
    assert_ok(ambi_array_read(y, 0, 4, found));
    assert_memory_equal(found, "\0\0\0abcdef\0\0\0", sizeof found);
    assert_fails(ambi_vector_scale(2, x), AMBI_ERROR_ARGUMENT, "not on record");
    ambi_array_destroy(x);
    ambi_array_destroy(y);
}

static void a_shape_must_cover_the_array(void **state)
{
    ambi_array *x = create(*state, 12);
    assert_int_equal(ambi_array_shape(x)->extents[0], 12);
    ambi_shape shape = {2, AMBI_COLUMN_MAJOR, {3, 4}, {1, -2}};
    assert_ok(ambi_array_set_shape(x, &shape));
    shape.extents[1] = 5;
    assert_fails(ambi_array_set_shape(x, &shape), AMBI_ERROR_ARGUMENT,
                 "multiply to the length, 12");
    shape.rank = AMBI_MAX_RANK + 1;
    assert_fails(ambi_array_set_shape(x, &shape), AMBI_ERROR_ARGUMENT, "rank is 9");
    assert_int_equal(ambi_array_shape(x)->extents[1], 4);
    assert_int_equal(ambi_array_shape(x)->lower_bounds[1], -2);
    assert_int_equal(ambi_array_shape(x)->order, AMBI_COLUMN_MAJOR);
    ambi_array_destroy(x);
}

static void bad_sizes_and_ranges_are_refused(void **state)
{
    ambi_array *x = create(*state, 10);
    ambi_array *other = NULL;
    double found = 0;
    assert_fails(ambi_array_read(x, 10, 1, &found), AMBI_ERROR_ARGUMENT, "array of 10");
    assert_fails(ambi_array_write(x, -1, 1, &found), AMBI_ERROR_ARGUMENT, "from -1");
    assert_fails(ambi_array_view(x, 1, INT64_MAX, &other), AMBI_ERROR_ARGUMENT, "array of 10");
    assert_ok(ambi_array_read(x, 10, 0, NULL));
    assert_fails(ambi_array_create(*state, AMBI_F64, -1, &other), AMBI_ERROR_ARGUMENT, "-1");
    assert_fails(ambi_array_create(*state, AMBI_F64, INT64_MAX, &other), AMBI_ERROR_LIMIT, "2^63");
    ambi_array_destroy(x);
    x = create(*state, INT64_C(1) << 47);
    assert_fails(ambi_vector_fill(1, x), AMBI_ERROR_MEMORY, "1.13 PB");
    ambi_array_destroy(x);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fresh_array_is_zero_on_both_sides_with_no_copy),
        cmocka_unit_test(a_hundred_products_upload_x_once_and_reading_downloads_y_once),
        cmocka_unit_test(a_range_moves_alone_and_a_view_shares_its_parents_state),
        cmocka_unit_test(a_host_write_waits_for_a_queued_upload),
        cmocka_unit_test(a_writer_has_its_range_alone),
        cmocka_unit_test(readers_share_a_range_and_destroying_ends_a_loan),
        cmocka_unit_test(an_exported_host_side_is_true_around_every_call),
        cmocka_unit_test(a_range_may_be_written_from_the_array_itself),
        cmocka_unit_test(an_exported_device_side_is_true_around_every_call),
        cmocka_unit_test(scattered_writes_do_not_become_as_many_copies),
        cmocka_unit_test(records_go_through_the_device_whole),
        cmocka_unit_test(a_shape_must_cover_the_array),
        cmocka_unit_test(bad_sizes_and_ranges_are_refused),
    };
    return RUN_TESTS(tests);
}
