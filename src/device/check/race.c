/* Races: two accesses to one byte by different threads, of which one writes, and neither happens
 * before the other. Three kinds are harmless on a GPU, are common, and pass:
 *
 * - writes of one value, as when many threads raise a flag;
 * - a read that only decides on an atomic at its address, as before a loop of atomicCAS;
 * - volatile reads of what atomics write, or of what volatile writes put in global memory. */
#include "device/check/launch.h"

#include <string.h>

enum { STRONG = AMBI_IS_ATOMIC | AMBI_IS_VOLATILE, RECORDED = 15 };

static bool is_meant_to_meet(const region *target, unsigned a, unsigned b)
{
    if ((a & STRONG) == 0 || (b & STRONG) == 0)
        return false;
    return ((a | b) & AMBI_IS_ATOMIC) != 0 ||
           (target->kind != REGION_SHARED && (a & b & AMBI_WRITES) == 0);
}

/* Shared memory begins afresh with each block. */
static bool is_before(const region *target, record earlier)
{
    const order *clock = &running.order;
    return earlier.time <= clock->grid_barrier ||
           order_within_block(clock, earlier.thread, earlier.time) ||
           (target->kind == REGION_SHARED && earlier.time < clock->block_start);
}

static bool conflicts(const region *target, record earlier, record later)
{
    return !is_before(target, earlier) && !is_meant_to_meet(target, earlier.how, later.how) &&
           !order_by_hand_over(&running.order, earlier.thread, earlier.time);
}

static site *site_of(record access)
{
    static site unknown;
    return access.site != 0 ? running.by_number[access.site] : &unknown;
}

static witness witness_of(record access)
{
    uint64_t block = order_block_at(&running.order, access.time);
    return (witness){running.work, block, access.thread, site_of(access)->code};
}

static const char *advise(const finding *found)
{
    if (found->own.block != found->other.block)
        return "blocks run in any order; use an atomic, another launch, or __threadfence before a "
               "hand-over";
    return found->own.thread / AMBI_WARP_SIZE == found->other.thread / AMBI_WARP_SIZE
               ? "no __syncthreads or __syncwarp lies between the two"
               : "no __syncthreads lies between the two";
}

static void report_race(const race *self)
{
    static const char *const others[] = {"the other access is a read",
                                         "the other access is a write",
                                         "the other access is an atomic"};
    static const char *const owns[] = {"a read", "a write", "an atomic"};
    unsigned own = self->later.how & AMBI_IS_ATOMIC ? 2 : self->later.how & AMBI_WRITES;
    unsigned other = self->earlier.how & AMBI_IS_ATOMIC ? 2 : self->earlier.how & AMBI_WRITES;
    finding found = {.level = SEVERITY_FAULT,
                     .own = witness_of(self->later),
                     .other = witness_of(self->earlier),
                     .other_is = others[other],
                     .region = self->region,
                     .address = self->address};
    found.advice = advise(&found);
    report(&found, "race in %s memory: %s",
           self->region->kind == REGION_SHARED ? "shared" : "global", owns[own]);
}

void race_settle(void)
{
    if (running.held.region != NULL &&
        memcmp(running.held.address, running.held_bytes, running.held_count) != 0)
        report_race(&running.held);
    running.held.region = NULL;
}

static record reader_of(const race *self)
{
    return self->later.how & AMBI_WRITES ? self->earlier : self->later;
}

void race_finish(void)
{
    const race *all = (const race *)running.doubtful.data;
    for (size_t i = 0; i < running.doubtful.length / sizeof *all; i++)
        if (!site_of(reader_of(&all[i]))->peeks)
            report_race(&all[i]);
    buffer_destroy(&running.doubtful);
}

static void doubt(const race *found)
{
    const race *all = (const race *)running.doubtful.data;
    for (size_t i = 0; i < running.doubtful.length / sizeof *all; i++)
        if (all[i].later.site == found->later.site && all[i].earlier.site == found->earlier.site)
            return;
    buffer_add(&running.doubtful, found, sizeof *found);
}

