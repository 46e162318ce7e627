/* Recording a sequence of work once, and replaying it cheaply: as one CUDA graph on cuda. */
#ifndef AMBI_RECORDING_H
#define AMBI_RECORDING_H

#include <ambi/context.h>

AMBI_BEGIN_DECLARATIONS

/* Until ambi_recording_end, the context's launches, products, vector updates and queued copies are
 * noted in order, and not run. A call that waits or hands data to the host is refused. */
ambi_status ambi_recording_begin(ambi_context *context);

/* The recording keeps alive the arrays, matrices and modules that it uses, but not raw memory.
 * The context stops recording also if this fails. */
ambi_status ambi_recording_end(ambi_context *context, ambi_recording **recording);

/* Queues the work on `stream`, or on the context's if that is NULL. Numbers are as they were
 * recorded. Arrays are as they are now: what is stale is copied first, and what is written becomes
 * stale on the host. */
ambi_status ambi_recording_replay(ambi_recording *recording, ambi_stream *stream);

void ambi_recording_destroy(ambi_recording *recording);

AMBI_END_DECLARATIONS

#endif
