#include "cudart/pages.h"

#include "base/memory.h"
#include "cudart/gpu.h"

#include <sys/mman.h>

enum {
    SMALL_PAGE = 4 << 10,
    LARGEST_PAGE = 64 << 10,
    HUGE_BLOCK = 8 << 20, /* from here, huge pages waste at most a quarter */
};

/* Room for a last block with no bounds check, or for some rows of a matrix. It costs address space
 * alone. */
static size_t margin_for(size_t bytes)
{
    return (bytes / 8 / LARGEST_PAGE + 2) * LARGEST_PAGE;
}

/* Arrays begin at different places in their pages, or they would share the same sets of a cache. */
void *pages_map(size_t bytes)
{
    static size_t stagger;
    if (memory_check((double)bytes, "an allocation") != AMBI_OK)
        return NULL;
    size_t span = bytes + 2 * margin_for(bytes);
    char *low = mmap(NULL, span, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (low == MAP_FAILED)
        return NULL;
    madvise(low, span, bytes >= HUGE_BLOCK ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
    stagger = (stagger + ALLOCATION_ALIGNMENT) % SMALL_PAGE;
    return low + margin_for(bytes) + stagger;
}

void pages_unmap(void *start, size_t bytes)
{
    char *low = (char *)start - (uintptr_t)start % SMALL_PAGE - margin_for(bytes);
    munmap(low, bytes + 2 * margin_for(bytes));
}
