/* A fiber runs the block's threads one after another. When a thread has to wait, its fiber stays
 * with it, and the next fiber goes on; so a kernel that never waits uses one stack. The last thread
 * to arrive, or to exit, completes a barrier or an exchange and readies the others. */
#include "device/engine/block.h"

#include "base/memory.h"
#include "device/engine/fiber.h"

#include <sys/mman.h>

/* Memory checkers have to be told about stacks that they did not see being made. */
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#else
#define ASAN_UNPOISON_MEMORY_REGION(address, bytes) ((void)0)
#endif
#if __has_include(<valgrind/valgrind.h>)
#include <valgrind/valgrind.h>
#else
#define VALGRIND_STACK_REGISTER(first, last) 0
#define VALGRIND_STACK_DEREGISTER(id) ((void)0)
#endif

enum {
    MAX_THREADS = AMBI_MAX_BLOCK_THREADS,
    STACK_BYTES = (128 << 10) + 320, /* the odd part spreads the stacks over the cache's sets */
    ALL_STACK_BYTES = MAX_THREADS * STACK_BYTES,
};

typedef struct thread {
    ambi_thread visible; /* first, since kernels hand it back */
    fiber fiber;
    unsigned mask; /* of the exchange that it waits in */
    int source;
    uint64_t offer;
    ambi_exchanged result;
} thread;

typedef struct warp {
    unsigned living;
    unsigned waiting;
} warp;

struct block_runner {
    ambi_block block; /* first, likewise */
    const ambi_host_kernel *kernel;
    void *const *arguments;
    int count;
    int started;
    int living;
    ambi_dim3 next_index;
    thread threads[MAX_THREADS];
    warp warps[MAX_THREADS / AMBI_WARP_SIZE];

    thread *ready[MAX_THREADS]; /* a ring */
    unsigned ready_head;
    unsigned ready_tail;

    thread *at_barrier[MAX_THREADS];
    int barrier_count;
    int barrier_votes;

    fiber home;
    char *stacks;
    int stacks_used;
    unsigned stack_ids[MAX_THREADS];
};

static void fiber_main(void *argument);

/* Gives way to a ready thread, else to one that has not started, else to block_run. */
static void yield(block_runner *runner, fiber *from)
{
    fiber *to = &runner->home;
    if (runner->ready_head != runner->ready_tail) {
        to = &runner->ready[runner->ready_head++ % MAX_THREADS]->fiber;
    } else if (runner->started < runner->count) {
        char *stack = runner->stacks + (size_t)runner->stacks_used++ * STACK_BYTES;
        to = &runner->threads[runner->started].fiber;
        fiber_prepare(to, stack, STACK_BYTES, fiber_main, runner);
    }
    fiber_switch(from, to);
}

static void make_ready(block_runner *runner, thread *waiter, const thread *running)
{
    if (waiter != running)
        runner->ready[runner->ready_tail++ % MAX_THREADS] = waiter;
}

static bool barrier_try_complete(block_runner *runner, const thread *running)
{
    if (runner->barrier_count < runner->living)
        return false;
    for (int i = 0; i < runner->barrier_count; i++) {
        runner->at_barrier[i]->result.value = (uint64_t)runner->barrier_votes;
        make_ready(runner, runner->at_barrier[i], running);
    }
    runner->barrier_count = 0;
    runner->barrier_votes = 0;
    return true;
}

static int barrier(ambi_thread *caller, int vote)
{
    thread *self = (thread *)caller;
    block_runner *runner = (block_runner *)caller->block;
    runner->at_barrier[runner->barrier_count++] = self;
    runner->barrier_votes += vote != 0;
    if (!barrier_try_complete(runner, self))
        yield(runner, &self->fiber);
    return (int)self->result.value;
}

/* Completes the exchange on `mask` in the running thread's warp, if all its lanes are there. */
static bool exchange_try_complete(block_runner *runner, unsigned mask, const thread *running)
{
    size_t warp_index = (size_t)running->visible.rank / AMBI_WARP_SIZE;
    warp *own = &runner->warps[warp_index];
    thread *lanes = &runner->threads[warp_index * AMBI_WARP_SIZE];
    unsigned members = mask & own->living;
    if ((members & ~own->waiting) != 0)
        return false;
    unsigned ballot = 0;
    for (unsigned left = members; left != 0; left &= left - 1) {
        int lane = __builtin_ctz(left);
        if (lanes[lane].mask != mask)
            return false;
        ballot |= (unsigned)(lanes[lane].offer != 0) << lane;
    }
    for (unsigned left = members; left != 0; left &= left - 1) {
        thread *member = &lanes[__builtin_ctz(left)];
        const thread *source = (members >> member->source & 1) ? &lanes[member->source] : member;
        member->result = (ambi_exchanged){source->offer, ballot};
        make_ready(runner, member, running);
    }
    own->waiting &= ~members;
    return true;
}

