/* CUDA's bfloat16: the upper half of a float, with 8 bits of exponent and 7 of fraction. */
#ifndef DEVICE_LANGUAGE_CUDA_CUDA_BF16_H
#define DEVICE_LANGUAGE_CUDA_CUDA_BF16_H

#include "cuda_fp16.h" /* as NVIDIA's does */

// NOLINTBEGIN(bugprone-reserved-identifier): these are CUDA's names

#define __CUDA_BF16_TYPES_EXIST__

#define AMBI_NAME(before, after) before##bfloat16##after
#define AMBI_ONE __nv_bfloat16
#define AMBI_TWO __nv_bfloat162
#define AMBI_ONE_RAW __nv_bfloat16_raw
#define AMBI_TWO_RAW __nv_bfloat162_raw
#define AMBI_OTHER __half
#define AMBI_ONE_TO_TWO __bfloat162bfloat162
#define AMBI_FORMAT ambi_narrow::format<7>
#ifdef __CUDA_NO_BFLOAT16_CONVERSIONS__
#define AMBI_LACKS_CONVERSIONS
#endif
#ifdef __CUDA_NO_BFLOAT16_OPERATORS__
#define AMBI_LACKS_OPERATORS
#endif
#ifdef __CUDA_NO_BFLOAT162_OPERATORS__
#define AMBI_LACKS_PAIR_OPERATORS
#endif

#include "ambi_narrow_types.hpp"

#include "ambi_narrow_arithmetic.hpp"

using nv_bfloat16 = __nv_bfloat16;
using nv_bfloat162 = __nv_bfloat162;

#define CUDART_INF_BF16 __ushort_as_bfloat16(0x7f80)
#define CUDART_NAN_BF16 __ushort_as_bfloat16(0x7fff)
#define CUDART_MIN_DENORM_BF16 __ushort_as_bfloat16(1)
#define CUDART_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7f7f)
#define CUDART_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000)
#define CUDART_ZERO_BF16 __ushort_as_bfloat16(0)
#define CUDART_ONE_BF16 __ushort_as_bfloat16(0x3f80)

// NOLINTEND(bugprone-reserved-identifier)

#endif
