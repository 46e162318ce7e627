/* The API of copies and fills, in one, two and three dimensions. */
#include "cudart/transfer.h"

cudaError_t cudaMemcpy(void *to, const void *from, size_t bytes, cudaMemcpyKind kind)
{
    return SERVE(transfer_copy_bytes(to, from, bytes, kind, AT_ONCE));
}

cudaError_t cudaMemcpyAsync(void *to, const void *from, size_t bytes, cudaMemcpyKind kind,
                            cudaStream_t stream)
{
    return SERVE(transfer_copy_bytes(to, from, bytes, kind, QUEUED_ON(stream)));
}

static cudaError_t copy_to_peer(void *to, int to_index, const void *from, int from_index,
                                size_t bytes, timing when)
{
    PASS(require_device(to_index));
    PASS(require_device(from_index));
    return transfer_copy_bytes(to, from, bytes, cudaMemcpyDeviceToDevice, when);
}

cudaError_t cudaMemcpyPeer(void *to, int to_index, const void *from, int from_index, size_t bytes)
{
    return SERVE(copy_to_peer(to, to_index, from, from_index, bytes, AT_ONCE));
}

cudaError_t cudaMemcpyPeerAsync(void *to, int to_index, const void *from, int from_index,
                                size_t bytes, cudaStream_t stream)
{
    return SERVE(copy_to_peer(to, to_index, from, from_index, bytes, QUEUED_ON(stream)));
}

static cudaError_t check_pitch(size_t pitch, cudaExtent box)
{
    if (box_is_empty(box) || box.width <= pitch)
        return cudaSuccess;
    bool is_one_row = box.height == 1 && box.depth == 1;
    return call_explain(is_one_row ? cudaErrorInvalidValue : cudaErrorInvalidPitchValue,
                        "its rows are wider than their pitch");
}

static cudaError_t copy_rows(side to, side from, cudaExtent box, cudaMemcpyKind kind, timing when)
{
    PASS(check_pitch(to.row_pitch, box));
    PASS(check_pitch(from.row_pitch, box));
    return transfer_copy(to, from, box, kind, when);
}

cudaError_t cudaMemcpy2D(void *to, size_t to_pitch, const void *from, size_t from_pitch,
                         size_t width, size_t height, cudaMemcpyKind kind)
{
    return SERVE(copy_rows((side){to, to_pitch, 0}, (side){from, from_pitch, 0},
                           make_cudaExtent(width, height, 1), kind, AT_ONCE));
}

cudaError_t cudaMemcpy2DAsync(void *to, size_t to_pitch, const void *from, size_t from_pitch,
                              size_t width, size_t height, cudaMemcpyKind kind, cudaStream_t stream)
{
    return SERVE(copy_rows((side){to, to_pitch, 0}, (side){from, from_pitch, 0},
                           make_cudaExtent(width, height, 1), kind, QUEUED_ON(stream)));
}

static cudaError_t place_box(cudaPitchedPtr whole, cudaPos corner, cudaExtent box, side *placed)
{
    bool has_slices = box.depth > 1 || corner.y > 0 || corner.z > 0;
    PASS(require(whole.ptr != NULL));
    PASS(require(!has_slices || (corner.y <= whole.ysize && box.height <= whole.ysize - corner.y)));
    PASS(
        require(corner.x == 0 || (corner.x <= whole.pitch && box.width <= whole.pitch - corner.x)));
    size_t slice = whole.pitch * whole.ysize;
    *placed = (side){(char *)whole.ptr + corner.x + corner.y * whole.pitch + corner.z * slice,
                     whole.pitch, slice};
    return cudaSuccess;
}

cudaError_t transfer_copy_box(const cudaMemcpy3DParms *copy, timing when)
{
    PASS(require(copy != NULL && copy->srcArray == NULL && copy->dstArray == NULL));
    if (box_is_empty(copy->extent))
        return cudaSuccess;
    side to;
    side from;
    PASS(place_box(copy->dstPtr, copy->dstPos, copy->extent, &to));
    PASS(place_box(copy->srcPtr, copy->srcPos, copy->extent, &from));
    return copy_rows(to, from, copy->extent, copy->kind, when);
}

cudaError_t cudaMemcpy3D(const cudaMemcpy3DParms *copy)
{
    return SERVE(transfer_copy_box(copy, AT_ONCE));
}

cudaError_t cudaMemcpy3DAsync(const cudaMemcpy3DParms *copy, cudaStream_t stream)
{
    return SERVE(transfer_copy_box(copy, QUEUED_ON(stream)));
}

static cudaError_t fill_box(cudaPitchedPtr whole, int byte, cudaExtent box, timing when)
{
    if (box_is_empty(box))
        return cudaSuccess;
    side to;
    PASS(place_box(whole, make_cudaPos(0, 0, 0), box, &to));
    PASS(require(check_pitch(whole.pitch, box) == cudaSuccess));
    return transfer_fill(to, byte, box, when);
}

static cudaError_t fill_rows(void *to, size_t pitch, int byte, size_t width, size_t height,
                             timing when)
{
    return fill_box(make_cudaPitchedPtr(to, pitch, width, height), byte,
                    make_cudaExtent(width, height, 1), when);
}

cudaError_t cudaMemset(void *to, int byte, size_t bytes)
{
    return SERVE(fill_rows(to, bytes, byte, bytes, 1, AT_ONCE));
}

cudaError_t cudaMemsetAsync(void *to, int byte, size_t bytes, cudaStream_t stream)
{
    return SERVE(fill_rows(to, bytes, byte, bytes, 1, QUEUED_ON(stream)));
}

cudaError_t cudaMemset2D(void *to, size_t pitch, int byte, size_t width, size_t height)
{
    return SERVE(fill_rows(to, pitch, byte, width, height, AT_ONCE));
}

cudaError_t cudaMemset2DAsync(void *to, size_t pitch, int byte, size_t width, size_t height,
                              cudaStream_t stream)
{
    return SERVE(fill_rows(to, pitch, byte, width, height, QUEUED_ON(stream)));
}

cudaError_t cudaMemset3D(cudaPitchedPtr to, int byte, cudaExtent extent)
{
    return SERVE(fill_box(to, byte, extent, AT_ONCE));
}

cudaError_t cudaMemset3DAsync(cudaPitchedPtr to, int byte, cudaExtent extent, cudaStream_t stream)
{
    return SERVE(fill_box(to, byte, extent, QUEUED_ON(stream)));
}
