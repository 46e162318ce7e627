#include "device/engine.h"

#include "base/common.h"
#include "base/error.h"
#include "base/memory.h"
#include "device/cooperative.h"

#include <omp.h>
#include <stdatomic.h>

enum { PIECES_A_SHARE = 16 };

typedef struct member {
    _Alignas(64) atomic_int pieces_taken; /* of its share of the blocks */
    worker worker;
} member;

struct engine {
    int threads;
    uint64_t seed;
    member team[];
};

typedef struct launch {
    const command *work;
    uint64_t blocks;
    int shares;
    _Atomic(const worker *) failed;
} launch;

ambi_status engine_create(int threads, uint64_t seed, engine **created)
{
    engine *self = memory_allocate_zeroed(1, sizeof *self + (size_t)threads * sizeof(member));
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
        worker_destroy(&self->team[i].worker);
    free(self);
}

/* A permutation of [0, count): a bijection on the next power of two, repeated until it lands. */
static uint64_t shuffle(uint64_t rank, uint64_t count, uint64_t seed)
{
    if (count < 2)
        return rank;
    int bits = bits_to_count((int64_t)count);
    uint64_t mask = UINT64_MAX >> (64 - bits);
    do {
        rank = (rank * (seed | 1) + (seed >> 32)) & mask;
        rank ^= rank >> (bits + 1) / 2;
    } while (rank >= count);
    return rank;
}

static uint64_t piece_start(const launch *job, uint64_t piece)
{
    uint64_t pieces = (uint64_t)job->shares * PIECES_A_SHARE;
    return job->blocks / pieces * piece + job->blocks % pieces * piece / pieces;
}

static void run_blocks(const engine *self, launch *job, worker *own, uint64_t first, uint64_t end)
{
    uint64_t count = self->seed != 0 ? 1 : end - first;
    for (; first < end && job->failed == NULL; first += count) {
        uint64_t rank = self->seed != 0 ? shuffle(first, job->blocks, self->seed) : first;
        if (!worker_run(own, job->work, rank, count))
            job->failed = own;
    }
}

/* A thread runs its own share of the blocks, whose data it is likely to have touched before, and
 * then helps the next few threads with theirs. */
static void take_part(engine *self, launch *job, int index, int present)
{
    enum { NEIGHBOURS_HELPED = 7 };
    int reach =
        present < job->shares ? job->shares : (int)min64(job->shares, 1 + NEIGHBOURS_HELPED);
    for (int i = 0; i < reach; i++) {
        int share = (index + i) % job->shares;
        atomic_int *taken = &self->team[share].pieces_taken;
        for (int turn; *taken < PIECES_A_SHARE && (turn = (*taken)++) < PIECES_A_SHARE;) {
            uint64_t piece = (uint64_t)share * PIECES_A_SHARE + (uint64_t)turn;
            run_blocks(self, job, &self->team[index].worker, piece_start(job, piece),
                       piece_start(job, piece + 1));
        }
    }
}

static ambi_status run_launch(engine *self, const command *work)
{
    ambi_extent grid = work->shape.grid;
    launch job = {.work = work, .blocks = (uint64_t)grid.x * grid.y * grid.z};
    job.shares = job.blocks > 1 ? self->threads : 1; /* all or one, as in threads_for */
    if (self->seed != 0)
        self->seed = hash64(self->seed);
    for (int i = 0; i < job.shares; i++)
        atomic_store_explicit(&self->team[i].pieces_taken, 0, memory_order_relaxed);
    if (job.shares == 1) {
        run_blocks(self, &job, &self->team[0].worker, 0, job.blocks);
    } else {
#pragma omp parallel num_threads(job.shares)
        take_part(self, &job, omp_get_thread_num(), omp_get_num_threads());
    }
    const worker *failed = job.failed;
    return failed == NULL ? AMBI_OK
                          : FAIL(AMBI_ERROR_DEVICE, "kernel '%s' %s", work->name, failed->failure);
}

static bool run_one_block(worker *own, const command *work, uint64_t block)
{
    return worker_run(own, work, block, 1);
}

static ambi_status run_cooperative(const engine *self, const command *work)
{
    char failure[WORKER_FAILURE_BYTES];
    cooperative_plan plan = {.work = work, .at_once = self->threads, .run = run_one_block};
    return cooperative_run(&plan, failure)
               ? AMBI_OK
               : FAIL(AMBI_ERROR_DEVICE, "kernel '%s' %s", work->name, failure);
}

ambi_status engine_run(engine *self, const command *work)
{
    if (work->kind == COMMAND_LAUNCH)
        return work->shape.is_cooperative ? run_cooperative(self, work) : run_launch(self, work);
    if (work->kind == COMMAND_CALL)
        work->function(work->from);
    else if (work->kind == COMMAND_SET)
        memory_set(work->to, work->byte, work->bytes, self->threads);
    else
        memory_copy(work->to, work->from, work->bytes, self->threads);
    return AMBI_OK;
}