static unsigned lane_bit(const thread *self)
{
    return 1U << self->visible.rank % AMBI_WARP_SIZE;
}

static ambi_exchanged exchange(ambi_thread *caller, unsigned mask, uint64_t value, int source)
{
    thread *self = (thread *)caller;
    block_runner *runner = (block_runner *)caller->block;
    self->mask = mask | lane_bit(self);
    self->offer = value;
    self->source = source;
    runner->warps[caller->rank / AMBI_WARP_SIZE].waiting |= lane_bit(self);
    if (!exchange_try_complete(runner, self->mask, self))
        yield(runner, &self->fiber);
    return self->result;
}

static thread *thread_start(block_runner *runner)
{
    thread *self = &runner->threads[runner->started];
    self->visible = (ambi_thread){runner->next_index, runner->started++, &runner->block};
    ambi_dim3 *next = &runner->next_index;
    if (++next->x == runner->block.size.x) {
        next->x = 0;
        if (++next->y == runner->block.size.y) {
            next->y = 0;
            next->z++;
        }
    }
    return self;
}

/* As on a GPU, nobody waits for a thread that has exited. */
static void thread_retire(block_runner *runner, const thread *self)
{
    int first = self->visible.rank / AMBI_WARP_SIZE * AMBI_WARP_SIZE;
    warp *own = &runner->warps[first / AMBI_WARP_SIZE];
    own->living &= ~lane_bit(self);
    for (unsigned left = own->waiting; left != 0; left &= (left - 1) & own->waiting)
        exchange_try_complete(runner, runner->threads[first + __builtin_ctz(left)].mask, self);
    runner->living--;
    barrier_try_complete(runner, self);
}

static void fiber_main(void *argument)
{
    block_runner *runner = argument;
    thread *self = NULL;
    do {
        self = thread_start(runner);
        runner->kernel->run(&self->visible, runner->arguments);
        thread_retire(runner, self);
    } while (runner->started < runner->count);
    yield(runner, &self->fiber);
}

bool block_run(block_runner *runner, const ambi_host_kernel *kernel, launch_shape shape,
               ambi_dim3 index, void *const *arguments)
{
    runner->block = (ambi_block){index, shape.block, shape.grid, barrier, exchange};
    runner->kernel = kernel;
    runner->arguments = arguments;
    runner->count = runner->living = (int)dim3_volume(shape.block);
    runner->started = runner->stacks_used = 0;
    runner->barrier_count = runner->barrier_votes = 0;
    runner->next_index = (ambi_dim3){0, 0, 0};
    for (int first = 0; first < runner->count; first += AMBI_WARP_SIZE) {
        int lanes = runner->count - first;
        unsigned living = lanes < AMBI_WARP_SIZE ? (1U << lanes) - 1 : ~0U;
        runner->warps[first / AMBI_WARP_SIZE] = (warp){.living = living};
    }
    yield(runner, &runner->home);
    if (runner->living > 0)
        ASAN_UNPOISON_MEMORY_REGION(runner->stacks, (size_t)runner->stacks_used * STACK_BYTES);
    return runner->living == 0;
}

/* The stacks are address space alone until they are touched. */
block_runner *block_runner_create(void)
{
    block_runner *runner = memory_allocate_zeroed(1, sizeof *runner);
    if (runner == NULL)
        return NULL;
    runner->stacks = mmap(NULL, ALL_STACK_BYTES, PROT_READ | PROT_WRITE,
                          MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
    if (runner->stacks == MAP_FAILED) {
        free(runner);
        return NULL;
    }
    madvise(runner->stacks, ALL_STACK_BYTES, MADV_NOHUGEPAGE);
    for (size_t i = 0; i < MAX_THREADS; i++)
        runner->stack_ids[i] = VALGRIND_STACK_REGISTER(runner->stacks + i * STACK_BYTES,
                                                       runner->stacks + (i + 1) * STACK_BYTES - 1);
    return runner;
}

void block_runner_destroy(block_runner *runner)
{
    if (runner == NULL)
        return;
    for (int i = 0; i < MAX_THREADS; i++)
        VALGRIND_STACK_DEREGISTER(runner->stack_ids[i]);
    munmap(runner->stacks, ALL_STACK_BYTES);
    free(runner);
}
