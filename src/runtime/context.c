#include "runtime/context.h"

#include "base/common.h"
#include "base/error.h"
#include "base/memory.h"
#include "device/check/check.h"
#include "runtime/program.h"
#include "runtime/recording.h"
#include "runtime/trace.h"

#include <inttypes.h>
#include <stdio.h>

ambi_status context_create(const char *name, placement where, ambi_context **context)
{
    ambi_context *created = memory_allocate_zeroed(1, sizeof *created);
    if (created == NULL)
        return AMBI_ERROR_MEMORY;
    option_set options;
    ambi_status status = select_device(name, where, &options, &created->device, &created->index);
    if (status != AMBI_OK) {
        free(created);
        return status;
    }
    atomic_init(&created->references, 1);
    const option_value *limit = &options.of[OPTION_POOL_MB];
    int64_t devices = where.sharers > 1 ? created->device->table->count() : 1;
    int64_t sharers = max64(1, divide_up(where.sharers, devices)); /* of this device's memory */
    created->pool.most_spare_bytes =
        (size_t)(limit->automatic ? created->device->info.memory_bytes / 8 / sharers
                                  : limit->integer * 1000000);
    created->pool.is_thrifty = limit->automatic && context_is_host(created);
    if (created->device->checks) /* memory that is freed must stay so */
        created->pool.most_spare_bytes = 0;
    else if (check_is_asked())
        fprintf(stderr, "ambi: AMBI_CHECK works on sim alone, and this context is on %s\n",
                created->device->table->kind);
    streams_open(created);
    trace_open(created);
    *context = created;
    return AMBI_OK;
}

ambi_status ambi_context_create(const char *name, ambi_context **context)
{
    REQUIRE(context);
    *context = NULL;
    return context_create(name, ALONE, context);
}

ambi_context *context_retain(ambi_context *context)
{
    atomic_fetch_add(&context->references, 1);
    return context;
}

void context_let_go(ambi_context *context)
{
    if (atomic_fetch_sub(&context->references, 1) > 1)
        return;
    (void)streams_drain(context);
    context_leave_team(context);
    pool_close(context);
    while (context->own_programs != NULL)
        program_unload(context, &context->own_programs);
    trace_close(context);
    streams_close(context);
    context->device->table->close(context->device);
    free(context);
}

/* A recording that was never ended would keep the context for ever. */
void ambi_context_destroy(ambi_context *context)
{
    if (context == NULL)
        return;
    ambi_recording *abandoned = context->recording;
    context->recording = NULL;
    ambi_recording_destroy(abandoned);
    context_let_go(context);
}

ambi_status ambi_context_synchronize(ambi_context *context)
{
    REQUIRE(context);
    TRY(recording_forbids(context, __func__));
    return streams_finish(context);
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

ambi_status context_allocate(ambi_context *context, ambi_memory_kind kind, int64_t count,
                             size_t size, void **pointer)
{
    *pointer = NULL;
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes))
        return FAIL(AMBI_ERROR_MEMORY, "no device holds %" PRId64 " elements of %zu bytes", count,
                    size);
    block *taken = NULL;
    TRY(pool_take(context, kind, bytes, &taken));
    *pointer = taken->start;
    return AMBI_OK;
}

void context_release(ambi_context *context, void *pointer)
{
    if (pointer != NULL && (context->recording == NULL ||
                            !recording_hold(context->recording, pointer, context_release)))
        pool_give_back(context, pointer);
}

ambi_status context_scratch(ambi_context *context, scratch *memory)
{
    scratch *own = &context->scratch;
    if (own->device == NULL)
        TRY(context_allocate(context, AMBI_MEMORY_DEVICE, 1, SCRATCH_DEVICE_BYTES, &own->device));
    if (own->pinned == NULL) {
        TRY(context_zero(context, own->device, SCRATCH_DEVICE_BYTES));
        TRY(context_allocate(context, AMBI_MEMORY_PINNED, 1, SCRATCH_PINNED_BYTES, &own->pinned));
    }
    *memory = *own;
    return AMBI_OK;
}

void context_count(const ambi_context *context, const command *work, int64_t counts[COUNTER_COUNT])
{
    counts[AMBI_COUNT_LAUNCHES] += command_has_arguments(work);
    bool up = work->kind == COPY_UPLOAD;
    if (context_is_host(context) || (!up && work->kind != COPY_DOWNLOAD))
        return;
    counts[up ? AMBI_COUNT_UPLOADS : AMBI_COUNT_DOWNLOADS]++;
    counts[up ? AMBI_COUNT_UPLOAD_BYTES : AMBI_COUNT_DOWNLOAD_BYTES] += (int64_t)work->bytes;
}

static bool is_empty(const command *work)
{
    return work->bytes == 0 && !command_has_arguments(work);
}

ambi_status context_run(ambi_context *context, const command *work)
{
    if (is_empty(work))
        return AMBI_OK;
    trace_begin_command(context, work);
    TRY(trace_end(context, DEVICE_CALL(context, submit, context->streams.active->handle, work)));
    context_count(context, work, context->counts);
    return AMBI_OK;
}

ambi_status context_submit(ambi_context *context, const command *work)
{
    if (context->recording != NULL && !is_empty(work))
        return recording_add(context->recording, work);
    return context_run(context, work);
}

ambi_status context_copy(ambi_context *context, command_kind kind, void *to, const void *from,
                         size_t bytes)
{
    return context_submit(context,
                          &(command){.kind = kind, .to = to, .from = from, .bytes = bytes});
}

ambi_status context_zero(ambi_context *context, void *pointer, size_t bytes)
{
    return context_submit(context, &(command){.kind = COMMAND_SET, .to = pointer, .bytes = bytes});
}

ambi_status context_set_all_bits(ambi_context *context, void *pointer, size_t bytes)
{
    return context_submit(
        context, &(command){.kind = COMMAND_SET, .byte = UINT8_MAX, .to = pointer, .bytes = bytes});
}

ambi_status context_copy_now(ambi_context *context, command_kind kind, void *to, const void *from,
                             size_t bytes)
{
    TRY(recording_forbids(context, "a call that waits for a copy"));
    TRY(context_copy(context, kind, to, from, bytes));
    return stream_finish(context->streams.active);
}

ambi_status context_await(ambi_context *context, device_event *event)
{
    double began = trace_now(context);
    context->counts[AMBI_COUNT_WAITS] += !context_is_host(context);
    TRY(DEVICE_CALL(context, event_wait, event));
    trace_waited(context, NULL, began);
    return failures_report(context);
}
