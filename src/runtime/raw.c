/* Raw memory: allocating, copying and setting it. */
#include "runtime/raw.h"

#include "base/error.h"
#include "base/memory.h"
#include "device/check/check.h"
#include "runtime/recording.h"

#include <inttypes.h>
#include <stdio.h>

/* `own` is the block that holds the pointer, if there is one. */
static ambi_status locate(ambi_context *context, const block *own, const void *pointer,
                          size_t bytes, memory_place *place)
{
    size_t offset = own != NULL ? (size_t)((const char *)pointer - own->start) : 0;
    if (own != NULL && bytes > 0 && (offset > own->bytes || bytes > own->bytes - offset))
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "is at byte %zu of an allocation of %zu, which leaves no room for %zu", offset,
                    own->bytes, bytes);
    *place = own == NULL || context_is_host(context) ? DEVICE_CALL(context, locate, pointer)
             : own->kind == AMBI_MEMORY_DEVICE       ? PLACE_DEVICE
                                                     : PLACE_BOTH;
    return AMBI_OK;
}

ambi_status raw_find_side(ambi_context *context, const void *pointer, size_t bytes, ambi_side *side)
{
    memory_place place = PLACE_HOST;
    TRY(locate(context, pool_find(context, pointer), pointer, bytes, &place));
    if (place == PLACE_OTHER_DEVICE)
        return FAIL(AMBI_ERROR_ARGUMENT, "is another device's memory");
    *side = place == PLACE_DEVICE ? AMBI_DEVICE : AMBI_HOST;
    return AMBI_OK;
}

/* A pointer just past a block belongs to it too. */
ambi_status raw_check(ambi_context *context, const void *pointer, size_t bytes, ambi_side side)
{
    const block *own = pool_find(context, pointer);
    if (own == NULL && bytes == 0 && side == AMBI_DEVICE)
        own = pool_find(context, (const char *)pointer - 1);
    memory_place place = PLACE_HOST;
    TRY(locate(context, own, pointer, bytes, &place));
    if (place == PLACE_BOTH || place == (side == AMBI_HOST ? PLACE_HOST : PLACE_DEVICE))
        return AMBI_OK;
    if (side == AMBI_HOST)
        return FAIL(AMBI_ERROR_ARGUMENT, "is device memory, where the host's is needed");
    return FAIL(AMBI_ERROR_ARGUMENT,
                "is not this device's memory: it is the host's, another device's, or freed");
}

ambi_status raw_report(const ambi_context *context, const void *pointer, ambi_status status)
{
    if (status == AMBI_OK || !context->device->checks)
        return status;
    char message[ERROR_MESSAGE_BYTES];
    snprintf(message, sizeof message, "%s", ambi_last_error());
    trail where = trail_here();
    check_report(SEVERITY_FAULT, &where, pointer, "%s", message);
    return FAIL(status, "%s", message);
}

static ambi_status check_size(int64_t bytes, const char *call)
{
    return bytes >= 0 ? AMBI_OK
                      : FAIL(AMBI_ERROR_ARGUMENT, "%s: the size is %" PRId64 " bytes", call, bytes);
}

ambi_status ambi_memory_allocate(ambi_context *context, ambi_memory_kind kind, int64_t bytes,
                                 void **pointer)
{
    REQUIRE(pointer);
    *pointer = NULL;
    REQUIRE(context);
    TRY(check_size(bytes, __func__));
    if ((unsigned)kind > AMBI_MEMORY_UNIFIED)
        return FAIL(AMBI_ERROR_ARGUMENT, "%d is not an ambi_memory_kind", (int)kind);
    block *taken = NULL;
    TRY(pool_take(context, kind, (size_t)bytes, &taken));
    taken->is_raw = true;
    *pointer = taken->start;
    return AMBI_OK;
}

ambi_status ambi_memory_free(ambi_context *context, void *pointer)
{
    REQUIRE(context);
    if (pointer == NULL)
        return AMBI_OK;
    block *own = pool_find(context, pointer);
    if (own == NULL || own->start != pointer || !own->is_raw)
        return raw_report(
            context, pointer,
            FAIL(AMBI_ERROR_ARGUMENT,
                 "%p did not come from this context's ambi_memory_allocate, or was freed already",
                 pointer));
    own->is_raw = false;
    context_release(context, pointer);
    return AMBI_OK;
}

