/* CUDA's qualifiers and built-ins, so that a host C++ compiler builds a kernel unchanged. */
#ifndef DEVICE_ENGINE_BUILTINS_HPP
#define DEVICE_ENGINE_BUILTINS_HPP

#include "device/image.h"

#include <math.h>
#include <string.h>

#include <type_traits>

// NOLINTBEGIN(bugprone-reserved-identifier): these are CUDA's names

#define __global__
#define __device__
#define __host__
#define __forceinline__ inline __attribute__((always_inline))
#define __launch_bounds__(...)
#define __align__(bytes) __attribute__((aligned(bytes)))

/* All threads of a block are fibers on one host thread. */
#define __shared__ thread_local

namespace ambi_engine
{

static thread_local ambi_thread *running;

/* Other threads run during a wait, so each wait ends by saying who is running again. */
inline int barrier(int vote)
{
    ambi_thread *self = running;
    int votes = self->block->barrier(self, vote);
    running = self;
    return votes;
}

inline ambi_exchanged exchange(unsigned mask, uint64_t value, int source)
{
    ambi_thread *self = running;
    ambi_exchanged result = self->block->exchange(self, mask, value, source);
    running = self;
    return result;
}

inline int lane()
{
    return running->rank % AMBI_WARP_SIZE;
}

template <class T>
T shuffle(unsigned mask, T value, int source)
{
    static_assert(std::is_arithmetic<T>::value && sizeof(T) <= 8, "a shuffle moves one number");
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof value);
    bits = exchange(mask, bits, source).value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* Replaces *address by change(*address) at once, and returns the old value. */
template <class T, class Change>
T update(T *address, Change change)
{
    T old;
    __atomic_load(address, &old, __ATOMIC_RELAXED);
    T changed = change(old);
    while (!__atomic_compare_exchange(address, &old, &changed, true, __ATOMIC_SEQ_CST,
                                      __ATOMIC_RELAXED))
        changed = change(old);
    return old;
}

/* T, where it is not to be deduced: an atomic's type is that of its address. */
template <class T>
using operand = typename std::common_type<T>::type;

} // namespace ambi_engine

#define threadIdx (ambi_engine::running->index)
#define blockIdx (ambi_engine::running->block->index)
#define blockDim (ambi_engine::running->block->size)
#define gridDim (ambi_engine::running->block->grid_size)
constexpr int warpSize = AMBI_WARP_SIZE;

inline void __syncthreads()
{
    ambi_engine::barrier(0);
}

inline int __syncthreads_count(int predicate)
{
    return ambi_engine::barrier(predicate);
}

inline int __syncthreads_or(int predicate)
{
    return ambi_engine::barrier(predicate) != 0;
}

inline int __syncthreads_and(int predicate)
{
    return ambi_engine::barrier(!predicate) == 0;
}

inline void __syncwarp(unsigned mask = ~0U)
{
    ambi_engine::exchange(mask, 0, 0);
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

/* A warp shuffles in groups of `width` lanes, and a lane with no source keeps its value. */
template <class T>
T __shfl_sync(unsigned mask, T value, int source, int width = warpSize)
{
    return ambi_engine::shuffle(mask, value,
                                (ambi_engine::lane() & -width) | (source & (width - 1)));
}

template <class T>
T __shfl_up_sync(unsigned mask, T value, unsigned delta, int width = warpSize)
{
    int lane = ambi_engine::lane();
    int step = static_cast<int>(delta % warpSize);
    return ambi_engine::shuffle(mask, value, (lane & (width - 1)) >= step ? lane - step : lane);
}

template <class T>
T __shfl_down_sync(unsigned mask, T value, unsigned delta, int width = warpSize)
{
    int lane = ambi_engine::lane();
    int step = static_cast<int>(delta % warpSize);
    return ambi_engine::shuffle(mask, value,
                                (lane & (width - 1)) + step < width ? lane + step : lane);
}

template <class T>
T __shfl_xor_sync(unsigned mask, T value, int flip, int width = warpSize)
{
    int lane = ambi_engine::lane();
    int source = (lane ^ flip) & (warpSize - 1);
    return ambi_engine::shuffle(mask, value, source <= (lane | (width - 1)) ? source : lane);
}

inline void __threadfence()
{
    __atomic_thread_fence(__ATOMIC_SEQ_CST);
}

#define AMBI_ENGINE_ATOMIC(name, result)                                                           \
    template <class T>                                                                             \
    T name(T *address, ambi_engine::operand<T> value)                                              \
    {                                                                                              \
        return ambi_engine::update(address, [value]([[maybe_unused]] T old) { return result; });   \
    }
AMBI_ENGINE_ATOMIC(atomicAdd, old + value)
AMBI_ENGINE_ATOMIC(atomicSub, old - value)
AMBI_ENGINE_ATOMIC(atomicExch, value)
AMBI_ENGINE_ATOMIC(atomicMin, old < value ? old : value)
AMBI_ENGINE_ATOMIC(atomicMax, old > value ? old : value)
AMBI_ENGINE_ATOMIC(atomicAnd, value &old)
AMBI_ENGINE_ATOMIC(atomicOr, old | value)
AMBI_ENGINE_ATOMIC(atomicXor, old ^ value)
AMBI_ENGINE_ATOMIC(atomicInc, old >= value ? 0 : old + 1)
AMBI_ENGINE_ATOMIC(atomicDec, old == 0 || old > value ? value : old - 1)
#undef AMBI_ENGINE_ATOMIC

template <class T>
T atomicCAS(T *address, ambi_engine::operand<T> expected, ambi_engine::operand<T> value)
{
    return ambi_engine::update(address, [=](T old) { return old == expected ? value : old; });
}

/* The cache hints mean nothing here. */
template <class T>
T __ldg(const T *address)
{
    return *address;
}
#define __ldcg __ldg
#define __ldcs __ldg

template <class A, class B>
std::common_type_t<A, B> min(A a, B b)
{
    return b < a ? b : a;
}

template <class A, class B>
std::common_type_t<A, B> max(A a, B b)
{
    return a < b ? b : a;
}

// NOLINTEND(bugprone-reserved-identifier)

#endif
