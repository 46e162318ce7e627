#include "kernels/opencl.h"

#include "bench.h"

#include <dlfcn.h>
#include <omp.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PLATFORMS = 16 };

struct opencl opencl;

void opencl_check(cl_int status, const char *call)
{
    if (status != CL_SUCCESS)
        die("%s failed with status %d", call, status);
}

static cl_device_id find_device(const char *platform)
{
    cl_platform_id platforms[MAX_PLATFORMS] = {0};
    (void)opencl.clGetPlatformIDs(MAX_PLATFORMS, platforms, NULL); /* it fails if there is none */
    cl_device_id device = NULL;
    for (int i = 0; i < MAX_PLATFORMS && platforms[i] != NULL && device == NULL; i++) {
        char name[256];
        OPENCL(clGetPlatformInfo(platforms[i], CL_PLATFORM_NAME, sizeof name, name, NULL));
        if (strcmp(name, platform) == 0)
            OPENCL(clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_CPU, 1, &device, NULL));
    }
    return device;
}

static void add_openmp_places(cpu_set_t *processors)
{
    for (int place = 0; place < omp_get_num_places(); place++) {
        int members[CPU_SETSIZE];
        omp_get_place_proc_ids(place, members);
        for (int i = 0; i < omp_get_place_num_procs(place); i++)
            CPU_SET((size_t)members[i], processors);
    }
}

/* OMP_PROC_BIND holds this thread to one core, and PoCL's threads would inherit that. */
static cl_device_id find_pocl_unbound(void)
{
    cpu_set_t bound;
    if (sched_getaffinity(0, sizeof bound, &bound) != 0)
        die("this thread's processors are not known");
    cpu_set_t all = bound;
    add_openmp_places(&all);
    sched_setaffinity(0, sizeof all, &all);
    cl_device_id device = find_device("Portable Computing Language");
    sched_setaffinity(0, sizeof bound, &bound);
    return device;
}

static void ask_for_threads(int threads)
{
    char count[16];
    snprintf(count, sizeof count, "%d", threads);
    setenv("POCL_MAX_PTHREAD_COUNT", count, 1);
    setenv("POCL_CPU_MAX_CU_COUNT", count, 1); /* its later name */
}

static void check_threads(cl_device_id device, int threads)
{
    cl_uint units = 0;
    OPENCL(clGetDeviceInfo(device, CL_DEVICE_MAX_COMPUTE_UNITS, sizeof units, &units, NULL));
    if (units != (cl_uint)threads)
        die("PoCL has %u threads, and ambi %d", units, threads);
}

static void find_functions(void *library)
{
#define FIND(name) find_symbol(library, #name, &opencl.name);
    OPENCL_FUNCTIONS(FIND)
}

cl_device_id opencl_open_pocl(int threads)
{
    void *library = dlopen("libOpenCL.so.1", RTLD_NOW);
    if (library == NULL)
        return NULL;
    find_functions(library);
    ask_for_threads(threads);
    cl_device_id device = find_pocl_unbound();
    if (device != NULL)
        check_threads(device, threads);
    return device;
}

cl_device_id opencl_open_oclgrind(void)
{
    find_functions(dlopen(NULL, RTLD_NOW));
    cl_device_id device = find_device("Oclgrind");
    if (device == NULL)
        die("this suite must run under oclgrind");
    return device;
}
