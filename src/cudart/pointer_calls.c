/* Registering the host's memory, asking about pointers, and hints for managed memory. */
#include "cudart/allocation.h"
#include "cudart/stream.h"

static cudaError_t register_range(void *pointer, size_t bytes, unsigned flags)
{
    PASS(require(pointer != NULL && bytes > 0 && flags < 2 * cudaHostRegisterReadOnly));
    const allocation *other = allocation_overlapping(pointer, bytes);
    if (other == NULL)
        return allocation_register(pointer, bytes, flags | cudaHostRegisterMapped);
    return other->origin == ORIGIN_REGISTERED ? cudaErrorHostMemoryAlreadyRegistered
                                              : cudaErrorInvalidValue;
}

cudaError_t cudaHostRegister(void *pointer, size_t bytes, unsigned flags)
{
    return SERVE(register_range(pointer, bytes, flags));
}

static cudaError_t unregister_range(void *pointer)
{
    PASS(require(pointer != NULL));
    allocation *found = allocation_find(pointer);
    if (found == NULL)
        return cudaErrorHostMemoryNotRegistered;
    PASS(require(found->origin == ORIGIN_REGISTERED && found->start == pointer));
    PASS(streams_wait());
    allocation_destroy(found);
    return cudaSuccess;
}

cudaError_t cudaHostUnregister(void *pointer)
{
    return SERVE(unregister_range(pointer));
}

cudaError_t cudaHostGetDevicePointer(void **seen, void *pointer, unsigned flags)
{
    return SERVE(flags == 0 && allocation_type_at(pointer) == cudaMemoryTypeHost
                     ? ANSWER(seen, pointer)
                     : cudaErrorInvalidValue);
}

cudaError_t cudaHostGetFlags(unsigned *flags, void *pointer)
{
    return SERVE(allocation_type_at(pointer) == cudaMemoryTypeHost
                     ? ANSWER(flags, allocation_find(pointer)->flags)
                     : cudaErrorInvalidValue);
}

static cudaPointerAttributes attributes_of(void *pointer)
{
    cudaMemoryType type = allocation_type_at(pointer);
    bool is_known = type != cudaMemoryTypeUnregistered;
    return (cudaPointerAttributes){.type = type,
                                   .device = is_known ? 0 : cudaInvalidDeviceId,
                                   .devicePointer = is_known ? pointer : NULL,
                                   .hostPointer = type != cudaMemoryTypeDevice ? pointer : NULL};
}

cudaError_t cudaPointerGetAttributes(cudaPointerAttributes *attributes, const void *pointer)
{
    return SERVE(ANSWER(attributes, attributes_of((void *)pointer)));
}

/* Managed memory never moves, so the hints are checked and no more. */
static cudaError_t require_managed(const void *pointer, size_t bytes)
{
    const allocation *found = allocation_find(pointer);
    return require(found != NULL && found->type == cudaMemoryTypeManaged &&
                   bytes <= allocation_bytes_from(found, pointer));
}

static cudaError_t require_location(cudaMemLocation location)
{
    if (location.type == cudaMemLocationTypeDevice)
        return require_device(location.id);
    return require(location.type >= cudaMemLocationTypeHost &&
                   location.type <= cudaMemLocationTypeHostNumaCurrent);
}

static cudaError_t prefetch(const void *pointer, size_t bytes, cudaMemLocation location,
                            unsigned flags, cudaStream_t stream)
{
    PASS(stream_find(stream, &stream));
    PASS(require_location(location));
    PASS(require(bytes > 0 && flags == 0));
    return require_managed(pointer, bytes);
}

cudaError_t cudaMemPrefetchAsync(const void *pointer, size_t bytes, cudaMemLocation location,
                                 unsigned flags, cudaStream_t stream)
{
    return SERVE(prefetch(pointer, bytes, location, flags, stream));
}

static cudaError_t advise(const void *pointer, size_t bytes, cudaMemoryAdvise advice,
                          cudaMemLocation location)
{
    bool has_place =
        advice == cudaMemAdviseSetPreferredLocation || advice >= cudaMemAdviseSetAccessedBy;
    PASS(require(advice >= cudaMemAdviseSetReadMostly && advice <= cudaMemAdviseUnsetAccessedBy));
    PASS(require(bytes > 0 && (!has_place || require_location(location) == cudaSuccess)));
    return require_managed(pointer, bytes);
}

cudaError_t cudaMemAdvise(const void *pointer, size_t bytes, cudaMemoryAdvise advice,
                          cudaMemLocation location)
{
    return SERVE(advise(pointer, bytes, advice, location));
}

static cudaError_t attach(cudaStream_t stream, const void *pointer, size_t bytes, unsigned flags)
{
    PASS(stream_find(stream, &stream));
    PASS(require(flags == cudaMemAttachGlobal || flags == cudaMemAttachHost ||
                 flags == cudaMemAttachSingle));
    return require_managed(pointer, bytes);
}

cudaError_t cudaStreamAttachMemAsync(cudaStream_t stream, void *pointer, size_t bytes,
                                     unsigned flags)
{
    return SERVE(attach(stream, pointer, bytes, flags));
}
