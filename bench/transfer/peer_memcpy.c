/* cudaMemcpy. With pinned memory it stands for the bus. */
#include "gpu.h"
#include "transfer/transfer.h"

#include <stdlib.h>

static void run(void *state)
{
    route *self = state;
    GPU(cudaMemcpy(self->memory[self->to], self->memory[self->from], TRANSFER_BYTES,
                   self->to == AMBI_DEVICE ? cudaMemcpyHostToDevice : cudaMemcpyDeviceToHost));
    GPU(cudaDeviceSynchronize()); /* a pageable upload returns before its last piece arrives */
}

static void destroy_pinned(void *state)
{
    route *self = state;
    GPU(cudaFreeHost(self->memory[AMBI_HOST]));
    must(ambi_memory_free(self->context, self->memory[AMBI_DEVICE]));
    free(self);
}

void add_cuda_memcpy(contest *self, const route *ours)
{
    gpu_stream(self);
    route *theirs = allocate(1, sizeof *theirs);
    *theirs = *ours;
    theirs->array = NULL;
    if (ours->array == NULL) {
        contest_add(self, (contender){"cudaMemcpy", "malloc", theirs, run, NULL, free, 0});
        return;
    }
    GPU(cudaMallocHost(&theirs->memory[AMBI_HOST], TRANSFER_BYTES));
    must(ambi_memory_allocate(self->context, AMBI_MEMORY_DEVICE, TRANSFER_BYTES,
                              &theirs->memory[AMBI_DEVICE]));
    contest_add(self,
                (contender){"cudaMemcpy", "cudaMallocHost", theirs, run, NULL, destroy_pinned, 0});
}
