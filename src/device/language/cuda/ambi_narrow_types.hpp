/* A 16-bit type, its pair and their conversions. cuda_fp16.h and cuda_bf16.h each include this and
 * then ambi_narrow_arithmetic.hpp, having defined:
 *
 *     AMBI_NAME(before, after)   before, then half or bfloat16, then after, as one word
 *     AMBI_ONE, AMBI_TWO         the type and its pair; with _RAW, their bits
 *     AMBI_OTHER                 the type of the other header
 *     AMBI_ONE_TO_TWO            the function that makes a pair of one value
 *     AMBI_FORMAT                its ambi_narrow::format
 *     AMBI_LACKS_CONVERSIONS, AMBI_LACKS_OPERATORS, AMBI_LACKS_PAIR_OPERATORS   if the user asked
 *
 * The functions are overloads and not templates, since their arguments convert implicitly. */

// NOLINTBEGIN(bugprone-reserved-identifier): these are CUDA's names
/* clang-format off */

#define AMBI_IS(T, signature, ...) inline T signature { return __VA_ARGS__; }

struct AMBI_ONE_RAW {
    unsigned short x;
};

struct alignas(4) AMBI_TWO_RAW {
    unsigned short x;
    unsigned short y;
};

struct AMBI_ONE {
    AMBI_ONE() = default;
    constexpr AMBI_ONE(const AMBI_ONE_RAW &raw) : __x(raw.x) {}
    constexpr operator AMBI_ONE_RAW() const { return {__x}; }
    operator AMBI_ONE_RAW() const volatile { return {__x}; }
    AMBI_IS(AMBI_ONE &, operator=(const AMBI_ONE_RAW &raw), __x = raw.x, *this)
    void operator=(const AMBI_ONE_RAW &raw) volatile { __x = raw.x; }
    void operator=(const volatile AMBI_ONE_RAW &raw) volatile { __x = raw.x; }

#ifndef AMBI_LACKS_CONVERSIONS
    AMBI_ONE(float x) : __x(AMBI_FORMAT::narrow(x)) {}
    AMBI_ONE(double x) : AMBI_ONE(ambi_narrow::odd_float(x)) {}
    template <class Other, class = std::enable_if_t<std::is_same<Other, AMBI_OTHER>::value>>
    explicit AMBI_ONE(Other x) : AMBI_ONE(static_cast<float>(x)) {}
    operator float() const { return AMBI_FORMAT::widen(__x); }
    constexpr operator bool() const { return (__x & ambi_narrow::AMBI_MAGNITUDE) != 0; }

#define AMBI_TO(T) operator T() const { return ambi_narrow::saturate<T>(AMBI_FORMAT::widen(__x)); }
#define AMBI_BOTH_WAYS(T)                                                                          \
    AMBI_TO(T) AMBI_ONE(T x) : AMBI_ONE(ambi_narrow::odd_float_of_integer(x)) {}
    AMBI_TO(char) AMBI_TO(signed char) AMBI_TO(unsigned char)
    AMBI_BOTH_WAYS(short) AMBI_BOTH_WAYS(unsigned short)
    AMBI_BOTH_WAYS(int) AMBI_BOTH_WAYS(unsigned)
    AMBI_BOTH_WAYS(long) AMBI_BOTH_WAYS(unsigned long)
    AMBI_BOTH_WAYS(long long) AMBI_BOTH_WAYS(unsigned long long)
#undef AMBI_BOTH_WAYS
#undef AMBI_TO
#endif

  protected:
    unsigned short __x;
};

struct alignas(4) AMBI_TWO {
    AMBI_ONE x;
    AMBI_ONE y;

    AMBI_TWO() = default;
    constexpr AMBI_TWO(const AMBI_ONE &low, const AMBI_ONE &high) : x(low), y(high) {}
    constexpr AMBI_TWO(const AMBI_TWO_RAW &raw) : x(AMBI_ONE_RAW{raw.x}), y(AMBI_ONE_RAW{raw.y}) {}
    operator AMBI_TWO_RAW() const { return ambi_narrow::same_bits<AMBI_TWO_RAW>(*this); }
};

#ifdef __CUDACC__
template <> struct ambi_engine::shuffled<AMBI_ONE> { using type = AMBI_ONE; };
template <> struct ambi_engine::shuffled<AMBI_TWO> { using type = AMBI_TWO; };
#endif

/* Bits */

AMBI_IS(short, AMBI_NAME(__, _as_short)(AMBI_ONE a), ambi_narrow::same_bits<short>(a))
AMBI_IS(unsigned short, AMBI_NAME(__, _as_ushort)(AMBI_ONE a), ambi_narrow::same_bits<unsigned short>(a))
AMBI_IS(AMBI_ONE, AMBI_NAME(__short_as_, )(short bits), ambi_narrow::same_bits<AMBI_ONE>(bits))
AMBI_IS(AMBI_ONE, AMBI_NAME(__ushort_as_, )(unsigned short bits), AMBI_ONE_RAW{bits})

/* Reals */

#define AMBI_WIDE(a) AMBI_NAME(__, 2float)(a)
#define AMBI_NARROW(x) AMBI_NAME(__float2, )(x)

