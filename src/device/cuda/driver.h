/* NVIDIA's driver, opened at run time so that the library loads on machines that have none. */
#ifndef DEVICE_CUDA_DRIVER_H
#define DEVICE_CUDA_DRIVER_H

#include <ambi/device.h>

#include <cuda.h>
#include <stdbool.h>

#define DRIVER_FUNCTIONS(X)                                                                        \
    X(cuInit)                                                                                      \
    X(cuDriverGetVersion)                                                                          \
    X(cuGetErrorString)                                                                            \
    X(cuDeviceGet)                                                                                 \
    X(cuDeviceGetAttribute)                                                                        \
    X(cuDeviceGetCount)                                                                            \
    X(cuDeviceGetName)                                                                             \
    X(cuDeviceTotalMem)                                                                            \
    X(cuDevicePrimaryCtxRetain)                                                                    \
    X(cuDevicePrimaryCtxRelease)                                                                   \
    X(cuCtxPushCurrent)                                                                            \
    X(cuCtxPopCurrent)                                                                             \
    X(cuMemAlloc)                                                                                  \
    X(cuMemFree)                                                                                   \
    X(cuMemAllocHost)                                                                              \
    X(cuMemFreeHost)                                                                               \
    X(cuMemAllocManaged)                                                                           \
    X(cuMemGetInfo)                                                                                \
    X(cuPointerGetAttributes)                                                                      \
    X(cuMemcpyAsync)                                                                               \
    X(cuMemcpyHtoDAsync)                                                                           \
    X(cuMemcpyDtoHAsync)                                                                           \
    X(cuMemsetD8Async)                                                                             \
    X(cuStreamCreate)                                                                              \
    X(cuStreamDestroy)                                                                             \
    X(cuStreamGetCtx)                                                                              \
    X(cuStreamSynchronize)                                                                         \
    X(cuStreamWaitEvent)                                                                           \
    X(cuStreamBeginCapture)                                                                        \
    X(cuStreamEndCapture)                                                                          \
    X(cuGraphInstantiateWithFlags)                                                                 \
    X(cuGraphDestroy)                                                                              \
    X(cuGraphExecDestroy)                                                                          \
    X(cuGraphLaunch)                                                                               \
    X(cuEventCreate)                                                                               \
    X(cuEventElapsedTime)                                                                          \
    X(cuEventQuery)                                                                                \
    X(cuEventDestroy)                                                                              \
    X(cuEventRecord)                                                                               \
    X(cuEventSynchronize)                                                                          \
    X(cuModuleLoadDataEx)                                                                          \
    X(cuModuleUnload)                                                                              \
    X(cuModuleGetFunction)                                                                         \
    X(cuModuleGetGlobal)                                                                           \
    X(cuFuncGetAttribute)                                                                          \
    X(cuFuncSetAttribute)                                                                          \
    X(cuLaunchKernel)                                                                              \
    X(cuLaunchKernelEx)

/* cuda.h renames many of these to their current versions, and so renames the members alike. */
typedef struct driver_functions {
#define DRIVER_MEMBER(name) __typeof__(name) *(name);
    DRIVER_FUNCTIONS(DRIVER_MEMBER)
#undef DRIVER_MEMBER
    /* These came with CUDA 12.4, and may be missing from the header or from the driver. */
    CUresult (*cuModuleGetFunctionCount)(unsigned *count, CUmodule module);
    CUresult (*cuModuleEnumerateFunctions)(CUfunction *functions, unsigned count, CUmodule module);
    CUresult (*cuFuncGetName)(const char **name, CUfunction function);
    CUresult (*cuFuncGetParamInfo)(CUfunction function, size_t index, size_t *offset,
                                   size_t *bytes);
} driver_functions;

/* Usable once driver_start has succeeded. */
extern driver_functions driver;

/* Opens and initialises the driver the first time; after that it gives the same answer. */
ambi_status driver_start(void);

bool driver_has_reflection(void);

/* Whether a kernel has faulted, at any time before. */
bool driver_is_fault(CUresult result);

/* A driver's result as a status, with a message that says what was being done, or after a fault
 * which kernels are suspects. */
ambi_status driver_check(CUresult result, const char *doing);

/* The driver's GPUs, as the device table counts and describes them. */
int driver_count(void);
ambi_status driver_describe(int index, ambi_device_info *info);

#endif
