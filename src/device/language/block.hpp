/* One block on one host thread.
 *
 * Its threads run as a plain loop until one of them has to wait. That one keeps the host's stack,
 * and those after it become fibers. They take turns around a ring, which also holds a warden:
 *
 *     running, ready..., warden, at the barrier...
 *
 * So a barrier is a switch to the next in the ring, and nobody counts arrivals. A thread that waits
 * for its warp leaves the ring, and comes back in front of the warden. */
#ifndef DEVICE_LANGUAGE_BLOCK_HPP
#define DEVICE_LANGUAGE_BLOCK_HPP

#include "device/language/abi.h"
#include "device/language/fiber.hpp"
#include "device/language/vectors.hpp"
#include "device/language/watch.hpp"

#include <stdio.h>
#include <string.h>

namespace ambi_engine
{

/* These are separate variables whose addresses are never taken, so that the compiler keeps them in
 * registers, and vectorises the loop over threads. Fibers have their own copies. */
#define AMBI_HOT_TRIPLE(name)                                                                      \
    AMBI_HOT_STATE(unsigned, name##_x);                                                            \
    AMBI_HOT_STATE(unsigned, name##_y);                                                            \
    AMBI_HOT_STATE(unsigned, name##_z)
AMBI_HOT_TRIPLE(thread);
AMBI_HOT_TRIPLE(block);
AMBI_HOT_TRIPLE(threads);
AMBI_HOT_TRIPLE(blocks);
#undef AMBI_HOT_TRIPLE
AMBI_HOT_STATE(bool, is_plain_loop);
AMBI_HOT_STATE(bool, is_block_done); /* by its first thread, as split.hpp has it */
AMBI_HOT_STATE(bool, is_in_kernel);

struct thread {
    fiber context; /* first, so that the running fiber is the running thread */
    thread *next;
    thread *previous;
    struct scheduler *block;
    uint3 index;
    unsigned rank;
};

/* What a lane brings to a warp operation, and takes away. */
struct lane {
    unsigned mask;
    unsigned source;
    uint64_t offer;
    uint64_t value;   /* the source's offer, or its own if the source took no part */
    unsigned ballot;  /* the lanes whose offer was not 0 */
    unsigned step;    /* at which it waits to converge; or the line of its warp operation */
    const void *site; /* of the __activemask that it waits in */
};

struct warp {
    unsigned living;
    unsigned waiting;
    unsigned unnamed; /* of the waiting, those that their own masks leave out */
    unsigned converging;
    unsigned rounds; /* of converging */
};

enum { AMBI_MAX_WARPS = AMBI_MAX_BLOCK_THREADS / AMBI_WARP_SIZE };

struct scheduler {
    ambi_worker *worker;
    void (*run_thread)();
    void *region; /* of a split kernel */
    uint3 index;
    uint3 size;
    uint3 grid_size;
    thread *home; /* the one on the host's stack */
    thread warden;
    int votes; /* cast at the barrier that is filling, and at the one before */
    int votes_counted;
    unsigned warp_count;
    warp warps[AMBI_MAX_WARPS];
    thread threads[AMBI_MAX_BLOCK_THREADS];
    lane lanes[AMBI_MAX_BLOCK_THREADS];
};

AMBI_STATE scheduler own_scheduler;

/* Null while the block is a plain loop. The flag says that again, in a way that the compiler can
 * follow through a kernel's stores; where it cannot, the flag is not even read. */
__attribute__((always_inline)) inline thread *running()
{
    if (__builtin_constant_p(is_plain_loop) && is_plain_loop)
        return nullptr;
    return reinterpret_cast<thread *>(running_fiber);
}

AMBI_UNWATCHED inline uint3 thread_index()
{
    return running() ? running()->index : uint3{thread_x, thread_y, thread_z};
}

AMBI_UNWATCHED inline uint3 block_index()
{
    return running() ? running()->block->index : uint3{block_x, block_y, block_z};
}

AMBI_UNWATCHED inline dim3 block_size()
{
    return running() ? running()->block->size : uint3{threads_x, threads_y, threads_z};
}

AMBI_UNWATCHED inline dim3 grid_size()
{
    return running() ? running()->block->grid_size : uint3{blocks_x, blocks_y, blocks_z};
}

AMBI_UNWATCHED inline unsigned thread_rank()
{
    return running() ? running()->rank : thread_x + threads_x * (thread_y + threads_y * thread_z);
}

inline void leave_kernel()
{
    is_in_kernel = false;
    start_watching(nullptr);
}

__attribute__((noinline, cold)) inline void fail(const char *what)
{
    char message[768];
    uint3 block = block_index();
    uint3 own = thread_index();
    snprintf(message, sizeof message, "%s in block (%u, %u, %u), thread (%u, %u, %u)", what,
             block.x, block.y, block.z, own.x, own.y, own.z);
    running_fiber = nullptr;
    own_scheduler.worker->fail(own_scheduler.worker, message);
}

inline void make_ready(scheduler &block, thread *joining)
{
    joining->next = &block.warden;
    joining->previous = block.warden.previous;
    block.warden.previous->next = joining;
    block.warden.previous = joining;
}

__attribute__((always_inline)) inline void leave_ring(thread *self)
{
    self->previous->next = self->next;
    self->next->previous = self->previous;
    fiber_switch(&self->next->context);
}

/* While no other lanes can go on, those at the earliest step do, and those of them that are at one
 * site count as converged. Now and then all go on, in case the earliest are waiting for the rest.
 */
inline void converge(scheduler &block, unsigned first, warp &own)
{
    enum { AMBI_ROUNDS_OF_PATIENCE = 4096 };
    const lane *all = &block.lanes[first];
    unsigned earliest = ~0U;
    for (unsigned left = own.converging; left != 0; left &= left - 1)
        earliest =
            all[__builtin_ctz(left)].step < earliest ? all[__builtin_ctz(left)].step : earliest;
    if (++own.rounds % AMBI_ROUNDS_OF_PATIENCE == 0)
        earliest = ~0U;
    for (unsigned left = own.converging, lanes = left; left != 0; left &= left - 1) {
        lane &self = block.lanes[first + __builtin_ctz(left)];
        if (self.step > earliest)
            continue;
        self.ballot = 0;
        for (unsigned i = 0; self.site != nullptr && i < AMBI_WARP_SIZE; i++)
            self.ballot |= (lanes >> i & (all[i].site == self.site)) << i;
        own.converging &= ~(left & -left);
        make_ready(block, &block.threads[first + __builtin_ctz(left)]);
    }
}

/* The lanes that take part in a waiting lane's operation, or 0 if some are still to come. CUDA
 * wants each lane in its own mask. An H100 counts in those that are not, if they are converged with
 * the rest; here, if they wait with the same mask on the same line. */
inline unsigned find_members(const warp &own, const lane *lanes, unsigned waiter)
{
    unsigned mask = lanes[waiter].mask;
    unsigned members = mask & own.living;
    if ((members & ~own.waiting) != 0)
        return 0;
    for (unsigned left = members; left != 0; left &= left - 1)
        if (lanes[__builtin_ctz(left)].mask != mask)
            return 0;
    unsigned line = lanes[members != 0 ? __builtin_ctz(members) : waiter].step;
    for (unsigned left = own.unnamed; left != 0; left &= left - 1)
        if (lanes[__builtin_ctz(left)].mask == mask && lanes[__builtin_ctz(left)].step == line)
            members |= left & -left;
    return members;
}

/* Completes that operation if it can, and makes its lanes ready, but for those that are `awake`. */
inline bool try_exchange(scheduler &block, unsigned first, unsigned waiter, unsigned awake)
{
    warp &own = block.warps[first / AMBI_WARP_SIZE];
    lane *lanes = &block.lanes[first];
    unsigned members = find_members(own, lanes, waiter);
    unsigned ballot = 0;
    for (unsigned left = members; left != 0; left &= left - 1)
        ballot |= lanes[__builtin_ctz(left)].offer != 0 ? left & -left : 0;
    for (unsigned left = members; left != 0; left &= left - 1) {
        lane &member = lanes[__builtin_ctz(left)];
        member.value = (members >> member.source & 1) ? lanes[member.source].offer : member.offer;
        member.ballot = ballot;
        if ((left & -left & awake) == 0)
            make_ready(block, &block.threads[first + __builtin_ctz(left)]);
    }
    own.waiting &= ~members;
    own.unnamed &= ~members;
    return members != 0;
}

/* Now that no lane can go on, all that will come to each operation have come. As on a GPU, nobody
 * waits for a thread that has exited. */
inline bool try_exchanges(scheduler &block, unsigned first, const warp &own)
{
    unsigned before = own.waiting;
    for (unsigned left = before; left != 0; left &= (left - 1) & own.waiting)
        try_exchange(block, first, __builtin_ctz(left), 0);
    return own.waiting != before;
}

/* Who runs next, when no thread is ready. */
inline thread *choose_next(scheduler &block)
{
    thread *last = block.warden.previous;
    thread *stuck = nullptr;
    for (unsigned i = 0; i < block.warp_count; i++) {
        if (try_exchanges(block, i * AMBI_WARP_SIZE, block.warps[i]))
            continue;
        if (block.warps[i].converging != 0)
            converge(block, i * AMBI_WARP_SIZE, block.warps[i]);
        if (block.warps[i].waiting != 0)
            stuck = &block.threads[i * AMBI_WARP_SIZE + __builtin_ctz(block.warps[i].waiting)];
    }
    if (last != block.warden.previous)
        return last->next;
    if (stuck != nullptr) {
        block.warden.index = stuck->index;
        fail("has threads that wait for each other at different barriers or warp operations, and "
             "is deadlocked");
    }
    note(AMBI_NOTE_BARRIER_DONE);
    block.votes_counted = block.votes;
    block.votes = 0;
    return last != &block.warden ? block.warden.next : block.home;
}

inline void warden_main()
{
    for (;;)
        fiber_switch(&choose_next(*running()->block)->context);
}

inline warp &warp_of(const thread *self)
{
    return self->block->warps[self->rank / AMBI_WARP_SIZE];
}

inline unsigned lane_bit(const thread *self)
{
    return 1U << self->rank % AMBI_WARP_SIZE;
}

/* Ends the running thread. Only the one on the host's stack returns, when the block is done. */
__attribute__((always_inline)) inline void retire()
{
    thread *self = running();
    warp_of(self).living &= ~lane_bit(self);
    leave_ring(self);
}

__attribute__((noinline)) inline void finish_fibers()
{
    retire();
    running_fiber = nullptr;
}

/* Tells the checker whose accesses come next. */
__attribute__((always_inline)) inline void note_resume()
{
    if constexpr (is_checked)
        note(AMBI_NOTE_RESUME, nullptr, thread_rank());
}

AMBI_UNWATCHED inline void fiber_main()
{
    note_resume();
    running()->block->run_thread();
    retire();
}

inline uint3 next_index(uint3 index, uint3 size)
{
    if (index.x + 1 < size.x)
        return {index.x + 1, index.y, index.z};
    return index.y + 1 < size.y ? uint3{0, index.y + 1, index.z} : uint3{0, 0, index.z + 1};
}

/* Those of a warp's lanes whose rank is under `rank`. */
inline unsigned lanes_below(unsigned rank, unsigned warp_index)
{
    unsigned first = warp_index * AMBI_WARP_SIZE;
    return rank <= first ? 0 : rank - first >= AMBI_WARP_SIZE ? ~0U : (1U << (rank - first)) - 1;
}

/* The threads before the running one have exited, and those after it have not begun. It has no need
 * of its stack, so the warden takes that. */
AMBI_UNWATCHED __attribute__((noinline)) inline fiber *start_fibers(scheduler &block)
{
    block.index = block_index();
    block.grid_size = grid_size();
    uint3 size = block.size = block_size();
    uint3 index = thread_index();
    unsigned count = size.x * size.y * size.z;
    unsigned own = thread_rank();
    char *stacks = block.worker->stacks(block.worker, static_cast<int>(count));
    thread *last = &block.warden;
    for (unsigned rank = own; rank < count; rank++, index = next_index(index, size)) {
        thread *each = last->next = &block.threads[rank];
        each->previous = last;
        each->block = &block;
        each->index = index;
        each->rank = rank;
        fiber_prepare(&each->context, stacks + size_t{rank} * AMBI_STACK_BYTES, AMBI_STACK_BYTES,
                      fiber_main);
        last = each;
    }
    last->next = &block.warden;
    block.warden.previous = last;
    block.warden.block = &block;
    fiber_prepare(&block.warden.context, stacks + size_t{own} * AMBI_STACK_BYTES, AMBI_STACK_BYTES,
                  warden_main);
    block.warp_count = (count + AMBI_WARP_SIZE - 1) / AMBI_WARP_SIZE;
    for (unsigned i = 0; i < block.warp_count; i++)
        block.warps[i] = {lanes_below(count, i) & ~lanes_below(own, i), 0, 0, 0, 0};
    is_plain_loop = false;
    block.votes = 0;
    block.home = &block.threads[own];
    return &block.home->context;
}

/* The running thread, as a fiber. */
__attribute__((always_inline)) inline thread *prepare_to_wait()
{
    if (__builtin_expect(running() == nullptr, 0))
        running_fiber = start_fibers(own_scheduler);
    return running();
}

__attribute__((always_inline)) inline void barrier(int line)
{
    note(AMBI_NOTE_BARRIER, nullptr, static_cast<size_t>(line));
    fiber_switch(&prepare_to_wait()->next->context);
    note_resume();
}

/* This holds for one thread, until any goes on to a warp operation or ends. */
inline bool is_first_to_leave_barrier()
{
    return running()->previous == &running()->block->warden;
}

/* A barrier that returns how many threads voted. */
inline int count_votes(bool vote, int line)
{
    scheduler *block = prepare_to_wait()->block;
    block->votes += vote;
    barrier(line);
    return block->votes_counted;
}

/* Waits for the lanes of the warp that have an earlier step to take. Returns those at `site`. */
__attribute__((noinline)) inline unsigned await_step(unsigned step, const void *site = nullptr)
{
    thread *self = prepare_to_wait();
    lane &own = self->block->lanes[self->rank];
    own.step = step;
    own.site = site;
    warp_of(self).converging |= lane_bit(self);
    leave_ring(self);
    note_resume();
    return own.ballot;
}

constexpr unsigned AMBI_LAST_STEP = ~0U;

/* With a mask that leaves out living lanes, the warden completes it, since they may yet come. */
__attribute__((noinline)) inline const lane &await_lanes(unsigned mask, uint64_t offer,
                                                         unsigned source, unsigned line)
{
    thread *self = prepare_to_wait();
    warp &all = warp_of(self);
    lane &own = self->block->lanes[self->rank];
    unsigned place = self->rank % AMBI_WARP_SIZE;
    own = {mask, source, offer, 0, 0, line, nullptr};
    all.waiting |= lane_bit(self);
    all.unnamed |= lane_bit(self) & ~mask;
    if (all.waiting != all.living || (all.living & ~mask) != 0 ||
        !try_exchange(*self->block, self->rank - place, place, lane_bit(self)))
        leave_ring(self);
    note_resume();
    return own;
}

/* Waits for the living lanes of `mask`, each of which offers a value and names a source. */
inline const lane &exchange(unsigned mask, uint64_t offer, unsigned source, int line = 0)
{
    note(AMBI_NOTE_WARP_WAIT);
    if (is_checked && (mask >> thread_rank() % AMBI_WARP_SIZE & 1) == 0)
        note(AMBI_NOTE_OUTSIDE_MASK, nullptr, mask);
    return await_lanes(mask, offer, source, static_cast<unsigned>(line));
}

/* A function may serve the host too. */
inline void keep_step(unsigned step)
{
    if (is_in_kernel)
        await_step(step);
}

/* A thread whose atomics change nothing may be spinning on another of its block. That is likely
 * only once one of them has waited, and before then a switch is dear. */
AMBI_STATE unsigned futile_atomics;

inline void note_futile_atomic()
{
    if (++futile_atomics % (running() != nullptr ? 64 : 1 << 16) == 0)
        keep_step(AMBI_LAST_STEP);
}

/* A call site stands for a path through the kernel, since its functions are all inlined. For that,
 * all threads must run one copy of it, and the compiler must not merge calls. */
__attribute__((visibility("hidden"))) inline bool needs_one_copy;

#ifdef __clang__
__attribute__((convergent, nomerge))
#endif
__attribute__((noinline)) inline unsigned
active_lanes()
{
    return await_step(AMBI_LAST_STEP, __builtin_return_address(0));
}

} // namespace ambi_engine

#endif
