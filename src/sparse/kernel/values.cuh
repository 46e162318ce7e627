/* Reading a matrix's values, whether they are plain or a dictionary's codes. */
#ifndef SPARSE_KERNEL_VALUES_CUH
#define SPARSE_KERNEL_VALUES_CUH

#include "sparse/kernel/codes.h"
#include "sparse/kernel/grid.cuh"
#include "sparse/kernel/product.h"

template <class T>
KERNEL_FUNCTION T *part(const matrix_view &a, int which)
{
    return static_cast<T *>(a.parts[which]);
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
    using stored = unsigned; /* a narrower type would cost an instruction a use */
    const uint8_t *slots;
    const scalar *table;

    __device__ scalar decode(unsigned code) const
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

#endif
