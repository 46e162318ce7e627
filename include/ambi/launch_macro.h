/* How AMBI_LAUNCH tags each argument with its type, in C and in C++. Include ambi/launch.h. */
#ifndef AMBI_LAUNCH_MACRO_H
#define AMBI_LAUNCH_MACRO_H

#include <ambi/launch.h>

#ifdef __cplusplus

extern "C++" {

#include <type_traits>

template <class T>
typename std::enable_if<std::is_arithmetic<T>::value || std::is_enum<T>::value, ambi_argument>::type
ambi_argument_of(T value)
{
    return std::is_floating_point<T>::value ? ambi_argument_real(static_cast<double>(value))
           : std::is_unsigned<T>::value     ? ambi_argument_unsigned(static_cast<uint64_t>(value))
                                            : ambi_argument_integer(static_cast<int64_t>(value));
}

inline ambi_argument ambi_argument_of(ambi_array *array)
{
    return ambi_argument_array(array);
}

ambi_argument ambi_argument_of(const ambi_array *) = delete; /* it is no raw pointer */

inline ambi_argument ambi_argument_of(const void *pointer)
{
    return ambi_argument_pointer(pointer);
}

inline ambi_argument ambi_argument_of(ambi_argument argument)
{
    return argument;
}

template <class... Values>
ambi_status ambi_launch_with(ambi_kernel *kernel, ambi_geometry geometry, Values... values)
{
    const ambi_argument arguments[] = {ambi_argument_of(values)..., ambi_argument_pointer(nullptr)};
    return ambi_launch(kernel, geometry, sizeof...(values), arguments);
}
}

#define AMBI_LAUNCH(...) ambi_launch_with(__VA_ARGS__)

#else

static inline ambi_argument ambi_argument_itself(ambi_argument argument)
{
    return argument;
}

/* clang-format off */
#define AMBI_ARGUMENT(value)                                                                       \
    _Generic((value),                                                                              \
        _Bool: ambi_argument_integer,                                                              \
        char: ambi_argument_integer,                                                               \
        signed char: ambi_argument_integer,                                                        \
        unsigned char: ambi_argument_integer,                                                      \
        short: ambi_argument_integer,                                                              \
        unsigned short: ambi_argument_integer,                                                     \
        int: ambi_argument_integer,                                                                \
        long: ambi_argument_integer,                                                               \
        long long: ambi_argument_integer,                                                          \
        unsigned: ambi_argument_unsigned,                                                          \
        unsigned long: ambi_argument_unsigned,                                                     \
        unsigned long long: ambi_argument_unsigned,                                                \
        float: ambi_argument_real,                                                                 \
        double: ambi_argument_real,                                                                \
        long double: ambi_argument_real,                                                           \
        ambi_array *: ambi_argument_array,                                                         \
        const ambi_array *: ambi_argument_array,                                                   \
        ambi_argument: ambi_argument_itself,                                                       \
        default: ambi_argument_pointer)(value)
/* clang-format on */

/* Each list ends in a spare item, since C11 allows no empty one. */
#define AMBI_LAUNCH(kernel, ...)                                                                   \
    AMBI_LAUNCH_COUNTED(kernel, AMBI_COUNT_AFTER_FIRST(__VA_ARGS__), __VA_ARGS__, 0)
