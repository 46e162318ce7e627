#include "base/error.h"
#include "base/memory.h"
#include "base/text.h"
#include "device/check/check.h"
#include "runtime/context.h"

#include <search.h>
#include <string.h>

enum { LEAST_ALIGNMENT = 16, SLACK_BYTES = 256 };

/* Blocks are disjoint, so one that overlaps another is that one. */
static int compare(const void *a, const void *b)
{
    uintptr_t first = (uintptr_t)((const block *)a)->start;
    uintptr_t second = (uintptr_t)((const block *)b)->start;
    return (first >= second + ((const block *)b)->capacity) -
           (second >= first + ((const block *)a)->capacity);
}

block *pool_find(const ambi_context *context, const void *pointer)
{
    block key = {.start = (char *)pointer, .capacity = 1};
    block **found = tfind(&key, &context->pool.in_use, compare);
    return found != NULL ? *found : NULL;
}

/* After a fault the wait fails, and nothing is running. */
static void destroy(ambi_context *context, block *self)
{
    if (!streams_finished(context, self->freed_at))
        (void)streams_drain(context);
    if (self->origin.release != NULL && context->device->checks)
        check_disown(self->start);
    if (self->origin.release != NULL)
        self->origin.release(self->kind, self->start, (int64_t)self->capacity, self->origin.user);
    else
        DEVICE_CALL(context, release, self->kind, self->start);
    free(self);
}

static block *remove_spare(pool *self, int index)
{
    block *removed = self->spare[index];
    memmove(&self->spare[index], &self->spare[index + 1],
            (size_t)(--self->spare_count - index) * sizeof(void *));
    self->spare_bytes -= removed->capacity;
    return removed;
}

void pool_trim(ambi_context *context)
{
    while (context->pool.spare_count > 0)
        destroy(context, remove_spare(&context->pool, 0));
}

static void retire(ambi_context *context, block *freed)
{
    pool *self = &context->pool;
    freed->freed_at = ++context->streams.clock;
    if (freed->origin.release != NULL || freed->capacity > self->most_spare_bytes) {
        destroy(context, freed);
        return;
    }
    while (self->spare_count == MAX_SPARE_BLOCKS ||
           self->spare_bytes + freed->capacity > self->most_spare_bytes)
        destroy(context, remove_spare(self, 0));
    self->spare[self->spare_count++] = freed;
    self->spare_bytes += freed->capacity;
}

void pool_give_back(ambi_context *context, void *start)
{
    block *freed = pool_find(context, start);
    tdelete(freed, &context->pool.in_use, compare);
    context->pool.used_bytes -= freed->capacity;
    retire(context, freed);
}

void pool_close(ambi_context *context)
{
    while (context->pool.in_use != NULL) {
        const block *left = *(block **)context->pool.in_use;
        if (left->is_raw && context->device->checks)
            check_leak(left->start);
        pool_give_back(context, left->start);
    }
    pool_trim(context);
}

/* The smallest that wastes at most an eighth, and of those the latest, which may be in a cache. */
static block *take_spare(pool *self, ambi_memory_kind kind, size_t bytes)
{
    int best = -1;
    for (int i = 0; self->allocator.allocate == NULL && i < self->spare_count; i++) {
        const block *each = self->spare[i];
        if (each->kind == kind && each->capacity >= bytes &&
            each->capacity - bytes <= bytes / 8 + SLACK_BYTES &&
            (best < 0 || each->capacity <= self->spare[best]->capacity))
            best = i;
    }
    return best >= 0 ? remove_spare(self, best) : NULL;
}

static ambi_status ask_origin(ambi_context *context, block *self)
{
    void *start = NULL;
    if (self->origin.allocate == NULL) {
        TRY(DEVICE_CALL(context, allocate, self->kind, self->capacity, &start));
    } else if ((start = self->origin.allocate(self->kind, (int64_t)self->capacity,
                                              self->origin.user)) == NULL) {
        return FAIL(AMBI_ERROR_MEMORY, "your allocator has no memory for %s",
                    text_bytes((double)self->capacity).text);
    } else if ((uintptr_t)start % LEAST_ALIGNMENT != 0) {
        self->origin.release(self->kind, start, (int64_t)self->capacity, self->origin.user);
        return FAIL(AMBI_ERROR_ARGUMENT, "your allocator gave %p; align it to %d bytes", start,
                    LEAST_ALIGNMENT);
    }
    if (self->origin.allocate != NULL && context->device->checks)
        check_adopt(start, self->capacity, NULL);
    self->start = start;
    context->counts[AMBI_COUNT_ALLOCATIONS]++;
    return AMBI_OK;
}

/* Nothing tells a process that the host is running short, so there the pool holds back by itself.
 */
static void make_room(ambi_context *context, size_t bytes)
{
    enum { TRIFLE = 16 << 20 };
    pool *self = &context->pool;
    size_t used = self->used_bytes + bytes;
    self->most_used_bytes = used > self->most_used_bytes ? used : self->most_used_bytes;
    while (self->is_thrifty && self->spare_bytes > TRIFLE &&
           used + self->spare_bytes > 2 * self->most_used_bytes)
        destroy(context, remove_spare(self, 0));
}

static ambi_status create(ambi_context *context, ambi_memory_kind kind, size_t bytes,
                          block **created)
{
    block *self = memory_allocate(1, sizeof *self);
    if (self == NULL)
        return AMBI_ERROR_MEMORY;
    *self =
        (block){.capacity = bytes > 0 ? bytes : 1, .kind = kind, .origin = context->pool.allocator};
    make_room(context, bytes);
    ambi_status status = ask_origin(context, self);
    if (status == AMBI_ERROR_MEMORY && context->pool.spare_count > 0) {
        pool_trim(context);
        status = ask_origin(context, self);
    }
    if (status == AMBI_OK)
        *created = self;
    else
        free(self);
    return status;
}

/* Orders what comes next behind the block's last owner. With one stream that takes nothing. */
static ambi_status hand_over(ambi_context *context, const block *self)
{
    bool is_busy = !streams_finished(context, self->freed_at);
    bool poisons = context->device->table->poisons && !context->device->checks;
    if (is_busy && self->kind != AMBI_MEMORY_DEVICE) {
        TRY(streams_drain(context));
        is_busy = false;
    }
    if (!is_busy) {
        if (poisons)
            memory_set(self->start, POISON, self->capacity, context->device->threads);
        return AMBI_OK;
    }
    TRY(streams_gather(context));
    command poison = {
        .kind = COMMAND_SET, .byte = POISON, .to = self->start, .bytes = self->capacity};
    if (poisons)
        TRY(DEVICE_CALL(context, submit, context->streams.main.handle, &poison));
    return streams_scatter(context);
}

ambi_status pool_take(ambi_context *context, ambi_memory_kind kind, size_t bytes, block **taken)
{
    block *self = take_spare(&context->pool, kind, bytes);
    if (self == NULL)
        TRY(create(context, kind, bytes, &self));
    ambi_status status = hand_over(context, self);
    block **node = status == AMBI_OK ? tsearch(self, &context->pool.in_use, compare) : NULL;
    if (node != NULL && *node == self) {
        self->bytes = bytes;
        self->is_raw = false;
        context->pool.used_bytes += self->capacity;
        *taken = self;
        return AMBI_OK;
    }
    retire(context, self);
    TRY(status);
    if (node != NULL)
        return FAIL(AMBI_ERROR_ARGUMENT, "your allocator gave memory that is in use already");
    return FAIL(AMBI_ERROR_MEMORY, "out of host memory");
}
