/* Reading, writing, filling and copying ranges of arrays. */
#include "base/common.h"
#include "base/error.h"
#include "base/memory.h"
#include "runtime/array.h"
#include "runtime/fill.h"
#include "runtime/program.h"
#include "runtime/recording.h"

#include <inttypes.h>
#include <string.h>

/* `work` has one end of the copy, and the array's range is the other. */
static ambi_status transfer(ambi_array *array, int64_t first, int64_t count, command work,
                            const char *call)
{
    bool reads = work.kind == COPY_DOWNLOAD;
    ambi_side side = mirror_has_host_side(array->mirror) ? AMBI_HOST : AMBI_DEVICE;
    loan part = array_loan(array, side, reads ? AMBI_READ : AMBI_WRITE, call);
    TRY(array_subrange(array, first, count, &part.range));
    TRY(recording_forbids(array->context, call));
    if (count == 0)
        return AMBI_OK;
    if (work.to == NULL && work.from == NULL)
        return FAIL(AMBI_ERROR_ARGUMENT, "%s: 'values' is NULL", call);
    TRY(mirror_acquire(&part, 1));
    work.bytes = (size_t)count * array->element_bytes;
    work.to = reads ? work.to : part.pointer;
    work.from = reads ? part.pointer : work.from;
    if (side == AMBI_HOST) {
        memory_copy(work.to, work.from, work.bytes, array->context->device->threads);
        return mirror_release(&part, 1, AMBI_OK);
    }
    ambi_status status = mirror_copy(&part, &work);
    return mirror_release(
        &part, 1, status == AMBI_OK ? stream_finish(array->context->streams.active) : status);
}

ambi_status ambi_array_read(ambi_array *array, int64_t first, int64_t count, void *values)
{
    REQUIRE(array);
    return transfer(array, first, count, (command){.kind = COPY_DOWNLOAD, .to = values}, __func__);
}

ambi_status ambi_array_write(ambi_array *array, int64_t first, int64_t count, const void *values)
{
    REQUIRE(array);
    return transfer(array, first, count, (command){.kind = COPY_UPLOAD, .from = values}, __func__);
}

/* On `cpu` a block is one thread, which then writes in order. */
static ambi_status fill_numbers(ambi_context *context, fill_arguments arguments, const void *value)
{
    extern const ambi_image runtime_module;
    memcpy(arguments.value, value, arguments.element_bytes);
    command work = {
        .kind = COMMAND_LAUNCH,
        .from = &arguments,
        .bytes = sizeof arguments,
        .name = "fill_numbers",
        .shape.grid = {(unsigned)divide_up(arguments.count, FILL_BLOCK_ELEMENTS), 1, 1},
        .shape.block = {context_is_host(context) ? 1 : FILL_BLOCK_THREADS, 1, 1},
    };
    TRY(program_own_kernel(context, &runtime_module, work.name, &work.kernel));
    return context_submit(context, &work);
}

/* The first is copied over, and then doubled until it fills the range. */
static ambi_status fill_records(ambi_context *context, char *start, size_t bytes, const void *value,
                                size_t size)
{
    TRY(context_copy_now(context, COPY_UPLOAD, start, value, size));
    for (size_t done = size; done < bytes; done *= 2)
        TRY(context_copy(context, COPY_ON_DEVICE, start + done, start,
                         done < bytes - done ? done : bytes - done));
    return AMBI_OK;
}

static ambi_status fill(const ambi_array *array, void *start, int64_t count, const char *value)
{
    size_t size = array->element_bytes;
    command set = {
        .kind = COMMAND_SET, .byte = value[0], .to = start, .bytes = (size_t)count * size};
    if (memcmp(value, value + 1, size - 1) == 0)
        return context_submit(array->context, &set);
    if (array->type == AMBI_RECORD)
        return fill_records(array->context, start, set.bytes, value, size);
    return fill_numbers(array->context, (fill_arguments){start, count, size, {0}}, value);
}

ambi_status ambi_array_fill(ambi_array *array, int64_t first, int64_t count, const void *value)
{
    REQUIRE(array);
    REQUIRE(value);
    loan part = array_loan(array, AMBI_DEVICE, AMBI_WRITE, __func__);
    TRY(array_subrange(array, first, count, &part.range));
    if (count == 0)
        return AMBI_OK;
    TRY(mirror_acquire(&part, 1));
    return mirror_release(&part, 1, fill(array, part.pointer, count, value));
}

static ambi_status copy(ambi_context *context, void *to, const void *from, size_t bytes)
{
    if (to == from)
        return AMBI_OK;
    if (!memory_overlaps(to, from, bytes))
        return context_copy(context, COPY_ON_DEVICE, to, from, bytes);
    void *between = NULL;
    TRY(context_allocate(context, AMBI_MEMORY_DEVICE, 1, bytes, &between));
    ambi_status status = context_copy(context, COPY_ON_DEVICE, between, from, bytes);
    if (status == AMBI_OK)
        status = context_copy(context, COPY_ON_DEVICE, to, between, bytes);
    context_release(context, between);
    return status;
}

ambi_status ambi_array_copy(ambi_array *from, ambi_array *to)
{
    REQUIRE(from);
    REQUIRE(to);
    int64_t length = ambi_array_length(to);
    if (from->context != to->context)
        return FAIL(AMBI_ERROR_ARGUMENT, "%s: the arrays belong to different contexts", __func__);
    if (from->type != to->type || from->element_bytes != to->element_bytes ||
        ambi_array_length(from) != length)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "%s: %" PRId64 " elements of %s (%zu bytes) do not match %" PRId64
                    " of %s (%zu bytes)",
                    __func__, ambi_array_length(from), ambi_type_name(from->type),
                    from->element_bytes, length, ambi_type_name(to->type), to->element_bytes);
    loan both[] = {array_loan(from, AMBI_DEVICE, AMBI_READ, __func__),
                   array_loan(to, AMBI_DEVICE, AMBI_WRITE, __func__)};
    TRY(mirror_acquire(both, 2));
    return mirror_release(
        both, 2,
        copy(to->context, both[1].pointer, both[0].pointer, (size_t)length * to->element_bytes));
}
