/* Copies and fills of boxes of bytes, with CUDA's checks and its rules for waiting. */
#ifndef CUDART_TRANSFER_H
#define CUDART_TRANSFER_H

#include "cudart/call.h"

/* Where a box lies. The pitches are the bytes from one row, and from one slice, to the next. */
typedef struct side {
    const void *start;
    size_t row_pitch;
    size_t slice_pitch;
} side;

/* A call that is not Async uses the legacy stream, and its work is done when it returns. */
typedef struct timing {
    cudaStream_t stream;
    bool is_queued;
} timing;

#define AT_ONCE ((timing){NULL, false})
#define QUEUED_ON(stream) ((timing){stream, true})

cudaError_t transfer_copy(side to, side from, cudaExtent box, cudaMemcpyKind kind, timing when);
cudaError_t transfer_copy_box(const cudaMemcpy3DParms *copy, timing when);
cudaError_t transfer_fill(side to, int byte, cudaExtent box, timing when);

static inline cudaError_t transfer_copy_bytes(const void *to, const void *from, size_t bytes,
                                              cudaMemcpyKind kind, timing when)
{
    return transfer_copy((side){to, bytes, bytes}, (side){from, bytes, bytes},
                         make_cudaExtent(bytes, 1, 1), kind, when);
}

static inline bool box_is_empty(cudaExtent box)
{
    return box.width == 0 || box.height == 0 || box.depth == 0;
}

#endif
