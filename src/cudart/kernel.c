/* Kernels' attributes, and their occupancy of a multiprocessor with an H100's limits. */
#include "cudart/kernel.h"

#include "base/common.h"
#include "cudart/gpu.h"
#include "cudart/unit.h"

/* So few that they never limit occupancy. */
enum { REGISTERS_A_THREAD = MULTIPROCESSOR_REGISTERS / MULTIPROCESSOR_THREADS };

static int64_t static_shared(const ambi_cuda_kernel *self)
{
    return self->limits != NULL ? (int64_t)self->limits->static_shared_bytes : 0;
}

int64_t kernel_max_threads(const ambi_cuda_kernel *self)
{
    int64_t bound = self->limits != NULL ? (int64_t)self->limits->threads : 0;
    return bound > 0 ? min64(bound, AMBI_MAX_BLOCK_THREADS) : AMBI_MAX_BLOCK_THREADS;
}

int64_t kernel_max_dynamic_shared(const ambi_cuda_kernel *self)
{
    return self->allowed_shared_bytes > 0 ? self->allowed_shared_bytes
                                          : ORDINARY_SHARED_BYTES - static_shared(self);
}

static cudaError_t require_kernel(const ambi_cuda_kernel *self)
{
    return self != NULL ? cudaSuccess : cudaErrorInvalidDeviceFunction;
}

static cudaError_t get_attributes(cudaFuncAttributes *attributes, const ambi_cuda_kernel *self)
{
    PASS(require_kernel(self));
    cudaFuncAttributes found = {
        .sharedSizeBytes = (size_t)static_shared(self),
        .maxThreadsPerBlock = (int)kernel_max_threads(self),
        .numRegs = REGISTERS_A_THREAD,
        .ptxVersion = units_architecture() / 10,
        .binaryVersion = units_architecture() / 10,
        .maxDynamicSharedSizeBytes = (int)kernel_max_dynamic_shared(self),
        .preferredShmemCarveout = cudaSharedmemCarveoutDefault,
    };
    return ANSWER(attributes, found);
}

cudaError_t ambi_cudaFuncGetAttributes(struct cudaFuncAttributes *attributes,
                                       const ambi_cuda_kernel *kernel)
{
    return SERVE_AS("cudaFuncGetAttributes", get_attributes(attributes, kernel));
}

static cudaError_t set_attribute(ambi_cuda_kernel *self, cudaFuncAttribute attribute, int value)
{
    PASS(require_kernel(self));
    if (attribute == cudaFuncAttributePreferredSharedMemoryCarveout)
        return require(value >= cudaSharedmemCarveoutDefault &&
                       value <= cudaSharedmemCarveoutMaxShared);
    PASS(require(attribute == cudaFuncAttributeMaxDynamicSharedMemorySize));
    PASS(require(value >= 0 && value + static_shared(self) <= AMBI_MAX_SHARED_BYTES));
    self->allowed_shared_bytes = value;
    return cudaSuccess;
}

cudaError_t ambi_cudaFuncSetAttribute(ambi_cuda_kernel *kernel, enum cudaFuncAttribute attribute,
                                      int value)
{
    return SERVE_AS("cudaFuncSetAttribute", set_attribute(kernel, attribute, value));
}

int64_t kernel_resident_blocks(const ambi_cuda_kernel *self, int threads, size_t dynamic)
{
    if (threads > kernel_max_threads(self) || dynamic > AMBI_MAX_SHARED_BYTES ||
        (int64_t)dynamic > kernel_max_dynamic_shared(self))
        return 0;
    int64_t by_warps = MULTIPROCESSOR_THREADS / AMBI_WARP_SIZE / divide_up(threads, AMBI_WARP_SIZE);
    int64_t shared = static_shared(self) + (int64_t)dynamic + RESERVED_SHARED_BYTES;
    return min64(min64(by_warps, MULTIPROCESSOR_SHARED_BYTES / shared), MULTIPROCESSOR_BLOCKS);
}

static cudaError_t get_occupancy(int *blocks, const ambi_cuda_kernel *self, int threads,
                                 size_t shared_bytes)
{
    PASS(require_kernel(self));
    PASS(require(threads > 0));
    return ANSWER(blocks, (int)kernel_resident_blocks(self, threads, shared_bytes));
}

cudaError_t ambi_cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks,
                                                               const ambi_cuda_kernel *kernel,
                                                               int threads, size_t shared_bytes)
{
    return SERVE_AS("cudaOccupancyMaxActiveBlocksPerMultiprocessor",
                    get_occupancy(blocks, kernel, threads, shared_bytes));
}
