/* CUDA's half: IEEE 754's binary16, with 5 bits of exponent and 10 of fraction. */
#ifndef DEVICE_LANGUAGE_CUDA_CUDA_FP16_H
#define DEVICE_LANGUAGE_CUDA_CUDA_FP16_H

#include "ambi_narrow_format.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier): these are CUDA's names

#define __CUDA_FP16_TYPES_EXIST__

#define AMBI_NAME(before, after) before##half##after
#define AMBI_ONE __half
#define AMBI_TWO __half2
#define AMBI_ONE_RAW __half_raw
#define AMBI_TWO_RAW __half2_raw
#define AMBI_OTHER __nv_bfloat16
#define AMBI_ONE_TO_TWO __half2half2
#define AMBI_FORMAT ambi_narrow::format<10>
#ifdef __CUDA_NO_HALF_CONVERSIONS__
#define AMBI_LACKS_CONVERSIONS
#endif
#ifdef __CUDA_NO_HALF_OPERATORS__
#define AMBI_LACKS_OPERATORS
#endif
#ifdef __CUDA_NO_HALF2_OPERATORS__
#define AMBI_LACKS_PAIR_OPERATORS
#endif

#include "ambi_narrow_types.hpp"

#include "ambi_narrow_arithmetic.hpp"

#ifndef CUDA_NO_HALF
using half = __half;
using half2 = __half2;
using nv_half = __half;
using nv_half2 = __half2;
using __nv_half = __half;
using __nv_half2 = __half2;
using __nv_half_raw = __half_raw;
using __nv_half2_raw = __half2_raw;
#endif

#define CUDART_INF_FP16 __ushort_as_half(0x7c00)
#define CUDART_NAN_FP16 __ushort_as_half(0x7fff)
#define CUDART_MIN_DENORM_FP16 __ushort_as_half(1)
#define CUDART_MAX_NORMAL_FP16 __ushort_as_half(0x7bff)
#define CUDART_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define CUDART_ZERO_FP16 __ushort_as_half(0)
#define CUDART_ONE_FP16 __ushort_as_half(0x3c00)

// NOLINTEND(bugprone-reserved-identifier)

#endif
