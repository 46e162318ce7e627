/* Device memory on its way to and from other processes. It goes straight to the backend where that
 * takes it, and otherwise through pinned memory. */
#ifndef RUNTIME_TRANSFER_H
#define RUNTIME_TRANSFER_H

#include "runtime/context.h"
#include "runtime/team.h"

/* Neighbour i is the process ranks[i]. It gets the items from out_starts[i] to before the next
 * start, and likewise sends some. */
typedef struct transfer {
    ambi_context *context;
    int neighbours;
    const int *ranks;
    size_t item_bytes;
    const void *out;
    const int64_t *out_starts;
    void *in;
    const int64_t *in_starts;
} transfer;

/* Device memory to pack into or to unpack from, which lasts until the next call. */
ambi_status transfer_room(ambi_context *context, size_t bytes, void **room);

/* Work that is queued between the two overlaps the transfer, and must leave both sides alone. If
 * the first succeeds the second must follow, and returns `outcome` unless it fails itself. */
ambi_status transfer_begin(const transfer *self);
ambi_status transfer_end(const transfer *self, ambi_status outcome);

/* Sums values in device memory over the team, in place. It waits. */
ambi_status transfer_sum(ambi_context *context, double *values, int count);

#endif
