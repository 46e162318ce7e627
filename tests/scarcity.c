#include "scarcity.h"

#include <errno.h>
#include <stddef.h>

atomic_int allocations_left = -1;

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
int __real_posix_memalign(void **block, size_t alignment, size_t bytes);
int __wrap_posix_memalign(void **block, size_t alignment, size_t bytes);
void *__real_realloc(void *block, size_t bytes);
void *__wrap_realloc(void *block, size_t bytes);

int __wrap_posix_memalign(void **block, size_t alignment, size_t bytes)
{
    return allocations_left-- == 0 ? ENOMEM : __real_posix_memalign(block, alignment, bytes);
}

void *__wrap_realloc(void *block, size_t bytes)
{
    return allocations_left-- == 0 ? NULL : __real_realloc(block, bytes);
}
// NOLINTEND(bugprone-reserved-identifier)
