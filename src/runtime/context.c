#include "runtime/context.h"

#include "base/error.h"
#include "base/memory.h"
#include "runtime/module.h"
#include "runtime/select.h"

#include <inttypes.h>

ambi_status ambi_context_create(const char *name, ambi_context **context)
{
    REQUIRE(context);
    *context = NULL;
    ambi_context *created = memory_allocate_zeroed(1, sizeof *created);
    if (created == NULL)
        return AMBI_ERROR_MEMORY;
    atomic_init(&created->references, 1);
    ambi_status status = select_device(name, &created->device, &created->index);
    if (status == AMBI_OK)
        *context = created;
    else
        free(created);
    return status;
}

ambi_context *context_retain(ambi_context *context)
{
    atomic_fetch_add(&context->references, 1);
    return context;
}

void ambi_context_destroy(ambi_context *context)
{
    if (context == NULL || atomic_fetch_sub(&context->references, 1) > 1)
        return;
    context_release(context, MEMORY_DEVICE, context->scratch.device);
    context_release(context, MEMORY_PINNED, context->scratch.pinned);
    module_unload_all(context);
    context->device->table->close(context->device);
    free(context);
}

ambi_status ambi_context_synchronize(ambi_context *context)
{
    REQUIRE(context);
    context->counts[AMBI_COUNT_WAITS] += !context_is_host(context);
    TRY(context->device->table->wait(context->device));
    context->drains++;
    return AMBI_OK;
}

const char *ambi_context_kind(const ambi_context *context)
{
    return context != NULL ? context->device->table->kind : NULL;
}

int ambi_context_index(const ambi_context *context)
{
    return context != NULL ? context->index : -1;
}

const ambi_device_info *ambi_context_info(const ambi_context *context)
{
    return context != NULL ? &context->device->info : NULL;
}

void *ambi_context_stream(const ambi_context *context)
{
    return context != NULL ? context->device->stream : NULL;
}

ambi_status ambi_context_set_stream(ambi_context *context, void *stream)
{
    REQUIRE(context);
    if (stream == context->device->stream)
        return AMBI_OK;
    return context->device->table->set_stream(context->device, stream);
}

int64_t ambi_context_count(const ambi_context *context, ambi_counter counter)
{
    return context != NULL && (unsigned)counter < COUNTER_COUNT ? context->counts[counter] : -1;
}

ambi_status ambi_context_set_progress(ambi_context *context, ambi_progress_function function,
                                      void *user)
{
    REQUIRE(context);
    context->progress = function;
    context->progress_user = user;
    return AMBI_OK;
}

void context_report(ambi_context *context, ambi_progress progress)
{
    if (context->progress != NULL)
        context->progress(&progress, context->progress_user);
}

ambi_status context_allocate(ambi_context *context, memory_kind kind, int64_t count, size_t size,
                             void **pointer)
{
    *pointer = NULL;
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes))
        return FAIL(AMBI_ERROR_MEMORY, "no device holds %" PRId64 " elements of %zu bytes", count,
                    size);
    return context->device->table->allocate(context->device, kind, bytes > 0 ? bytes : 1, pointer);
}

void context_release(ambi_context *context, memory_kind kind, void *pointer)
{
    if (pointer != NULL)
        context->device->table->release(context->device, kind, pointer);
}

ambi_status context_scratch(ambi_context *context, scratch *memory)
{
    scratch *own = &context->scratch;
    if (own->device == NULL)
        TRY(context_allocate(context, MEMORY_DEVICE, 1, SCRATCH_DEVICE_BYTES, &own->device));
    if (own->pinned == NULL) {
        TRY(context_zero(context, own->device, SCRATCH_DEVICE_BYTES));
        TRY(context_allocate(context, MEMORY_PINNED, 1, SCRATCH_PINNED_BYTES, &own->pinned));
    }
    *memory = *own;
    return AMBI_OK;
}

void context_count_copy(const ambi_context *context, copy_kind kind, size_t bytes,
                        int64_t counts[COUNTER_COUNT])
{
    if (context_is_host(context) || kind == COPY_ON_DEVICE)
        return;
    bool up = kind == COPY_UPLOAD;
    counts[up ? AMBI_COUNT_UPLOADS : AMBI_COUNT_DOWNLOADS]++;
    counts[up ? AMBI_COUNT_UPLOAD_BYTES : AMBI_COUNT_DOWNLOAD_BYTES] += (int64_t)bytes;
}

ambi_status context_copy(ambi_context *context, copy_kind kind, void *to, const void *from,
                         size_t bytes)
{
    if (bytes == 0)
        return AMBI_OK;
    TRY(context->device->table->copy(context->device, kind, to, from, bytes));
    context_count_copy(context, kind, bytes, context->counts);
    return AMBI_OK;
}

ambi_status context_copy_now(ambi_context *context, copy_kind kind, void *to, const void *from,
                             size_t bytes)
{
    TRY(context_copy(context, kind, to, from, bytes));
    return ambi_context_synchronize(context);
}

ambi_status context_zero(ambi_context *context, void *pointer, size_t bytes)
{
    return bytes > 0 ? context->device->table->zero(context->device, pointer, bytes) : AMBI_OK;
}
