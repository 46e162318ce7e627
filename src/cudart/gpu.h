/* The one device that stands in for a GPU, and its fault. */
#ifndef CUDART_GPU_H
#define CUDART_GPU_H

#include "cudart/call.h"
#include "device/device.h"

/* An H100's limits. */
enum {
    MAX_BLOCK_Z = 64,
    MAX_GRID_X = INT32_MAX,
    MAX_GRID_YZ = 65535,
    ORDINARY_SHARED_BYTES = 48 << 10, /* of a block whose kernel has not asked for more */
    RESERVED_SHARED_BYTES = 1 << 10,
    MULTIPROCESSOR_SHARED_BYTES = AMBI_MAX_SHARED_BYTES + RESERVED_SHARED_BYTES,
    MULTIPROCESSOR_THREADS = 2048,
    MULTIPROCESSOR_BLOCKS = 32,
    MULTIPROCESSOR_REGISTERS = 65536,
    MULTIPROCESSORS = 132,
    ALLOCATION_ALIGNMENT = 512,
};

/* Never NULL within a call. */
extern device *gpu;

/* Does its work once, and then repeats its answer. */
cudaError_t gpu_open(void);

/* Takes what an entry of the device's table returned. A kernel's fault is put aside until the host
 * waits, since a GPU would not have told of it yet; so the only error is a lack of memory. */
cudaError_t gpu_note(ambi_status status);

/* Whether a kernel has failed. All work after it is dropped. */
bool gpu_has_failed(void);

/* The host has waited: shows what kernels have printed, and returns their fault. */
cudaError_t gpu_reveal(void);
cudaError_t gpu_seen_fault(void);

/* As in CUDA, a process does not get a device back that has failed. */
void gpu_reset(void);

/* Runs the work that is left at exit. False if this process did not open the device. */
bool gpu_finish_process(void);

#endif