#define AMBI_LAUNCH_COUNTED(kernel, count, ...) AMBI_LAUNCH_LISTED(kernel, count, __VA_ARGS__)
#define AMBI_LAUNCH_LISTED(kernel, count, geometry, ...)                                           \
    ambi_launch(kernel, geometry, count, (const ambi_argument[]){AMBI_EACH_##count(__VA_ARGS__)})

#define AMBI_COUNT_AFTER_FIRST(...)                                                                \
    AMBI_PICK_COUNT(__VA_ARGS__, 32, 31, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19, 18, 17,   \
                    16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0, 0)
#define AMBI_PICK_COUNT(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, \
                        a17, a18, a19, a20, a21, a22, a23, a24, a25, a26, a27, a28, a29, a30, a31, \
                        a32, count, ...)                                                           \
    count

#define AMBI_EACH_0(end) ambi_argument_pointer(0)
#define AMBI_EACH_1(a, ...) AMBI_ARGUMENT(a), AMBI_EACH_0(__VA_ARGS__)
#define AMBI_EACH_2(a, ...) AMBI_ARGUMENT(a), AMBI_EACH_1(__VA_ARGS__)
#define AMBI_EACH_3(a, ...) AMBI_ARGUMENT(a), AMBI_EACH_2(__VA_ARGS__)
#define AMBI_EACH_4(a, ...) AMBI_ARGUMENT(a), AMBI_EACH_3(__VA_ARGS__)
#define AMBI_EACH_5(a, ...) AMBI_ARGUMENT(a), AMBI_EACH_4(__VA_ARGS__)
#define AMBI_EACH_6(a, ...) AMBI_ARGUMENT(a), AMBI_EACH_5(__VA_ARGS__)
#define AMBI_EACH_7(a, ...) AMBI_ARGUMENT(a), AMBI_EACH_6(__VA_ARGS__)
#define AMBI_EACH_8(a, ...) AMBI_ARGUMENT(a), AMBI_EACH_7(__VA_ARGS__)
#define AMBI_EACH_9(a, ...) AMBI_ARGUMENT(a), AMBI_EACH_8(__VA_ARGS__)
#define AMBI_EACH_10(a, ...) AMBI_ARGUMENT(a), AMBI_EACH_9(__VA_ARGS__)
#define AMBI_EACH_11(a, ...) AMBI_ARGUMENT(a), AMBI_EACH_10(__VA_ARGS__)
#define AMBI_EACH_12(a, ...) AMBI_ARGUMENT(a), AMBI_EACH_11(__VA_ARGS__)
#define AMBI_EACH_13(a, ...) AMBI_ARGUMENT(a), AMBI_EACH_12(__VA_ARGS__)
#define AMBI_EACH_14(a, ...) AMBI_ARGUMENT(a), AMBI_EACH_13(__VA_ARGS__)
#define AMBI_EACH_15(a, ...) AMBI_ARGUMENT(a), AMBI_EACH_14(__VA_ARGS__)
#define AMBI_EACH_16(a, ...) AMBI_ARGUMENT(a), AMBI_EACH_15(__VA_ARGS__)
#define AMBI_EACH_17(a, ...) AMBI_ARGUMENT(a), AMBI_EACH_16(__VA_ARGS__)
#define AMBI_EACH_18(a, ...) AMBI_ARGUMENT(a), AMBI_EACH_17(__VA_ARGS__)
#define AMBI_EACH_19(a, ...) AMBI_ARGUMENT(a), AMBI_EACH_18(__VA_ARGS__)
#define AMBI_EACH_20(a, ...) AMBI_ARGUMENT(a), AMBI_EACH_19(__VA_ARGS__)
#define AMBI_EACH_21(a, ...) AMBI_ARGUMENT(a), AMBI_EACH_20(__VA_ARGS__)
#define AMBI_EACH_22(a, ...) AMBI_ARGUMENT(a), AMBI_EACH_21(__VA_ARGS__)
#define AMBI_EACH_23(a, ...) AMBI_ARGUMENT(a), AMBI_EACH_22(__VA_ARGS__)
#define AMBI_EACH_24(a, ...) AMBI_ARGUMENT(a), AMBI_EACH_23(__VA_ARGS__)
#define AMBI_EACH_25(a, ...) AMBI_ARGUMENT(a), AMBI_EACH_24(__VA_ARGS__)
#define AMBI_EACH_26(a, ...) AMBI_ARGUMENT(a), AMBI_EACH_25(__VA_ARGS__)
#define AMBI_EACH_27(a, ...) AMBI_ARGUMENT(a), AMBI_EACH_26(__VA_ARGS__)
#define AMBI_EACH_28(a, ...) AMBI_ARGUMENT(a), AMBI_EACH_27(__VA_ARGS__)
#define AMBI_EACH_29(a, ...) AMBI_ARGUMENT(a), AMBI_EACH_28(__VA_ARGS__)
#define AMBI_EACH_30(a, ...) AMBI_ARGUMENT(a), AMBI_EACH_29(__VA_ARGS__)
#define AMBI_EACH_31(a, ...) AMBI_ARGUMENT(a), AMBI_EACH_30(__VA_ARGS__)
#define AMBI_EACH_32(a, ...) AMBI_ARGUMENT(a), AMBI_EACH_31(__VA_ARGS__)

#endif

#endif
