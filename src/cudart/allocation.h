/* The table of all memory that the device can reach. The rest is the host's, and pageable. */
#ifndef CUDART_ALLOCATION_H
#define CUDART_ALLOCATION_H

#include "cudart/call.h"

typedef enum allocation_origin {
    ORIGIN_ALLOCATED,
    ORIGIN_REGISTERED,
    ORIGIN_VARIABLE,
} allocation_origin;

typedef struct allocation {
    char *start;
    size_t bytes; /* never 0 */
    cudaMemoryType type;
    allocation_origin origin;
    unsigned flags;
    void *first_value; /* of a variable, unless that is all zeros */
} allocation;

/* Of 0 bytes, or after a failure, *pointer is NULL. */
cudaError_t allocation_create(cudaMemoryType type, size_t bytes, unsigned flags, void **pointer);

/* The range must overlap none in the table. */
cudaError_t allocation_register(void *start, size_t bytes, unsigned flags);
cudaError_t allocation_add_variable(const ambi_cuda_variable *variable);

/* No work may be using it. */
void allocation_destroy(allocation *self);

/* One that overlaps the range, or that holds the address; or NULL. */
allocation *allocation_overlapping(const void *start, size_t bytes);
allocation *allocation_find(const void *address);

/* Of an address that it holds. */
static inline size_t allocation_bytes_from(const allocation *self, const void *address)
{
    return self->bytes - (size_t)((const char *)address - self->start);
}

cudaMemoryType allocation_type_at(const void *address);
size_t allocations_device_bytes(void);

/* Destroys all but the variables, which get their first values back. */
void allocations_reset(void);

#endif
