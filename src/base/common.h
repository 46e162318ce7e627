/* Arithmetic that every layer needs. */
#ifndef BASE_COMMON_H
#define BASE_COMMON_H

#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

static inline int64_t min64(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t max64(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline int64_t divide_up(int64_t count, int64_t size)
{
    return count / size + (count % size != 0);
}

/* How many bits the numbers under `count` need; at least 1. */
static inline int bits_to_count(int64_t count)
{
    return count <= 2 ? 1 : 64 - __builtin_clzll((uint64_t)count - 1);
}

/* The output function of SplitMix64: a bijection in which each bit affects all others. */
static inline uint64_t hash64(uint64_t x)
{
    x += 0x9e3779b97f4a7c15U;
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9U;
    x = (x ^ (x >> 27)) * 0x94d049bb133111ebU;
    return x ^ (x >> 31);
}

static inline uint64_t text_digest(const char *text)
{
    uint64_t digest = 0;
    while (*text != '\0')
        digest = hash64(digest ^ (unsigned char)*text++);
    return digest;
}

#endif
