/* The driver copies pageable memory through a buffer of its own, on one thread. Here all the host's
 * threads fill or empty one pinned buffer, while the bus works on the others. */
#include "base/common.h"
#include "base/error.h"
#include "base/memory.h"
#include "device/cuda/gpu.h"

enum {
    /* On an H100's host, pieces of 4 MB or less ran at half the speed. */
    STAGE_BYTES = 16 << 20,
    LEAST_STAGED_BYTES = 4 << 20,
};

static bool create_stage(device *self, stage *made)
{
    if (made->memory == NULL &&
        CALL(self, cuMemAllocHost(&made->memory, STAGE_BYTES)) != CUDA_SUCCESS)
        made->memory = NULL;
    return made->memory != NULL &&
           (made->drained != NULL ||
            CALL(self, cuEventCreate(&made->drained, CU_EVENT_DISABLE_TIMING)) == CUDA_SUCCESS);
}

static stage *stage_for(device *self, size_t offset)
{
    return &((cuda_device *)self)->stages[offset / STAGE_BYTES % STAGES];
}

bool staging_prepare(device *self, const command *copy)
{
    if ((copy->kind != COPY_UPLOAD && copy->kind != COPY_DOWNLOAD) ||
        copy->bytes < LEAST_STAGED_BYTES ||
        cuda_locate(self, copy->kind == COPY_UPLOAD ? copy->from : copy->to) != PLACE_HOST)
        return false;
    for (size_t i = 0; i < STAGES && i * STAGE_BYTES < copy->bytes; i++)
        if (!create_stage(self, stage_for(self, i * STAGE_BYTES)))
            return false;
    return true;
}

static size_t piece_bytes(const command *copy, size_t offset)
{
    return (size_t)min64((int64_t)(copy->bytes - offset), STAGE_BYTES);
}

static ambi_status upload(device *self, CUstream stream, const command *copy)
{
    const char *doing = "copying to the GPU";
    for (size_t offset = 0; offset < copy->bytes; offset += STAGE_BYTES) {
        stage *next = stage_for(self, offset);
        size_t bytes = piece_bytes(copy, offset);
        TRY(driver_check(CALL(self, cuEventSynchronize(next->drained)), doing));
        memory_copy(next->memory, (const char *)copy->from + offset, bytes, self->threads);
        TRY(driver_check(CALL(self, cuMemcpyHtoDAsync((CUdeviceptr)copy->to + offset, next->memory,
                                                      bytes, stream)),
                         doing));
        TRY(driver_check(CALL(self, cuEventRecord(next->drained, stream)), doing));
    }
    return AMBI_OK;
}

/* The bus stays two pieces ahead. Another stream's upload may still be reading a buffer. */
static ambi_status download(device *self, CUstream stream, const command *copy)
{
    const char *doing = "copying from the GPU";
    size_t asked = 0;
    for (size_t offset = 0; offset < copy->bytes; offset += STAGE_BYTES) {
        for (; asked < copy->bytes && asked < offset + (size_t)STAGES * STAGE_BYTES;
             asked += STAGE_BYTES) {
            stage *ahead = stage_for(self, asked);
            TRY(driver_check(CALL(self, cuEventSynchronize(ahead->drained)), doing));
            TRY(driver_check(
                CALL(self, cuMemcpyDtoHAsync(ahead->memory, (CUdeviceptr)copy->from + asked,
                                             piece_bytes(copy, asked), stream)),
                doing));
            TRY(driver_check(CALL(self, cuEventRecord(ahead->drained, stream)), doing));
        }
        stage *next = stage_for(self, offset);
        TRY(driver_check(CALL(self, cuEventSynchronize(next->drained)), doing));
        memory_stream((char *)copy->to + offset, next->memory, piece_bytes(copy, offset),
                      self->threads);
    }
    return AMBI_OK;
}

ambi_status staging_copy(device *self, CUstream stream, const command *copy)
{
    return copy->kind == COPY_UPLOAD ? upload(self, stream, copy) : download(self, stream, copy);
}

void staging_release(device *self)
{
    stage *stages = ((cuda_device *)self)->stages;
    for (stage *each = stages; each < stages + STAGES; each++) {
        if (each->drained != NULL)
            (void)CALL(self, cuEventDestroy(each->drained));
        if (each->memory != NULL)
            (void)CALL(self, cuMemFreeHost(each->memory));
    }
}
