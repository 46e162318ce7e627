/* CUDA's atomics, fences and cache hints. */
#ifndef DEVICE_LANGUAGE_ATOMICS_HPP
#define DEVICE_LANGUAGE_ATOMICS_HPP

#include "device/language/block.hpp"

#include <type_traits>

// NOLINTBEGIN(bugprone-reserved-identifier): these are CUDA's names

namespace ambi_engine
{

/* T, where it is not to be deduced: an operation's type is that of its address. */
template <class T>
using operand = typename std::common_type<T>::type;

/* Replaces *address by change(*address) at once, and returns the old value. */
template <class T, class Change>
T update(T *address, Change change, int how = AMBI_NEEDS_VALUE)
{
    note_access(address, sizeof(T), how | AMBI_WRITES | AMBI_IS_ATOMIC);
    T old;
    __atomic_load(address, &old, __ATOMIC_RELAXED);
    T changed = change(old);
    while (!__atomic_compare_exchange(address, &old, &changed, true, __ATOMIC_SEQ_CST,
                                      __ATOMIC_RELAXED))
        changed = change(old);
    if (memcmp(&old, &changed, sizeof old) == 0) // NOLINT(bugprone-suspicious-memory-comparison)
        note_futile_atomic();
    return old;
}

} // namespace ambi_engine

#define AMBI_ATOMIC(name, result, how)                                                             \
    template <class T>                                                                             \
    T name(T *address, ambi_engine::operand<T> value)                                              \
    {                                                                                              \
        return ambi_engine::update(                                                                \
            address, [value]([[maybe_unused]] T old) { return result; }, how);                     \
    }
#define AMBI_ATOMIC_SCOPES(name, result, how)                                                      \
    AMBI_ATOMIC(name, result, how)                                                                 \
    AMBI_ATOMIC(name##_block, result, how) AMBI_ATOMIC(name##_system, result, how)
AMBI_ATOMIC_SCOPES(atomicAdd, old + value, AMBI_NEEDS_VALUE)
AMBI_ATOMIC_SCOPES(atomicSub, old - value, AMBI_NEEDS_VALUE)
AMBI_ATOMIC_SCOPES(atomicExch, value, AMBI_HANDS_OVER | AMBI_IS_IDEMPOTENT)
AMBI_ATOMIC_SCOPES(atomicMin, old < value ? old : value, AMBI_NEEDS_VALUE | AMBI_IS_IDEMPOTENT)
AMBI_ATOMIC_SCOPES(atomicMax, old > value ? old : value, AMBI_NEEDS_VALUE | AMBI_IS_IDEMPOTENT)
AMBI_ATOMIC_SCOPES(atomicAnd, value &old, AMBI_NEEDS_VALUE | AMBI_IS_IDEMPOTENT)
AMBI_ATOMIC_SCOPES(atomicOr, old | value, AMBI_NEEDS_VALUE | AMBI_IS_IDEMPOTENT)
AMBI_ATOMIC_SCOPES(atomicXor, old ^ value, AMBI_NEEDS_VALUE)
AMBI_ATOMIC_SCOPES(atomicInc, old >= value ? 0 : old + 1, AMBI_NEEDS_VALUE)
AMBI_ATOMIC_SCOPES(atomicDec, old == 0 || old > value ? value : old - 1, AMBI_NEEDS_VALUE)
#undef AMBI_ATOMIC_SCOPES
#undef AMBI_ATOMIC

template <class T>
T atomicCAS(T *address, ambi_engine::operand<T> expected, ambi_engine::operand<T> value)
{
    return ambi_engine::update(
        address, [=](T old) { return old == expected ? value : old; },
        AMBI_HANDS_OVER | AMBI_NEEDS_VALUE | AMBI_IS_IDEMPOTENT);
}
#define atomicCAS_block atomicCAS
#define atomicCAS_system atomicCAS

inline void __threadfence()
{
    ambi_engine::note(AMBI_NOTE_FENCE);
    __atomic_thread_fence(__ATOMIC_SEQ_CST);
}
#define __threadfence_system __threadfence

inline void __threadfence_block()
{
    ambi_engine::note(AMBI_NOTE_FENCE);
    __atomic_signal_fence(__ATOMIC_SEQ_CST);
}

/* The cache hints mean nothing here. */
template <class T>
T __ldg(const T *address)
{
    return *address;
}
#define __ldca __ldg
#define __ldcg __ldg
#define __ldcs __ldg
#define __ldcv __ldg
#define __ldlu __ldg

template <class T>
void __stwb(T *address, ambi_engine::operand<T> value)
{
    *address = value;
}
#define __stcg __stwb
#define __stcs __stwb
#define __stwt __stwb

// NOLINTEND(bugprone-reserved-identifier)

#endif
