/* A descriptor is a halo, and the translation between the user's global *indices* and the library's
 * numbers. Inside, indices count from 0. */
#ifndef SPARSE_DESCRIPTOR_DESCRIPTOR_H
#define SPARSE_DESCRIPTOR_DESCRIPTOR_H

#include "sparse/layout/halo.h"

#include <ambi/descriptor.h>

struct ambi_descriptor {
    int references;
    ambi_context *context;
    int64_t base;
    int64_t serial; /* which is the same on all processes */
    halo *halo;
    ambi_descriptor *plain; /* the same with no ghosts, which it keeps; or itself */

    /* The rest are NULL where indices are numbers. */
    int64_t *indices; /* of each place */
    int32_t *slots;   /* a hash table of the places, by index; -1 is none */
    int64_t slot_mask;
    partition *shelves; /* the directory, which is spread evenly, gives each index's number */
    int64_t *directory;
};

static inline const partition *descriptor_owners(const ambi_descriptor *self)
{
    return self->halo->owners;
}

static inline int64_t descriptor_index(const ambi_descriptor *self, int64_t place)
{
    return self->indices != NULL ? self->indices[place] : halo_number(self->halo, place);
}

/* descriptor.c. The first three are collective, and the caller destroys what they make in any case.
 */
ambi_status descriptor_from_partition(const partition *owners, int64_t base,
                                      ambi_descriptor **made);
ambi_status descriptor_from_list(ambi_context *context, growing *indices, int64_t base,
                                 ambi_descriptor **made);
ambi_status descriptor_with_halo(const ambi_descriptor *owners, const halo *ghosts,
                                 ambi_descriptor **made);
ambi_descriptor *descriptor_retain(const ambi_descriptor *self);

/* Ends a public call that makes a descriptor, and returns `outcome`. After a failure there is none.
 */
ambi_status descriptor_deliver(ambi_descriptor **made, ambi_status outcome);

/* The place of an index, or -1. */
int64_t descriptor_place(const ambi_descriptor *self, int64_t index);

/* Whether the two have the same owners, in the same order. */
bool descriptor_is_aligned(const ambi_descriptor *a, const ambi_descriptor *b);

ambi_status descriptor_check_root(const ambi_context *context, int root, const char *call);

/* lookup.c: the numbers of any indices. Note each, resolve them together, and then ask. */
typedef struct lookup {
    const ambi_descriptor *descriptor;
    growing unknown; /* the indices that this process has no place for */
    growing numbers;
} lookup;

lookup lookup_of(const ambi_descriptor *descriptor);
ambi_status lookup_note(lookup *self, int64_t index);
ambi_status lookup_resolve(lookup *self); /* collective */
int64_t lookup_number(const lookup *self, int64_t index);
ambi_status lookup_destroy(lookup *self, ambi_status outcome); /* returns the outcome */

/* scatter.c. Collective. Sends the elements of `stretch`, whose first has this index, to their
 * owners' `part`. A process with none to send gives NULL. */
ambi_status descriptor_route(const ambi_descriptor *self, int64_t first, ambi_array *stretch,
                             ambi_array *part);

#endif
