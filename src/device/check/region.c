#include "device/check/region.h"

#include "base/memory.h"

#include <search.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* A margin is also as wide as its region. Margins and retired regions cost address space alone. */
enum { LEAST_MARGIN = 1 << 20, LEAST_LOCAL_MARGIN = 16 << 10, RETIRED_REGIONS = 4096 };

static void *by_address;
static void *by_original;
static region *retired[RETIRED_REGIONS];
static size_t retired_count;
static bool is_shared;

static int compare_addresses(const void *a, const void *b)
{
    const region *x = a;
    const region *y = b;
    return ((uintptr_t)x->low >= (uintptr_t)y->low + y->span) -
           ((uintptr_t)y->low >= (uintptr_t)x->low + x->span);
}

static int compare_originals(const void *a, const void *b)
{
    const region *x = a;
    const region *y = b;
    if (x->original != y->original)
        return (uintptr_t)x->original < (uintptr_t)y->original ? -1 : 1;
    if (x->bytes != y->bytes)
        return x->bytes < y->bytes ? -1 : 1;
    return strcmp(x->name, y->name);
}

static region *find_overlap(const volatile void *low, size_t span)
{
    region key; /* it is large, and the rest is not looked at */
    key.low = (char *)low;
    key.span = span;
    region **found = tfind(&key, &by_address, compare_addresses);
    return found != NULL ? *found : NULL;
}

region *region_find(const volatile void *address)
{
    return find_overlap(address, 1);
}

void region_drop(region *self)
{
    if (!self->is_dropped)
        tdelete(self, &by_address, compare_addresses);
    self->is_dropped = self->is_freed = true;
    if (self->is_touched)
        return;
    if (self->kind != REGION_ADOPTED)
        munmap(self->low, self->span);
    free(self->written);
    free(self);
}

/* Memory that was adopted may since have been freed, unseen. */
static region *enter(region added, const char *name)
{
    for (region *old; (old = find_overlap(added.low, added.span)) != NULL; region_drop(old))
        if (old->kind != REGION_ADOPTED)
            return NULL;
    region *self = memory_allocate(1, sizeof *self);
    if (self == NULL)
        return NULL;
    *self = added;
    snprintf(self->name, sizeof self->name, "%s", name != NULL ? name : "");
    if (tsearch(self, &by_address, compare_addresses) != NULL)
        return self;
    free(self);
    return NULL;
}

static size_t whole_pages(size_t bytes)
{
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    return (bytes + page - 1) / page * page;
}

region *region_map(region_kind kind, size_t bytes, const char *name)
{
    size_t margin = whole_pages(bytes + (kind == REGION_LOCAL ? LEAST_LOCAL_MARGIN : LEAST_MARGIN));
    region added = {.kind = kind, .bytes = bytes, .span = whole_pages(bytes) + 2 * margin};
    added.low = mmap(NULL, added.span, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (added.low == MAP_FAILED)
        return NULL;
    if (bytes < LEAST_MARGIN)
        madvise(added.low, added.span, MADV_NOHUGEPAGE);
    added.start = added.low + margin;
    added.written = calloc(bytes + 1, 1);
    region *self = added.written != NULL ? enter(added, name) : NULL;
    if (self == NULL) {
        free(added.written);
        munmap(added.low, added.span);
    }
    return self;
}

region *region_adopt(const volatile void *start, size_t bytes, const char *name)
{
    region *known = region_find(start);
    if (known != NULL && known->start == start && known->bytes == bytes && !known->is_freed)
        return known;
    region added = {.kind = REGION_ADOPTED, .start = (char *)start, .bytes = bytes};
    added.low = added.start;
    added.span = bytes;
    return bytes > 0 ? enter(added, name) : NULL;
}

region *region_for_variable(region_kind kind, const volatile void *original, size_t bytes,
                            const char *name)
{
    region key;
    key.original = original;
    key.bytes = bytes;
    key.name[0] = '\0';
    strncat(key.name, name, sizeof key.name - 1);
    region **found = tfind(&key, &by_original, compare_originals);
    if (found != NULL)
        return *found;
    region *self = region_map(kind, bytes, name);
    if (self != NULL) {
        self->original = original;
        (void)tsearch(self, &by_original, compare_originals);
    }
    return self;
}

void region_retire(region *self)
{
    self->is_freed = true;
    free(self->written);
    self->written = NULL;
    madvise(self->low, self->span, MADV_DONTNEED);
    region_close(self);
    region **place = &retired[retired_count++ % RETIRED_REGIONS];
    if (*place != NULL)
        region_drop(*place);
    *place = self;
}

void region_open(region *self)
{
    if (self->is_closed)
        mprotect(self->low, self->span, PROT_READ | PROT_WRITE);
    self->is_closed = false;
}

void region_close(region *self)
{
    bool is_private = self->kind == REGION_DEVICE && !is_shared;
    if (!self->is_closed && self->kind != REGION_ADOPTED && (is_private || self->is_freed))
        self->is_closed = mprotect(self->low, self->span, PROT_NONE) == 0;
}

void region_protect_part(const region *self, const void *start, size_t bytes, int protection)
{
    if (self == NULL || !self->is_closed)
        return;
    size_t first = whole_pages((size_t)((const char *)start - self->low) + 1) - whole_pages(1);
    size_t end = whole_pages((size_t)((const char *)start - self->low) + bytes);
    mprotect(self->low + first, (end < self->span ? end : self->span) - first, protection);
}

typedef struct tour {
    region_visit *visit;
    void *state;
} tour;

static void visit_node(const void *node, VISIT when, void *state)
{
    const tour *self = state;
    if (when == postorder || when == leaf)
        self->visit(*(region *const *)node, self->state);
}

void regions_each(region_visit *visit, void *state)
{
    twalk_r(by_address, visit_node, &(tour){visit, state});
}

static void open_if_live(region *each, void *state)
{
    (void)state;
    if (!each->is_freed)
        region_open(each);
}

void regions_share(void)
{
    is_shared = true;
    regions_each(open_if_live, NULL);
}

bool regions_are_shared(void)
{
    return is_shared;
}

static void add_event(const char *event, const trail *where, buffer *out)
{
    strings places = {0};
    trail_spell(where, 1, &places);
    if (places.count > 0)
        buffer_print(out, ", %s at %s", event, places.of[0]);
    strings_destroy(&places);
}

void region_describe(const region *self, const volatile void *address, buffer *out)
{
    static const char *const kinds[] = {"device memory", "pinned memory", "managed memory",
                                        "shared memory", "local memory",  "global memory"};
    intptr_t offset = (intptr_t)((uintptr_t)address - (uintptr_t)self->start);
    buffer_print(out, "at byte %td of ", offset);
    if (self->name[0] != '\0')
        buffer_print(out, "'%s', ", self->name);
    buffer_print(out, "%zu bytes of %s%s", self->bytes,
                 self->kind == REGION_SHARED && self->name[0] == '\0' ? "dynamic " : "",
                 kinds[self->kind]);
    add_event("allocated", &self->made, out);
    add_event("freed", &self->freed, out);
}