#define AMBI_FROM(T, before, wide)                                                                 \
    AMBI_FROM_ROUNDED(T, AMBI_NAME(before, _rn), wide, AMBI_NEAREST)                                    \
    AMBI_FROM_ROUNDED(T, AMBI_NAME(before, _rz), wide, AMBI_TO_ZERO)                                    \
    AMBI_FROM_ROUNDED(T, AMBI_NAME(before, _ru), wide, AMBI_UP)                                         \
    AMBI_FROM_ROUNDED(T, AMBI_NAME(before, _rd), wide, AMBI_DOWN)
#define AMBI_FROM_ROUNDED(T, name, wide, mode)                                                     \
    AMBI_IS(AMBI_ONE, name(T x), AMBI_ONE_RAW{AMBI_FORMAT::narrow(wide, ambi_narrow::mode)})

AMBI_FROM(float, __float2, x)
AMBI_FROM_ROUNDED(float, AMBI_NAME(__float2, ), x, AMBI_NEAREST)
AMBI_FROM_ROUNDED(double, AMBI_NAME(__double2, ), ambi_narrow::odd_float(x), AMBI_NEAREST)
AMBI_IS(float, AMBI_NAME(__, 2float)(AMBI_ONE a), AMBI_FORMAT::widen(AMBI_NAME(__, _as_ushort)(a)))

/* Integers */

#define AMBI_TO(T, after, whole)                                                                   \
    AMBI_IS(T, AMBI_NAME(__, after)(AMBI_ONE a), ambi_narrow::saturate<T>(whole(AMBI_WIDE(a))))
#define AMBI_BOTH_WAYS(T, word)                                                                    \
    AMBI_FROM(T, __##word##2, ambi_narrow::odd_float_of_integer(x))                                \
    AMBI_TO(T, 2##word##_rn, rintf)                                                                \
    AMBI_TO(T, 2##word##_rz, truncf)                                                               \
    AMBI_TO(T, 2##word##_ru, ceilf)                                                                \
    AMBI_TO(T, 2##word##_rd, floorf)

AMBI_TO(signed char, 2char_rz, truncf)
AMBI_TO(unsigned char, 2uchar_rz, truncf)
AMBI_BOTH_WAYS(short, short)
AMBI_BOTH_WAYS(unsigned short, ushort)
AMBI_BOTH_WAYS(int, int)
AMBI_BOTH_WAYS(unsigned, uint)
AMBI_BOTH_WAYS(long long, ll)
AMBI_BOTH_WAYS(unsigned long long, ull)

#undef AMBI_BOTH_WAYS
#undef AMBI_TO
#undef AMBI_FROM_ROUNDED
#undef AMBI_FROM

/* Pairs */

AMBI_IS(AMBI_TWO, AMBI_NAME(make_, 2)(AMBI_ONE x, AMBI_ONE y), {x, y})
AMBI_IS(AMBI_TWO, AMBI_NAME(__halves2, 2)(AMBI_ONE x, AMBI_ONE y), {x, y})
AMBI_IS(AMBI_TWO, AMBI_ONE_TO_TWO(AMBI_ONE a), {a, a})
AMBI_IS(AMBI_TWO, AMBI_NAME(__floats2, 2_rn)(float x, float y), {AMBI_NARROW(x), AMBI_NARROW(y)})
AMBI_IS(AMBI_TWO, AMBI_NAME(__float2, 2_rn)(float x), AMBI_ONE_TO_TWO(AMBI_NARROW(x)))
AMBI_IS(AMBI_TWO, AMBI_NAME(__float22, 2_rn)(float2 a), {AMBI_NARROW(a.x), AMBI_NARROW(a.y)})
AMBI_IS(float2, AMBI_NAME(__, 22float2)(AMBI_TWO a), {AMBI_WIDE(a.x), AMBI_WIDE(a.y)})
AMBI_IS(float, __low2float(AMBI_TWO a), AMBI_WIDE(a.x))
AMBI_IS(float, __high2float(AMBI_TWO a), AMBI_WIDE(a.y))
AMBI_IS(AMBI_ONE, AMBI_NAME(__low2, )(AMBI_TWO a), a.x)
AMBI_IS(AMBI_ONE, AMBI_NAME(__high2, )(AMBI_TWO a), a.y)
AMBI_IS(AMBI_TWO, AMBI_NAME(__low2, 2)(AMBI_TWO a), {a.x, a.x})
AMBI_IS(AMBI_TWO, AMBI_NAME(__high2, 2)(AMBI_TWO a), {a.y, a.y})
AMBI_IS(AMBI_TWO, AMBI_NAME(__lows2, 2)(AMBI_TWO a, AMBI_TWO b), {a.x, b.x})
AMBI_IS(AMBI_TWO, AMBI_NAME(__highs2, 2)(AMBI_TWO a, AMBI_TWO b), {a.y, b.y})
AMBI_IS(AMBI_TWO, __lowhigh2highlow(AMBI_TWO a), {a.y, a.x})

/* clang-format on */
// NOLINTEND(bugprone-reserved-identifier)
