/* Arithmetic on a 16-bit type and its pair. It follows ambi_narrow_types.hpp, and ends the macros
 * that are described there.
 *
 * A float has more than twice the bits of either type. So a sum, product, quotient or square root
 * that is rounded to float and then to the type is the same as if rounded once. */

// NOLINTBEGIN(bugprone-reserved-identifier): these are CUDA's names
/* clang-format off */

/* A function of the floats x and y, for one value and for each of a pair. */
#define AMBI_UNARY(one, two, result)                                                               \
    inline AMBI_ONE one(AMBI_ONE a) { float x = AMBI_WIDE(a); return AMBI_NARROW(result); }        \
    AMBI_IS(AMBI_TWO, two(AMBI_TWO a), {one(a.x), one(a.y)})
#define AMBI_BINARY(one, two, result)                                                              \
    inline AMBI_ONE one(AMBI_ONE a, AMBI_ONE b)                                                    \
    {                                                                                              \
        float x = AMBI_WIDE(a), y = AMBI_WIDE(b);                                                  \
        return AMBI_NARROW(result);                                                                \
    }                                                                                              \
    AMBI_IS(AMBI_TWO, two(AMBI_TWO a, AMBI_TWO b), {one(a.x, b.x), one(a.y, b.y)})

/* A function of x = a b + c. */
#define AMBI_FUSED(one, two, result)                                                               \
    inline AMBI_ONE one(AMBI_ONE a, AMBI_ONE b, AMBI_ONE c)                                        \
    {                                                                                              \
        float x = ambi_narrow::odd_fma(AMBI_WIDE(a), AMBI_WIDE(b), AMBI_WIDE(c));                  \
        return AMBI_NARROW(result);                                                                \
    }                                                                                              \
    AMBI_IS(AMBI_TWO, two(AMBI_TWO a, AMBI_TWO b, AMBI_TWO c),                                     \
            {one(a.x, b.x, c.x), one(a.y, b.y, c.y)})

