/* How a `cpu` product keeps enough loads in flight to fill one core's path to memory. */
#ifndef SPARSE_KERNEL_PREFETCH_CPU_H
#define SPARSE_KERNEL_PREFETCH_CPU_H

#include "sparse/kernel/scalar.h"

#include <stdbool.h>

enum { CACHE_LINE = 64, PREFETCH_BYTES = 8192 };

#ifdef __x86_64__
#define CPU_IS(name) __builtin_cpu_is(name)
#else
#define CPU_IS(name) false
#endif

/* A core does best when every stream is prefetched into L1, the vectors too: that saves HDIA a
 * fifth on Zen 5. Zen up to 4 gains nothing from x or y, and wants L2 alone: 2 kB ahead into L1
 * costs 12%.
 */
KERNEL_FUNCTION bool wants_all_prefetched(void)
{
#if __GNUC__ >= 11 || __clang_major__ >= 12
    return !CPU_IS("amdfam17h") && !CPU_IS("amdfam19h");
#else
    return !CPU_IS("amd");
#endif
}

/* Zen 3 reads faster from two places in turn, left to its own prefetcher: that saves HDIA 8%.
 * Four are slower than one. */
KERNEL_FUNCTION bool wants_two_streams(void)
{
#ifdef __AVX512F__
    return false;
#else
    return CPU_IS("amd");
#endif
}

/* Asks for the bytes of a stream that lie some way ahead of [address, address + bytes). */
KERNEL_FUNCTION void prefetch_ahead(const void *address, int bytes)
{
    enum { INTO_L2 = 2, INTO_L1 = 3 };
    const char *ahead = (const char *)address + PREFETCH_BYTES;
    if (wants_all_prefetched())
        for (int line = 0; line < bytes; line += CACHE_LINE)
            __builtin_prefetch(ahead + line, 0, INTO_L1);
    else
        for (int line = 0; line < bytes; line += CACHE_LINE)
            __builtin_prefetch(ahead + line, 0, INTO_L2);
}

#endif
