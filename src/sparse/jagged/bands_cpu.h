/* The SIMD steps of a jagged slice on `cpu`. */
#ifndef SPARSE_JAGGED_BANDS_CPU_H
#define SPARSE_JAGGED_BANDS_CPU_H

#include "sparse/jagged/jagged.h"
#include "sparse/kernel/prefetch_cpu.h"

#include <string.h>

#ifdef __AVX2__
#include <immintrin.h>
#endif

#if defined(__AVX512F__)
#define REGISTER_BYTES 64
#elif defined(__AVX2__)
#define REGISTER_BYTES 32
#else
#define REGISTER_BYTES 16
#endif

KERNEL_FUNCTION const uint16_t *lanes_of(const matrix_view *a, int64_t slice)
{
    return (const uint16_t *)a->parts[JAGGED_LANES] + slice * SLICE_ROWS;
}

/* How many lanes have a band. */
KERNEL_FUNCTION int count_lanes(const uint16_t *lanes, int band)
{
    int count = 0;
#ifdef __AVX2__
    for (int half = 0; half < 2; half++) {
        __m256i lengths =
            _mm256_srli_epi16(_mm256_loadu_si256((const __m256i *)lanes + half), LANE_BITS);
        __m256i has_band = _mm256_cmpgt_epi16(lengths, _mm256_set1_epi16((short)band));
        count += __builtin_popcount((unsigned)_mm256_movemask_epi8(has_band)) / 2;
    }
#else
#pragma omp simd reduction(+ : count)
    for (int lane = 0; lane < SLICE_ROWS; lane++)
        count += lanes[lane] >> LANE_BITS > band;
#endif
    return count;
}

KERNEL_FUNCTION int blocks_before(const uint16_t *lanes, int band)
{
    int count = 0;
#pragma omp simd reduction(+ : count)
    for (int lane = 0; lane < SLICE_ROWS; lane++)
        count += lanes[lane] >> LANE_BITS < band ? lanes[lane] >> LANE_BITS : band;
    return count;
}

/* A register of a narrow slice's columns. Its pages fit in another, where a shuffle looks them up.
 */
#if defined(__AVX512F__)
KERNEL_FUNCTION void look_up_pages(__m256i pages, const void *indices, void *columns)
{
    __m512i lower = _mm512_cvtepu16_epi32(_mm256_loadu_si256(indices));
    __m512i page = _mm512_permutexvar_epi32(_mm512_srli_epi32(lower, PAGE_BITS),
                                            _mm512_castsi256_si512(pages));
    _mm512_storeu_si512(columns, _mm512_add_epi32(lower, page));
}
#elif defined(__AVX2__)
KERNEL_FUNCTION void look_up_pages(__m256i pages, const void *indices, void *columns)
{
    __m256i lower = _mm256_cvtepu16_epi32(_mm_loadu_si128(indices));
    __m256i page = _mm256_permutevar8x32_epi32(pages, _mm256_srli_epi32(lower, PAGE_BITS));
    _mm256_storeu_si256(columns, _mm256_add_epi32(lower, page));
}
#endif

KERNEL_FUNCTION void find_columns(const jagged_indices *indices, int first, int count,
                                  int32_t *restrict columns)
{
#ifdef __AVX2__
    enum { RUN = REGISTER_BYTES / sizeof *columns };
    if (indices->upper == NULL && count >= RUN) {
        __m256i pages = _mm256_loadu_si256((const void *)indices->pages);
        for (int i = 0; i < count - RUN; i += RUN)
            look_up_pages(pages, indices->lower + first + i, columns + i);
        look_up_pages(pages, indices->lower + first + count - RUN, columns + count - RUN);
        return;
    }
#endif
    for (int i = 0; i < count; i++)
        columns[i] = column_at(indices, first + i);
}

/* Explicit vectors, since GCC turns the equivalent loop into scalar code. */
typedef real reals __attribute__((vector_size(REGISTER_BYTES)));

enum {
    REGISTER_LANES = REGISTER_BYTES / sizeof(scalar),
    SLICE_REGISTERS = SLICE_ROWS / REGISTER_LANES,
};

/* A slice's sums, beside the length of the lane that each part belongs to. */
typedef struct lane_sums {
    reals sums[SLICE_REGISTERS];
    reals lengths[SLICE_REGISTERS];
    reals band; /* the next to be added, in every part */
} lane_sums;

KERNEL_FUNCTION lane_sums lane_sums_of(const uint16_t *lanes)
{
    scalar lengths[SLICE_ROWS];
#pragma omp simd
    for (int lane = 0; lane < SLICE_ROWS; lane++)
        lengths[lane] =
            SCALAR_MAKE((real)(lanes[lane] >> LANE_BITS), (real)(lanes[lane] >> LANE_BITS));
    lane_sums self = {0};
    memcpy(self.lengths, lengths, sizeof lengths);
    return self;
}

/* A register of x[columns[i]], by scalar loads: on Zen 5 the product takes a third as long again
 * with the gather instruction. Columns come in pairs, which the compiler may not see through. */
KERNEL_FUNCTION void gather(const scalar *x, const int32_t *columns, scalar found[REGISTER_LANES])
{
#pragma GCC unroll 8
    for (int i = 0; i + 1 < REGISTER_LANES; i += 2) {
        uint64_t pair = (uint32_t)columns[i] | (uint64_t)(uint32_t)columns[i + 1] << 32;
        __asm__("" : "+r"(pair));
        found[i] = x[(uint32_t)pair];
        found[i + 1] = x[pair >> 32];
    }
    if (REGISTER_LANES == 1)
        found[0] = x[columns[0]];
}

KERNEL_FUNCTION reals products_of(const scalar *values, const scalar *x, const int32_t *columns)
{
    scalar found[REGISTER_LANES];
    gather(x, columns, found);
    for (int i = 0; SCALAR_IS_COMPLEX && i < REGISTER_LANES; i++)
        found[i] *= values[i];
    reals products;
    reals factors;
    memcpy(&products, found, sizeof products);
    memcpy(&factors, values, sizeof factors);
    return SCALAR_IS_COMPLEX ? products : products * factors;
}

/* Adds a band of `width` lanes. It drops the terms of lanes that have ended, whatever their bits.
 */
KERNEL_FUNCTION void lane_sums_add(lane_sums *self, int width, const scalar *values,
                                   const int32_t *columns, const scalar *x)
{
#pragma GCC unroll 32
    for (int i = 0; i < SLICE_REGISTERS; i++) {
        int first = i * REGISTER_LANES;
        if (i > 0 && first >= width)
            break;
        if (i * REGISTER_BYTES % CACHE_LINE == 0)
            prefetch_ahead(values + first, CACHE_LINE);
        __extension__ __auto_type has_band = self->lengths[i] > self->band;
        reals terms = products_of(values + first, x, columns + first);
        self->sums[i] += (reals)((__typeof__(has_band))terms & has_band);
    }
    self->band += 1;
}

#endif
