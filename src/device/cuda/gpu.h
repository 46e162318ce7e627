/* An open GPU, and the parts of its table that have files of their own. */
#ifndef DEVICE_CUDA_GPU_H
#define DEVICE_CUDA_GPU_H

#include "device/cuda/driver.h"
#include "device/device.h"

enum { STAGES = 3 };

/* A pinned buffer, and the end of the latest copy through it. */
typedef struct stage {
    void *memory;
    CUevent drained;
} stage;

typedef struct cuda_device {
    device base;
    int index;
    CUdevice gpu;
    CUcontext context;
    stage stages[STAGES]; /* each made when first needed */
} cuda_device;

static inline CUresult cuda_enter(const device *self)
{
    return driver.cuCtxPushCurrent(((const cuda_device *)self)->context);
}

static inline CUresult cuda_leave(CUresult result)
{
    CUcontext popped = NULL;
    driver.cuCtxPopCurrent(&popped);
    return result;
}

/* Calls the driver in this device's context, and leaves the caller's context as it was. */
#define CALL(self, call)                                                                           \
    (cuda_enter(self) == CUDA_SUCCESS ? cuda_leave(driver.call) : CUDA_ERROR_INVALID_CONTEXT)

/* memory.c */
ambi_status cuda_allocate(device *self, ambi_memory_kind kind, size_t bytes, void **pointer);
void cuda_release(device *self, ambi_memory_kind kind, void *pointer);
memory_place cuda_locate(device *self, const void *pointer);

/* staging.c: a large copy of pageable memory goes through pinned buffers. */
bool staging_prepare(device *self, const command *copy);
ambi_status staging_copy(device *self, CUstream stream, const command *copy);
void staging_release(device *self);

/* work.c */
ambi_status cuda_submit(device *self, void *stream, const command *work);
ambi_status cuda_graph_create(device *self, const command *work, int count, device_graph **graph);
void cuda_graph_destroy(device *self, device_graph *graph);
ambi_status cuda_graph_submit(device *self, void *stream, device_graph *graph);

/* primitives.c */
ambi_status cuda_scan(device *self, void *stream, const scan_job *job, workspace *room);
ambi_status cuda_sort(device *self, void *stream, sort_job *job, workspace *room);

/* module.c */
ambi_status cuda_module_load(device *self, const code *compiled, device_module **module);
void cuda_module_unload(device *self, device_module *module);
ambi_status cuda_kernel_bind(device *self, device_module *module, device_kernel *kernel);
ambi_status cuda_kernel_allow_shared(device *self, const device_kernel *kernel, int64_t bytes);
ambi_status cuda_variable_bind(device *self, device_module *module, const ambi_symbol *symbol,
                               void **address, size_t *bytes);

/* foreign.c: code that ambi did not compile. It is checked for being whole before it is loaded, and
 * the driver tells enough for a manifest. */
ambi_status foreign_check(const buffer *binary);
ambi_status foreign_describe(device *self, CUmodule module, buffer *manifest);

#endif
