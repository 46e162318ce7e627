/* gather(out, x, columns) sets out_i = x[columns_i] for a slice's rows, and 0 where the column is
 * -1. Compilers make no masked gathers of their own, and these are twice as fast as single loads.
 * They move elements by size, so c64 goes as a double. */
#ifndef SPARSE_KERNEL_GATHER_H
#define SPARSE_KERNEL_GATHER_H

#include "sparse/kernel/product.h"
#include "sparse/kernel/scalar.h"

#ifdef __AVX2__
#include <immintrin.h>
#endif

#define ELEMENT_BITS (SCALAR_BITS << SCALAR_IS_COMPLEX)

/* Without optimisation, GCC's gathers are macros that convert their own masks. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wsign-conversion"

KERNEL_FUNCTION void gather(scalar *out, const scalar *x, const int32_t *columns)
{
#if defined(__AVX512F__) && ELEMENT_BITS == 32
    for (int i = 0; i < SLICE_ROWS; i += 16) {
        __m512i at = _mm512_loadu_si512(columns + i);
        __mmask16 present = _mm512_cmpgt_epi32_mask(at, _mm512_set1_epi32(-1));
        _mm512_storeu_ps(out + i, _mm512_mask_i32gather_ps(_mm512_setzero_ps(), present, at, x, 4));
    }
#elif defined(__AVX512F__) && ELEMENT_BITS == 64
    for (int i = 0; i < SLICE_ROWS; i += 8) {
        __m256i at = _mm256_loadu_si256((const __m256i *)(columns + i));
        __mmask8 present = _mm256_cmpgt_epi32_mask(at, _mm256_set1_epi32(-1));
        _mm512_storeu_pd(out + i, _mm512_mask_i32gather_pd(_mm512_setzero_pd(), present, at, x, 8));
    }
#elif defined(__AVX2__) && ELEMENT_BITS == 32
    for (int i = 0; i < SLICE_ROWS; i += 8) {
        __m256i at = _mm256_loadu_si256((const __m256i *)(columns + i));
        __m256 present = _mm256_castsi256_ps(_mm256_cmpgt_epi32(at, _mm256_set1_epi32(-1)));
        _mm256_storeu_ps(out + i, _mm256_mask_i32gather_ps(_mm256_setzero_ps(), x, at, present, 4));
    }
#elif defined(__AVX2__) && ELEMENT_BITS == 64
    for (int i = 0; i < SLICE_ROWS; i += 4) {
        __m128i at = _mm_loadu_si128((const __m128i *)(columns + i));
        __m256i present = _mm256_cvtepi32_epi64(_mm_cmpgt_epi32(at, _mm_set1_epi32(-1)));
        __m256d found = _mm256_mask_i32gather_pd(_mm256_setzero_pd(), (const double *)x, at,
                                                 _mm256_castsi256_pd(present), 8);
        _mm256_storeu_pd((double *)(out + i), found);
    }
#else
    static const scalar zero = 0;
    const scalar *const bases[] = {x, &zero}; /* a branch here would be mispredicted */
    for (int i = 0; i < SLICE_ROWS; i++) {
        int absent = columns[i] < 0;
        out[i] = bases[absent][columns[i] + absent];
    }
#endif
}

#pragma GCC diagnostic pop

#endif
