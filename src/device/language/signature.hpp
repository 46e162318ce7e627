/* A kernel's parameters, from its type and with no parser; alike for NVRTC and for the host. */
#ifndef DEVICE_LANGUAGE_SIGNATURE_HPP
#define DEVICE_LANGUAGE_SIGNATURE_HPP

#include "device/language/abi.h"
#include "device/language/vectors.hpp"

/* A kernel's parameter for an array with its shape. The last index is the fastest, or the first. */
template <class T, int rank, bool by_columns = false>
struct ambi_bounded {
    T *data;
    long long lower_bounds[rank];
    long long extents[rank];
};

namespace ambi_signature
{

using number = unsigned long long;

template <number kind, number size>
struct unit_is {
    static constexpr number made_of = kind;
    static constexpr number bytes = size;
};

/* The numbers of which T consists. An enum is the integer beneath it. */
template <class T, bool = __is_enum(T)>
struct unit : unit_is<AMBI_MADE_OF_BYTES, 0> {
};

template <class T>
struct unit<T, true> : unit<__underlying_type(T)> {
};

#define AMBI_UNIT(T, kind)                                                                         \
    template <>                                                                                    \
    struct unit<T> : unit_is<AMBI_MADE_OF_##kind, sizeof(T)> {                                     \
    };
AMBI_UNIT(bool, BOOL)
AMBI_UNIT(char, CHAR)
AMBI_UNIT(signed char, SIGNED)
AMBI_UNIT(short, SIGNED)
AMBI_UNIT(int, SIGNED)
AMBI_UNIT(long, SIGNED)
AMBI_UNIT(long long, SIGNED)
AMBI_UNIT(unsigned char, UNSIGNED)
AMBI_UNIT(unsigned short, UNSIGNED)
AMBI_UNIT(unsigned, UNSIGNED)
AMBI_UNIT(unsigned long, UNSIGNED)
AMBI_UNIT(unsigned long long, UNSIGNED)
AMBI_UNIT(float, REAL)
AMBI_UNIT(double, REAL)
#undef AMBI_UNIT

#define AMBI_VECTOR_UNITS(name, T)                                                                 \
    template <>                                                                                    \
    struct unit<name##1> : unit<T> {                                                               \
    };                                                                                             \
    template <>                                                                                    \
    struct unit<name##2> : unit<T> {                                                               \
    };                                                                                             \
    template <>                                                                                    \
    struct unit<name##3> : unit<T> {                                                               \
    };                                                                                             \
    template <>                                                                                    \
    struct unit<name##4> : unit<T> {                                                               \
    };
AMBI_EACH_VECTOR(AMBI_VECTOR_UNITS)
#undef AMBI_VECTOR_UNITS

/* T without its qualifiers and extents, so that `float a[N][N]` is a pointer to floats. */
template <class T>
struct element {
    using type = T;
};

template <class T, decltype(sizeof 0) n>
struct element<T[n]> : element<T> {
};

template <class T>
struct qualified : element<T> {
    static constexpr number passing = AMBI_BY_POINTER;
};

template <class T>
struct qualified<const T> : qualified<T> {
    static constexpr number passing = AMBI_BY_CONST_POINTER;
};

template <class T>
struct qualified<volatile T> : qualified<T> {
};

template <class T>
struct qualified<const volatile T> : qualified<const T> {
};

/* void, a function and an incomplete struct have no size. */
template <class T, class = void>
struct size {
    static constexpr number bytes = 0;
    static constexpr number alignment = 1;
};

template <class T>
struct size<T, decltype(void(sizeof(T[1])))> {
    static constexpr number bytes = sizeof(T);
    static constexpr number alignment = alignof(T);
};

/* Only an enum that names its underlying type can be made from a number. */
template <class T, bool = __is_enum(T), class = void>
struct is_plain_enum {
    static constexpr bool holds = __is_enum(T);
};

template <class T>
struct is_plain_enum<T, true, decltype(void(T{0}))> {
    static constexpr bool holds = false;
};

template <class T, number how>
struct passed : size<T> {
    static constexpr number passing = how;
    static constexpr number made_of = how != AMBI_BY_VALUE && is_plain_enum<T>::holds
                                          ? number{AMBI_MADE_OF_ENUM}
                                          : unit<T>::made_of;
    static constexpr number unit_bytes = unit<T>::bytes;
};

template <class T>
struct parameter : passed<T, AMBI_BY_VALUE> {
    static_assert(alignof(T) <= AMBI_ARGUMENT_ALIGNMENT, "a parameter is aligned to at most 64");
};

template <class T>
struct parameter<T *> : passed<typename qualified<T>::type, qualified<T>::passing> {
};

template <class T, int rank, bool by_columns>
struct parameter<ambi_bounded<T, rank, by_columns>>
    : passed<typename qualified<T>::type,
             qualified<T>::passing + rank * AMBI_WITH_RANK + (by_columns ? AMBI_BY_COLUMNS : 0)> {
};

template <class T>
struct parameter<T &> : parameter<T> {
    static_assert(sizeof(T) == 0, "a kernel takes a value or a pointer, and no reference");
};

} // namespace ambi_signature

#endif
