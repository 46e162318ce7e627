/* Integer scan and stable sort of device memory, queued on the active stream. They cannot be
 * recorded. */
#ifndef RUNTIME_PRIMITIVES_H
#define RUNTIME_PRIMITIVES_H

#include "runtime/context.h"

/* Turns n counts into n + 1 starts, in place: starts[i] is the sum of the counts before i. The
 * last element need not have been written. Unless `total` is NULL, waits and stores starts[n]. */
ambi_status context_scan(ambi_context *context, int64_t *counts, int64_t n, int64_t *total);

/* Sorts by the keys' bits [first_bit, end_bit). The result may land in the spare arrays, and then
 * the job's pointers are swapped, so that `keys` and `payload` always name it. */
ambi_status context_sort(ambi_context *context, sort_job *job);

#endif
