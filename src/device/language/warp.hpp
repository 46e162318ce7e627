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

/* This thread's place among `members`, and the lane at a place. */
inline unsigned rank_among(unsigned members)
{
    return __builtin_popcount(members & ((1U << own_lane()) - 1));
}

inline int lane_among(unsigned members, unsigned rank)
{
    for (; rank > 0; rank--)
        members &= members - 1;
    return __builtin_ctz(members);
}

/* The source of a butterfly shuffle, which may be in an earlier group but not in a later one. */
inline int flipped_lane(int flip, int width)
{
    int lane = own_lane();
    int source = (lane ^ flip) & (AMBI_WARP_SIZE - 1);
    return source <= (lane | (width - 1)) ? source : lane;
}

template <class T>
uint64_t bits_of(T value)
{
    static_assert(sizeof value <= sizeof(uint64_t), "a warp exchanges single numbers");
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof value);
    return bits;
}

/* What a shuffle of T returns: CUDA has none for integers smaller than int. */
template <class T>
struct shuffled {
    using type = decltype(+T());
};

template <class T>
auto shuffle(unsigned mask, T offered, int source, int line)
{
    typename shuffled<T>::type value = offered;
    memcpy(static_cast<void *>(&value), &exchange(mask, bits_of(value), source, line).value,
           sizeof value);
    return value;
}

/* A tree towards the first of the lanes that are there, which then tells the others. */
template <class T, class Operation>
T reduce_lanes(unsigned mask, T value, Operation operation, int line)
{
    unsigned members = exchange(mask, 1, 0, line).ballot;
    unsigned count = __builtin_popcount(members);
    unsigned own = rank_among(members);
    for (unsigned step = 1; step < count; step *= 2) {
        bool has_source = own + step < count;
        T other = shuffle(mask, value, lane_among(members, has_source ? own + step : own), line);
        value = has_source ? operation(value, other) : value;
    }
    return shuffle(mask, value, __builtin_ctz(members), line);
}

} // namespace ambi_engine

/* The line tells one barrier or warp operation from another. */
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

inline void __syncwarp(unsigned mask = ~0U, int line = __builtin_LINE())
{
    ambi_engine::note(AMBI_NOTE_WARP_SYNC, nullptr, mask);
    ambi_engine::exchange(mask, 0, 0, line);
}

template <class T = void>
__attribute__((always_inline)) inline unsigned __activemask()
{
    (void)ambi_engine::asks_for_one_copy<T>;
    return ambi_engine::active_lanes();
}

inline unsigned __ballot_sync(unsigned mask, int predicate, int line = __builtin_LINE())
{
    return ambi_engine::exchange(mask, predicate != 0, 0, line).ballot;
}

inline int __any_sync(unsigned mask, int predicate, int line = __builtin_LINE())
{
    return __ballot_sync(mask, predicate, line) != 0;
}

inline int __all_sync(unsigned mask, int predicate, int line = __builtin_LINE())
{
    return __ballot_sync(mask, !predicate, line) == 0;
}

inline int __uni_sync(unsigned mask, int predicate, int line = __builtin_LINE())
{
    return __all_sync(mask, predicate, line) | !__any_sync(mask, predicate, line);
}

/* A warp shuffles in groups of `width` lanes, and a lane with no source keeps its value. */
template <class T>
auto __shfl_sync(unsigned mask, T value, int source, int width = AMBI_WARP_SIZE,
                 int line = __builtin_LINE())
{
    int group = ambi_engine::own_lane() & -width;
    return ambi_engine::shuffle(mask, value, group | (source & (width - 1)), line);
}

template <class T>
auto __shfl_up_sync(unsigned mask, T value, unsigned delta, int width = AMBI_WARP_SIZE,
                    int line = __builtin_LINE())
{
    int lane = ambi_engine::own_lane();
    int step = static_cast<int>(delta % AMBI_WARP_SIZE);
    return ambi_engine::shuffle(mask, value, (lane & (width - 1)) >= step ? lane - step : lane,
                                line);
}

template <class T>
auto __shfl_down_sync(unsigned mask, T value, unsigned delta, int width = AMBI_WARP_SIZE,
                      int line = __builtin_LINE())
{
    int lane = ambi_engine::own_lane();
    int step = static_cast<int>(delta % AMBI_WARP_SIZE);
    return ambi_engine::shuffle(mask, value,
                                (lane & (width - 1)) + step < width ? lane + step : lane, line);
}

template <class T>
auto __shfl_xor_sync(unsigned mask, T value, int flip, int width = AMBI_WARP_SIZE,
                     int line = __builtin_LINE())
{
    return ambi_engine::shuffle(mask, value, ambi_engine::flipped_lane(flip, width), line);
}

/* Each round finds the lanes that agree with the first one still unmatched. */
template <class T>
unsigned __match_any_sync(unsigned mask, T value, int line = __builtin_LINE())
{
    uint64_t bits = ambi_engine::bits_of(value);
    unsigned own = 0;
    for (unsigned left = __ballot_sync(mask, 1, line); left != 0;) {
        bool agrees = __shfl_sync(mask, bits, __builtin_ctz(left), AMBI_WARP_SIZE, line) == bits;
        unsigned group = __ballot_sync(mask, agrees, line);
        own = agrees ? group : own;
        left &= ~group;
    }
    return own;
}

template <class T>
unsigned __match_all_sync(unsigned mask, T value, int *all_agree, int line = __builtin_LINE())
{
    unsigned members = __ballot_sync(mask, 1, line);
    *all_agree = __match_any_sync(mask, value, line) == members;
    return *all_agree ? mask : 0;
}

#define AMBI_REDUCTION(name, Result, result)                                                       \
    template <class T>                                                                             \
    Result __reduce_##name##_sync(unsigned mask, T value, int line = __builtin_LINE())             \
    {                                                                                              \
        static_assert(std::is_integral<decltype(+value)>::value && sizeof value <= sizeof(int),    \
                      "a warp reduces 32-bit integers");                                           \
        return ambi_engine::reduce_lanes<Result>(                                                  \
            mask, value, [](Result a, Result b) { return result; }, line);                         \
    }
AMBI_REDUCTION(add, decltype(+T()), static_cast<unsigned>(a) + b)
AMBI_REDUCTION(min, decltype(+T()), b < a ? b : a)
AMBI_REDUCTION(max, decltype(+T()), b > a ? b : a)
AMBI_REDUCTION(and, unsigned, (a & b))
AMBI_REDUCTION(or, unsigned, a | b)
AMBI_REDUCTION(xor, unsigned, a ^ b)
#undef AMBI_REDUCTION

/* The forms from before CUDA 9, which act on the lanes that are there. */
#define AMBI_UNMASKED(name)                                                                        \
    template <class T, class... Rest>                                                              \
    __attribute__((always_inline)) inline auto name(T value, Rest... rest)                         \
    {                                                                                              \
        return name##_sync(__activemask<T>(), value, rest...);                                     \
    }
AMBI_UNMASKED(__shfl)
AMBI_UNMASKED(__shfl_up)
AMBI_UNMASKED(__shfl_down)
AMBI_UNMASKED(__shfl_xor)
AMBI_UNMASKED(__ballot)
AMBI_UNMASKED(__any)
AMBI_UNMASKED(__all)
#undef AMBI_UNMASKED

// NOLINTEND(bugprone-reserved-identifier)

#endif
