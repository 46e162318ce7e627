/* Philox4x32-10, of Salmon, Moraes, Dror and Shaw ("Parallel random numbers: as easy as 1, 2, 3",
 * 2011). Each four numbers are a counter of 128 bits, enciphered with the seed. */
#ifndef AMBI_PHILOX_HPP
#define AMBI_PHILOX_HPP

#include "vector_types.h"

namespace ambi_random
{

static inline uint4 philox_encipher(uint4 block, uint2 key)
{
    for (int round = 0; round < 10; round++) {
        unsigned long long first = 0xD2511F53ULL * block.x;
        unsigned long long second = 0xCD9E8D57ULL * block.z;
        block = make_uint4(unsigned(second >> 32) ^ block.y ^ key.x, unsigned(second),
                           unsigned(first >> 32) ^ block.w ^ key.y, unsigned(first));
        key = make_uint2(key.x + 0x9E3779B9U, key.y + 0xBB67AE85U);
    }
    return block;
}

/* counter + 2^64 high + low. */
static inline uint4 philox_add(uint4 counter, unsigned long long high, unsigned long long low)
{
    unsigned long long lower = low + (counter.x | (unsigned long long)counter.y << 32);
    unsigned long long upper = high + (counter.z | (unsigned long long)counter.w << 32);
    upper += lower < low;
    return make_uint4(unsigned(lower), unsigned(lower >> 32), unsigned(upper),
                      unsigned(upper >> 32));
}

} // namespace ambi_random

#endif
