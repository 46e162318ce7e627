/* Telling the checker, in code that is built with AMBI_CHECKED. runtime/compile/watch.c puts most
 * of these calls in. */
#ifndef DEVICE_LANGUAGE_WATCH_HPP
#define DEVICE_LANGUAGE_WATCH_HPP

#include "device/language/notes.h"
#include "device/language/state.hpp"

#include <stdlib.h>
#include <string.h>

#include <type_traits>

#ifndef AMBI_CHECKED

namespace ambi_engine
{

constexpr bool is_checked = false;

#define AMBI_UNWATCHED

inline void *note(int, const volatile void * = nullptr, size_t = 0, const char * = nullptr)
{
    return nullptr;
}

inline void note_access(const volatile void *, size_t, int)
{
}

inline void start_watching(const ambi_checker *)
{
}

} // namespace ambi_engine

#else

namespace ambi_engine
{

constexpr bool is_checked = true;

/* The compiler adds no calls to such a function. The engine's busiest are among them, or most of
 * the accesses that are checked would be its own. */
#define AMBI_UNWATCHED __attribute__((noinline, no_sanitize("thread", "alignment")))

AMBI_STATE const ambi_checker *checker; /* null outside kernels */

AMBI_UNWATCHED inline void *note(int what, const volatile void *address = nullptr, size_t value = 0,
                                 const char *name = nullptr)
{
    return checker != nullptr
               ? checker->note(what, address, value, name, __builtin_return_address(0))
               : const_cast<void *>(address);
}

AMBI_UNWATCHED inline void note_access(const volatile void *address, size_t bytes, int how)
{
    if (checker != nullptr)
        checker->access(address, bytes, how, __builtin_return_address(0));
}

inline void start_watching(const ambi_checker *watcher)
{
    checker = watcher;
#ifndef AMBI_IN_PROGRAM
    note(AMBI_NOTE_MODULE, "");
#endif
}

/* Shared and local arrays move to where they have margins. */
template <class T>
T &watch_shared(T &variable, const char *name)
{
    return *static_cast<T *>(
        note(AMBI_NOTE_SHARED, __builtin_addressof(variable), sizeof(T), name));
}

template <class T>
T &watch_local(T &array, const char *name, bool has_values)
{
    if (!std::is_trivially_copyable<T>::value)
        return array;
    has_values |= !std::is_trivially_default_constructible<T>::value;
    int what = has_values ? AMBI_NOTE_LOCAL_WITH_VALUES : AMBI_NOTE_LOCAL;
    return *static_cast<T *>(note(what, array, sizeof array, name));
}

template <class T>
void watch_static(T &variable, const char *name)
{
    note(AMBI_NOTE_STATIC, __builtin_addressof(variable), sizeof(T), name);
}

template <class Array, class Index>
constexpr Index watch_index(Array &array, const char *name, Index index)
{
    if constexpr (std::extent<Array>::value != 0)
        if (static_cast<size_t>(index) >= std::extent<Array>::value)
            note(AMBI_NOTE_BAD_INDEX, array, static_cast<size_t>(index), name);
    return index;
}

/* The C library's functions, as device code calls them. */
namespace watched
{

inline void *memmove(void *to, const void *from, size_t bytes)
{
    note_access(from, bytes, 0);
    note_access(to, bytes, AMBI_WRITES);
    __asm__("" : "+r"(bytes)); /* or a short one becomes accesses that are noted again */
    return ::memmove(to, from, bytes);
}

inline void *memcpy(void *to, const void *from, size_t bytes)
{
    return memmove(to, from, bytes);
}

inline void *memset(void *to, int byte, size_t bytes)
{
    note_access(to, bytes, AMBI_WRITES);
    __asm__("" : "+r"(bytes));
    return ::memset(to, byte, bytes);
}

inline void *malloc(size_t bytes)
{
    return note(AMBI_NOTE_MALLOC, ::malloc(bytes), bytes);
}

inline void free(void *block)
{
    ::free(note(AMBI_NOTE_FREE, block));
}

struct heap {
};

} // namespace watched
} // namespace ambi_engine

inline void *operator new(size_t bytes, ambi_engine::watched::heap)
{
    return ambi_engine::note(AMBI_NOTE_MALLOC, ::operator new(bytes), bytes);
}

inline void *operator new[](size_t bytes, ambi_engine::watched::heap)
{
    return ambi_engine::note(AMBI_NOTE_MALLOC, ::operator new[](bytes), bytes);
}

#endif

#endif
