#include "device/check/order.h"

#include <string.h>

typedef struct start {
    uint64_t time;
    uint64_t block;
} start;

typedef struct release {
    uint64_t time;
    uint64_t block_start;
    uint64_t barrier;
    uint64_t warp_sync;
    unsigned thread;
} release;

/* Times are kept in 36 bits, so the clock starts again now and then. */
void order_begin_launch(order *self)
{
    buffer_destroy(&self->block_starts);
    buffer_destroy(&self->releases);
    self->grid_barrier = 0;
    if (self->now > UINT32_MAX)
        memset(self, 0, sizeof *self);
}

/* The times that an earlier block left are before this one's start, and so order nothing in it. */
void order_begin_block(order *self, uint64_t rank)
{
    self->block_start = self->barrier = ++self->now;
    self->has_fenced = false;
    self->block_acquired = 0;
    memset(self->syncing, 0, sizeof self->syncing);
    memset(self->acquired, 0, sizeof self->acquired);
    buffer_add(&self->block_starts, &(start){self->now, rank}, sizeof(start));
}

void order_pass_grid_barrier(order *self)
{
    self->grid_barrier = self->now;
}

static uint64_t later(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

void order_pass_barrier(order *self)
{
    self->barrier = ++self->now;
    for (int i = 0; i < WARPS; i++)
        self->block_acquired = later(self->block_acquired, self->acquired[i]);
}

void order_await_warp(order *self, unsigned mask)
{
    unsigned own = 1U << self->thread % AMBI_WARP_SIZE;
    self->syncing[self->thread / AMBI_WARP_SIZE] |= own;
    self->masks[self->thread] = mask | own;
}

static void share_knowledge(order *self, unsigned warp, unsigned mask, unsigned members)
{
    uint64_t(*known)[AMBI_WARP_SIZE] = &self->known[(size_t)warp * AMBI_WARP_SIZE];
    uint64_t joint[AMBI_WARP_SIZE];
    for (unsigned lane = 0; lane < AMBI_WARP_SIZE; lane++)
        joint[lane] = mask >> lane & 1 ? self->now : 0;
    for (unsigned left = members; left != 0; left &= left - 1)
        for (unsigned lane = 0; lane < AMBI_WARP_SIZE; lane++)
            joint[lane] = later(joint[lane], known[__builtin_ctz(left)][lane]);
    for (unsigned left = members; left != 0; left &= left - 1)
        memcpy(known[__builtin_ctz(left)], joint, sizeof joint);
}

/* When the first lane leaves a __syncwarp, all have come to it. */
void order_resume(order *self, unsigned thread)
{
    unsigned warp = thread / AMBI_WARP_SIZE;
    self->thread = thread;
    if ((self->syncing[warp] >> thread % AMBI_WARP_SIZE & 1) == 0)
        return;
    unsigned mask = self->masks[thread];
    self->now++;
    if (mask == ~0U)
        self->warp_sync[warp] = self->now;
    else
        share_knowledge(self, warp, mask, self->syncing[warp] & mask);
    self->syncing[warp] &= ~mask;
}

void order_release(order *self)
{
    unsigned warp = self->thread / AMBI_WARP_SIZE;
    release made = {++self->now, self->block_start, self->barrier, self->warp_sync[warp],
                    self->thread};
    for (unsigned lane = 0; lane < AMBI_WARP_SIZE; lane++)
        made.warp_sync = later(made.warp_sync, self->known[self->thread][lane]);
    buffer_add(&self->releases, &made, sizeof made);
}

void order_acquire(order *self)
{
    self->acquired[self->thread / AMBI_WARP_SIZE] = self->now;
}

/* How many of the records in `list`, which begin with ascending times, are at or before `time`. */
static size_t count_until(const buffer *list, size_t record_bytes, uint64_t time)
{
    size_t low = 0;
    for (size_t high = list->length / record_bytes; low < high;) {
        size_t middle = (low + high) / 2;
        if (*(const uint64_t *)(list->data + middle * record_bytes) <= time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool order_by_hand_over(const order *self, unsigned thread, uint64_t time)
{
    uint64_t seen = later(self->block_acquired, self->acquired[self->thread / AMBI_WARP_SIZE]);
    const release *all = (const release *)self->releases.data;
    size_t count = self->releases.length / sizeof *all;
    for (size_t i = count_until(&self->releases, sizeof *all, time);
         i < count && all[i].time <= seen && all[i].block_start <= time; i++)
        if (all[i].thread == thread || time < all[i].barrier ||
            (all[i].thread / AMBI_WARP_SIZE == thread / AMBI_WARP_SIZE && time < all[i].warp_sync))
            return true;
    return false;
}

uint64_t order_block_at(const order *self, uint64_t time)
{
    size_t count = count_until(&self->block_starts, sizeof(start), time);
    return count > 0 ? ((const start *)self->block_starts.data)[count - 1].block : 0;
}