__attribute__((noinline)) static void judge(const race *found, const char *start, size_t bytes)
{
    unsigned both = found->later.how & found->earlier.how;
    unsigned either = found->later.how | found->earlier.how;
    if ((either & AMBI_IS_ATOMIC) != 0 && (both & AMBI_WRITES) == 0) {
        doubt(found);
    } else if ((either & AMBI_IS_ATOMIC) == 0 && (both & AMBI_WRITES) != 0 &&
               bytes <= sizeof running.held_bytes) {
        running.held = *found;
        running.held.address = start;
        running.held_count = bytes;
        memcpy(running.held_bytes, start, bytes);
    } else {
        report_race(found);
    }
}

/* The earlier access that `now` races with, if any. */
static record find_conflict(const region *target, const cell *history, record now)
{
    if (conflicts(target, history->write, now))
        return history->write;
    for (int i = 0; i < 2 && (now.how & AMBI_WRITES) != 0; i++)
        if (conflicts(target, history->reads[i], now))
            return history->reads[i];
    return (record){0};
}

static void mark_peeks(const cell *history)
{
    for (int i = 0; i < 2; i++) {
        record read = history->reads[i];
        if (read.thread == running.order.thread && read.time >= running.order.barrier)
            site_of(read)->peeks = true;
    }
}

/* Of atomics that are not ordered the first is kept, since more races with it. */
static void remember(const region *target, cell *history, record now)
{
    if ((now.how & AMBI_WRITES) == 0)
        history->reads[!is_before(target, history->reads[0])] = now;
    else if ((now.how & AMBI_IS_ATOMIC) == 0)
        *history = (cell){.write = now};
    else if ((history->write.how & AMBI_IS_ATOMIC) == 0 || is_before(target, history->write))
        history->write = now;
    else
        history->write.how |= now.how & AMBI_HANDS_OVER;
}

/* The part of an access that lies in one page. */
static void check_part(region *target, size_t offset, size_t bytes, int how, race *found)
{
    shadow_page *page = shadow_page_for(target, offset, bytes);
    if (page == NULL) {
        report(&(finding){.level = SEVERITY_FAULT}, "the checker is out of memory");
        launch_stop("could not be checked");
    }
    cell *history = &page->cells[offset % SHADOW_PAGE_BYTES >> page->grain];
    for (size_t done = 0; done < bytes; done += (size_t)1 << page->grain, history++) {
        if ((how & STRONG) != 0 && (history->write.how & AMBI_HANDS_OVER) != 0)
            order_acquire(&running.order);
        if (how & AMBI_IS_IDEMPOTENT)
            mark_peeks(history);
        if (found->earlier.time == 0) {
            found->earlier = find_conflict(target, history, found->later);
            found->address = target->start + offset + done;
        }
        remember(target, history, found->later);
    }
}

void race_check(region *target, size_t offset, size_t bytes, int how, const site *at)
{
    order *clock = &running.order;
    if ((how & STRONG) != 0 && (how & AMBI_WRITES) != 0 && clock->has_fenced)
        how |= AMBI_HANDS_OVER;
    race found = {.region = target,
                  .later = {clock->now & ((1ULL << 36) - 1), clock->thread % AMBI_MAX_BLOCK_THREADS,
                            (unsigned)how & RECORDED, at->number % MOST_SITES}};
    for (size_t done = 0, part; done < bytes; done += part) {
        part = SHADOW_PAGE_BYTES - (offset + done) % SHADOW_PAGE_BYTES;
        part = part < bytes - done ? part : bytes - done;
        check_part(target, offset + done, part, how, &found);
    }
    if (found.earlier.time != 0)
        judge(&found, target->start + offset, bytes);
    if (how & AMBI_HANDS_OVER)
        order_release(clock);
}
