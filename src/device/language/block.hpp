/* One block on one host thread.
 *
 * Its threads run as a plain loop until one of them has to wait. That one keeps the host's stack,
 * and those after it become fibers. They take turns from a queue. Once it is empty, all living
 * threads are at the barrier, so nobody has to count them. */
#ifndef DEVICE_LANGUAGE_BLOCK_HPP
#define DEVICE_LANGUAGE_BLOCK_HPP

#include "device/language/abi.h"
#include "device/language/fiber.hpp"
#include "device/language/vectors.hpp"

#include <stdio.h>
#include <string.h>

namespace ambi_engine
{

/* These are separate variables whose addresses are never taken, so that the compiler keeps them in
 * registers, and vectorises the loop over threads. */
static __thread unsigned thread_x, thread_y, thread_z;
static __thread unsigned block_x, block_y, block_z;
static __thread unsigned threads_x, threads_y, threads_z;
static __thread unsigned blocks_x, blocks_y, blocks_z;
static __thread bool has_fibers;

inline uint3 thread_index()
{
    return {thread_x, thread_y, thread_z};
}

inline uint3 block_index()
{
    return {block_x, block_y, block_z};
}

inline dim3 block_size()
{
    return {threads_x, threads_y, threads_z};
}

inline dim3 grid_size()
{
    return {blocks_x, blocks_y, blocks_z};
}

inline unsigned thread_rank()
{
    return thread_x + threads_x * (thread_y + threads_y * thread_z);
}

inline void set_thread_index(uint3 index)
{
    thread_x = index.x;
    thread_y = index.y;
    thread_z = index.z;
}

struct thread {
    fiber context;
    thread *next; /* in its queue */
    uint3 index;
    unsigned rank;
};

struct queue {
    thread *first;
    thread **end;

    void clear()
    {
        first = nullptr;
        end = &first;
    }

