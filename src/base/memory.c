#include "base/memory.h"

#include "base/error.h"
#include "base/text.h"
#include "base/threads.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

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

double memory_spare_bytes(void)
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
    double spare = memory_spare_bytes();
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

static void *allocate(int64_t count, size_t size, int advice_if_large)
{
    size_t bytes = checked_bytes(count, size);
    if (bytes == 0)
        return NULL;
    void *block = NULL;
    if (posix_memalign(&block, bytes >= LARGE_BLOCK ? HUGE_PAGE : CACHE_LINE, bytes) != 0)
        return refuse(count, size);
    if (bytes >= LARGE_BLOCK)
        madvise(block, bytes, advice_if_large);
    return block;
}

void *memory_allocate(int64_t count, size_t size)
{
    return allocate(count, size, MADV_HUGEPAGE);
}

void *memory_allocate_sparse(int64_t count, size_t size)
{
    return allocate(count, size, MADV_NOHUGEPAGE);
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
    if (resized == NULL)
        return refuse(count, size);
    if (bytes >= LARGE_BLOCK) {
        /* All of its pages, since a mapping that is advised in part cannot be moved whole. */
        size_t before = (uintptr_t)resized % (size_t)sysconf(_SC_PAGESIZE);
        madvise((char *)resized - before, before + bytes, MADV_HUGEPAGE);
    }
    return resized;
}

void *memory_grow(void *list, int64_t count, size_t size)
{
    return (count & (count - 1)) == 0 ? memory_resize(list, 2 * count + 2, size) : list;
}

typedef void part_function(char *to, const char *from, int byte, size_t bytes);

static void in_parts(part_function *work, char *to, const char *from, int byte, size_t bytes,
                     int threads)
{
    int parts = threads_for((int64_t)(bytes / sizeof(double)), threads);
#pragma omp parallel for schedule(static) num_threads(parts) if (parts > 1)
    for (int part = 0; part < parts; part++) {
        size_t begin = bytes / (size_t)parts * (size_t)part;
        size_t count = part + 1 < parts ? bytes / (size_t)parts : bytes - begin;
        work(to + begin, from != NULL ? from + begin : NULL, byte, count);
    }
}

/* Copies `from`, or repeats `byte` if that is NULL. */
static void fill(char *to, const char *from, int byte, size_t bytes)
{
    if (from != NULL)
        memcpy(to, from, bytes);
    else
        memset(to, byte, bytes);
}

static void stream(char *to, const char *from, int byte, size_t bytes)
{
    size_t done = 0;
#ifdef __SSE2__
    size_t head = -(uintptr_t)to % CACHE_LINE;
    done = head < bytes ? head : bytes;
    fill(to, from, byte, done);
    for (; bytes - done >= sizeof(__m128i); done += sizeof(__m128i))
        _mm_stream_si128((__m128i *)(to + done), _mm_loadu_si128((const __m128i *)(from + done)));
    _mm_sfence();
#endif
    fill(to + done, from + done, byte, bytes - done);
}

void memory_copy(void *to, const void *from, size_t bytes, int threads)
{
    if (memory_overlaps(to, from, bytes))
        memmove(to, from, bytes);
    else if (bytes > 0)
        in_parts(fill, to, from, 0, bytes, threads);
}

void memory_stream(void *to, const void *from, size_t bytes, int threads)
{
    in_parts(stream, to, from, 0, bytes, threads);
}

void memory_set(void *to, int byte, size_t bytes, int threads)
{
    if (bytes > 0)
        in_parts(fill, to, NULL, byte, bytes, threads);
}
