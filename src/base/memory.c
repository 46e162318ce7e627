#include "base/memory.h"

#include "base/error.h"
#include "base/text.h"
#include "base/threads.h"

#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    CACHE_LINE = 64,
    HUGE_PAGE = 2 << 20,
    LARGE_BLOCK = 4 * HUGE_PAGE, /* from here, huge pages waste at most a quarter */
    CHECKED_BLOCK = 64 << 20,    /* from here, asking the kernel for its free memory is cheap */
};

int64_t memory_physical_bytes(void)
{
    return (int64_t)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
}

static double spare_bytes(void)
{
    char memory[64];
    char swap[64];
    if (!text_find_field("/proc/meminfo", "MemAvailable", memory, sizeof memory) ||
        !text_find_field("/proc/meminfo", "SwapFree", swap, sizeof swap))
        return (double)memory_physical_bytes();
    return 1024.0 * (double)(strtoll(memory, NULL, 10) + strtoll(swap, NULL, 10));
}

ambi_status memory_check(double bytes, const char *what)
{
    if (bytes < CHECKED_BLOCK)
        return AMBI_OK;
    double spare = spare_bytes();
    if (bytes <= spare)
        return AMBI_OK;
    return FAIL(AMBI_ERROR_MEMORY, "%s needs %s of host memory, and %s is free", what,
                text_bytes(bytes).text, text_bytes(spare).text);
}

static void *refuse(int64_t count, size_t size)
{
    error_set("out of host memory: cannot allocate %s",
              text_bytes((double)count * (double)size).text);
    return NULL;
}

/* At least 1; or 0, with the message set, if the machine cannot hold so many. */
static size_t checked_bytes(int64_t count, size_t size)
{
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes)) {
        refuse(count, size);
        return 0;
    }
    if (memory_check((double)bytes, "an allocation") != AMBI_OK)
        return 0;
    return bytes > 0 ? bytes : 1;
}

void *memory_allocate(int64_t count, size_t size)
{
    size_t bytes = checked_bytes(count, size);
    if (bytes == 0)
        return NULL;
    void *block = NULL;
    if (posix_memalign(&block, bytes >= LARGE_BLOCK ? HUGE_PAGE : CACHE_LINE, bytes) != 0)
        return refuse(count, size);
    if (bytes >= LARGE_BLOCK)
        madvise(block, bytes, MADV_HUGEPAGE);
    return block;
}

void *memory_allocate_zeroed(int64_t count, size_t size)
{
    void *block = memory_allocate(count, size);
    if (block != NULL)
        memset(block, 0, (size_t)count * size);
    return block;
}

void *memory_resize(void *block, int64_t count, size_t size)
{
    size_t bytes = checked_bytes(count, size);
    if (bytes == 0)
        return NULL;
    void *resized = realloc(block, bytes);
    return resized != NULL ? resized : refuse(count, size);
}

/* Copies `from`, or zeros if that is NULL. */
static void fill(char *to, const char *from, size_t bytes, int threads)
{
    int parts = threads_for((int64_t)(bytes / sizeof(double)), threads);
#pragma omp parallel for schedule(static) num_threads(parts) if (parts > 1)
    for (int part = 0; part < parts; part++) {
        size_t begin = bytes / (size_t)parts * (size_t)part;
        size_t count = part + 1 < parts ? bytes / (size_t)parts : bytes - begin;
        if (from != NULL)
            memcpy(to + begin, from + begin, count);
        else
            memset(to + begin, 0, count);
    }
}

void memory_copy(void *to, const void *from, size_t bytes, int threads)
{
    uintptr_t distance = (uintptr_t)to > (uintptr_t)from ? (uintptr_t)to - (uintptr_t)from
                                                         : (uintptr_t)from - (uintptr_t)to;
    if (distance < bytes)
        memmove(to, from, bytes);
    else if (bytes > 0)
        fill(to, from, bytes, threads);
}

void memory_zero(void *to, size_t bytes, int threads)
{
    if (bytes > 0)
        fill(to, NULL, bytes, threads);
}
