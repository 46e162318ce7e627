/* Raw memory, the pool, and users' allocators. */
#include "kernels.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *take(ambi_context *context, ambi_memory_kind kind, int64_t bytes)
{
    void *pointer = NULL;
    assert_ok(ambi_memory_allocate(context, kind, bytes, &pointer));
    return pointer;
}

static void bytes_go_round_in_every_direction(void **state)
{
    for (int kind = AMBI_MEMORY_DEVICE; kind <= AMBI_MEMORY_UNIFIED; kind++) {
        char *first = take(*state, (ambi_memory_kind)kind, 8);
        char *second = take(*state, AMBI_MEMORY_DEVICE, 8);
        char found[9] = "";
        assert_ok(ambi_memory_copy(*state, AMBI_HOST_TO_DEVICE, first, "abcdefgh", 8));
        assert_ok(ambi_memory_set(*state, first + 1, '-', 2));
        assert_ok(ambi_memory_queue_copy(*state, AMBI_DEVICE_TO_DEVICE, second, first, 8, NULL));
        assert_ok(ambi_memory_queue_set(*state, second + 7, '!', 1, NULL));
        assert_ok(ambi_memory_free(*state, first));
        assert_ok(ambi_memory_copy(*state, AMBI_DEVICE_TO_HOST, found, second, 8));
        assert_string_equal(found, "a--defg!");
        assert_ok(ambi_memory_free(*state, second));
    }
}

/* On cuda these go through three pinned buffers of 16 MiB, in turn. */
static void large_pageable_copies_arrive_whole(void **state)
{
    const int64_t sizes[] = {(4 << 20) + 1, 16 << 20, (70 << 20) + 13};
    for (int s = 0; s < COUNT(sizes); s++) {
        size_t bytes = (size_t)sizes[s];
        unsigned char *out = malloc(bytes);
        unsigned char *back = calloc(bytes + 4, 1);
        for (size_t i = 0; i < bytes; i++)
            out[i] = (unsigned char)(i % 251 + i / 65521);
        char *device = take(*state, AMBI_MEMORY_DEVICE, sizes[s]);
        assert_ok(ambi_memory_queue_copy(*state, AMBI_HOST_TO_DEVICE, device, out, sizes[s], NULL));
        assert_ok(ambi_memory_copy(*state, AMBI_DEVICE_TO_HOST, back + 3, device, sizes[s]));
        assert_true(memcmp(out, back + 3, bytes) == 0 && back[2] == 0 && back[bytes + 3] == 0);
        assert_ok(ambi_memory_free(*state, device));
        free(out);
        free(back);
    }
}

static void bad_pointers_and_ranges_are_refused(void **state)
{
    const ambi_status refused = AMBI_ERROR_ARGUMENT;
    char host[32] = "";
    char *device = take(*state, AMBI_MEMORY_DEVICE, 16);
    void *lent = NULL;
    assert_fails(ambi_memory_copy(*state, AMBI_HOST_TO_DEVICE, device + 4, host, 13), refused,
                 "'to' is at byte 4 of an allocation of 16, which leaves no room for 13");
    assert_fails(ambi_memory_set(*state, device, 0, 17), refused, "no room for 17");
    assert_fails(ambi_memory_set(*state, device, 0, -1), refused, "-1 bytes");
    assert_fails(ambi_memory_copy(*state, AMBI_DEVICE_TO_DEVICE, device, device + 4, 8), refused,
                 "overlap");
    assert_fails(ambi_memory_copy(*state, AMBI_DEVICE_TO_HOST, NULL, device, 8), refused,
                 "'to' is NULL");
    assert_fails(ambi_memory_copy(*state, (ambi_direction)3, host, device, 8), refused,
                 "ambi_direction");
    assert_ok(ambi_memory_copy(*state, AMBI_DEVICE_TO_HOST, NULL, NULL, 0));
    if (!is_kind(*state, "cpu")) {
        assert_fails(ambi_memory_copy(*state, AMBI_HOST_TO_DEVICE, host, device, 8), refused,
                     "'to' is not this device's memory");
        assert_fails(ambi_memory_copy(*state, AMBI_DEVICE_TO_HOST, device, device + 8, 8), refused,
                     "'to' is device memory");
    }
    assert_fails(ambi_memory_allocate(*state, AMBI_MEMORY_DEVICE, INT64_MAX, &lent),
                 AMBI_ERROR_MEMORY, "memory");

    ambi_array *array = make_array(*state, AMBI_F64, 2, NULL, NULL);
    assert_ok(ambi_array_lend(array, AMBI_DEVICE, AMBI_READ, &lent));
    void *not_ours[] = {host, device + 1, lent};
    for (int i = 0; i < COUNT(not_ours); i++)
        assert_fails(ambi_memory_free(*state, not_ours[i]), refused, "did not come from");
    assert_ok(ambi_memory_free(*state, device));
    assert_fails(ambi_memory_free(*state, device), refused, "freed already");
    ambi_array_destroy(array);
}

