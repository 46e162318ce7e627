/* A recording is a list of commands, and the loans that they need. Recording neither copies nor
 * changes any array's state; each replay takes all the loans at once, as one large kernel would. */
#include "runtime/recording.h"

#include "base/error.h"
#include "base/memory.h"
#include "runtime/trace.h"
#include "runtime/uses.h"

typedef struct holding {
    void *object;
    void (*release)(ambi_context *, void *);
} holding;

struct ambi_recording {
    ambi_context *context;
    bool is_spoilt;
    command *commands;
    int command_count;
    loan *loans;
    int loan_count;
    holding *holdings;
    int holding_count;
    device_graph *graph;
    uses replays;
    int64_t counts[COUNTER_COUNT]; /* of one replay */
};

ambi_status recording_forbids(const ambi_context *context, const char *what)
{
    if (context->recording == NULL)
        return AMBI_OK;
    return FAIL(AMBI_ERROR_ARGUMENT,
                "%s cannot be part of a recording; do it before ambi_recording_begin, or after "
                "ambi_recording_end",
                what);
}

ambi_status recording_add(ambi_recording *self, const command *work)
{
    command *grown = memory_grow(self->commands, self->command_count, sizeof *grown);
    if (grown == NULL)
        return AMBI_ERROR_MEMORY;
    self->commands = grown;
    TRY(command_keep(work, &grown[self->command_count]));
    self->command_count++;
    context_count(self->context, work, self->counts);
    return AMBI_OK;
}

/* What the recording has written needs no copy for a later read. */
ambi_status recording_borrow(ambi_recording *self, const loan *taken)
{
    for (int i = self->loan_count - 1; i >= 0; i--) {
        const loan *earlier = &self->loans[i];
        if (earlier->mirror == taken->mirror && earlier->range.begin <= taken->range.begin &&
            earlier->range.end >= taken->range.end &&
            (earlier->access != AMBI_READ || taken->access == AMBI_READ))
            return AMBI_OK;
    }
    loan *grown = memory_grow(self->loans, self->loan_count, sizeof *grown);
    self->is_spoilt |= grown == NULL;
    if (grown == NULL)
        return AMBI_ERROR_MEMORY;
    self->loans = grown;
    grown[self->loan_count++] = (loan){mirror_retain(taken->mirror), taken->range, AMBI_DEVICE,
                                       taken->access, .cause = "ambi_recording_replay"};
    return AMBI_OK;
}

bool recording_hold(ambi_recording *self, void *object, void (*release)(ambi_context *, void *))
{
    for (int i = self->holding_count - 1; i >= 0; i--)
        if (self->holdings[i].object == object)
            return false;
    holding *grown = memory_grow(self->holdings, self->holding_count, sizeof *grown);
    self->is_spoilt |= grown == NULL;
    if (grown == NULL)
        return false;
    self->holdings = grown;
    grown[self->holding_count++] = (holding){object, release};
    return true;
}

ambi_status ambi_recording_begin(ambi_context *context)
{
    REQUIRE(context);
    TRY(recording_forbids(context, __func__));
    context->recording = memory_allocate_zeroed(1, sizeof *context->recording);
    if (context->recording == NULL)
        return AMBI_ERROR_MEMORY;
    context->recording->context = context_retain(context);
    return AMBI_OK;
}

/* Queued work may still be building its matrices, so the first replay follows that as it would
 * another replay. */
static ambi_status finish(ambi_recording *self)
{
    if (self->is_spoilt)
        return FAIL(AMBI_ERROR_MEMORY, "host memory ran out while recording");
    TRY(uses_note(&self->replays, self->context, (range){0, 1}, AMBI_WRITE));
    if (self->command_count == 0 || self->context->device->table->graph_create == NULL)
        return AMBI_OK;
    return DEVICE_CALL(self->context, graph_create, self->commands, self->command_count,
                       &self->graph);
}

ambi_status ambi_recording_end(ambi_context *context, ambi_recording **recording)
{
    REQUIRE(recording);
    *recording = NULL;
    REQUIRE(context);
    ambi_recording *self = context->recording;
    if (self == NULL)
        return FAIL(AMBI_ERROR_ARGUMENT, "the context is not recording; call ambi_recording_begin");
    context->recording = NULL;
    ambi_status status = finish(self);
    if (status == AMBI_OK)
        *recording = self;
    else
        ambi_recording_destroy(self);
    return status;
}

static ambi_status submit(ambi_recording *self)
{
    ambi_context *context = self->context;
    if (self->graph == NULL) {
        for (int i = 0; i < self->command_count; i++)
            TRY(context_run(context, &self->commands[i]));
        return AMBI_OK;
    }
    trace_begin(context, "replays of recordings", 0);
    TRY(trace_end(
        context, DEVICE_CALL(context, graph_submit, context->streams.active->handle, self->graph)));
    for (int i = 0; i < COUNTER_COUNT; i++)
        context->counts[i] += self->counts[i];
    return AMBI_OK;
}

/* Its temporaries are not arrays, so one replay follows the last by itself. */
static ambi_status replay(ambi_recording *self)
{
    range all = {0, 1};
    TRY(uses_follow(&self->replays, self->context, all, AMBI_WRITE));
    TRY(mirror_acquire(self->loans, self->loan_count));
    TRY(mirror_release(self->loans, self->loan_count, submit(self)));
    return uses_note(&self->replays, self->context, all, AMBI_WRITE);
}

ambi_status ambi_recording_replay(ambi_recording *recording, ambi_stream *stream)
{
    REQUIRE(recording);
    TRY(recording_forbids(recording->context, __func__));
    TRY(streams_enter(recording->context, stream));
    return streams_leave(recording->context, replay(recording));
}

void ambi_recording_destroy(ambi_recording *recording)
{
    if (recording == NULL)
        return;
    ambi_context *context = recording->context;
    if (recording->graph != NULL)
        DEVICE_CALL(context, graph_destroy, recording->graph);
    for (int i = 0; i < recording->command_count; i++)
        command_drop(&recording->commands[i]);
    for (int i = 0; i < recording->loan_count; i++)
        mirror_destroy(recording->loans[i].mirror);
    for (int i = 0; i < recording->holding_count; i++)
        recording->holdings[i].release(context, recording->holdings[i].object);
    free(recording->commands);
    free(recording->loans);
    free(recording->holdings);
    free(recording);
    context_let_go(context);
}
