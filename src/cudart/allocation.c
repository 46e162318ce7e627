#include "cudart/allocation.h"

#include "base/memory.h"
#include "cudart/gpu.h"
#include "cudart/pages.h"
#include "device/check/check.h"

#include <search.h>
#include <string.h>

static void *table;
static size_t device_bytes;

/* Ranges that overlap are equal. */
static int compare_ranges(const void *a, const void *b)
{
    const allocation *x = a;
    const allocation *y = b;
    if ((uintptr_t)x->start < (uintptr_t)y->start)
        return (uintptr_t)y->start - (uintptr_t)x->start < x->bytes ? 0 : -1;
    return (uintptr_t)x->start - (uintptr_t)y->start < y->bytes ? 0 : 1;
}

allocation *allocation_overlapping(const void *start, size_t bytes)
{
    allocation **found =
        tfind(&(allocation){.start = (char *)start, .bytes = bytes}, &table, compare_ranges);
    return found != NULL ? *found : NULL;
}

allocation *allocation_find(const void *address)
{
    return allocation_overlapping(address, 1);
}

cudaMemoryType allocation_type_at(const void *address)
{
    const allocation *found = allocation_find(address);
    return found != NULL ? found->type : cudaMemoryTypeUnregistered;
}

size_t allocations_device_bytes(void)
{
    return device_bytes;
}

static bool takes_device_memory(const allocation *self)
{
    return self->origin == ORIGIN_ALLOCATED && self->type != cudaMemoryTypeHost;
}

static void give_back(const allocation *self)
{
    if (self->origin == ORIGIN_ALLOCATED && gpu->checks)
        check_release(self->start);
    else if (self->origin == ORIGIN_ALLOCATED)
        pages_unmap(self->start, self->bytes);
    else if (gpu->checks)
        check_disown(self->start);
    free(self->first_value);
}

static void forget(allocation *self)
{
    tdelete(self, &table, compare_ranges);
    if (takes_device_memory(self))
        device_bytes -= self->bytes;
    free(self);
}

void allocation_destroy(allocation *self)
{
    give_back(self);
    forget(self);
}

/* What overlaps it was registered, and then freed behind our back. A failure gives it back. */
static cudaError_t enter(allocation added)
{
    for (allocation *stale; (stale = allocation_overlapping(added.start, added.bytes)) != NULL;)
        forget(stale);
    allocation *self = malloc(sizeof *self);
    if (self != NULL)
        *self = added;
    if (self == NULL || tsearch(self, &table, compare_ranges) == NULL) {
        free(self);
        give_back(&added);
        return cudaErrorMemoryAllocation;
    }
    if (takes_device_memory(self))
        device_bytes += self->bytes;
    return cudaSuccess;
}

static void *obtain(cudaMemoryType type, size_t bytes)
{
    static const ambi_memory_kind kinds[] = {[cudaMemoryTypeHost] = AMBI_MEMORY_PINNED,
                                             [cudaMemoryTypeDevice] = AMBI_MEMORY_DEVICE,
                                             [cudaMemoryTypeManaged] = AMBI_MEMORY_UNIFIED};
    void *start = NULL;
    if (gpu->checks)
        return check_allocate(kinds[type], bytes, &start) == AMBI_OK ? start : NULL;
    start = pages_map(bytes);
    if (start != NULL && gpu->table->poisons)
        memory_set(start, POISON, bytes, gpu->threads);
    return start;
}

cudaError_t allocation_create(cudaMemoryType type, size_t bytes, unsigned flags, void **pointer)
{
    PASS(ANSWER(pointer, NULL));
    if (bytes == 0)
        return cudaSuccess;
    void *start = obtain(type, bytes);
    if (start == NULL)
        return cudaErrorMemoryAllocation;
    PASS(enter((allocation){start, bytes, type, ORIGIN_ALLOCATED, flags, NULL}));
    *pointer = start;
    return cudaSuccess;
}

cudaError_t allocation_register(void *start, size_t bytes, unsigned flags)
{
    if (gpu->checks)
        check_adopt(start, bytes, NULL);
    return enter((allocation){start, bytes, cudaMemoryTypeHost, ORIGIN_REGISTERED, flags, NULL});
}

static bool is_zeros(const char *start, size_t bytes)
{
    return start[0] == 0 && memcmp(start, start + 1, bytes - 1) == 0;
}

/* Several units may list the same inline variable. */
cudaError_t allocation_add_variable(const ambi_cuda_variable *variable)
{
    allocation added = {.start = (char *)variable->address,
                        .bytes = variable->bytes,
                        .type = variable->is_managed ? cudaMemoryTypeManaged : cudaMemoryTypeDevice,
                        .origin = ORIGIN_VARIABLE};
    if (added.bytes == 0 || allocation_overlapping(added.start, added.bytes) != NULL)
        return cudaSuccess;
    if (!is_zeros(added.start, added.bytes)) {
        added.first_value = malloc(added.bytes);
        if (added.first_value == NULL)
            return cudaErrorMemoryAllocation;
        memcpy(added.first_value, added.start, added.bytes);
    }
    if (gpu->checks)
        check_adopt(added.start, added.bytes, variable->name);
    return enter(added);
}

/* One that has not changed may be in read-only memory. */
static void restore(const allocation *self)
{
    if (self->first_value == NULL && !is_zeros(self->start, self->bytes))
        memset(self->start, 0, self->bytes);
    if (self->first_value != NULL && memcmp(self->start, self->first_value, self->bytes) != 0)
        memcpy(self->start, self->first_value, self->bytes);
}

static void reset_one(void *entry)
{
    allocation *self = entry;
    if (self->origin == ORIGIN_VARIABLE) {
        restore(self);
        (void)enter(*self);
    } else {
        if (gpu->checks && self->origin == ORIGIN_ALLOCATED)
            check_leak(self->start);
        give_back(self);
    }
    free(self);
}

void allocations_reset(void)
{
    void *old = table;
    table = NULL;
    device_bytes = 0;
    tdestroy(old, reset_one);
}
