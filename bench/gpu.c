#include "gpu.h"

void gpu_check(int status, const char *call)
{
    if (status != 0)
        die("%s failed with status %d", call, status);
}

cudaStream_t gpu_stream(const contest *self)
{
    GPU(cudaSetDevice(ambi_context_index(self->context)));
    return ambi_context_stream(self->context);
}

void *gpu_array(const void *host, int64_t count, size_t size)
{
    void *array = NULL;
    size_t bytes = (size_t)count * size;
    GPU(cudaMalloc(&array, bytes + 1));
    if (host != NULL)
        GPU(cudaMemcpy(array, host, bytes, cudaMemcpyHostToDevice));
    else
        GPU(cudaMemset(array, 0, bytes));
    return array;
}

double gpu_seconds(const contest *self, const contender *timed, int repeats)
{
    cudaStream_t stream = gpu_stream(self);
    cudaEvent_t began = NULL;
    cudaEvent_t ended = NULL;
    GPU(cudaEventCreate(&began));
    GPU(cudaEventCreate(&ended));
    if (repeats > 1)
        timed->run(timed->state); /* so that the cache holds this contender's data */
    GPU(cudaEventRecord(began, stream));
    for (int i = 0; i < repeats; i++)
        timed->run(timed->state);
    GPU(cudaEventRecord(ended, stream));
    GPU(cudaEventSynchronize(ended));
    float milliseconds = 0;
    GPU(cudaEventElapsedTime(&milliseconds, began, ended));
    GPU(cudaEventDestroy(began));
    GPU(cudaEventDestroy(ended));
    return 1e-3 * milliseconds;
}
