/* The queued work that may still be using an array: on which streams, and on which ranges. It may
 * overstate that, but never understates it. */
#ifndef RUNTIME_USES_H
#define RUNTIME_USES_H

#include "runtime/context.h"
#include "runtime/intervals.h"

#include <ambi/array.h>

/* Work reads or writes the device side (ambi_access), and an upload also reads the host side. */
enum { USE_READS_HOST = 4, MAX_USES = 16 };

typedef struct use {
    range range;
    int64_t time;
    int slot;
    unsigned kinds;
} use;

/* It starts as zeros. */
typedef struct uses {
    int count;
    use of[MAX_USES];
} uses;

/* The kinds of use that an access must come after. */
static inline unsigned uses_hindering(ambi_access access)
{
    return access & AMBI_WRITE ? AMBI_READ_WRITE : AMBI_WRITE;
}

/* Makes the active stream, or the host, wait for the uses of `where` that have any of `kinds`. */
ambi_status uses_follow(const uses *self, ambi_context *context, range where, unsigned kinds);
ambi_status uses_await(const uses *self, ambi_context *context, range where, unsigned kinds);

/* Notes work that has just been queued on the active stream. */
ambi_status uses_note(uses *self, ambi_context *context, range where, unsigned kinds);

#endif
