/* What the rest of the library does while its context is recording. */
#ifndef RUNTIME_RECORDING_H
#define RUNTIME_RECORDING_H

#include "runtime/mirror.h"

#include <ambi/recording.h>

/* Refuses `what` if the context is recording. */
ambi_status recording_forbids(const ambi_context *context, const char *what);

ambi_status recording_add(ambi_recording *self, const command *work);

/* Notes a loan that each replay is to take. */
ambi_status recording_borrow(ambi_recording *self, const loan *taken);

/* Has the recording call release(context, object) at its end. False if it does not take that on:
 * it holds the object already, or memory ran out, and then it is spoilt. */
bool recording_hold(ambi_recording *self, void *object, void (*release)(ambi_context *, void *));

#endif
