/* The corners of PTX's instructions, as its manual defines them. */
#include "device/language/ptx.hpp"
#include "facts.h"

using namespace ambi_ptx;

__global__ void integers(int *tally)
{
    EXPECT(do_shl<b32>(opaque(1U), opaque(32U)) == 0);
    EXPECT(do_shr<s32>(opaque(0x80000000U), opaque(99U)) == -1);
    EXPECT(do_shr<u16>(opaque(0xffffU), opaque(15U)) == 1);
    EXPECT(do_bfe<s32>(opaque(0xf00U), 8, 4) == -1);
    EXPECT(do_bfe<u64>(opaque(0xab00000000ULL), 32, 8) == 0xab);
    EXPECT(do_bfe<s32>(opaque(0x80000000U), 28, 8) == -8);
    EXPECT(do_mul_hi<s16>(opaque(0xffffU), 2) == -1);
    EXPECT(do_mul_hi<u64>(opaque(~0ULL), 16) == 15);
    EXPECT(do_mul_wide<s32>(opaque(0xffffffffU), 0x7fffffff) == -0x7fffffffLL);
    EXPECT(do_mul_lo<u16>(opaque(0xffffU), 0xffff) == 1);
    EXPECT(do_abs<s32>(opaque(0x80000000U)) == -0x7fffffff - 1);
    EXPECT(do_not<pred>(opaque(true)) == false);
    EXPECT(do_clz<b64>(opaque(0ULL)) == 64);
    EXPECT((do_vsub_add<u32, u32, u32>(opaque(1U), 3, 10) == 8));
    EXPECT((do_cvt<s64, s8>(opaque(0x1feU)) == -2));
    EXPECT(truth<u32>(do_setp_lt<s32>(opaque(~0U), 0)) == ~0U);
}

__global__ void carries(int *tally)
{
    pred carry = false;
    EXPECT(do_add_cc<s64>(carry, opaque(~0ULL), 1) == 0 && carry);
    EXPECT(do_addc_cc<s64>(carry, opaque(~0ULL), 0) == 0 && carry);
    EXPECT(do_addc<s64>(carry, opaque(2ULL), 3) == 6);
    EXPECT(do_sub_cc<s32>(carry, opaque(0U), 1) == -1 && carry);
    EXPECT(do_subc_cc<s32>(carry, opaque(5U), 4) == 0 && !carry);
    EXPECT(do_subc<s32>(carry, opaque(5U), 4) == 1);
}

__global__ void reals(int *tally)
{
    const u32 nan = opaque(0x7fc00000U);
    EXPECT(!do_setp_ne<f32>(nan, 1.0F) && do_setp_neu<f32>(nan, 1.0F));
    EXPECT(!do_setp_lt<f32>(nan, 1.0F) && do_setp_ltu<f32>(nan, 1.0F));
    EXPECT(do_setp_equ<f32>(nan, 1.0F) && do_setp_nan<f32>(1.0F, nan));
    EXPECT(do_min<f32>(nan, 2.0F) == 2);
    EXPECT(do_copysign<f64>(opaque(-1.0), 3.0) == -3);
    EXPECT((do_cvt_rni<s32, f32>(opaque(2.5F)) == 2));
    EXPECT((do_cvt_rzi<f64, f64>(opaque(-2.5)) == -2));
    EXPECT(do_mov<b32>(opaque(1.0F)) == 0x3f800000);
    u32 low = 0;
    u32 high = 0;
    f64 whole = 0;
    unpack<b64>(opaque(-2.0), low, high);
    pack<b64>(whole, low, high >> 1);
    EXPECT(low == 0 && high == 0xc0000000U && whole == 0x1p513);
    EXPECT(call_powidf2(opaque(2.0), -3) == 0.125 && call_gfortran_pow_i4_i4(opaque(-1), -3) == -1);
}

/* Each of 64 threads offers its number. */
__global__ void real_atomics(int *tally)
{
    __shared__ float extremes[2];
    if (threadIdx.x == 0)
        extremes[0] = extremes[1] = 30.5F;
    __syncthreads();
    call_ambi_atomic_f32(1, &extremes[0], static_cast<float>(threadIdx.x));
    call_ambi_atomic_f32(2, &extremes[1], static_cast<float>(threadIdx.x));
    __syncthreads();
    if (threadIdx.x == 0)
        EXPECT(extremes[0] == 0 && extremes[1] == 63);
}

__global__ void corner(ambi_bounded<const int, 2> table, int *found)
{
    *found = static_cast<int>(table.data[table.extents[1]] * table.lower_bounds[0]);
}
