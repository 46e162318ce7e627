/* On `cpu` the parcels start at once. A GPU first has to pack them, so there the host only marks
 * that point in the stream, and swaps them once the caller has queued the work that hides it. */
#include "runtime/transfer.h"

#include "runtime/recording.h"

static ambi_status stage(ambi_context *context, ambi_memory_kind kind, staging *self, size_t bytes)
{
    if (self->memory != NULL && bytes <= self->bytes)
        return AMBI_OK;
    context_release(context, self->memory);
    self->bytes = bytes;
    return context_allocate(context, kind, 1, bytes, &self->memory);
}

ambi_status transfer_room(ambi_context *context, size_t bytes, void **room)
{
    TRY(stage(context, AMBI_MEMORY_DEVICE, &context->team->packed, bytes));
    *room = context->team->packed.memory;
    return AMBI_OK;
}

static size_t bytes_of(const transfer *self, const int64_t *starts)
{
    return (size_t)starts[self->neighbours] * self->item_bytes;
}

static ambi_status start(const transfer *self, const char *out, char *in)
{
    team *everyone = self->context->team;
    int64_t size = (int64_t)self->item_bytes;
    for (int i = 0; i < self->neighbours; i++)
        everyone->parcels[i] = (ambi_parcel){self->ranks[i], out + self->out_starts[i] * size,
                                             (self->out_starts[i + 1] - self->out_starts[i]) * size,
                                             in + self->in_starts[i] * size,
                                             (self->in_starts[i + 1] - self->in_starts[i]) * size};
    return team_start(everyone, self->neighbours);
}

ambi_status transfer_begin(const transfer *self)
{
    ambi_context *context = self->context;
    team *everyone = context->team;
    TRY(recording_forbids(context, "an exchange between processes"));
    if (self->neighbours == 0)
        return AMBI_OK;
    if (context_is_host(context))
        return start(self, self->out, self->in);
    if (everyone->ready == NULL)
        TRY(DEVICE_CALL(context, event_create, false, &everyone->ready));
    if (!everyone->backend.takes_device_memory) {
        size_t bytes = bytes_of(self, self->out_starts);
        TRY(stage(context, AMBI_MEMORY_PINNED, &everyone->pinned_out, bytes));
        TRY(stage(context, AMBI_MEMORY_PINNED, &everyone->pinned_in,
                  bytes_of(self, self->in_starts)));
        TRY(context_copy(context, COPY_DOWNLOAD, everyone->pinned_out.memory, self->out, bytes));
    }
    return DEVICE_CALL(context, event_record, context->streams.active->handle, everyone->ready);
}

ambi_status transfer_end(const transfer *self, ambi_status outcome)
{
    ambi_context *context = self->context;
    team *everyone = context->team;
    if (self->neighbours == 0)
        return outcome;
    if (context_is_host(context)) {
        TRY(team_finish(everyone));
        return outcome;
    }
    TRY(outcome);
    TRY(context_await(context, everyone->ready));
    bool is_direct = everyone->backend.takes_device_memory;
    void *in = is_direct ? self->in : everyone->pinned_in.memory;
    TRY(start(self, is_direct ? self->out : everyone->pinned_out.memory, in));
    TRY(team_finish(everyone));
    return is_direct
               ? AMBI_OK
               : context_copy(context, COPY_UPLOAD, self->in, in, bytes_of(self, self->in_starts));
}

ambi_status transfer_sum(ambi_context *context, double *values, int count)
{
    team *everyone = context->team;
    if (context_is_host(context))
        return team_sum(everyone, values, count);
    size_t bytes = (size_t)count * sizeof *values;
    TRY(stage(context, AMBI_MEMORY_PINNED, &everyone->pinned_in, bytes));
    double *staged = everyone->pinned_in.memory;
    TRY(context_copy_now(context, COPY_DOWNLOAD, staged, values, bytes));
    TRY(team_sum(everyone, staged, count));
    return context_copy(context, COPY_UPLOAD, values, staged, bytes);
}
