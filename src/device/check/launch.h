/* The launch that is being checked. There is one at a time, and one host thread at a time runs it.
 */
#ifndef DEVICE_CHECK_LAUNCH_H
#define DEVICE_CHECK_LAUNCH_H

#include "device/check/order.h"
#include "device/check/report.h"
#include "device/check/shadow.h"
#include "device/language/notes.h"
#include "device/worker.h"

enum { MOST_SITES = 1 << SITE_BITS, SITE_SLOTS = 2 * MOST_SITES, MOST_OWN_RANGES = 32 };

typedef struct extent {
    uintptr_t low;
    size_t span;
} extent;

typedef struct race {
    const region *region; /* NULL if there is none */
    const char *address;
    record later;
    record earlier;
} race;

/* A place in the code that touches memory. */
typedef struct site {
    const void *code;
    extent last;    /* the memory in which it last did, so that it need not search again */
    region *region; /* of that; NULL if it was the thread's own */
    unsigned number;
    bool peeks; /* it reads a value only to decide on an atomic there */
} site;

/* What a block keeps while others run, in a cooperative launch. */
typedef struct seat {
    worker *worker;
    region *dynamic_shared;
    const char *stack_top;
    uint64_t block;
    uint64_t start; /* the time at which it began */
} seat;

typedef struct checked_launch {
    const command *work;
    seat seat; /* of the block that runs */
    region *touched;

    /* Of the barrier that is filling, and of the latest warp operation. */
    unsigned arrivals;
    int barrier_line;
    witness first_arrival;
    witness stray; /* at another barrier */
    witness last_in_warp;
    bool has_arrived[AMBI_MAX_BLOCK_THREADS];

    /* A race of two writes is held until it is seen whether they differ. */
    race held;
    char held_bytes[16];
    size_t held_count;
    buffer doubtful; /* races of a read, which may yet prove to peek */

    const void *module; /* an address in a shared object whose data is all the device's */
    int own_count;
    extent own[MOST_OWN_RANGES];

    unsigned site_count;
    site *by_number[MOST_SITES];
    site sites[SITE_SLOTS];
    order order;
} checked_launch;

extern checked_launch running;

static inline witness launch_witness(const void *code)
{
    return (witness){running.work, running.seat.block, running.order.thread, code};
}

/* As engine_run. */
ambi_status launch_run(const command *work);

/* Whether this host thread is in a kernel. */
bool launch_is_here(void);

/* Ends the launch as failed, from inside a kernel. What went wrong has been reported. */
_Noreturn void launch_stop(const char *what);

/* Opens a region to the launch, until its end. */
void launch_touch(region *used);

/* The two members of ambi_checker. */
void access_check(const volatile void *address, unsigned long long bytes, int how,
                  const void *code);
void *note_take(int what, const volatile void *address, unsigned long long value, const char *name,
                const void *code);

/* Reports threads that wait for ever. False if there are none. */
bool note_report_deadlock(void);

/* Whether `address` is the thread's own affair, and if so, what range around it is too: its stack,
 * its arguments, the engine's state, and the constants of the code. */
bool own_memory_find(const volatile void *address, bool writes, extent *around);

/* Checks an access against earlier ones, and records it. */
void race_check(region *target, size_t offset, size_t bytes, int how, const site *at);

/* Decides on the race that is held, after its write; and on the doubtful ones, after the launch. */
void race_settle(void);
void race_finish(void);

#endif
