/* The devices' scan and sort, against a plain loop and qsort. */
#include "support.h"

#include "base/common.h"
#include "runtime/primitives.h"

#include <stdlib.h>
#include <string.h>

static const int64_t sizes[] = {0, 1, 2, 31, 33, 1000, 5000, 70001};

static void *upload(ambi_context *context, const void *from, size_t bytes)
{
    void *memory = NULL;
    assert_ok(context_allocate(context, AMBI_MEMORY_DEVICE, 1, bytes, &memory));
    if (from != NULL) /* queued, so that work which does not wait its turn fails on sim */
        assert_ok(context_copy(context, COPY_UPLOAD, memory, from, bytes));
    return memory;
}

static void check_scan(ambi_context *context, int64_t n)
{
    size_t bytes = (size_t)n * sizeof(int64_t);
    int64_t *counts = malloc(bytes + sizeof *counts);
    int64_t *starts = malloc(bytes + sizeof *starts);
    for (int64_t i = 0; i < n; i++)
        counts[i] = (int64_t)(hash64((uint64_t)i) >> 30);
    int64_t *on_device = upload(context, NULL, bytes + sizeof *on_device);
    assert_ok(context_copy(context, COPY_UPLOAD, on_device, counts, bytes));
    int64_t total = -1;
    assert_ok(context_scan(context, on_device, n, &total));
    assert_ok(context_copy_now(context, COPY_DOWNLOAD, starts, on_device, bytes + sizeof *starts));
    int64_t sum = 0;
    for (int64_t i = 0; i < n; sum += counts[i++])
        assert_int_equal(starts[i], sum);
    assert_int_equal(starts[n], sum);
    assert_int_equal(total, sum);
    context_release(context, on_device);
    free(starts);
    free(counts);
}

static void a_scan_turns_counts_into_starts(void **state)
{
    for (int i = 0; i < COUNT(sizes); i++)
        check_scan(*state, sizes[i]);
}

typedef struct item {
    uint64_t digits; /* the bits that count */
    uint64_t position;
} item;

static int item_compare(const void *first, const void *second)
{
    const item *a = first;
    const item *b = second;
    if (a->digits != b->digits)
        return a->digits < b->digits ? -1 : 1;
    return a->position < b->position ? -1 : 1;
}

/* Both come from an item's position, and a payload is the leading bytes of its number. */
static uint64_t key_at(uint64_t position)
{
    return hash64(position % 20011);
}

static uint64_t payload_at(uint64_t position)
{
    return hash64(~position);
}

static void check_sort(ambi_context *context, sort_job job)
{
    size_t n = (size_t)job.count;
    size_t width = job.payload_bytes;
    int bits = job.end_bit - job.first_bit;
    uint64_t *keys = malloc(n * sizeof *keys + 1);
    char *payload = malloc(n * width + 1);
    item *expected = malloc(n * sizeof *expected + 1);
    for (size_t i = 0; i < n; i++) {
        keys[i] = key_at(i);
        memcpy(payload + i * width, &(uint64_t){payload_at(i)}, width);
        expected[i] = (item){bits > 0 ? keys[i] >> job.first_bit << (64 - bits) : 0, i};
    }
    qsort(expected, n, sizeof *expected, item_compare);

    job.keys = upload(context, keys, n * sizeof *keys);
    job.spare_keys = upload(context, NULL, n * sizeof *keys);
    job.payload = width > 0 ? upload(context, payload, n * width) : NULL;
    job.spare_payload = width > 0 ? upload(context, NULL, n * width) : NULL;
    assert_ok(context_sort(context, &job));
    assert_ok(context_copy_now(context, COPY_DOWNLOAD, keys, job.keys, n * sizeof *keys));
    assert_ok(context_copy_now(context, COPY_DOWNLOAD, payload, job.payload, n * width));
    for (size_t i = 0; i < n; i++) {
        assert_int_equal(keys[i], key_at(expected[i].position));
        assert_memory_equal(payload + i * width, &(uint64_t){payload_at(expected[i].position)},
                            width);
    }
    void *arrays[] = {job.keys, job.spare_keys, job.payload, job.spare_payload};
    for (int i = 0; i < COUNT(arrays); i++)
        context_release(context, arrays[i]);
    free(expected);
    free(payload);
    free(keys);
}

static void a_sort_is_stable_and_looks_only_at_its_bits(void **state)
{
    static const int bits[][2] = {{0, 64}, {0, 0}, {0, 1}, {5, 17}, {32, 55}, {61, 64}};
    for (int i = 0; i < COUNT(sizes); i++)
        for (int b = 0; b < COUNT(bits); b++)
            for (size_t width = 0; width <= 8; width += 4)
                check_sort(*state, (sort_job){.count = sizes[i],
                                              .first_bit = bits[b][0],
                                              .end_bit = bits[b][1],
                                              .payload_bytes = width});
}

static void neither_can_be_recorded(void **state)
{
    assert_ok(ambi_recording_begin(*state));
    assert_fails(context_scan(*state, NULL, 0, NULL), AMBI_ERROR_ARGUMENT, "a scan");
    assert_fails(context_sort(*state, &(sort_job){0}), AMBI_ERROR_ARGUMENT, "a sort");
    ambi_recording *recording = NULL;
    assert_ok(ambi_recording_end(*state, &recording));
    ambi_recording_destroy(recording);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scan_turns_counts_into_starts),
        cmocka_unit_test(a_sort_is_stable_and_looks_only_at_its_bits),
        cmocka_unit_test(neither_can_be_recorded),
    };
    return RUN_TESTS(tests);
}
