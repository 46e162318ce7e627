/* OpenCL, opened at run time so that the program starts without it. */
#ifndef BENCH_KERNELS_OPENCL_H
#define BENCH_KERNELS_OPENCL_H

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#define OPENCL_FUNCTIONS(X)                                                                        \
    X(clGetPlatformIDs)                                                                            \
    X(clGetPlatformInfo)                                                                           \
    X(clGetDeviceIDs)                                                                              \
    X(clGetDeviceInfo)                                                                             \
    X(clCreateContext)                                                                             \
    X(clCreateCommandQueue)                                                                        \
    X(clCreateBuffer)                                                                              \
    X(clCreateProgramWithSource)                                                                   \
    X(clBuildProgram)                                                                              \
    X(clCreateKernel)                                                                              \
    X(clSetKernelArg)                                                                              \
    X(clEnqueueNDRangeKernel)                                                                      \
    X(clEnqueueReadBuffer)                                                                         \
    X(clFinish)                                                                                    \
    X(clReleaseKernel)                                                                             \
    X(clReleaseProgram)                                                                            \
    X(clReleaseMemObject)                                                                          \
    X(clReleaseCommandQueue)                                                                       \
    X(clReleaseContext)

#define OPENCL_POINTER(name) __typeof__(name) *name;
extern struct opencl {
    OPENCL_FUNCTIONS(OPENCL_POINTER)
} opencl;

#define OPENCL(call) opencl_check(opencl.call, #call)
void opencl_check(cl_int status, const char *call);

/* Fills `opencl`, and starts PoCL's CPU device with so many threads; NULL if it is not there. */
cl_device_id opencl_open_pocl(int threads);

/* The same for Oclgrind, whose command has put its library into this process. It uses all cores. */
cl_device_id opencl_open_oclgrind(void);

#endif
