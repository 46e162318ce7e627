/* Checks of users' raw pointers. */
#ifndef RUNTIME_RAW_H
#define RUNTIME_RAW_H

#include "runtime/context.h"

#include <ambi/array.h>

/* Refuses a pointer that the given side cannot use, or `bytes` from it that run past its block. The
 * message says what the pointer is, and follows the name that the caller gives it. */
ambi_status raw_check(ambi_context *context, const void *pointer, size_t bytes, ambi_side side);

/* The same for a pointer that either side may own. Memory that both can use is the host's. */
ambi_status raw_find_side(ambi_context *context, const void *pointer, size_t bytes,
                          ambi_side *side);

/* Yields `status`. If that is a failure over `pointer`, the checker reports it too. */
ambi_status raw_report(const ambi_context *context, const void *pointer, ambi_status status);

#endif
