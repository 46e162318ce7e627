/* The routines that translated PTX may call: those of <ambi/threads.h>, and those that compilers
 * take for granted. Each is named call_SYMBOL, and to define one is to allow it. */
#ifndef DEVICE_LANGUAGE_PTX_LIBRARY_HPP
#define DEVICE_LANGUAGE_PTX_LIBRARY_HPP

#include "device/language/ptx_complex.hpp"

namespace ambi_ptx
{

/* Threads. The numbers of the choices are those of <ambi/threads.h>. */

AMBI_PTX u32 along(u32 axis, u32 x, u32 y, u32 z)
{
    return axis == 0 ? x : axis == 1 ? y : z;
}

AMBI_PTX u32 call_ambi_thread_get(in<u32> which, in<u32> axis)
{
    return which == 0   ? along(axis, threadIdx.x, threadIdx.y, threadIdx.z)
           : which == 1 ? along(axis, blockIdx.x, blockIdx.y, blockIdx.z)
           : which == 2 ? along(axis, blockDim.x, blockDim.y, blockDim.z)
                        : along(axis, gridDim.x, gridDim.y, gridDim.z);
}

/* The first compiler knows nothing of barriers, and may have copied one into both arms of a branch.
 * So a GPU gets the form that lets a warp's lanes arrive apart; the host goes by the line. */
#ifdef AMBI_ON_HOST
AMBI_PTX void call_ambi_thread_barrier(int line = __builtin_LINE())
{
    __syncthreads(line);
}
#else
AMBI_PTX void call_ambi_thread_barrier()
{
    __barrier_sync(0);
}
#endif

AMBI_PTX void call_ambi_thread_fence()
{
    __threadfence();
}

AMBI_PTX void *call_ambi_thread_dynamic_shared()
{
#ifdef AMBI_ON_HOST
    return ambi_engine::dynamic_shared();
#else
    extern __shared__ __align__(16) char dynamic[];
    return dynamic;
#endif
}

template <class T>
AMBI_PTX T atomic(u32 operation, u64 target, T value)
{
    enum { ADD, MIN, MAX, EXCHANGE };
    using bits = either<sizeof(T) == 4, u32, u64>;
    if (operation == ADD)
        return T(atomicAdd(at<wrapping<T>>(target), wrapping<T>(value)));
    if (operation == EXCHANGE)
        return as<T>(atomicExch(at<bits>(target), as<bits>(value)));
    if constexpr (is_real<T>) {
        bits old = *at<volatile bits>(target);
        for (bits seen = ~old;
             seen != old && (operation == MIN ? value < as<T>(old) : value > as<T>(old));)
            old = atomicCAS(at<bits>(target), seen = old, as<bits>(value));
        return as<T>(old);
    } else {
        return operation == MIN ? atomicMin(at<T>(target), value) : atomicMax(at<T>(target), value);
    }
}

template <class T>
AMBI_PTX T shuffle(u32 source, T value, s32 lane)
{
    enum { INDEX, UP, DOWN };
    return source == INDEX  ? __shfl_sync(~0U, value, lane)
           : source == UP   ? __shfl_up_sync(~0U, value, lane)
           : source == DOWN ? __shfl_down_sync(~0U, value, lane)
                            : __shfl_xor_sync(~0U, value, lane);
}

/* Bytes */

AMBI_PTX u64 call_memmove(in<u64> to, in<u64> from, in<u64> bytes)
{
    for (u64 i = 0; i < bytes; i++) {
        u64 next = to < from ? i : bytes - 1 - i;
        at<u8>(to)[next] = at<u8>(from)[next];
    }
    return to;
}

AMBI_PTX s32 call_memcmp(in<u64> a, in<u64> b, in<u64> bytes)
{
    for (u64 i = 0; i < bytes; i++)
        if (at<u8>(a)[i] != at<u8>(b)[i])
            return at<u8>(a)[i] - at<u8>(b)[i];
    return 0;
}

/* Mathematics */

template <class T, class Function, class... Argument>
AMBI_PTX T math(Function function, Argument... arguments)
{
    return function(in<T>(arguments).value...);
}

/* For whole numbers, a negative power of anything but 1 or -1 is 0. */
template <class T>
AMBI_PTX T power(T base, s64 exponent)
{
    if (!is_real<T> && exponent < 0 && base != 1 && base != -1)
        return 0;
    wrapping<T> result = 1;
    wrapping<T> square = base;
    for (u64 rest = exponent < 0 ? -u64(exponent) : exponent; rest > 0; rest /= 2, square *= square)
        result *= rest % 2 == 1 ? square : 1;
    return is_real<T> && exponent < 0 ? 1 / T(result) : T(result);
}

/* clang-format off */
AMBI_PTX s32 call_ambi_atomic_i32(in<u32> how, in<u64> target, in<s32> value) { return atomic<s32>(how, target, value); }
AMBI_PTX s64 call_ambi_atomic_i64(in<u32> how, in<u64> target, in<s64> value) { return atomic<s64>(how, target, value); }
AMBI_PTX f32 call_ambi_atomic_f32(in<u32> how, in<u64> target, in<f32> value) { return atomic<f32>(how, target, value); }
AMBI_PTX f64 call_ambi_atomic_f64(in<u32> how, in<u64> target, in<f64> value) { return atomic<f64>(how, target, value); }
AMBI_PTX u32 call_ambi_compare_exchange_i32(in<u64> target, in<u32> a, in<u32> b) { return atomicCAS(at<u32>(target), a.value, b.value); }
AMBI_PTX u64 call_ambi_compare_exchange_i64(in<u64> target, in<u64> a, in<u64> b) { return atomicCAS(at<u64>(target), a.value, b.value); }
AMBI_PTX s32 call_ambi_shuffle_i32(in<u32> how, in<s32> value, in<s32> lane) { return shuffle<s32>(how, value, lane); }
AMBI_PTX s64 call_ambi_shuffle_i64(in<u32> how, in<s64> value, in<s32> lane) { return shuffle<s64>(how, value, lane); }
AMBI_PTX f32 call_ambi_shuffle_f32(in<u32> how, in<f32> value, in<s32> lane) { return shuffle<f32>(how, value, lane); }
AMBI_PTX f64 call_ambi_shuffle_f64(in<u32> how, in<f64> value, in<s32> lane) { return shuffle<f64>(how, value, lane); }

AMBI_PTX void *call_memcpy(in<u64> to, in<u64> from, in<u64> bytes) { return memcpy(at<u8>(to), at<u8>(from), bytes); }
AMBI_PTX void *call_memset(in<u64> to, in<s32> byte, in<u64> bytes) { return memset(at<u8>(to), byte, bytes); }

AMBI_PTX void call_sincos(in<f64> x, in<u64> sine, in<u64> cosine) { sincos(x, at<f64>(sine), at<f64>(cosine)); }
AMBI_PTX void call_sincosf(in<f32> x, in<u64> sine, in<u64> cosine) { sincosf(x, at<f32>(sine), at<f32>(cosine)); }
AMBI_PTX f64 call_frexp(in<f64> x, in<u64> exponent) { return frexp(x.value, at<s32>(exponent)); }
AMBI_PTX f32 call_frexpf(in<f32> x, in<u64> exponent) { return frexpf(x, at<s32>(exponent)); }
AMBI_PTX f64 call_ldexp(in<f64> x, in<s32> exponent) { return ldexp(x.value, exponent.value); }
AMBI_PTX f32 call_ldexpf(in<f32> x, in<s32> exponent) { return ldexpf(x, exponent); }
AMBI_PTX f64 call_scalbn(in<f64> x, in<s32> exponent) { return call_ldexp(x, exponent); }
AMBI_PTX f32 call_scalbnf(in<f32> x, in<s32> exponent) { return call_ldexpf(x, exponent); }
AMBI_PTX s64 call_lround(in<f64> x) { return llround(x.value); }
AMBI_PTX s64 call_lroundf(in<f32> x) { return llroundf(x); }
AMBI_PTX s64 call_lrint(in<f64> x) { return llrint(x.value); }
AMBI_PTX s64 call_lrintf(in<f32> x) { return llrintf(x); }
AMBI_PTX s64 call_llrint(in<f64> x) { return call_lrint(x); }
AMBI_PTX s64 call_llrintf(in<f32> x) { return call_lrintf(x); }
AMBI_PTX f64 call_modf(in<f64> x, in<u64> whole) { return modf(x.value, at<f64>(whole)); }
AMBI_PTX f64 call_remquo(in<f64> x, in<f64> y, in<u64> quotient) { return remquo(x.value, y.value, at<s32>(quotient)); }
AMBI_PTX s64 call_llround(in<f64> x) { return call_lround(x); }
AMBI_PTX s64 call_llroundf(in<f32> x) { return call_lroundf(x); }
AMBI_PTX f64 call_cabs(in<f64> re, in<f64> im) { return hypot(re.value, im.value); }
AMBI_PTX f32 call_cabsf(in<f32> re, in<f32> im) { return hypotf(re, im); }
AMBI_PTX f64 call_powidf2(in<f64> x, in<s32> n) { return power<f64>(x, n); }
AMBI_PTX f32 call_powisf2(in<f32> x, in<s32> n) { return power<f32>(x, n); }
AMBI_PTX s32 call_gfortran_pow_i4_i4(in<s32> x, in<s32> n) { return power<s32>(x, n); }
AMBI_PTX s64 call_gfortran_pow_i8_i4(in<s64> x, in<s32> n) { return power<s64>(x, n); }
AMBI_PTX s64 call_gfortran_pow_i8_i8(in<s64> x, in<s64> n) { return power<s64>(x, n); }
AMBI_PTX f32 call_gfortran_pow_r4_i8(in<f32> x, in<s64> n) { return power<f32>(x, n); }
AMBI_PTX f64 call_gfortran_pow_r8_i8(in<f64> x, in<s64> n) { return power<f64>(x, n); }
AMBI_PTX void call_gfortran_pow_c4_i4(in<u64> result, in<f32> re, in<f32> im, in<s32> n) { whole_power<f32>(result, {re, im}, n); }
AMBI_PTX void call_gfortran_pow_c8_i4(in<u64> result, in<f64> re, in<f64> im, in<s32> n) { whole_power<f64>(result, {re, im}, n); }
/* CUDA's give NaN at 0. */
AMBI_PTX f64 call_jn(in<s32> n, in<f64> x) { return n > 0 && x == 0 ? 0 : jn(n, x); }
AMBI_PTX f32 call_jnf(in<s32> n, in<f32> x) { return n > 0 && x == 0 ? 0 : jnf(n, x); }
AMBI_PTX f64 call_yn(in<s32> n, in<f64> x) { return yn(n, x); }
AMBI_PTX f32 call_ynf(in<s32> n, in<f32> x) { return ynf(n, x); }
AMBI_PTX s32 call_popcountdi2(in<u64> a) { return __popcll(a); }
/* clang-format on */

} // namespace ambi_ptx

#endif
