/* How a context reaches other processes. libambi_mpi fills this table in for MPI; programs have no
 * need of it, unless they bring a transport of their own. */
#ifndef AMBI_BACKEND_H
#define AMBI_BACKEND_H

#include <ambi/context.h>

AMBI_BEGIN_DECLARATIONS

enum { AMBI_BACKEND_VERSION = 1, AMBI_BACKEND_TALLY = 32 };

typedef enum ambi_reduction { AMBI_REDUCE_SUM = 0, AMBI_REDUCE_MAX = 1 } ambi_reduction;

/* What goes to one other process, and room for what comes from it. Either may be empty. */
typedef struct ambi_parcel {
    int rank;
    const void *out;
    int64_t out_bytes;
    void *in;
    int64_t in_bytes;
} ambi_parcel;

/* All processes call the first four functions together, and must get the same bits from the first
 * two. No function may fail for want of memory. */
typedef struct ambi_backend {
    int version; /* AMBI_BACKEND_VERSION */
    int rank;
    int processes;
    int rank_in_node;        /* which picks the GPU */
    int processes_in_node;   /* which share the freed memory that contexts keep */
    int cores;               /* this process's share of them, or 0 if that is not known */
    int takes_device_memory; /* in parcels */
    void *state;

    /* Sums AMBI_BACKEND_TALLY values in place. A process that has failed `refuses`: until the sum
     * is done, it drops each parcel that reaches it, and sends a refusal back. */
    ambi_status (*tally)(void *state, double *values, int refuses);
    ambi_status (*reduce)(void *state, ambi_reduction how, double *values, int count);
    ambi_status (*broadcast)(void *state, int root, void *data, int bytes);
    ambi_status (*all_to_all)(void *state, const int64_t *to_each, int64_t *from_each);

    /* Swaps parcels with processes that each have one for this process. `finish` comes next. */
    ambi_status (*start)(void *state, const ambi_parcel *parcels, int count);
    ambi_status (*finish)(void *state, int *was_refused);

    void (*destroy)(void *state);
} ambi_backend;

/* As ambi_context_create, on all of the backend's processes together. It copies the table, and
 * calls `destroy` when the context ends, or at once if it fails for any reason but the version. */
ambi_status ambi_context_create_with(const ambi_backend *backend, const char *name,
                                     ambi_context **context);

/* Sets what ambi_last_error gives, and returns `status`. */
ambi_status ambi_backend_fail(ambi_status status, const char *message);

AMBI_END_DECLARATIONS

#endif
