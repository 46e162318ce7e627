/* How a `cpu` product turns its sums into y, a slice of rows at a time. */
#ifndef SPARSE_KERNEL_WRITER_CPU_H
#define SPARSE_KERNEL_WRITER_CPU_H

#include "sparse/kernel/prefetch_cpu.h"
#include "sparse/kernel/product.h"
#include "sparse/kernel/scalar.h"
#include "sparse/kernel/share.h"

#include <stdbool.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

typedef struct row_writer {
    const product_arguments *p;
    bool is_prefetching; /* x and y */
    bool is_streaming;
    double energy;
} row_writer;

/* An ordinary store first reads its cache line, which is an eighth of a five-point stencil's
 * traffic. A thread whose values would push y out of the cache anyway stores past the cache,
 * or else asks for those lines early, which is faster on a Xeon. */
KERNEL_FUNCTION row_writer start_writing(const product_arguments *p, share own)
{
    enum { BEYOND_CACHE_BYTES = 16 << 20 };
    bool is_coded = p->a.dictionary != NULL && p->a.dictionary->plain == NULL;
    int64_t bytes = p->a.offsets[p->a.rows] * (int64_t)(is_coded ? 1 : sizeof(scalar));
    bool reads_y = !scalar_is_zero(scalar_of(p->beta)) || p->control.totals != NULL;
    if (bytes / own.count < BEYOND_CACHE_BYTES)
        return (row_writer){.p = p};
    return (row_writer){p, .is_prefetching = wants_all_prefetched(),
                        .is_streaming = !reads_y && CPU_IS("amd")};
}

KERNEL_FUNCTION void write_rows(row_writer *self, int64_t first, int count, const scalar *sums)
{
    const product_arguments *p = self->p;
    scalar alpha = scalar_of(p->alpha);
    scalar beta = scalar_of(p->beta);
    scalar *y = (scalar *)p->y + first;
    if (scalar_is_zero(beta)) {
#pragma omp simd
        for (int i = 0; i < count; i++)
            y[i] = alpha * sums[i];
    } else {
        const scalar *addend = (const scalar *)addend_of(p) + first;
#pragma omp simd
        for (int i = 0; i < count; i++)
            y[i] = alpha * sums[i] + beta * addend[i];
    }
    if (p->control.totals != NULL) {
        const scalar *x = (const scalar *)p->x + first;
        double energy = 0;
#pragma omp simd reduction(+ : energy)
        for (int i = 0; i < count; i++)
            energy += dot_re(x[i], y[i]);
        self->energy += energy;
    }
}

KERNEL_FUNCTION void write_whole_slice(row_writer *self, int64_t first,
                                       const scalar sums[SLICE_ROWS])
{
    scalar *y = (scalar *)self->p->y + first;
    if (self->is_prefetching && !self->is_streaming)
        prefetch_ahead(y, SLICE_ROWS * sizeof *y);
#ifdef __SSE2__
    if (self->is_streaming && (uintptr_t)y % sizeof(__m128i) == 0) {
        scalar alpha = scalar_of(self->p->alpha);
        scalar scaled[SLICE_ROWS];
#pragma omp simd
        for (int i = 0; i < SLICE_ROWS; i++)
            scaled[i] = alpha * sums[i];
        for (size_t i = 0; i < SLICE_ROWS; i += sizeof(__m128i) / sizeof(scalar))
            _mm_stream_si128((__m128i *)&y[i], _mm_loadu_si128((const __m128i *)&scaled[i]));
        return;
    }
#endif
    write_rows(self, first, SLICE_ROWS, sums);
}

/* Stores a slice of y from row `first`, as far as `end`. */
KERNEL_FUNCTION void write_slice(row_writer *self, int64_t first, int64_t end,
                                 const scalar sums[SLICE_ROWS])
{
    if (end - first >= SLICE_ROWS)
        write_whole_slice(self, first, sums);
    else
        write_rows(self, first, (int)(end - first), sums);
}

/* Makes the stores visible to other threads, and gives this one's part of the total. */
KERNEL_FUNCTION totals finish_writing(const row_writer *self)
{
#ifdef __SSE2__
    if (self->is_streaming)
        _mm_sfence();
#endif
    return (totals){{self->energy}};
}

#endif
