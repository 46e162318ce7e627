/* Which bytes of a region have been written. Not every write is seen: the host's, say, or the C
 * library's. So a byte counts as unwritten only while it also has the value that it began with. */
#ifndef DEVICE_CHECK_CONTENTS_H
#define DEVICE_CHECK_CONTENTS_H

#include "device/check/region.h"

#include <string.h>

/* Makes all of it unwritten. It then reads as NaN. */
void contents_forget(region *self);

/* From now on, much may be written unseen in any region. */
void contents_expect_unseen_writes(void);

/* Each of these takes a range that lies in the region, by its offset. */
static inline void contents_write(region *self, size_t offset, size_t bytes)
{
    if (self->written != NULL)
        memset(self->written + offset, 1, bytes);
}

/* Whether none of its bytes has been written: some of a struct's need not have been. */
bool contents_are_unwritten(const region *self, size_t offset, size_t bytes);

/* The first offset from `offset` on that begins a run of unwritten bytes too long to be padding, or
 * SIZE_MAX. */
size_t contents_find_gap(const region *self, size_t offset, size_t bytes);

#endif
