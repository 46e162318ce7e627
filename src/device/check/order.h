/* Which accesses of a launch happen before which. Its threads run one at a time and its blocks one
 * after another, so one clock serves them all. It ticks at each block, barrier, __syncwarp and
 * hand-over. After a barrier for the grid, each block starts anew. */
#ifndef DEVICE_CHECK_ORDER_H
#define DEVICE_CHECK_ORDER_H

#include "base/buffer.h"
#include "device/language/abi.h"

#include <stdint.h>

enum { WARPS = AMBI_MAX_BLOCK_THREADS / AMBI_WARP_SIZE };

typedef struct order {
    uint64_t now;
    unsigned thread;       /* the running one's rank */
    uint64_t grid_barrier; /* the last time before the latest, or 0 */
    uint64_t block_start;
    uint64_t barrier;          /* the latest; a block's start counts */
    uint64_t warp_sync[WARPS]; /* the latest of all its lanes */
    unsigned syncing[WARPS];   /* lanes in a __syncwarp that has not been taken into account */
    uint64_t acquired[WARPS];  /* when each last saw a release */
    uint64_t block_acquired;   /* the latest of those, as of the barrier */
    bool has_fenced;
    buffer block_starts;
    buffer releases;
    unsigned masks[AMBI_MAX_BLOCK_THREADS]; /* of each thread's __syncwarp */
    /* What a thread knows of each lane of its warp: all that it did before this time. */
    uint64_t known[AMBI_MAX_BLOCK_THREADS][AMBI_WARP_SIZE];
} order;

void order_begin_launch(order *self);
void order_begin_block(order *self, uint64_t rank);
void order_pass_grid_barrier(order *self);
void order_pass_barrier(order *self);

/* The running thread waits in a __syncwarp; and a thread goes on, from whatever it waited in. */
void order_await_warp(order *self, unsigned mask);
void order_resume(order *self, unsigned thread);

/* The running thread publishes all that happens before it; or it sees what was published. */
void order_release(order *self);
void order_acquire(order *self);

/* Whether what `thread` did at `time` happens before the running thread, by the barriers and
 * __syncwarps of its block. */
static inline bool order_within_block(const order *self, unsigned thread, uint64_t time)
{
    unsigned warp = thread / AMBI_WARP_SIZE;
    return time >= self->block_start &&
           (time < self->barrier || thread == self->thread ||
            (warp == self->thread / AMBI_WARP_SIZE &&
             (time < self->warp_sync[warp] ||
              time < self->known[self->thread][thread % AMBI_WARP_SIZE])));
}

/* Whether it does by a release and a later acquire. It does not matter through which address, so
 * this may miss a race, and invents none. */
bool order_by_hand_over(const order *self, unsigned thread, uint64_t time);

/* The rank of the block that ran at `time`. */
uint64_t order_block_at(const order *self, uint64_t time);

#endif
