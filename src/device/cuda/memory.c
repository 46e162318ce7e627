/* Allocating the GPU's kinds of memory, and telling them apart. */
#include "base/memory.h"
#include "base/common.h"
#include "base/error.h"
#include "base/text.h"
#include "device/cuda/gpu.h"

static ambi_status refuse_allocation(size_t bytes, size_t spare, size_t total)
{
    return FAIL(AMBI_ERROR_MEMORY, "out of GPU memory: %s is needed, and %s of %s is free",
                text_bytes((double)bytes).text, text_bytes((double)spare).text,
                text_bytes((double)total).text);
}

/* The driver grants more unified memory than the card has, and then thrashes. */
ambi_status cuda_allocate(device *self, ambi_memory_kind kind, size_t bytes, void **pointer)
{
    if (kind == AMBI_MEMORY_PINNED) {
        TRY(memory_check((double)bytes, "pinning"));
        return driver_check(CALL(self, cuMemAllocHost(pointer, bytes)), "pinning host memory");
    }
    const char *doing = "allocating GPU memory";
    CUdeviceptr address = 0;
    CUresult result = CUDA_ERROR_OUT_OF_MEMORY;
    if (kind == AMBI_MEMORY_DEVICE)
        result = CALL(self, cuMemAlloc(&address, bytes));
    if (result == CUDA_ERROR_OUT_OF_MEMORY) {
        size_t spare = 0;
        size_t total = 0;
        TRY(driver_check(CALL(self, cuMemGetInfo(&spare, &total)), doing));
        if (kind == AMBI_MEMORY_DEVICE || bytes > spare)
            return refuse_allocation(bytes, spare, total);
        result = CALL(self, cuMemAllocManaged(&address, bytes, CU_MEM_ATTACH_GLOBAL));
    }
    *pointer = (void *)address; // NOLINT(performance-no-int-to-ptr): the driver's type
    return driver_check(result, doing);
}

void cuda_release(device *self, ambi_memory_kind kind, void *pointer)
{
    if (kind == AMBI_MEMORY_PINNED)
        (void)CALL(self, cuMemFreeHost(pointer));
    else
        (void)CALL(self, cuMemFree((CUdeviceptr)pointer));
}

memory_place cuda_locate(device *self, const void *pointer)
{
    CUpointer_attribute asked[] = {CU_POINTER_ATTRIBUTE_MEMORY_TYPE,
                                   CU_POINTER_ATTRIBUTE_IS_MANAGED,
                                   CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL};
    unsigned type = 0;
    unsigned is_managed = 0;
    int ordinal = -1;
    void *answers[] = {&type, &is_managed, &ordinal};
    (void)CALL(self, cuPointerGetAttributes(COUNT_OF(asked), asked, answers, (CUdeviceptr)pointer));
    if (is_managed || type == CU_MEMORYTYPE_HOST)
        return PLACE_BOTH;
    if (type != CU_MEMORYTYPE_DEVICE)
        return PLACE_HOST;
    return ordinal == ((cuda_device *)self)->index ? PLACE_DEVICE : PLACE_OTHER_DEVICE;
}
