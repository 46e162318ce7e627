/* The two sides of an array, and which is valid where. No other file sees that state: code asks for
 * a side and an access, and gives it back. */
#ifndef RUNTIME_MIRROR_H
#define RUNTIME_MIRROR_H

#include "runtime/context.h"
#include "runtime/intervals.h"

#include <ambi/array.h>

typedef struct mirror mirror;

/* One use of a range. The borrower fills in the first five members, and keeps the loan in place
 * from mirror_acquire to mirror_release. */
typedef struct loan {
    mirror *mirror;
    range range;
    ambi_side side;
    ambi_access access;
    const char *cause; /* the call or the kernel, for the trace */
    bool is_recorded;
    void *pointer; /* to the range's first element */
    struct loan *next;
} loan;

typedef enum storage_kind {
    STORAGE_MIRRORED,
    STORAGE_DEVICE,
    STORAGE_PINNED,
    STORAGE_UNIFIED
} storage_kind;

typedef struct mirror_plan {
    ambi_type type;
    size_t element_bytes;
    int64_t length;
    storage_kind storage;
    void *wrapped; /* the user's memory, which is one side and holds the values; or NULL */
    ambi_side wrapped_side;
} mirror_plan;

/* Sets *created as soon as there is something to destroy, also if it then fails. */
ambi_status mirror_create(ambi_context *context, const mirror_plan *plan, mirror **created);
mirror *mirror_retain(mirror *self);
void mirror_destroy(mirror *self);

/* Grants all the loans or none. They may overlap each other; what they read is the state before
 * any of them. Device sides are ready for the active stream. While the context is recording,
 * loans give addresses alone, and are noted for the replays. */
ambi_status mirror_acquire(loan *loans, int count);

/* Ends the loans of some work whose status was `outcome`, and returns that, or a later failure.
 * Only if the work was done does a written side become the valid one. */
ambi_status mirror_release(loan *loans, int count, ambi_status outcome);

/* Makes the side of a read-write loan the true one, until mirror_unexport. */
ambi_status mirror_export(loan *export);
void mirror_unexport(loan *export);

/* Queues a copy between the host and the device for a loan, and books it to the array. */
ambi_status mirror_copy(const loan *reason, const command *copy);

bool mirror_has_host_side(const mirror *self);
void mirror_set_name(mirror *self, const char *name);
int64_t mirror_count(const mirror *self, ambi_counter counter);

#endif
