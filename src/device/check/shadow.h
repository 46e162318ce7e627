/* What the running launch has done to each byte of a region. A cell stands for as many bytes as all
 * accesses to its page have taken together, so it costs 6 bytes a byte where they are floats. */
#ifndef DEVICE_CHECK_SHADOW_H
#define DEVICE_CHECK_SHADOW_H

#include "device/check/region.h"

enum { SITE_BITS = 14, SHADOW_PAGE_BYTES = 1024, LARGEST_GRAIN = 4 /* as a power of two */ };

/* An access; or none, with no time. */
typedef struct record {
    __extension__ uint64_t time : 36;
    __extension__ uint64_t thread : 10;
    __extension__ uint64_t how : 4; /* as notes.h has it */
    __extension__ uint64_t site : SITE_BITS;
} record;

/* A write that follows some reads races with one of them if it does with one of these two: the
 * earliest that no later read follows, and the latest. */
typedef struct cell {
    record write;
    record reads[2];
} cell;

typedef struct shadow_page {
    struct shadow_page *next_spare;
    unsigned grain; /* a cell has 2^grain bytes */
    cell cells[];
} shadow_page;

/* Makes or refines the page that holds `offset`. NULL if there is no memory. */
shadow_page *shadow_prepare(region *owner, size_t offset, unsigned grain);

/* The page of an access that lies within one, fine enough for it. */
static inline shadow_page *shadow_page_for(region *owner, size_t offset, size_t bytes)
{
    unsigned grain = (unsigned)__builtin_ctzll(offset | bytes | 1U << LARGEST_GRAIN);
    shadow_page *page = owner->shadow != NULL ? owner->shadow[offset / SHADOW_PAGE_BYTES] : NULL;
    return page != NULL && page->grain <= grain ? page : shadow_prepare(owner, offset, grain);
}

void shadow_discard(region *owner);

#endif
