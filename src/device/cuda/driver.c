#include "device/cuda/driver.h"

#include "base/common.h"
#include "base/error.h"
#include "base/library.h"
#include "device/cuda/suspects.h"

#include <pthread.h>
#include <stdio.h>

#define SPELLING(name) #name

enum { OLDEST_COMPUTE_CAPABILITY = 75, VERSIONS_PER_MAJOR = 1000 };

driver_functions driver;

static char start_failure[ERROR_MESSAGE_BYTES];

bool driver_is_fault(CUresult result)
{
    switch (result) {
    case CUDA_ERROR_ILLEGAL_ADDRESS:
    case CUDA_ERROR_LAUNCH_TIMEOUT:
    case CUDA_ERROR_ASSERT:
    case CUDA_ERROR_HARDWARE_STACK_ERROR:
    case CUDA_ERROR_ILLEGAL_INSTRUCTION:
    case CUDA_ERROR_MISALIGNED_ADDRESS:
    case CUDA_ERROR_INVALID_ADDRESS_SPACE:
    case CUDA_ERROR_INVALID_PC:
    case CUDA_ERROR_LAUNCH_FAILED:
        return true;
    default:
        return false;
    }
}

ambi_status driver_check(CUresult result, const char *doing)
{
    if (result == CUDA_SUCCESS)
        return AMBI_OK;
    const char *reason = NULL;
    if (driver.cuGetErrorString(result, &reason) != CUDA_SUCCESS)
        reason = "unknown error";
    if (driver_is_fault(result))
        return suspects_blame(reason, (int)result);
    return FAIL(result == CUDA_ERROR_OUT_OF_MEMORY ? AMBI_ERROR_MEMORY : AMBI_ERROR_DEVICE,
                "CUDA failed while %s: %s (error %d)", doing, reason, (int)result);
}

static ambi_status find_function(void *library, const char *name, void *member)
{
    if (!library_find(library, name, member))
        return FAIL(AMBI_ERROR_DEVICE, "the NVIDIA driver lacks %s; update it", name);
    return AMBI_OK;
}

static ambi_status find_reflection(void *library)
{
    TRY(find_function(library, "cuModuleGetFunctionCount", &driver.cuModuleGetFunctionCount));
    TRY(find_function(library, "cuModuleEnumerateFunctions", &driver.cuModuleEnumerateFunctions));
    TRY(find_function(library, "cuFuncGetName", &driver.cuFuncGetName));
    return find_function(library, "cuFuncGetParamInfo", &driver.cuFuncGetParamInfo);
}

bool driver_has_reflection(void)
{
    return driver.cuFuncGetParamInfo != NULL;
}

static ambi_status load(void)
{
    void *library = dlopen("libcuda.so.1", RTLD_NOW | RTLD_LOCAL);
    if (library == NULL)
        return FAIL(AMBI_ERROR_DEVICE, "no NVIDIA driver is installed (%s)", dlerror());
#define DRIVER_FIND(name) TRY(find_function(library, SPELLING(name), &driver.name));
    DRIVER_FUNCTIONS(DRIVER_FIND)
#undef DRIVER_FIND
    (void)find_reflection(library);
    TRY(driver_check(driver.cuInit(0), "starting"));
    int version = 0;
    TRY(driver_check(driver.cuDriverGetVersion(&version), "starting"));
    if (version / VERSIONS_PER_MAJOR < CUDA_VERSION / VERSIONS_PER_MAJOR)
        return FAIL(AMBI_ERROR_DEVICE,
                    "the NVIDIA driver runs CUDA %d, and ambi was built with CUDA %d; update the "
                    "driver, or rebuild with the older toolkit",
                    version / VERSIONS_PER_MAJOR, CUDA_VERSION / VERSIONS_PER_MAJOR);
    return AMBI_OK;
}

static void start_once(void)
{
    if (load() != AMBI_OK)
        snprintf(start_failure, sizeof start_failure, "%s", ambi_last_error());
}

ambi_status driver_start(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, start_once);
    return start_failure[0] == '\0' ? AMBI_OK : FAIL(AMBI_ERROR_DEVICE, "%s", start_failure);
}

int driver_count(void)
{
    int count = 0;
    if (driver_start() != AMBI_OK || driver.cuDeviceGetCount(&count) != CUDA_SUCCESS)
        return 0;
    return count;
}

static ambi_status read_properties(CUdevice gpu, ambi_device_info *info)
{
    const struct {
        CUdevice_attribute attribute;
        int *value;
    } wanted[] = {
        {CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, &info->compute_major},
        {CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, &info->compute_minor},
        {CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING, &info->unified_addressing},
        {CU_DEVICE_ATTRIBUTE_WARP_SIZE, &info->warp_size},
        {CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, &info->multiprocessors},
        {CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR, &info->threads_per_multiprocessor},
        {CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK, &info->registers_per_block},
        {CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE, &info->memory_clock_khz},
        {CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH, &info->memory_bus_bits},
    };
    const char *doing = "describing the GPU";
    for (size_t i = 0; i < COUNT_OF(wanted); i++)
        TRY(driver_check(driver.cuDeviceGetAttribute(wanted[i].value, wanted[i].attribute, gpu),
                         doing));
    size_t bytes = 0;
    TRY(driver_check(driver.cuDeviceTotalMem(&bytes, gpu), doing));
    info->memory_bytes = (int64_t)bytes;
    return driver_check(driver.cuDeviceGetName(info->name, sizeof info->name, gpu), doing);
}

ambi_status driver_describe(int index, ambi_device_info *info)
{
    TRY(driver_start());
    if (index < 0 || index >= driver_count())
        return FAIL(AMBI_ERROR_DEVICE, "there is no cuda:%d; the number of GPUs is %d", index,
                    driver_count());
    CUdevice gpu = 0;
    TRY(driver_check(driver.cuDeviceGet(&gpu, index), "finding the GPU"));
    TRY(read_properties(gpu, info));
    int capability = 10 * info->compute_major + info->compute_minor;
    if (capability < OLDEST_COMPUTE_CAPABILITY)
        return FAIL(AMBI_ERROR_DEVICE, "%s is sm_%d, and ambi needs sm_%d or later", info->name,
                    capability, OLDEST_COMPUTE_CAPABILITY);
    snprintf(info->instruction_set, sizeof info->instruction_set, "sm_%d", capability);
    info->peak_bandwidth_mb_per_s =
        2 * (int64_t)info->memory_clock_khz * info->memory_bus_bits / 8 / 1000;
    return AMBI_OK;
}
