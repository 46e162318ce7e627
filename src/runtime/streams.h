/* A context's streams, and what it knows of their progress.
 *
 * One clock counts the events worth remembering, such as a use of an array. A stream notes the time
 * up to which its work is known to be done, and up to which it follows each other stream. So order
 * costs an event only where two streams really meet. */
#ifndef RUNTIME_STREAMS_H
#define RUNTIME_STREAMS_H

#include "device/device.h"

#include <ambi/stream.h>

enum { MAX_STREAMS = 256 };

struct ambi_stream {
    ambi_context *context;
    void *handle;
    int slot;
    device_event *mark; /* for others to follow; made when first needed */
    int64_t finished;
    int64_t follows[MAX_STREAMS]; /* by slot */
};

typedef struct streams {
    int64_t clock;
    ambi_stream main;    /* the context's own, whatever handle the user gives it */
    ambi_stream *active; /* where work goes: the main one, but within a call that names another */
    int slots_used;      /* no later slot has a stream */
    ambi_stream *of[MAX_STREAMS];
} streams;

void streams_open(ambi_context *context);
void streams_close(ambi_context *context);

/* Makes `named`, which may be NULL, the active stream until streams_leave. */
ambi_status streams_enter(ambi_context *context, ambi_stream *named);
ambi_status streams_leave(ambi_context *context, ambi_status outcome); /* returns the outcome */

/* Later work on `self` waits for all that is queued on `leader`. */
ambi_status stream_follow(ambi_stream *self, ambi_stream *leader);

/* Makes the main stream follow all the others, or them follow it. */
ambi_status streams_gather(ambi_context *context);
ambi_status streams_scatter(ambi_context *context);

/* The host waits for a stream, or for all of them. To finish is also to hear of a kernel's failed
 * check; to drain leaves that for a later wait. */
ambi_status stream_drain(ambi_stream *self);
ambi_status streams_drain(ambi_context *context);
ambi_status stream_finish(ambi_stream *self);
ambi_status streams_finish(ambi_context *context);

/* Whether all work that was queued before `time` is known to be done. */
bool streams_finished(const ambi_context *context, int64_t time);

#endif
