/* Code that is built for checking is compiled as for ThreadSanitizer, but not linked with it. These
 * take the calls that the compiler then makes at each access. */
#ifndef DEVICE_LANGUAGE_HOOKS_HPP
#define DEVICE_LANGUAGE_HOOKS_HPP

#include "device/language/watch.hpp"

#include <stdint.h>

#ifdef AMBI_CHECKED

// NOLINTBEGIN(bugprone-reserved-identifier): these are the compilers' names

/* clang-format off */
#define AMBI_HOOK(result, signature)                                                               \
    extern "C" AMBI_UNWATCHED __attribute__((weak, used)) result __tsan_##signature

#define AMBI_ACCESS(signature, bytes, how)                                                         \
    AMBI_HOOK(void, signature)                                                                     \
    {                                                                                              \
        if (ambi_engine::checker != nullptr)                                                       \
            ambi_engine::checker->access(at, bytes, how, __builtin_return_address(0));             \
    }

#ifdef __clang__
#define AMBI_FORMS(name, bytes, how)                                                               \
    AMBI_ACCESS(name##bytes(void *at), bytes, how)                                                 \
    AMBI_ACCESS(unaligned_##name##bytes(void *at), bytes, how)
#else
#define AMBI_FORMS(name, bytes, how) AMBI_ACCESS(name##bytes(void *at), bytes, how)
#endif

#define AMBI_ACCESSES(bytes)                                                                       \
    AMBI_FORMS(read, bytes, 0)                                                                     \
    AMBI_FORMS(write, bytes, AMBI_WRITES)                                                          \
    AMBI_FORMS(volatile_read, bytes, AMBI_IS_VOLATILE)                                             \
    AMBI_FORMS(volatile_write, bytes, AMBI_WRITES | AMBI_IS_VOLATILE)

AMBI_ACCESSES(1) AMBI_ACCESSES(2) AMBI_ACCESSES(4) AMBI_ACCESSES(8) AMBI_ACCESSES(16)
AMBI_ACCESS(read_range(void *at, long bytes), bytes, 0)
AMBI_ACCESS(write_range(void *at, long bytes), bytes, AMBI_WRITES)
AMBI_ACCESS(vptr_update(void *at, void *), sizeof at, AMBI_WRITES)
AMBI_ACCESS(vptr_read(void *at), sizeof at, 0)
AMBI_HOOK(void, init()) {}

/* Clang from version 15 on has its own copies go through these. */
AMBI_HOOK(void *, memcpy(void *to, const void *from, size_t n)) { return ambi_engine::watched::memcpy(to, from, n); }
AMBI_HOOK(void *, memmove(void *to, const void *from, size_t n)) { return ambi_engine::watched::memmove(to, from, n); }
AMBI_HOOK(void *, memset(void *to, int byte, size_t n)) { return ambi_engine::watched::memset(to, byte, n); }

/* Before that it calls memcpy and memset, so within this object those are names of hooks. */
#if defined(__clang__) && __clang_major__ < 15
AMBI_HOOK(void *, fill(void *to, int byte, size_t n))
{
    ambi_engine::note_access(to, n, AMBI_WRITES);
    size_t room = n;
    __asm__("" : "+r"(room)); /* or the call becomes one of memset, which is this function */
    return __builtin___memset_chk(to, byte, n, room);
}
__asm__(".set memcpy, __tsan_memcpy");
__asm__(".set memset, __tsan_fill");
#endif

/* C++'s atomics, as host code has them, are only carried out. CUDA's note themselves. */
#define AMBI_UPDATE(bits, T, name, builtin)                                                        \
    AMBI_HOOK(T, atomic##bits##_##name(volatile void *at, T value, int))                           \
    {                                                                                              \
        return builtin(static_cast<volatile T *>(at), value, __ATOMIC_SEQ_CST);                    \
    }
#define AMBI_SWAP(bits, T, name)                                                                   \
    AMBI_HOOK(bool, atomic##bits##_##name(volatile void *at, void *old, T value, int, int))        \
    {                                                                                              \
        return __atomic_compare_exchange_n(static_cast<volatile T *>(at), static_cast<T *>(old),   \
                                           value, false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST);      \
    }
#define AMBI_ATOMICS(bits, T)                                                                      \
    AMBI_HOOK(T, atomic##bits##_load(const volatile void *at, int))                                \
    {                                                                                              \
        return __atomic_load_n(static_cast<const volatile T *>(at), __ATOMIC_SEQ_CST);             \
    }                                                                                              \
    AMBI_HOOK(void, atomic##bits##_store(volatile void *at, T value, int))                         \
    {                                                                                              \
        __atomic_store_n(static_cast<volatile T *>(at), value, __ATOMIC_SEQ_CST);                  \
    }                                                                                              \
    AMBI_UPDATE(bits, T, exchange, __atomic_exchange_n)                                            \
    AMBI_UPDATE(bits, T, fetch_add, __atomic_fetch_add)                                            \
    AMBI_UPDATE(bits, T, fetch_sub, __atomic_fetch_sub)                                            \
    AMBI_UPDATE(bits, T, fetch_and, __atomic_fetch_and)                                            \
    AMBI_UPDATE(bits, T, fetch_nand, __atomic_fetch_nand)                                          \
    AMBI_UPDATE(bits, T, fetch_or, __atomic_fetch_or)                                              \
    AMBI_UPDATE(bits, T, fetch_xor, __atomic_fetch_xor)                                            \
    AMBI_SWAP(bits, T, compare_exchange_strong)                                                    \
    AMBI_SWAP(bits, T, compare_exchange_weak)

#ifndef __clang__ /* which can be told to leave atomics alone */
AMBI_ATOMICS(8, uint8_t) AMBI_ATOMICS(16, uint16_t) AMBI_ATOMICS(32, uint32_t) AMBI_ATOMICS(64, uint64_t)
AMBI_HOOK(void, atomic_thread_fence(int)) { __atomic_thread_fence(__ATOMIC_SEQ_CST); }
AMBI_HOOK(void, atomic_signal_fence(int)) {}
#endif

#undef AMBI_ATOMICS
#undef AMBI_SWAP
#undef AMBI_UPDATE
#undef AMBI_ACCESSES
#undef AMBI_FORMS
#undef AMBI_ACCESS
#undef AMBI_HOOK
/* clang-format on */

/* Of -fsanitize=alignment. */
extern "C" AMBI_UNWATCHED __attribute__((weak, used)) void
__ubsan_handle_type_mismatch_v1(void *facts, void *address)
{
    struct mismatch {
        const char *file;
        uint32_t line, column;
        const void *type;
        unsigned char log_alignment;
    };
    size_t alignment = size_t{1} << static_cast<const mismatch *>(facts)->log_alignment;
    if (ambi_engine::checker != nullptr)
        ambi_engine::checker->note(AMBI_NOTE_MISALIGNED, address, alignment, nullptr,
                                   __builtin_return_address(0));
}

/* What code only assumes of an address shows when it is used. */
extern "C" __attribute__((weak, used)) void __ubsan_handle_alignment_assumption(void *, size_t,
                                                                                size_t, size_t)
{
}

// NOLINTEND(bugprone-reserved-identifier)

#endif

#endif
