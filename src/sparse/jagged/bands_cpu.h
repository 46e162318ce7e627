/* The SIMD steps of a jagged slice on `cpu`, none of which branches on a row's length. */
#ifndef SPARSE_JAGGED_BANDS_CPU_H
#define SPARSE_JAGGED_BANDS_CPU_H

#include "sparse/jagged/jagged.h"
#include "sparse/kernel/scalar.h"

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

/* A narrow slice's pages fit in one register, where a shuffle looks them up. */
KERNEL_FUNCTION void find_columns(const jagged_indices *indices, int first, int count,
                                  int32_t *restrict columns)
{
#ifdef __AVX2__
    if (indices->upper == NULL && count >= SLICE_PAGES) {
        __m256i pages = _mm256_loadu_si256((const void *)indices->pages);
        for (int done = 0; done < count; done += SLICE_PAGES) {
            int i = done < count - SLICE_PAGES ? done : count - SLICE_PAGES;
            const void *narrow = indices->lower + first + i;
            __m256i lower = _mm256_cvtepu16_epi32(_mm_loadu_si128(narrow));
            __m256i page = _mm256_permutevar8x32_epi32(pages, _mm256_srli_epi32(lower, PAGE_BITS));
            _mm256_storeu_si256((void *)(columns + i), _mm256_add_epi32(lower, page));
        }
        return;
    }
#endif
    for (int i = 0; i < count; i++)
        columns[i] = column_at(indices, first + i);
}

/* Explicit vectors, since GCC turns the equivalent loop into scalar code. */
typedef real reals __attribute__((vector_size(REGISTER_BYTES)));

enum { SLICE_REGISTERS = SLICE_ROWS * sizeof(scalar) / REGISTER_BYTES };

/* A slice's sums, beside the length of the lane that each part belongs to. */
typedef struct lane_sums {
    reals sums[SLICE_REGISTERS];
    reals lengths[SLICE_REGISTERS];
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

/* Reads SLICE_ROWS terms, and drops those of lanes that have ended, whatever their bits. */
KERNEL_FUNCTION void lane_sums_add(lane_sums *self, int band, const scalar *terms)
{
#pragma GCC unroll 32
    for (size_t i = 0; i < SLICE_REGISTERS; i++) {
        __extension__ __auto_type has_band = self->lengths[i] > (real)band;
        __typeof__(has_band) bits;
        memcpy(&bits, (const char *)terms + i * REGISTER_BYTES, sizeof bits);
        self->sums[i] += (reals)(bits & has_band);
    }
}

#endif
