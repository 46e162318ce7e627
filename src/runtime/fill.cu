/* Setting numbers to one value. */
#include "runtime/fill.h"

struct two_words {
    uint64_t of[2];
};

struct two_halves {
    uint32_t of[2];
};

/* A block takes a few elements a thread. Each type is as loosely aligned as its C counterpart. */
template <class Element>
__device__ void fill(const fill_arguments &f)
{
    Element value;
    memcpy(&value, f.value, sizeof value);
    int64_t first = int64_t{blockIdx.x} * FILL_BLOCK_ELEMENTS;
    int64_t end = min(f.count, first + FILL_BLOCK_ELEMENTS);
    for (int64_t i = first + threadIdx.x; i < end; i += blockDim.x)
        static_cast<Element *>(f.to)[i] = value;
}

__global__ void fill_numbers(fill_arguments f)
{
    if (f.element_bytes == sizeof(uint16_t))
        fill<uint16_t>(f);
    else if (f.element_bytes == sizeof(uint32_t))
        fill<uint32_t>(f);
    else if (f.element_bytes == sizeof(two_halves))
        fill<two_halves>(f);
    else
        fill<two_words>(f);
}