    void append(thread *last)
    {
        last->next = nullptr;
        *end = last;
        end = &last->next;
    }
};

/* What a lane brings to a warp operation, and takes away. */
struct lane {
    unsigned mask;
    unsigned source;
    uint64_t offer;
    uint64_t value;  /* the source's offer, or its own if the source took no part */
    unsigned ballot; /* the lanes whose offer was not 0 */
    int line;        /* of the __activemask that it waits in */
};

struct warp {
    unsigned living;
    unsigned waiting;
    unsigned converging; /* in __activemask */
};

enum { MAX_WARPS = AMBI_MAX_BLOCK_THREADS / AMBI_WARP_SIZE };

struct scheduler {
    ambi_worker *worker;
    void (*run_thread)();
    thread *running;
    thread *home; /* the one on the host's stack */
    queue ready;
    queue at_barrier;
    int votes; /* cast at the barrier that is filling, and at the one before */
    int votes_counted;
    unsigned warp_count;
    warp warps[MAX_WARPS];
    thread threads[AMBI_MAX_BLOCK_THREADS];
    lane lanes[AMBI_MAX_BLOCK_THREADS];
};

static __thread scheduler block;

__attribute__((noinline, cold)) inline void fail(const char *what)
{
    char message[768];
    snprintf(message, sizeof message, "%s in block (%u, %u, %u), thread (%u, %u, %u)", what,
             block_x, block_y, block_z, thread_x, thread_y, thread_z);
    block.worker->fail(block.worker, message);
}

inline void make_ready(unsigned rank)
{
    if (block.ready.first == nullptr)
        block.ready.clear();
    block.ready.append(&block.threads[rank]);
}

/* Lanes that have come to one __activemask, while no others can go on, count as converged. */
inline void converge(unsigned first, unsigned lanes)
{
    for (unsigned left = lanes; left != 0; left &= left - 1) {
        lane &self = block.lanes[first + __builtin_ctz(left)];
        self.ballot = 0;
        for (unsigned i = 0; i < AMBI_WARP_SIZE; i++)
            self.ballot |= (lanes >> i & (block.lanes[first + i].line == self.line)) << i;
        make_ready(first + __builtin_ctz(left));
    }
}

/* Finds more to run, when no thread is ready. */
__attribute__((noinline)) inline void refill()
{
    unsigned stuck = 0;
    for (unsigned i = 0; i < block.warp_count; i++) {
        converge(i * AMBI_WARP_SIZE, block.warps[i].converging);
        block.warps[i].converging = 0;
        stuck |= block.warps[i].waiting;
    }
    if (block.ready.first != nullptr)
        return;
    if (stuck != 0)
        fail("has threads that wait for each other at different barriers or warp operations, and "
             "is deadlocked");
    if (block.at_barrier.first == nullptr)
        return make_ready(block.home->rank);
    block.ready = block.at_barrier;
    block.at_barrier.clear();
    block.votes_counted = block.votes;
    block.votes = 0;
}

/* Runs other threads until the running one has been made ready, and its turn has come. */
__attribute__((always_inline)) inline void yield()
{
    thread *self = block.running;
    if (__builtin_expect(block.ready.first == nullptr, 0))
        refill();
    thread *next = block.running = block.ready.first;
    block.ready.first = next->next;
    fiber_switch(&self->context, &next->context);
    set_thread_index(block.running->index);
}

/* Completes the operation on `mask` in the warp from rank `first`, if all its lanes are there. */
inline void try_exchange(unsigned first, unsigned mask)
{
    warp &own = block.warps[first / AMBI_WARP_SIZE];
    lane *lanes = &block.lanes[first];
    unsigned members = mask & own.living;
    if ((members & ~own.waiting) != 0)
        return;
    unsigned ballot = 0;
    for (unsigned left = members; left != 0; left &= left - 1) {
        if (lanes[__builtin_ctz(left)].mask != mask)
            return;
        ballot |= lanes[__builtin_ctz(left)].offer != 0 ? left & -left : 0;
    }
    for (unsigned left = members; left != 0; left &= left - 1) {
        lane &member = lanes[__builtin_ctz(left)];
        member.value = (members >> member.source & 1) ? lanes[member.source].offer : member.offer;
        member.ballot = ballot;
        make_ready(first + __builtin_ctz(left));
    }
    own.waiting &= ~members;
}

/* Ends the running thread. As on a GPU, nobody waits for one that has exited. Only the thread on
 * the host's stack returns from here, when the block is done. */
__attribute__((always_inline)) inline void retire()
{
    unsigned rank = block.running->rank;
    unsigned first = rank / AMBI_WARP_SIZE * AMBI_WARP_SIZE;
    warp &own = block.warps[rank / AMBI_WARP_SIZE];
    own.living &= ~(1U << rank % AMBI_WARP_SIZE);
    for (unsigned left = own.waiting; left != 0; left &= (left - 1) & own.waiting)
        try_exchange(first, block.lanes[first + __builtin_ctz(left)].mask);
    yield();
}

__attribute__((noinline)) inline void finish_fibers()
{
    retire();
}

inline void fiber_main()
{
    set_thread_index(block.running->index);
    block.run_thread();
    retire();
}

/* The threads before the running one have exited, and those after it have not begun. */
__attribute__((noinline)) inline void start_fibers()
{
    unsigned count = threads_x * threads_y * threads_z;
    unsigned own = thread_rank();
    block.warp_count = (count + AMBI_WARP_SIZE - 1) / AMBI_WARP_SIZE;
    memset(block.warps, 0, block.warp_count * sizeof *block.warps);
    block.ready.clear();
    block.at_barrier.clear();
    block.votes = 0;
    block.running = block.home = &block.threads[own];
    char *stacks = block.worker->stacks(block.worker, static_cast<int>(count));
    uint3 index = thread_index();
    for (unsigned rank = own; rank < count; rank++) {
        thread &each = block.threads[rank];
        each.index = index;
        each.rank = rank;
        block.warps[rank / AMBI_WARP_SIZE].living |= 1U << rank % AMBI_WARP_SIZE;
        if (rank > own) {
            fiber_prepare(&each.context, stacks + size_t{rank} * AMBI_STACK_BYTES, AMBI_STACK_BYTES,
                          fiber_main);
            block.ready.append(&each);
        }
        if (++index.x == threads_x)
            index =
                index.y + 1 < threads_y ? uint3{0, index.y + 1, index.z} : uint3{0, 0, index.z + 1};
    }
    has_fibers = true;
}

__attribute__((always_inline)) inline void prepare_to_wait()
{
    if (__builtin_expect(!has_fibers, 0))
        start_fibers();
}

__attribute__((always_inline)) inline void barrier()
{
    prepare_to_wait();
    block.at_barrier.append(block.running);
    yield();
}

/* A barrier that returns how many threads voted. */
__attribute__((noinline)) inline int count_votes(bool vote)
{
    prepare_to_wait();
    block.votes += vote;
    barrier();
    return block.votes_counted;
}

/* Waits for the living lanes of `mask`, each of which offers a value and names a source. */
__attribute__((noinline)) inline const lane &exchange(unsigned mask, uint64_t offer,
                                                      unsigned source)
{
    prepare_to_wait();
    unsigned rank = block.running->rank;
    unsigned bit = 1U << rank % AMBI_WARP_SIZE;
    lane &self = block.lanes[rank];
    self = {mask | bit, source, offer, 0, 0, 0};
    block.warps[rank / AMBI_WARP_SIZE].waiting |= bit;
    try_exchange(rank / AMBI_WARP_SIZE * AMBI_WARP_SIZE, self.mask);
    yield();
    return self;
}

__attribute__((noinline)) inline unsigned active_lanes(int line)
{
    prepare_to_wait();
    unsigned rank = block.running->rank;
    block.lanes[rank].line = line;
    block.warps[rank / AMBI_WARP_SIZE].converging |= 1U << rank % AMBI_WARP_SIZE;
    yield();
    return block.lanes[rank].ballot;
}

} // namespace ambi_engine

#endif
