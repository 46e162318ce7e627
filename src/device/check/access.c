/* Each read and write of a kernel: where it goes, and whether anything was written there. */
#include "device/check/contents.h"
#include "device/check/launch.h"

#include <sys/mman.h>
#include <unistd.h>

enum { NEAR_BYTES = 1 << 20 };

typedef struct attempt {
    const volatile void *address;
    size_t bytes;
    int how;
    site *at;
} attempt;

__attribute__((noinline)) static site *add_site(site *slot, const void *code)
{
    static site spare;
    if (running.site_count == MOST_SITES) {
        spare = (site){.code = code};
        return &spare;
    }
    *slot = (site){.code = code, .number = running.site_count};
    return running.by_number[running.site_count++] = slot;
}

static site *site_at(const void *code)
{
    for (size_t i = (uintptr_t)code / 4;; i++) {
        site *slot = &running.sites[i % SITE_SLOTS];
        if (slot->code == code)
            return slot;
        if (slot->code == NULL)
            return add_site(slot, code);
    }
}

static finding finding_of(const attempt *made, const region *owner)
{
    return (finding){SEVERITY_FAULT, launch_witness(made->at->code), .region = owner,
                     .address = made->address, .variety = made->how & AMBI_WRITES};
}

/* `format` takes a noun for the access, its size, and an ending for "byte". */
__attribute__((noinline)) static void refuse(const attempt *made, const region *owner,
                                             const char *format)
{
    finding found = finding_of(made, owner);
    report(&found, format,
           made->how & AMBI_IS_ATOMIC ? "an atomic"
           : made->how & AMBI_WRITES  ? "a write"
                                      : "a read",
           made->bytes, made->bytes == 1 ? "" : "s");
}

static void refuse_bounds(const attempt *made, const region *owner)
{
    refuse(made, owner, "out of bounds: %s of %zu byte%s");
}

static bool is_mapped(uintptr_t address)
{
    unsigned char is_resident = 0;
    uintptr_t page = address & -(uintptr_t)sysconf(_SC_PAGESIZE);
    return mincore((void *)page, 1, &is_resident) == 0; // NOLINT(performance-no-int-to-ptr)
}

/* To go on could destroy the host's data. The region that this code used last is the best guess at
 * the one that it meant. */
static _Noreturn void refuse_outsider(const attempt *made)
{
    uintptr_t address = (uintptr_t)made->address;
    const region *last = made->at->region;
    if (last != NULL && address + NEAR_BYTES - (uintptr_t)last->low < last->span + 2UL * NEAR_BYTES)
        refuse_bounds(made, last);
    else if (is_mapped(address))
        refuse(made, NULL, "a kernel uses host memory: %s of %zu byte%s through a host pointer");
    else if (address < NEAR_BYTES)
        refuse(made, NULL, "out of bounds: %s of %zu byte%s through a null pointer");
    else
        refuse(made, last, "out of bounds: %s of %zu byte%s far from any allocation");
    launch_stop("used an illegal address");
}

/* Points the site at the memory of an access. False if there is nothing more to check. */
__attribute__((noinline)) static bool locate(const attempt *made)
{
    site *at = made->at;
    region *found = region_find(made->address);
    extent around;
    if ((found == NULL || found->is_freed) &&
        own_memory_find(made->address, made->how & AMBI_WRITES, &around)) {
        at->last = around;
        at->region = NULL;
        return false;
    }
    if (found == NULL && regions_are_shared() && (uintptr_t)made->address >= NEAR_BYTES)
        return false;
    if (found == NULL)
        refuse_outsider(made);
    launch_touch(found);
    size_t offset = (uintptr_t)made->address - (uintptr_t)found->start;
    bool is_inside = offset < found->bytes && made->bytes <= found->bytes - offset;
    if (is_inside && !found->is_freed) {
        at->last = (extent){(uintptr_t)found->start, found->bytes};
        at->region = found;
        return true;
    }
    if (found->is_freed)
        refuse(made, found, "use after free: %s of %zu byte%s");
    else
        refuse_bounds(made, found);
    bool is_in_margins =
        (uintptr_t)made->address + made->bytes <= (uintptr_t)found->low + found->span;
    if (found->kind == REGION_ADOPTED || !is_in_margins)
        launch_stop("used an illegal address");
    return false;
}

static void check_inside(const attempt *made, region *target)
{
    size_t offset = (uintptr_t)made->address - (uintptr_t)target->start;
    if (running.held.region != NULL)
        race_settle();
    if (target->kind == REGION_SHARED && target->block != running.seat.start) {
        target->block = running.seat.start;
        contents_forget(target);
    }
    bool needs_value = (made->how & AMBI_WRITES) == 0 || (made->how & AMBI_NEEDS_VALUE) != 0;
    if (needs_value && target->written != NULL && !target->written[offset] &&
        contents_are_unwritten(target, offset, made->bytes))
        refuse(made, target, "use of memory that nothing wrote: %s of %zu byte%s");
    if (made->how & AMBI_WRITES)
        contents_write(target, offset, made->bytes);
    if (target->kind != REGION_LOCAL)
        race_check(target, offset, made->bytes, made->how, made->at);
}

void access_check(const volatile void *address, unsigned long long bytes, int how, const void *code)
{
    site *at = site_at(code);
    size_t offset = (uintptr_t)address - at->last.low;
    bool is_known = offset < at->last.span && bytes <= at->last.span - offset;
    if (is_known && at->region == NULL)
        return;
    attempt made = {address, bytes, how, at};
    if (bytes > 0 && ((is_known && !at->region->is_freed) || locate(&made)))
        check_inside(&made, at->region);
}
