/* Allocating and freeing. */
#include "base/common.h"
#include "base/memory.h"
#include "cudart/allocation.h"
#include "cudart/misuse.h"
#include "cudart/stream.h"

cudaError_t cudaMalloc(void **pointer, size_t bytes)
{
    return SERVE(allocation_create(cudaMemoryTypeDevice, bytes, 0, pointer));
}

static cudaError_t allocate_rows(void **pointer, size_t *pitch, size_t width, size_t height,
                                 size_t depth)
{
    PASS(ANSWER(pointer, NULL));
    PASS(ANSWER(pitch, 0));
    size_t row = 0;
    size_t bytes = 0;
    if (__builtin_add_overflow(width, -width % ALLOCATION_ALIGNMENT, &row) ||
        __builtin_mul_overflow(row, height, &bytes) || __builtin_mul_overflow(bytes, depth, &bytes))
        return cudaErrorMemoryAllocation;
    PASS(allocation_create(cudaMemoryTypeDevice, bytes, 0, pointer));
    *pitch = bytes > 0 ? row : 0;
    return cudaSuccess;
}

cudaError_t cudaMallocPitch(void **pointer, size_t *pitch, size_t width, size_t height)
{
    return SERVE(allocate_rows(pointer, pitch, width, height, 1));
}

static cudaError_t allocate_box(cudaPitchedPtr *pitched, cudaExtent extent)
{
    PASS(ANSWER(pitched, make_cudaPitchedPtr(NULL, 0, extent.width, extent.height)));
    return allocate_rows(&pitched->ptr, &pitched->pitch, extent.width, extent.height, extent.depth);
}

cudaError_t cudaMalloc3D(cudaPitchedPtr *pitched, cudaExtent extent)
{
    return SERVE(allocate_box(pitched, extent));
}

cudaError_t cudaMallocManaged(void **pointer, size_t bytes, unsigned flags)
{
    return SERVE(flags == cudaMemAttachGlobal || flags == cudaMemAttachHost
                     ? allocation_create(cudaMemoryTypeManaged, bytes, 0, pointer)
                     : cudaErrorInvalidValue);
}

static cudaError_t allocate_in(cudaStream_t stream, void **pointer, size_t bytes)
{
    PASS(stream_find(stream, &stream));
    PASS(stream_refuse_capture(stream));
    return allocation_create(cudaMemoryTypeDevice, bytes, 0, pointer);
}

cudaError_t cudaMallocAsync(void **pointer, size_t bytes, cudaStream_t stream)
{
    return SERVE(allocate_in(stream, pointer, bytes));
}

/* With unified addressing, all pinned memory is mapped. */
static cudaError_t allocate_pinned(void **pointer, size_t bytes, unsigned flags)
{
    PASS(require(flags <=
                 (cudaHostAllocPortable | cudaHostAllocMapped | cudaHostAllocWriteCombined)));
    return allocation_create(cudaMemoryTypeHost, bytes, flags | cudaHostAllocMapped, pointer);
}

cudaError_t cudaMallocHost(void **pointer, size_t bytes)
{
    return SERVE(allocate_pinned(pointer, bytes, cudaHostAllocDefault));
}

cudaError_t cudaHostAlloc(void **pointer, size_t bytes, unsigned flags)
{
    return SERVE(allocate_pinned(pointer, bytes, flags));
}

/* Why the pointer cannot be freed, or NULL. */
static const char *objection(const void *pointer, const allocation *found, bool as_pinned)
{
    if (found == NULL)
        return "this memory was freed before, or is not from the CUDA runtime";
    if (found->origin == ORIGIN_VARIABLE)
        return "this is a variable";
    if (found->origin == ORIGIN_REGISTERED)
        return "registered memory needs cudaHostUnregister";
    if ((found->type == cudaMemoryTypeHost) != as_pinned)
        return as_pinned ? "this memory needs cudaFree" : "pinned memory needs cudaFreeHost";
    return found->start == pointer ? NULL : "this is not the start of the allocation";
}

/* Work that is queued anywhere may use the memory, so all of it runs first. */
static cudaError_t release(void *pointer, bool as_pinned, bool waits)
{
    if (pointer == NULL)
        return cudaSuccess;
    allocation *found = allocation_find(pointer);
    const char *reason = objection(pointer, found, as_pinned);
    if (reason != NULL) {
        REPORT(SEVERITY_FAULT, pointer, "a bad %sfree: %s", found == NULL ? "or double " : "",
               reason);
        return call_reported(cudaErrorInvalidValue);
    }
    PASS(waits ? streams_wait() : streams_run());
    allocation_destroy(found);
    return cudaSuccess;
}

cudaError_t cudaFree(void *pointer)
{
    return SERVE(release(pointer, false, true));
}

cudaError_t cudaFreeHost(void *pointer)
{
    return SERVE(release(pointer, true, true));
}

static cudaError_t release_in(cudaStream_t stream, void *pointer)
{
    PASS(stream_find(stream, &stream));
    PASS(stream_refuse_capture(stream));
    return release(pointer, false, false);
}

cudaError_t cudaFreeAsync(void *pointer, cudaStream_t stream)
{
    return SERVE(release_in(stream, pointer));
}

/* As on a GPU, the answer moves with the program's allocations, touched or not. */
static cudaError_t measure(size_t *spare, size_t *total)
{
    static int64_t capacity;
    int64_t used = (int64_t)allocations_device_bytes();
    if (capacity == 0)
        capacity = min64((int64_t)memory_spare_bytes() + used, gpu->info.memory_bytes);
    (void)ANSWER(spare, (size_t)max64(capacity - used, 0));
    (void)ANSWER(total, (size_t)gpu->info.memory_bytes);
    return cudaSuccess;
}

cudaError_t cudaMemGetInfo(size_t *spare, size_t *total)
{
    return SERVE(measure(spare, total));
}
