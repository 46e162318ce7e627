/* Looking a value up in a dictionary. Values are compared as bits, which tell -0 from 0, and make a
 * NaN equal to itself. */
#ifndef SPARSE_KERNEL_CODES_H
#define SPARSE_KERNEL_CODES_H

#include "sparse/kernel/dictionary.h"
#include "sparse/kernel/scalar.h"

#ifndef __cplusplus
#include <string.h>
#endif

enum { SCALAR_WORDS = sizeof(scalar) / sizeof(unsigned) };

KERNEL_FUNCTION const scalar *values_of(const dictionary *table)
{
    return (const scalar *)table->values;
}

KERNEL_FUNCTION int have_same_bits(scalar a, scalar b)
{
    unsigned words[2][SCALAR_WORDS];
    memcpy(words[0], &a, sizeof a);
    memcpy(words[1], &b, sizeof b);
    unsigned difference = 0;
    for (int i = 0; i < SCALAR_WORDS; i++)
        difference |= words[0][i] ^ words[1][i];
    return difference == 0;
}

KERNEL_FUNCTION unsigned home_bucket(scalar value)
{
    unsigned words[SCALAR_WORDS];
    memcpy(words, &value, sizeof value);
    unsigned hash = 0;
    for (int i = 0; i < SCALAR_WORDS; i++)
        hash = (hash ^ words[i] ^ words[i] >> 15) * 0x9e3779b1U;
    return hash >> (32 - DICTIONARY_HASH_BITS);
}

/* The value's bucket, or the vacant one where it belongs. */
KERNEL_FUNCTION unsigned bucket_of(const dictionary *table, scalar value)
{
    for (unsigned bucket = home_bucket(value);; bucket = (bucket + 1) % DICTIONARY_BUCKETS) {
        uint8_t code = table->codes[bucket];
        if (code == 0 || have_same_bits(value, values_of(table)[code]))
            return bucket;
    }
}

/* 0 if the dictionary lacks the value. */
KERNEL_FUNCTION uint8_t code_of(const dictionary *table, scalar value)
{
    return table->codes[bucket_of(table, value)];
}

#endif
