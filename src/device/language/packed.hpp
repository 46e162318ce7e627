/* CUDA's SIMD intrinsics, which take a word as two 16-bit integers or as four bytes. They are
 * templates only so that those which go unused cost the compiler little. */
#ifndef DEVICE_LANGUAGE_PACKED_HPP
#define DEVICE_LANGUAGE_PACKED_HPP

#include <stdint.h>

#include <limits>

// NOLINTBEGIN(bugprone-reserved-identifier): these are CUDA's names

namespace ambi_engine
{

enum packing { AMBI_WRAPS, AMBI_SATURATES, AMBI_SUMS };

template <class Part, packing how, class Operation>
unsigned each_part(unsigned a, unsigned b, Operation operation)
{
    using range = std::numeric_limits<Part>;
    constexpr unsigned bits = 8 * sizeof(Part);
    unsigned word = 0;
    for (unsigned shift = 0; shift < 32; shift += bits) {
        int part = operation(static_cast<Part>(a >> shift), static_cast<Part>(b >> shift));
        if (how == AMBI_SATURATES)
            part = part < range::min() ? range::min() : part > range::max() ? range::max() : part;
        word += how == AMBI_SUMS ? part : (part & ((1U << bits) - 1)) << shift;
    }
    return word;
}

} // namespace ambi_engine

/* clang-format off */
#define AMBI_OF_PARTS(signature, Part, how, second, result)                                        \
    template <class = void>                                                                        \
    unsigned signature                                                                             \
    {                                                                                              \
        return ambi_engine::each_part<Part, ambi_engine::how>(                                     \
            a, second, [](int x, [[maybe_unused]] int y) { return result; });                      \
    }
#define AMBI_UNARY(name, how, result)                                                              \
    AMBI_OF_PARTS(__v##name##2(unsigned a), int16_t, how, 0, result)                               \
    AMBI_OF_PARTS(__v##name##4(unsigned a), int8_t, how, 0, result)
#define AMBI_BINARY(name, Int, how, result)                                                        \
    AMBI_OF_PARTS(__v##name##2(unsigned a, unsigned b), Int##16_t, how, b, result)                 \
    AMBI_OF_PARTS(__v##name##4(unsigned a, unsigned b), Int##8_t, how, b, result)
#define AMBI_EACH_SIGN(name, how, result)                                                          \
    AMBI_BINARY(name##s, int, how, result) AMBI_BINARY(name##u, uint, how, result)
#define AMBI_ORDER(name, sign)                                                                     \
    AMBI_EACH_SIGN(cmp##name, AMBI_WRAPS, -(x sign y)) AMBI_EACH_SIGN(set##name, AMBI_WRAPS, x sign y)

AMBI_UNARY(abs, AMBI_WRAPS, x < 0 ? -x : x)
AMBI_UNARY(absss, AMBI_SATURATES, x < 0 ? -x : x)
AMBI_UNARY(neg, AMBI_WRAPS, -x)
AMBI_UNARY(negss, AMBI_SATURATES, -x)
AMBI_BINARY(add, int, AMBI_WRAPS, x + y)
AMBI_BINARY(addss, int, AMBI_SATURATES, x + y)
AMBI_BINARY(addus, uint, AMBI_SATURATES, x + y)
AMBI_BINARY(sub, int, AMBI_WRAPS, x - y)
AMBI_BINARY(subss, int, AMBI_SATURATES, x - y)
AMBI_BINARY(subus, uint, AMBI_SATURATES, x - y)
AMBI_BINARY(haddu, uint, AMBI_WRAPS, (x + y) / 2)
AMBI_BINARY(cmpeq, int, AMBI_WRAPS, -(x == y))
AMBI_BINARY(cmpne, int, AMBI_WRAPS, -(x != y))
AMBI_BINARY(seteq, int, AMBI_WRAPS, x == y)
AMBI_BINARY(setne, int, AMBI_WRAPS, x != y)
AMBI_EACH_SIGN(avg, AMBI_WRAPS, (x + y + (x + y >= 0)) >> 1)
AMBI_EACH_SIGN(max, AMBI_WRAPS, x > y ? x : y)
AMBI_EACH_SIGN(min, AMBI_WRAPS, x < y ? x : y)
AMBI_EACH_SIGN(absdiff, AMBI_WRAPS, x > y ? x - y : y - x)
AMBI_EACH_SIGN(sad, AMBI_SUMS, x > y ? x - y : y - x)
AMBI_ORDER(lt, <)
AMBI_ORDER(le, <=)
AMBI_ORDER(gt, >)
AMBI_ORDER(ge, >=)

#undef AMBI_ORDER
#undef AMBI_EACH_SIGN
#undef AMBI_BINARY
#undef AMBI_UNARY
#undef AMBI_OF_PARTS
/* clang-format on */

// NOLINTEND(bugprone-reserved-identifier)

#endif
