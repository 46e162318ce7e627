/* Timing a context's queued work for AMBI_TRACE, by a pair of events around each piece. They are
 * read after the host has waited anyway. With no trace these do nothing, and they never fail. */
#ifndef RUNTIME_TRACE_H
#define RUNTIME_TRACE_H

#include "runtime/context.h"

void trace_open(ambi_context *context);
void trace_close(ambi_context *context);

/* Around work on the active stream. trace_end returns `outcome`. */
void trace_begin(ambi_context *context, const char *name, size_t bytes);
void trace_begin_command(ambi_context *context, const command *work);
ambi_status trace_end(ambi_context *context, ambi_status outcome);

/* The host has waited since `began`, for all of a stream, or (with NULL) for an event. */
double trace_now(const ambi_context *context);
void trace_waited(ambi_context *context, const ambi_stream *stream, double began);

#endif