static int64_t allocations_in_a_loop(const ambi_context *like, const char *options)
{
    char name[64];
    snprintf(name, sizeof name, "%s %s", ambi_context_kind(like), options);
    ambi_context *context = NULL;
    assert_ok(ambi_context_create(name, &context));
    for (int i = 0; i < 20; i++) {
        ambi_array *temporary = make_array(context, AMBI_F64, 1000 - i, NULL, NULL);
        assert_ok(ambi_vector_scale(2, temporary));
        assert_close(value_at(temporary, 5), 0, 0);
        assert_ok(ambi_vector_fill(1, temporary));
        ambi_array_destroy(temporary);
        if (i == 9)
            assert_ok(ambi_memory_trim(context));
    }
    int64_t count = ambi_context_count(context, AMBI_COUNT_ALLOCATIONS);
    ambi_context_destroy(context);
    return count;
}

static void freed_memory_is_reused_until_it_is_trimmed(void **state)
{
    assert_int_equal(allocations_in_a_loop(*state, ""), 2);
    assert_int_equal(allocations_in_a_loop(*state, "pool_mb=0"), 20);
}

static void reused_memory_is_poisoned_again_on_sim(void **state)
{
    if (!is_kind(*state, "sim"))
        skip_because("only sim poisons memory");
    for (int round = 0; round < 4; round++) {
        double found = 0;
        char *memory = take(*state, AMBI_MEMORY_DEVICE, sizeof found);
        assert_ok(ambi_memory_copy(*state, AMBI_DEVICE_TO_HOST, &found, memory, sizeof found));
        assert_true(isnan(found));
        assert_ok(ambi_memory_queue_set(*state, memory, 0, sizeof found, NULL));
        assert_ok(ambi_memory_free(*state, memory));
        if (round == 1)
            assert_ok(ambi_context_synchronize(*state));
    }
}

/* Hands out memory of another context on the same device. */
typedef struct arena {
    ambi_context *source;
    int64_t bytes_out;
    int64_t limit;
} arena;

static void *arena_allocate(ambi_memory_kind kind, int64_t bytes, void *user)
{
    arena *self = user;
    if (self->bytes_out + bytes > self->limit)
        return NULL;
    self->bytes_out += bytes;
    return take(self->source, kind, bytes);
}

static void arena_release(ambi_memory_kind kind, void *pointer, int64_t bytes, void *user)
{
    (void)kind;
    arena *self = user;
    self->bytes_out -= bytes;
    assert_ok(ambi_memory_free(self->source, pointer));
}

static void a_users_allocator_supplies_memory_and_gets_it_all_back(void **state)
{
    arena own = {*state, 0, 1000};
    ambi_context *context = NULL;
    assert_ok(ambi_context_create(ambi_context_kind(*state), &context));
    assert_ok(
        ambi_memory_set_allocator(context, &(ambi_allocator){arena_allocate, arena_release, &own}));
    ambi_array *x = make_array(context, AMBI_F64, 100, NULL, NULL);
    ambi_array *y = make_array(context, AMBI_F64, 100, NULL, NULL);
    assert_ok(ambi_vector_fill(3, x));
    take(context, AMBI_MEMORY_PINNED, 50);
    assert_int_equal(own.bytes_out, 850);
    assert_fails(ambi_vector_fill(4, y), AMBI_ERROR_MEMORY,
                 "your allocator has no memory for 800 bytes");
    assert_ok(ambi_memory_set_allocator(context, NULL));
    assert_ok(ambi_vector_copy(x, y));
    ambi_array_destroy(x);
    assert_int_equal(own.bytes_out, 50);
    assert_close(value_at(y, 99), 3, 0);
    ambi_array_destroy(y);
    ambi_context_destroy(context);
    assert_int_equal(own.bytes_out, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bytes_go_round_in_every_direction),
        cmocka_unit_test(large_pageable_copies_arrive_whole),
        cmocka_unit_test(bad_pointers_and_ranges_are_refused),
        cmocka_unit_test(freed_memory_is_reused_until_it_is_trimmed),
        cmocka_unit_test(reused_memory_is_poisoned_again_on_sim),
        cmocka_unit_test(a_users_allocator_supplies_memory_and_gets_it_all_back),
    };
    return RUN_TESTS(tests);
}