ambi_status ambi_memory_trim(ambi_context *context)
{
    REQUIRE(context);
    pool_trim(context);
    return AMBI_OK;
}

ambi_status ambi_memory_set_allocator(ambi_context *context, const ambi_allocator *allocator)
{
    REQUIRE(context);
    if (allocator != NULL) {
        REQUIRE(allocator->allocate);
        REQUIRE(allocator->release);
        pool_trim(context);
    }
    context->pool.allocator = allocator != NULL ? *allocator : (ambi_allocator){0};
    return AMBI_OK;
}

static ambi_status check_end(ambi_context *context, const char *call, const char *name,
                             const void *pointer, size_t bytes, ambi_side side)
{
    if (pointer == NULL)
        return FAIL(AMBI_ERROR_ARGUMENT, "%s: '%s' is NULL", call, name);
    ambi_status status = raw_check(context, pointer, bytes, side);
    return status == AMBI_OK
               ? AMBI_OK
               : raw_report(context, pointer,
                            FAIL(status, "%s: '%s' %s", call, name, ambi_last_error()));
}

static ambi_status check_work(ambi_context *context, const command *work, const char *call)
{
    TRY(check_size((int64_t)work->bytes, call));
    if (work->bytes == 0)
        return AMBI_OK;
    TRY(check_end(context, call, "to", work->to, work->bytes,
                  work->kind == COPY_DOWNLOAD ? AMBI_HOST : AMBI_DEVICE));
    if (work->kind == COMMAND_SET)
        return AMBI_OK;
    TRY(check_end(context, call, "from", work->from, work->bytes,
                  work->kind == COPY_UPLOAD ? AMBI_HOST : AMBI_DEVICE));
    if (memory_overlaps(work->to, work->from, work->bytes))
        return FAIL(AMBI_ERROR_ARGUMENT, "%s: the two ranges overlap", call);
    return AMBI_OK;
}

static ambi_status queue(ambi_context *context, const command *work, ambi_stream *stream,
                         const char *call)
{
    TRY(check_work(context, work, call));
    TRY(streams_enter(context, stream));
    return streams_leave(context, context_submit(context, work));
}

static ambi_status run_now(ambi_context *context, const command *work, const char *call)
{
    TRY(recording_forbids(context, call));
    TRY(streams_gather(context));
    TRY(queue(context, work, NULL, call));
    return stream_finish(&context->streams.main);
}

static ambi_status make_copy(ambi_direction direction, void *to, const void *from, int64_t bytes,
                             command *copy)
{
    static const command_kind kinds[] = {[AMBI_HOST_TO_DEVICE] = COPY_UPLOAD,
                                         [AMBI_DEVICE_TO_HOST] = COPY_DOWNLOAD,
                                         [AMBI_DEVICE_TO_DEVICE] = COPY_ON_DEVICE};
    if ((unsigned)direction > AMBI_DEVICE_TO_DEVICE)
        return FAIL(AMBI_ERROR_ARGUMENT, "%d is not an ambi_direction", (int)direction);
    *copy = (command){.kind = kinds[direction], .to = to, .from = from, .bytes = (size_t)bytes};
    return AMBI_OK;
}

ambi_status ambi_memory_copy(ambi_context *context, ambi_direction direction, void *to,
                             const void *from, int64_t bytes)
{
    REQUIRE(context);
    command copy;
    TRY(make_copy(direction, to, from, bytes, &copy));
    return run_now(context, &copy, __func__);
}

ambi_status ambi_memory_queue_copy(ambi_context *context, ambi_direction direction, void *to,
                                   const void *from, int64_t bytes, ambi_stream *stream)
{
    REQUIRE(context);
    command copy;
    TRY(make_copy(direction, to, from, bytes, &copy));
    return queue(context, &copy, stream, __func__);
}

ambi_status ambi_memory_set(ambi_context *context, void *to, int byte, int64_t bytes)
{
    REQUIRE(context);
    command set = {.kind = COMMAND_SET, .byte = byte, .to = to, .bytes = (size_t)bytes};
    return run_now(context, &set, __func__);
}

ambi_status ambi_memory_queue_set(ambi_context *context, void *to, int byte, int64_t bytes,
                                  ambi_stream *stream)
{
    REQUIRE(context);
    command set = {.kind = COMMAND_SET, .byte = byte, .to = to, .bytes = (size_t)bytes};
    return queue(context, &set, stream, __func__);
}
