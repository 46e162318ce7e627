/* Registers, parameters and memory, for PTX that runtime/compile/ptx/ has translated. */
#ifndef DEVICE_LANGUAGE_PTX_VALUES_HPP
#define DEVICE_LANGUAGE_PTX_VALUES_HPP

#define AMBI_PTX __device__ __forceinline__

namespace ambi_ptx
{

using s8 = signed char;
using s16 = short;
using s32 = int;
using s64 = long long;
using u8 = unsigned char;
using u16 = unsigned short;
using u32 = unsigned;
using u64 = unsigned long long;
using b8 = u8;
using b16 = u16;
using b32 = u32;
using b64 = u64;
using f32 = float;
using f64 = double;
using pred = bool;

template <class T>
constexpr bool is_real = T(0.5) > 0 && T(0.5) < 1;

template <class T>
constexpr bool is_signed = T(-1) < 0;

template <class T>
constexpr u32 width = 8 * sizeof(T);

template <bool is_first, class First, class Second>
struct choice {
    using type = First;
};

template <class First, class Second>
struct choice<false, First, Second> {
    using type = Second;
};

template <bool is_first, class First, class Second>
using either = typename choice<is_first, First, Second>::type;

/* A type in which T's sums and products wrap. */
template <class T>
using wrapping = either<is_real<T>, T, either<sizeof(T) == 8, u64, u32>>;

/* Of twice the width, and at least 32 bits. */
template <class T>
using wide =
    either<is_signed<T>, either<sizeof(T) == 4, s64, s32>, either<sizeof(T) == 4, u64, u32>>;

/* A frame of local memory, or a parameter that is a struct. */
template <u64 bytes, u64 alignment>
struct __align__(alignment) memory
{
    u8 of[bytes];
};

/* What an operand of type T sees in a value: a real's bits, the low bits of a wider integer, or the
 * address of memory. */
template <class T, class From>
AMBI_PTX T as(From value)
{
    if constexpr (is_real<T> == is_real<From>)
        return static_cast<T>(value);
    else if constexpr (is_real<From> && sizeof(From) == 4)
        return static_cast<T>(__float_as_uint(value));
    else if constexpr (is_real<From>)
        return static_cast<T>(__double_as_longlong(value));
    else if constexpr (sizeof(T) == 4)
        return __uint_as_float(static_cast<u32>(value));
    else
        return __longlong_as_double(static_cast<s64>(value));
}

template <class T, class Element>
AMBI_PTX T as(Element *address)
{
    return static_cast<T>(reinterpret_cast<u64>(address));
}

template <class Bits>
struct parameter {
    Bits bits;

    parameter() = default;

    template <class From>
    AMBI_PTX parameter(From value) : bits(as<Bits>(value))
    {
    }
};

/* An operand of type T, which takes a register of any type. */
template <class T>
struct in {
    T value;

    template <class From>
    AMBI_PTX in(From given) : value(as<T>(given))
    {
    }

    template <class Bits>
    AMBI_PTX in(parameter<Bits> given) : value(as<T>(given.bits))
    {
    }

    template <u64 bytes, u64 alignment>
    AMBI_PTX in(const memory<bytes, alignment> &given) : value(as<T>(given.of))
    {
    }

    AMBI_PTX operator T() const
    {
        return value;
    }
};

/* A result that is narrower than its register is extended as its own type says. */
template <class Register, class T>
AMBI_PTX void put(Register &place, T value)
{
    place = as<Register>(value);
}

template <class Bits, class T>
AMBI_PTX void put(parameter<Bits> &place, T value)
{
    place.bits = as<Bits>(value);
}

/* In one expression, GCC would make this a sum of integers, and lose sight of the object. */
template <class T>
AMBI_PTX T *at(in<u64> base, s64 offset = 0)
{
    char *start = reinterpret_cast<char *>(base.value); // NOLINT(performance-no-int-to-ptr)
    return reinterpret_cast<T *>(start + offset);
}

/* Between a register and its equal parts, the lowest first. */
template <class Whole, class Register, class... Part>
AMBI_PTX void pack(Register &place, Part... parts)
{
    constexpr u32 step = width<Whole> / sizeof...(Part);
    Whole whole = 0;
    u32 shift = 0;
    ((whole |= (as<Whole>(parts) & ((Whole(1) << step) - 1)) << shift, shift += step), ...);
    put(place, whole);
}

template <class Whole, class... Part>
AMBI_PTX void unpack(in<Whole> whole, Part &...parts)
{
    constexpr u32 step = width<Whole> / sizeof...(Part);
    u32 shift = 0;
    ((put(parts, (whole >> shift) & ((Whole(1) << step) - 1)), shift += step), ...);
}

} // namespace ambi_ptx

#endif
