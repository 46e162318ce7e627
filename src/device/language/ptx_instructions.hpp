/* The instructions that GCC and LLVM use, with the meanings that the PTX manual gives them. Each
 * is named do_OPCODE_MODIFIERS, and takes the instruction's types. To define one is to allow it. */
#ifndef DEVICE_LANGUAGE_PTX_INSTRUCTIONS_HPP
#define DEVICE_LANGUAGE_PTX_INSTRUCTIONS_HPP

#include "device/language/ptx_values.hpp"

/* clang-format off */
#define AMBI_OF_T template <class T> AMBI_PTX
#define AMBI_TO_D template <class D, class T> AMBI_PTX

namespace ambi_ptx
{

/* Moves and memory */

AMBI_OF_T T do_mov(in<T> a) { return a; }
AMBI_OF_T T do_cvta(in<T> a) { return a; }
AMBI_OF_T T do_selp(in<T> a, in<T> b, in<pred> c) { return c ? a.value : b.value; }

AMBI_OF_T T do_ld(in<u64> base, s64 offset) { return *at<const T>(base, offset); }
AMBI_OF_T void do_st(in<u64> base, s64 offset, in<T> a) { *at<T>(base, offset) = a; }
AMBI_OF_T T do_ld_volatile(in<u64> base, s64 offset) { return *at<const volatile T>(base, offset); }
AMBI_OF_T void do_st_volatile(in<u64> base, s64 offset, in<T> a) { *at<volatile T>(base, offset) = a.value; }

template <class T, class Bits>
AMBI_PTX T do_ld(parameter<Bits> &base, s64 offset) { return as<T>(base.bits >> 8 * offset); }
template <class T, class Bits>
AMBI_PTX void do_st(parameter<Bits> &base, s64, in<T> a) { put(base, a.value); }

/* Arithmetic */

AMBI_OF_T T do_add(in<T> a, in<T> b) { return T(wrapping<T>(a.value) + wrapping<T>(b.value)); }
AMBI_OF_T T do_sub(in<T> a, in<T> b) { return T(wrapping<T>(a.value) - wrapping<T>(b.value)); }
AMBI_OF_T T do_mul(in<T> a, in<T> b) { return T(wrapping<T>(a.value) * wrapping<T>(b.value)); }
AMBI_OF_T T do_mul_lo(in<T> a, in<T> b) { return do_mul<T>(a, b); }
AMBI_OF_T T do_mad_lo(in<T> a, in<T> b, in<T> c) { return do_add<T>(do_mul<T>(a, b), c); }
AMBI_OF_T wide<T> do_mul_wide(in<T> a, in<T> b) { return wide<T>(a.value) * wide<T>(b.value); }
AMBI_OF_T wide<T> do_mad_wide(in<T> a, in<T> b, in<wide<T>> c) { return do_add<wide<T>>(do_mul_wide<T>(a, b), c); }
AMBI_OF_T T do_neg(in<T> a) { return T(-wrapping<T>(a.value)); }
AMBI_OF_T T do_rcp(in<T> a) { return 1 / a.value; }
AMBI_OF_T T do_sqrt(in<T> a) { return sqrt(a.value); }
AMBI_OF_T T do_copysign(in<T> sign, in<T> a) { return copysign(a.value, sign.value); }

/* The video instructions, which GCC uses for sums of three. */
template <class T, class, class> AMBI_PTX T do_vadd_add(in<T> a, in<T> b, in<T> c) { return do_add<T>(do_add<T>(a, b), c); }
template <class T, class, class> AMBI_PTX T do_vsub_add(in<T> a, in<T> b, in<T> c) { return do_add<T>(do_sub<T>(a, b), c); }

/* The words of a wider sum. Each function has one `carry`, which is a difference's borrow too. */
AMBI_OF_T T do_addc(pred &carry, in<T> a, in<T> b) { return do_add<T>(do_add<T>(a, b), carry); }
AMBI_OF_T T do_subc(pred &carry, in<T> a, in<T> b) { return do_sub<T>(do_sub<T>(a, b), carry); }

AMBI_OF_T T do_addc_cc(pred &carry, in<wrapping<T>> a, in<wrapping<T>> b)
{
    wrapping<T> sum = a + b + carry;
    carry = carry ? sum <= a : sum < a;
    return T(sum);
}

AMBI_OF_T T do_subc_cc(pred &carry, in<wrapping<T>> a, in<wrapping<T>> b)
{
    wrapping<T> difference = a - b - carry;
    carry = carry ? a <= b : a < b;
    return T(difference);
}

AMBI_OF_T T do_add_cc(pred &carry, in<T> a, in<T> b) { return do_addc_cc<T>(carry = false, a.value, b.value); }
AMBI_OF_T T do_sub_cc(pred &carry, in<T> a, in<T> b) { return do_subc_cc<T>(carry = false, a.value, b.value); }

/* A GPU divides integers by anything, and a host would end the process. */
AMBI_OF_T bool would_trap([[maybe_unused]] T divisor)
{
#ifdef AMBI_ON_HOST
    return !is_real<T> && (divisor == 0 || (is_signed<T> && divisor == T(-1)));
#else
    return false;
#endif
}

AMBI_OF_T T do_div(in<T> a, in<T> b) { return would_trap(b.value) ? do_mul<T>(a, b) : T(a.value / b.value); }
AMBI_OF_T T do_rem(in<T> a, in<T> b) { return would_trap(b.value) ? 0 : a.value % b.value; }

/* A host with no such instruction would have to call a slow function. */
AMBI_OF_T T do_fma(in<T> a, in<T> b, in<T> c)
{
#if defined(AMBI_ON_HOST) && !defined(__FP_FAST_FMA)
    return a.value * b.value + c.value;
#else
    return fma(a.value, b.value, c.value);
#endif
}

AMBI_OF_T T do_mul_hi(in<T> a, in<T> b)
{
    if constexpr (sizeof(T) < 8) return T(do_mul_wide<T>(a, b) >> width<T>);
    else if constexpr (is_signed<T>) return __mul64hi(a, b);
    else return __umul64hi(a, b);
}

AMBI_OF_T T do_abs(in<T> a)
{
    if constexpr (is_real<T>) return fabs(a.value);
    else return a.value < 0 ? do_neg<T>(a) : a.value;
}

AMBI_OF_T T do_min(in<T> a, in<T> b)
{
    if constexpr (is_real<T>) return fmin(a.value, b.value);
    else return a.value < b.value ? a.value : b.value;
}

AMBI_OF_T T do_max(in<T> a, in<T> b)
{
    if constexpr (is_real<T>) return fmax(a.value, b.value);
    else return a.value > b.value ? a.value : b.value;
}

/* Bits. A shift by more than the width is one by the width. */

AMBI_OF_T T do_and(in<T> a, in<T> b) { return a.value & b.value; }
AMBI_OF_T T do_or(in<T> a, in<T> b) { return a.value | b.value; }
AMBI_OF_T T do_xor(in<T> a, in<T> b) { return a.value ^ b.value; }
AMBI_OF_T T do_not(in<T> a) { return a.value ^ T(-1); }
AMBI_OF_T T do_cnot(in<T> a) { return a.value == 0; }
AMBI_OF_T T do_shl(in<T> a, in<u32> n) { return n < width<T> ? T(wrapping<T>(a.value) << n) : 0; }
AMBI_OF_T T do_shr(in<T> a, in<u32> n) { return n < width<T> ? T(a.value >> n) : T(a.value < 0 ? -1 : 0); }
AMBI_OF_T u32 do_popc(in<T> a) { return sizeof(T) == 8 ? __popcll(a) : __popc(u32(a)); }
AMBI_OF_T u32 do_clz(in<T> a) { return sizeof(T) == 8 ? __clzll(s64(a)) : __clz(s32(a)); }
AMBI_OF_T T do_brev(in<T> a) { return sizeof(T) == 8 ? __brevll(a) : __brev(u32(a)); }
AMBI_OF_T T do_prmt(in<T> a, in<T> b, in<T> c) { return __byte_perm(a, b, c); }
AMBI_OF_T T do_shf_l_wrap(in<T> low, in<T> high, in<u32> n) { return __funnelshift_l(low, high, n); }
AMBI_OF_T T do_shf_r_wrap(in<T> low, in<T> high, in<u32> n) { return __funnelshift_r(low, high, n); }
AMBI_OF_T T do_shf_l_clamp(in<T> low, in<T> high, in<u32> n) { return __funnelshift_lc(low, high, n); }
AMBI_OF_T T do_shf_r_clamp(in<T> low, in<T> high, in<u32> n) { return __funnelshift_rc(low, high, n); }

AMBI_OF_T T do_bfe(in<T> a, in<u32> first, in<u32> count)
{
    u32 spare = count < width<T> ? width<T> - count : 0;
    return do_shr<T>(do_shl<T>(do_shr<T>(a, first), spare), spare);
}

/* Comparisons. Those that end in u also hold of a NaN. */

AMBI_OF_T pred do_setp_eq(in<T> a, in<T> b) { return a.value == b.value; }
AMBI_OF_T pred do_setp_lt(in<T> a, in<T> b) { return a.value < b.value; }
AMBI_OF_T pred do_setp_le(in<T> a, in<T> b) { return a.value <= b.value; }
AMBI_OF_T pred do_setp_gt(in<T> a, in<T> b) { return a.value > b.value; }
AMBI_OF_T pred do_setp_ge(in<T> a, in<T> b) { return a.value >= b.value; }
AMBI_OF_T pred do_setp_ne(in<T> a, in<T> b) { return is_real<T> ? a.value < b.value || a.value > b.value : a.value != b.value; }
AMBI_OF_T pred do_setp_lo(in<T> a, in<T> b) { return do_setp_lt<T>(a, b); }
AMBI_OF_T pred do_setp_ls(in<T> a, in<T> b) { return do_setp_le<T>(a, b); }
AMBI_OF_T pred do_setp_hi(in<T> a, in<T> b) { return do_setp_gt<T>(a, b); }
AMBI_OF_T pred do_setp_hs(in<T> a, in<T> b) { return do_setp_ge<T>(a, b); }
AMBI_OF_T pred do_setp_equ(in<T> a, in<T> b) { return !do_setp_ne<T>(a, b); }
AMBI_OF_T pred do_setp_neu(in<T> a, in<T> b) { return !do_setp_eq<T>(a, b); }
AMBI_OF_T pred do_setp_ltu(in<T> a, in<T> b) { return !do_setp_ge<T>(a, b); }
AMBI_OF_T pred do_setp_leu(in<T> a, in<T> b) { return !do_setp_gt<T>(a, b); }
AMBI_OF_T pred do_setp_gtu(in<T> a, in<T> b) { return !do_setp_le<T>(a, b); }
AMBI_OF_T pred do_setp_geu(in<T> a, in<T> b) { return !do_setp_lt<T>(a, b); }
AMBI_OF_T pred do_setp_nan(in<T> a, in<T> b) { return isnan(a.value) || isnan(b.value); }
AMBI_OF_T pred do_setp_num(in<T> a, in<T> b) { return !do_setp_nan<T>(a, b); }
AMBI_OF_T pred do_testp_infinite(in<T> a) { return isinf(a.value); }

/* What `set` makes of the same comparisons. */
AMBI_OF_T T truth(pred holds) { return !holds ? 0 : is_real<T> ? 1 : T(-1); }

/* Conversions, which may round to a whole number first: towards zero, the nearest, -inf or +inf. */

AMBI_TO_D D do_cvt(in<T> a) { return static_cast<D>(a.value); }
AMBI_TO_D D do_cvt_rzi(in<T> a) { return static_cast<D>(is_real<D> ? trunc(a.value) : a.value); }
AMBI_TO_D D do_cvt_rni(in<T> a) { return static_cast<D>(rint(a.value)); }
AMBI_TO_D D do_cvt_rmi(in<T> a) { return static_cast<D>(floor(a.value)); }
AMBI_TO_D D do_cvt_rpi(in<T> a) { return static_cast<D>(ceil(a.value)); }

/* Atomics. CUDA adds and swaps only unsigned integers of 64 bits. */

AMBI_OF_T T do_atom_add(in<u64> base, s64 offset, in<wrapping<T>> a) { return atomicAdd(at<wrapping<T>>(base, offset), a.value); }
AMBI_OF_T T do_atom_min(in<u64> base, s64 offset, in<T> a) { return atomicMin(at<T>(base, offset), a.value); }
AMBI_OF_T T do_atom_max(in<u64> base, s64 offset, in<T> a) { return atomicMax(at<T>(base, offset), a.value); }
AMBI_OF_T T do_atom_and(in<u64> base, s64 offset, in<T> a) { return atomicAnd(at<T>(base, offset), a.value); }
AMBI_OF_T T do_atom_or(in<u64> base, s64 offset, in<T> a) { return atomicOr(at<T>(base, offset), a.value); }
AMBI_OF_T T do_atom_xor(in<u64> base, s64 offset, in<T> a) { return atomicXor(at<T>(base, offset), a.value); }
AMBI_OF_T T do_atom_exch(in<u64> base, s64 offset, in<T> a) { return atomicExch(at<T>(base, offset), a.value); }
AMBI_OF_T T do_atom_cas(in<u64> base, s64 offset, in<T> a, in<T> b) { return atomicCAS(at<T>(base, offset), a.value, b.value); }
AMBI_PTX void do_membar() { __threadfence(); }

} // namespace ambi_ptx

#undef AMBI_OF_T
#undef AMBI_TO_D
/* clang-format on */

#endif
