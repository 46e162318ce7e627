/* The elements of other processes that this one needs, or *ghosts*, and the plan for getting them.
 * An *extended* vector has the owned elements and then the ghosts, and a *place* counts in that. */
#ifndef SPARSE_LAYOUT_HALO_H
#define SPARSE_LAYOUT_HALO_H

#include "base/growing.h"
#include "runtime/transfer.h"
#include "sparse/layout/partition.h"

/* It never changes. A neighbour is any process that this one gets from or sends to. */
typedef struct halo {
    int references;
    partition *owners;
    int64_t count;
    int64_t *ghosts; /* their numbers, rising */
    int neighbours;
    int *ranks;
    int64_t *ghost_starts;  /* of each neighbour's among the ghosts */
    int64_t *source_starts; /* and of what it gets among the sources */
    int32_t *sources;       /* places of owned elements */
    int32_t *device_sources;
} halo;

/* Collective. `numbers` is a list of int64_t, in any order, of which this process owns none. It
 * uses that up. The caller destroys the halo in any case. */
ambi_status halo_create(const partition *owners, growing *numbers, halo **made);

/* NULL is allowed in these three, and has no ghosts. */
halo *halo_retain(const halo *self);
void halo_destroy(halo *self);

static inline int64_t halo_ghosts(const halo *self)
{
    return self != NULL ? self->count : 0;
}

/* The place of a number, or -1; and the number at a place. */
int64_t halo_place(const halo *self, int64_t ordinal);

static inline int64_t halo_number(const halo *self, int64_t place)
{
    const partition *owners = self->owners;
    return place < owners->count ? owners->first + place : self->ghosts[place - owners->count];
}

static inline growing numbers_list(void)
{
    return (growing){.item_bytes = sizeof(int64_t)};
}

/* exchange.c. These are collective, on device memory, and all but the first take NULL. */

/* Starts the ghosts of x on their way, for transfer_end. Its elements lie `step` apart. */
ambi_status halo_begin(const halo *self, const void *x, int64_t step, size_t bytes, void *ghosts,
                       transfer *begun);

/* Fills in the ghosts of an extended vector. */
ambi_status halo_exchange(const halo *self, void *extended, size_t bytes);

/* Gives an extended copy of x, which the caller releases in any case; or for NULL, none. */
ambi_status halo_extend(const halo *self, const void *x, size_t bytes, void **extended);

/* Adds each ghost to its owner's element, which has `width` scalars. */
ambi_status halo_accumulate(const halo *self, void *extended, ambi_type type, int64_t width);

#endif
