#include "device/engine/engine.h"

#include "base/common.h"
#include "base/error.h"
#include "base/memory.h"
#include "device/engine/block.h"

#include <omp.h>

struct engine {
    int threads;
    uint64_t seed;
    block_runner *runners[]; /* one a thread, each made when first needed */
};

ambi_status engine_create(int threads, uint64_t seed, engine **created)
{
    engine *self = memory_allocate_zeroed(1, sizeof *self + (size_t)threads * sizeof(void *));
    if (self == NULL)
        return AMBI_ERROR_MEMORY;
    self->threads = threads;
    self->seed = seed;
    *created = self;
    return AMBI_OK;
}

void engine_destroy(engine *self)
{
    for (int i = 0; self != NULL && i < self->threads; i++)
        block_runner_destroy(self->runners[i]);
    free(self);
}

/* A permutation of [0, count): a bijection on the next power of two, repeated until it lands. */
static uint64_t shuffle(uint64_t rank, uint64_t count, uint64_t seed)
{
    if (seed == 0 || count < 2)
        return rank;
    int bits = 64 - __builtin_clzll(count - 1);
    uint64_t mask = UINT64_MAX >> (64 - bits);
    do {
        rank = (rank * (seed | 1) + (seed >> 32)) & mask;
        rank ^= rank >> (bits + 1) / 2;
    } while (rank >= count);
    return rank;
}

static int team_size(const engine *self, launch_shape shape)
{
    return dim3_volume(shape.grid) > 1 ? self->threads : 1; /* all or one, as in threads_for */
}

ambi_status engine_prepare(engine *self, launch_shape shape)
{
    for (int i = 0; i < team_size(self, shape); i++) {
        if (self->runners[i] == NULL)
            self->runners[i] = block_runner_create();
        if (self->runners[i] == NULL)
            return FAIL(AMBI_ERROR_MEMORY, "out of host memory for the stacks of kernel threads");
    }
    return AMBI_OK;
}

ambi_status engine_run(engine *self, const ambi_host_kernel *kernel, launch_shape shape,
                       void *const *arguments)
{
    int64_t blocks = (int64_t)dim3_volume(shape.grid);
    int team = team_size(self, shape);
    if (self->seed != 0)
        self->seed = hash64(self->seed);

    int64_t stuck = blocks;
#pragma omp parallel for schedule(guided) reduction(min : stuck) num_threads(team) if (team > 1)
    for (int64_t turn = 0; turn < blocks; turn++) {
        uint64_t rank = shuffle((uint64_t)turn, (uint64_t)blocks, self->seed);
        if (!block_run(self->runners[omp_get_thread_num()], kernel, shape,
                       dim3_unflatten(rank, shape.grid), arguments))
            stuck = min64(stuck, (int64_t)rank);
    }
    if (stuck == blocks)
        return AMBI_OK;
    ambi_dim3 index = dim3_unflatten((uint64_t)stuck, shape.grid);
    return FAIL(AMBI_ERROR_DEVICE,
                "kernel '%s' is deadlocked in block (%u, %u, %u): its threads wait for each other "
                "at different barriers or warp operations",
                kernel->name, index.x, index.y, index.z);
}