#define AMBI_OPERATION(name, result)                                                               \
    AMBI_BINARY(name, name##2, result)                                                             \
    AMBI_BINARY(name##_rn, name##2_rn, result)                                                     \
    AMBI_BINARY(name##_sat, name##2_sat, ambi_narrow::clamp(result))

AMBI_OPERATION(__hadd, x + y)
AMBI_OPERATION(__hsub, x - y)
AMBI_OPERATION(__hmul, x * y)
AMBI_BINARY(__hdiv, __h2div, x / y)
AMBI_BINARY(__hmax, __hmax2, ambi_narrow::larger(x, y))
AMBI_BINARY(__hmin, __hmin2, -ambi_narrow::larger(-x, -y))
AMBI_BINARY(__hmax_nan, __hmax2_nan, __builtin_isunordered(x, y) ? NAN : ambi_narrow::larger(x, y))
AMBI_BINARY(__hmin_nan, __hmin2_nan, __builtin_isunordered(x, y) ? NAN : -ambi_narrow::larger(-x, -y))
AMBI_UNARY(__hneg, __hneg2, -x)
AMBI_UNARY(__habs, __habs2, fabsf(x))
AMBI_FUSED(__hfma, __hfma2, x)
AMBI_FUSED(__hfma_sat, __hfma2_sat, ambi_narrow::clamp(x))
AMBI_FUSED(__hfma_relu, __hfma2_relu, x <= 0 ? 0 : x)

/* a b + c, of complex numbers. */
AMBI_IS(AMBI_TWO, __hcmadd(AMBI_TWO a, AMBI_TWO b, AMBI_TWO c),
        {__hfma(__hneg(a.y), b.y, __hfma(a.x, b.x, c.x)), __hfma(a.y, b.x, __hfma(a.x, b.y, c.y))})

/* Mathematics */

#define AMBI_FUNCTION(name, result) AMBI_UNARY(h##name, h2##name, result)
AMBI_FUNCTION(trunc, truncf(x))
AMBI_FUNCTION(ceil, ceilf(x))
AMBI_FUNCTION(floor, floorf(x))
AMBI_FUNCTION(rint, rintf(x))
AMBI_FUNCTION(sqrt, sqrtf(x))
AMBI_FUNCTION(rsqrt, 1 / sqrtf(x))
AMBI_FUNCTION(rcp, 1 / x)
AMBI_FUNCTION(log, logf(x))
AMBI_FUNCTION(log2, log2f(x))
AMBI_FUNCTION(log10, log10f(x))
AMBI_FUNCTION(exp, expf(x))
AMBI_FUNCTION(exp2, exp2f(x))
AMBI_FUNCTION(exp10, powf(10, x))
AMBI_FUNCTION(sin, sinf(x))
AMBI_FUNCTION(cos, cosf(x))
AMBI_FUNCTION(tanh, tanhf(x))
AMBI_FUNCTION(tanh_approx, tanhf(x))

/* Comparisons. Those that end in u also hold for a NaN. A pair gives 1s and 0s, a mask, or whether
 * both hold. */

#define AMBI_COMPARISON(name, holds)                                                               \
    inline bool __h##name(AMBI_ONE a, AMBI_ONE b)                                                  \
    {                                                                                              \
        float x = AMBI_WIDE(a), y = AMBI_WIDE(b);                                                  \
        return holds;                                                                              \
    }                                                                                              \
    AMBI_IS(AMBI_TWO, __h##name##2(AMBI_TWO a, AMBI_TWO b),                                        \
            {AMBI_NARROW(__h##name(a.x, b.x)), AMBI_NARROW(__h##name(a.y, b.y))})                  \
    AMBI_IS(unsigned, __h##name##2_mask(AMBI_TWO a, AMBI_TWO b),                                   \
            __h##name(a.x, b.x) * 0xffffU | __h##name(a.y, b.y) * 0xffff0000U)                     \
    AMBI_IS(bool, __hb##name##2(AMBI_TWO a, AMBI_TWO b), __h##name(a.x, b.x) && __h##name(a.y, b.y))

AMBI_COMPARISON(eq, x == y)
AMBI_COMPARISON(ne, __builtin_islessgreater(x, y))
AMBI_COMPARISON(lt, x < y)
AMBI_COMPARISON(le, x <= y)
AMBI_COMPARISON(gt, x > y)
AMBI_COMPARISON(ge, x >= y)
AMBI_COMPARISON(equ, !__builtin_islessgreater(x, y))
AMBI_COMPARISON(neu, x != y)
AMBI_COMPARISON(ltu, !(x >= y))
AMBI_COMPARISON(leu, !(x > y))
AMBI_COMPARISON(gtu, !(x <= y))
AMBI_COMPARISON(geu, !(x < y))

AMBI_IS(bool, __hisnan(AMBI_ONE a), __hneu(a, a))
AMBI_IS(AMBI_TWO, __hisnan2(AMBI_TWO a), __hneu2(a, a))
AMBI_IS(int, __hisinf(AMBI_ONE a), (AMBI_WIDE(a) == INFINITY) - (AMBI_WIDE(a) == -INFINITY))

/* Operators */

#define AMBI_OPERATOR(T, sign, function)                                                           \
    AMBI_IS(T, operator sign(T a, T b), function(a, b))                                            \
    AMBI_IS(T &, operator sign##=(T &a, T b), a = function(a, b))
#define AMBI_STEP(T, sign, function, unit)                                                         \
    AMBI_IS(T &, operator sign(T &a), a = function(a, unit))                                       \
    inline T operator sign(T &a, int) { T old = a; sign a; return old; }

/* `test` and `two` turn the name of a function into that for T. */
#define AMBI_OPERATORS(T, test, two, divide, unit)                                                 \
    AMBI_OPERATOR(T, +, __hadd##two)                                                               \
    AMBI_OPERATOR(T, -, __hsub##two)                                                               \
    AMBI_OPERATOR(T, *, __hmul##two)                                                               \
    AMBI_OPERATOR(T, /, divide)                                                                    \
    AMBI_STEP(T, ++, __hadd##two, unit)                                                            \
    AMBI_STEP(T, --, __hsub##two, unit)                                                            \
    AMBI_IS(T, operator+(T a), a)                                                                  \
    AMBI_IS(T, operator-(T a), __hneg##two(a))                                                     \
    AMBI_IS(bool, operator==(T a, T b), test##eq##two(a, b))                                       \
    AMBI_IS(bool, operator!=(T a, T b), test##neu##two(a, b))                                      \
    AMBI_IS(bool, operator<(T a, T b), test##lt##two(a, b))                                        \
    AMBI_IS(bool, operator<=(T a, T b), test##le##two(a, b))                                       \
    AMBI_IS(bool, operator>(T a, T b), test##gt##two(a, b))                                        \
    AMBI_IS(bool, operator>=(T a, T b), test##ge##two(a, b))

#ifndef AMBI_LACKS_OPERATORS
AMBI_OPERATORS(AMBI_ONE, __h, , __hdiv, AMBI_NARROW(1))
#endif
#ifndef AMBI_LACKS_PAIR_OPERATORS
AMBI_OPERATORS(AMBI_TWO, __hb, 2, __h2div, AMBI_ONE_TO_TWO(AMBI_NARROW(1)))
#endif

#ifdef __CUDACC__
#define AMBI_ATOMIC_ADD(T, add)                                                                    \
    AMBI_IS(T, atomicAdd(T *address, T value),                                                     \
            ambi_engine::update(address, [value](T old) { return add(old, value); }))
AMBI_ATOMIC_ADD(AMBI_ONE, __hadd)
AMBI_ATOMIC_ADD(AMBI_TWO, __hadd2)
#undef AMBI_ATOMIC_ADD
#endif

/* clang-format on */
// NOLINTEND(bugprone-reserved-identifier)

#undef AMBI_OPERATORS
#undef AMBI_STEP
#undef AMBI_OPERATOR
#undef AMBI_COMPARISON
#undef AMBI_FUNCTION
#undef AMBI_OPERATION
#undef AMBI_FUSED
#undef AMBI_BINARY
#undef AMBI_UNARY
#undef AMBI_NARROW
#undef AMBI_WIDE
#undef AMBI_IS
#undef AMBI_LACKS_PAIR_OPERATORS
#undef AMBI_LACKS_OPERATORS
#undef AMBI_LACKS_CONVERSIONS
#undef AMBI_FORMAT
#undef AMBI_ONE_TO_TWO
#undef AMBI_OTHER
#undef AMBI_TWO_RAW
#undef AMBI_ONE_RAW
#undef AMBI_TWO
#undef AMBI_ONE
#undef AMBI_NAME
