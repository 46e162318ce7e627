/* The memory that kernels may use. A region that the checker maps itself has wide margins, so that
 * an access out of its bounds is harmless and still shows which region was meant. */
#ifndef DEVICE_CHECK_REGION_H
#define DEVICE_CHECK_REGION_H

#include "device/check/trail.h"

#include <stdint.h>

typedef enum region_kind {
    REGION_DEVICE,
    REGION_PINNED,
    REGION_UNIFIED,
    REGION_SHARED,
    REGION_LOCAL,
    REGION_ADOPTED, /* it is someone else's, and has no margins */
} region_kind;

typedef struct region {
    char *start;
    size_t bytes;
    char *low; /* with its margins */
    size_t span;
    region_kind kind;
    bool is_freed;
    bool is_closed;         /* to the host, and to any kernel that has not touched it yet */
    bool is_touched;        /* by the running launch */
    bool is_dropped;        /* from the table; it goes when that launch ends */
    unsigned char *written; /* for each byte; NULL if that is not followed */
    struct shadow_page **shadow;
    uint64_t block;                /* the last to have used shared memory */
    const volatile void *original; /* of a variable that was moved here */
    struct region *next_touched;
    char name[64]; /* of a variable, or empty */
    trail made;
    trail freed;
} region;

/* NULL if there is no memory. It is open, and its bytes have not been set. */
region *region_map(region_kind kind, size_t bytes, const char *name);

/* It takes the place of other adopted regions that it overlaps. */
region *region_adopt(const volatile void *start, size_t bytes, const char *name);

/* The region that stands in for a shared or local variable: the same one every time. */
region *region_for_variable(region_kind kind, const volatile void *original, size_t bytes,
                            const char *name);

/* The one that holds `address` in itself or in its margins, or NULL. */
region *region_find(const volatile void *address);

/* Gives the memory back, but keeps its addresses for a while, to catch a late use. */
void region_retire(region *self);
void region_drop(region *self);

/* Lets the host's processor reach all of it, or stops that if it is not to. */
void region_open(region *self);
void region_close(region *self);

/* The same for the pages of a range, and for a moment. */
void region_protect_part(const region *self, const void *start, size_t bytes, int protection);

typedef void region_visit(region *each, void *state);
void regions_each(region_visit *visit, void *state);

/* From now on the host may use device memory. */
void regions_share(void);
bool regions_are_shared(void);

/* Adds where `address` lies in it, what it is, and where it was allocated and freed. */
void region_describe(const region *self, const volatile void *address, buffer *out);

#endif
