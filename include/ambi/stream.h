/* Streams, whose work may overlap, and events, which order and time it. Work on arrays is ordered
 * across streams without being asked; work on raw memory needs events. */
#ifndef AMBI_STREAM_H
#define AMBI_STREAM_H

#include <ambi/context.h>

AMBI_BEGIN_DECLARATIONS

/* Its work follows all that is queued on the context's stream so far. A context has at most 255. */
ambi_status ambi_stream_create(ambi_context *context, ambi_stream **stream);

/* Waits for its work. */
void ambi_stream_destroy(ambi_stream *stream);

ambi_status ambi_stream_synchronize(ambi_stream *stream);

/* A cudaStream_t on cuda. On every device, ambi_context_set_stream takes it. */
void *ambi_stream_handle(const ambi_stream *stream);

ambi_status ambi_event_create(ambi_context *context, ambi_event **event);
void ambi_event_destroy(ambi_event *event);

/* The event happens when the work queued so far on `stream` is done. A NULL stream is the
 * context's, here and below. An event that was never recorded has happened. */
ambi_status ambi_event_record(ambi_event *event, ambi_stream *stream);

/* Later work on `stream` waits for the event. The host does not. */
ambi_status ambi_stream_wait_event(ambi_stream *stream, ambi_event *event);

ambi_status ambi_event_synchronize(ambi_event *event);

/* Sets *happened to 1 or 0, and does not wait. */
ambi_status ambi_event_query(ambi_event *event, int *happened);

/* Waits for both events, and gives the time from one to the other. */
ambi_status ambi_event_seconds(ambi_event *from, ambi_event *to, double *seconds);

AMBI_END_DECLARATIONS

#endif
