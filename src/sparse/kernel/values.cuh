/* Reading a matrix's values, whether they are plain or a dictionary's codes. */
#ifndef SPARSE_KERNEL_VALUES_CUH
#define SPARSE_KERNEL_VALUES_CUH

#include "sparse/kernel/grid.cuh"
#include "sparse/kernel/product.h"

template <class T>
KERNEL_FUNCTION T *part(const matrix_view &a, int which)
{
    return static_cast<T *>(a.parts[which]);
}

KERNEL_FUNCTION const scalar *values_of(const dictionary *table)
{
    return reinterpret_cast<const scalar *>(table->values);
}

/* Loading is apart from decoding, so that a batch of loads can be in flight together. A `stored`
 * that is all zeros decodes to zero. */
struct plain_values {
    using stored = scalar;
    const scalar *slots;

    __device__ scalar decode(scalar value) const
    {
        return value;
    }
};

struct coded_values {
    using stored = uint8_t;
    const uint8_t *slots;
    const scalar *table;

    __device__ scalar decode(uint8_t code) const
    {
        return table[code];
    }
};

/* Calls body(values) with whichever of the two the matrix has. */
template <class Body>
KERNEL_FUNCTION void with_values(const matrix_view &a, Body body)
{
    const void *plain = a.dictionary != nullptr ? a.dictionary->plain : a.values;
    if (a.dictionary == nullptr || plain != nullptr)
        body(plain_values{static_cast<const scalar *>(plain)});
    else
        body(coded_values{static_cast<const uint8_t *>(a.values), values_of(a.dictionary)});
}

/* A value as its bits, which tell -0 from 0, and make a NaN equal to itself. */
struct value_bits {
    unsigned words[sizeof(scalar) / sizeof(unsigned)];

    __device__ explicit value_bits(scalar value)
    {
        memcpy(words, &value, sizeof words);
    }

    __device__ bool matches(scalar value) const
    {
        value_bits other(value);
        unsigned difference = 0;
        for (unsigned i = 0; i < sizeof words / sizeof *words; i++)
            difference |= words[i] ^ other.words[i];
        return difference == 0;
    }

    __device__ unsigned bucket() const
    {
        unsigned hash = 0;
        for (unsigned word : words)
            hash = (hash ^ word ^ word >> 15) * 0x9e3779b1U;
        return hash >> (32 - DICTIONARY_HASH_BITS);
    }
};

/* 0 if the dictionary lacks the value. */
KERNEL_FUNCTION uint8_t code_of(const dictionary *table, scalar value)
{
    value_bits bits(value);
    for (unsigned bucket = bits.bucket();; bucket = (bucket + 1) % DICTIONARY_BUCKETS) {
        uint8_t code = table->codes[bucket];
        if (code == 0 || bits.matches(values_of(table)[code]))
            return code;
    }
}

#endif
