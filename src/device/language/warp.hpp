/* CUDA's barriers, votes and shuffles. */
#ifndef DEVICE_LANGUAGE_WARP_HPP
#define DEVICE_LANGUAGE_WARP_HPP

#include "device/language/block.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier): these are CUDA's names

namespace ambi_engine
{

template <class>
const bool asks_for_one_copy = needs_one_copy = true;

inline int own_lane()
{
    return static_cast<int>(thread_rank() % AMBI_WARP_SIZE);
}

template <class T>
uint64_t bits_of(T value)
{
    static_assert(sizeof value <= sizeof(uint64_t), "a warp exchanges single numbers");
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof value);
    return bits;
}

template <class T>
auto shuffle(unsigned mask, T offered, int source)
{
    auto value = +offered;
    memcpy(&value, &exchange(mask, bits_of(value), source).value, sizeof value);
    return value;
}

} // namespace ambi_engine

/* The line tells the checker one barrier from another. */
__attribute__((always_inline)) inline void __syncthreads(int line = __builtin_LINE())
{
    ambi_engine::barrier(line);
}

inline int __syncthreads_count(int predicate, int line = __builtin_LINE())
{
    return ambi_engine::count_votes(predicate != 0, line);
}

inline int __syncthreads_or(int predicate, int line = __builtin_LINE())
{
    return ambi_engine::count_votes(predicate != 0, line) != 0;
}

inline int __syncthreads_and(int predicate, int line = __builtin_LINE())
{
    return ambi_engine::count_votes(predicate == 0, line) == 0;
}

inline void __syncwarp(unsigned mask = ~0U)
{
    ambi_engine::note(AMBI_NOTE_WARP_SYNC, nullptr, mask);
    ambi_engine::exchange(mask, 0, 0);
}

template <class T = void>
__attribute__((always_inline)) inline unsigned __activemask()
{
    (void)ambi_engine::asks_for_one_copy<T>;
    return ambi_engine::active_lanes();
}

inline unsigned __ballot_sync(unsigned mask, int predicate)
{
    return ambi_engine::exchange(mask, predicate != 0, 0).ballot;
}

inline int __any_sync(unsigned mask, int predicate)
{
    return __ballot_sync(mask, predicate) != 0;
}

inline int __all_sync(unsigned mask, int predicate)
{
    return __ballot_sync(mask, !predicate) == 0;
}

inline int __uni_sync(unsigned mask, int predicate)
{
    return __all_sync(mask, predicate) | !__any_sync(mask, predicate);
}

/* A warp shuffles in groups of `width` lanes, and a lane with no source keeps its value. */
template <class T>
auto __shfl_sync(unsigned mask, T value, int source, int width = AMBI_WARP_SIZE)
{
    int group = ambi_engine::own_lane() & -width;
    return ambi_engine::shuffle(mask, value, group | (source & (width - 1)));
}

template <class T>
auto __shfl_up_sync(unsigned mask, T value, unsigned delta, int width = AMBI_WARP_SIZE)
{
    int lane = ambi_engine::own_lane();
    int step = static_cast<int>(delta % AMBI_WARP_SIZE);
    return ambi_engine::shuffle(mask, value, (lane & (width - 1)) >= step ? lane - step : lane);
}

template <class T>
auto __shfl_down_sync(unsigned mask, T value, unsigned delta, int width = AMBI_WARP_SIZE)
{
    int lane = ambi_engine::own_lane();
    int step = static_cast<int>(delta % AMBI_WARP_SIZE);
    return ambi_engine::shuffle(mask, value,
                                (lane & (width - 1)) + step < width ? lane + step : lane);
}

template <class T>
auto __shfl_xor_sync(unsigned mask, T value, int flip, int width = AMBI_WARP_SIZE)
{
    int lane = ambi_engine::own_lane();
    int source = (lane ^ flip) & (AMBI_WARP_SIZE - 1);
    return ambi_engine::shuffle(mask, value, source <= (lane | (width - 1)) ? source : lane);
}

/* Each round finds the lanes that agree with the first one still unmatched. */
template <class T>
unsigned __match_any_sync(unsigned mask, T value)
{
    uint64_t bits = ambi_engine::bits_of(value);
    unsigned own = 0;
    for (unsigned left = __ballot_sync(mask, 1); left != 0;) {
        bool agrees = __shfl_sync(mask, bits, __builtin_ctz(left)) == bits;
        unsigned group = __ballot_sync(mask, agrees);
        own = agrees ? group : own;
        left &= ~group;
    }
    return own;
}

template <class T>
unsigned __match_all_sync(unsigned mask, T value, int *all_agree)
{
    unsigned members = __ballot_sync(mask, 1);
    *all_agree = __match_any_sync(mask, value) == members;
    return *all_agree ? mask : 0;
}

// NOLINTEND(bugprone-reserved-identifier)

#endif
