#include "runtime/uses.h"

#include "base/common.h"
#include "base/error.h"

/* Its stream, unless the use is known to be over. */
static ambi_stream *pending_on(const ambi_context *context, const use *each)
{
    ambi_stream *stream = context->streams.of[each->slot];
    return stream != NULL && stream->finished < each->time ? stream : NULL;
}

static ambi_stream *hindered_by(const ambi_context *context, const use *each, range where,
                                unsigned kinds)
{
    return (each->kinds & kinds) != 0 && range_overlaps(each->range, where)
               ? pending_on(context, each)
               : NULL;
}

ambi_status uses_follow(const uses *self, ambi_context *context, range where, unsigned kinds)
{
    ambi_stream *active = context->streams.active;
    if (context->streams.slots_used == 1)
        return AMBI_OK;
    for (const use *each = self->of; each < self->of + self->count; each++) {
        ambi_stream *other =
            each->slot != active->slot ? hindered_by(context, each, where, kinds) : NULL;
        if (other != NULL && active->follows[each->slot] < each->time)
            TRY(stream_follow(active, other));
    }
    return AMBI_OK;
}

ambi_status uses_await(const uses *self, ambi_context *context, range where, unsigned kinds)
{
    for (const use *each = self->of; each < self->of + self->count; each++) {
        ambi_stream *stream = hindered_by(context, each, where, kinds);
        if (stream != NULL)
            TRY(stream_finish(stream));
    }
    return AMBI_OK;
}

static void absorb(use *self, const use *other)
{
    self->range = (range){min64(self->range.begin, other->range.begin),
                          max64(self->range.end, other->range.end)};
    self->kinds |= other->kinds;
}

/* Drops the uses that are over, and merges into `latest` those like it: all of its stream's if
 * `freely`, and otherwise those of its kinds that it overlaps. */
static void compact(uses *self, const ambi_context *context, use *latest, bool freely)
{
    int kept = 0;
    for (const use *each = self->of; each < self->of + self->count; each++) {
        if (pending_on(context, each) == NULL)
            continue;
        bool is_alike = each->kinds == latest->kinds && range_overlaps(each->range, latest->range);
        if (each->slot == latest->slot && (is_alike || freely))
            absorb(latest, each);
        else
            self->of[kept++] = *each;
    }
    self->count = kept;
}

/* With no room at all, the active stream follows the oldest use, and takes it over. */
ambi_status uses_note(uses *self, ambi_context *context, range where, unsigned kinds)
{
    if (context_is_host(context))
        return AMBI_OK;
    ambi_stream *active = context->streams.active;
    use latest = {where, ++context->streams.clock, active->slot, kinds};
    use *last = self->count > 0 ? &self->of[self->count - 1] : NULL;
    if (last != NULL && last->slot == latest.slot && last->kinds == kinds &&
        last->range.begin == where.begin && last->range.end == where.end) {
        last->time = latest.time; /* as in a loop of launches */
        return AMBI_OK;
    }
    compact(self, context, &latest, false);
    if (self->count == MAX_USES)
        compact(self, context, &latest, true);
    if (self->count == MAX_USES) {
        TRY(stream_follow(active, pending_on(context, &self->of[0])));
        self->of[0].slot = active->slot;
        self->of[0].time = latest.time;
        compact(self, context, &latest, true);
    }
    self->of[self->count++] = latest;
    return AMBI_OK;
}
