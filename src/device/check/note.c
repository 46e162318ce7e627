/* All else that a kernel tells the checker: its barriers, and its variables. */
#include "device/check/contents.h"
#include "device/check/launch.h"

#include <stdio.h>

static unsigned block_threads(void)
{
    ambi_extent size = running.work->shape.block;
    return size.x * size.y * size.z;
}

/* Barriers */

static void arrive(int line, const void *code)
{
    if (running.arrivals++ == 0) {
        running.barrier_line = line;
        running.first_arrival = launch_witness(code);
        running.stray.launch = NULL;
        memset(running.has_arrived, 0, block_threads());
    } else if (line != running.barrier_line && running.stray.launch == NULL) {
        running.stray = launch_witness(code);
    }
    running.has_arrived[running.order.thread] = true;
}

static void report_barrier(witness other, const char *other_is)
{
    report(&(finding){.level = SEVERITY_FAULT,
                      .own = running.first_arrival,
                      .other = other,
                      .other_is = other_is},
           "a barrier that only part of the block reaches");
}

static void pass_barrier(void)
{
    if (running.arrivals > 0 && running.stray.launch != NULL) {
        report_barrier(running.stray, "another thread waits at a different one");
    } else if (running.arrivals > 0 && running.arrivals < block_threads()) {
        witness absent = launch_witness(NULL);
        for (absent.thread = 0; running.has_arrived[absent.thread];)
            absent.thread++;
        report_barrier(absent, "another thread has left the kernel without coming to it");
    }
    running.arrivals = 0;
    order_pass_barrier(&running.order);
}

bool note_report_deadlock(void)
{
    if (running.last_in_warp.launch == NULL)
        return false;
    if (running.arrivals > 0)
        report_barrier(running.last_in_warp, "another thread waits for its warp, for ever,");
    else
        report(&(finding){.level = SEVERITY_FAULT, .own = running.last_in_warp},
               "a warp's barrier that only part of its mask reaches, or with different masks");
    return true;
}

static void report_outside_mask(unsigned long long mask, const void *code)
{
    char advice[64];
    snprintf(advice, sizeof advice, "the mask is 0x%08llx, and this is lane %u", mask,
             running.order.thread % AMBI_WARP_SIZE);
    report(&(finding){SEVERITY_FAULT, launch_witness(code), .advice = advice},
           "a lane is not in the mask of its warp operation");
}

/* Variables */

/* With no memory for a region, the variable stays where it is and goes unchecked. */
static void *move_variable(int what, const volatile void *original, size_t bytes, const char *name)
{
    region_kind kind = what == AMBI_NOTE_SHARED ? REGION_SHARED : REGION_LOCAL;
    region *moved = region_for_variable(kind, original, bytes, name);
    if (moved == NULL)
        return (void *)original;
    if (what == AMBI_NOTE_LOCAL)
        contents_forget(moved);
    if (what == AMBI_NOTE_LOCAL_WITH_VALUES) {
        memcpy(moved->start, (const void *)original, bytes);
        contents_write(moved, 0, bytes);
    }
    return moved->start;
}

static void note_malloc(const volatile void *block, size_t bytes, const void *code)
{
    region *made = block != NULL ? region_adopt(block, bytes, NULL) : NULL;
    if (made != NULL)
        made->made = (trail){1, {(void *)code}};
}

static void note_free(const volatile void *block, const void *code)
{
    region *freed = region_find(block);
    if (freed == NULL)
        return;
    if (freed->kind != REGION_ADOPTED || freed->start != block || freed->is_freed) {
        report(&(finding){SEVERITY_FAULT, launch_witness(code), .region = freed, .address = block},
               "free of memory that did not come from malloc, or was freed already");
        launch_stop("freed an illegal address");
    }
    freed->is_freed = true;
    freed->freed = (trail){1, {(void *)code}};
}

static void take_fault(int what, finding *found, unsigned long long value, const char *name)
{
    if (what == AMBI_NOTE_HOST_FUNCTION) {
        found->callees = (int)value;
        report(found, "device code calls the host function '%s', which nvcc refuses", name);
        return;
    }
    found->region = region_find(found->address);
    if (what == AMBI_NOTE_MISALIGNED) {
        report(found, "misaligned access: its type needs a multiple of %llu bytes", value);
        launch_stop("used a misaligned address");
    }
    buffer about = {0};
    buffer_print(&about, "'%s' has %zu bytes", name,
                 found->region != NULL ? found->region->bytes : 0);
    found->advice = found->region != NULL ? buffer_text(&about) : NULL;
    found->region = NULL;
    report(found, "out of bounds: '%s' has no element %lld", name, (long long)value);
    buffer_destroy(&about);
    launch_stop("used an illegal address");
}

static void take_event(int what, const volatile void *address, unsigned long long value,
                       const char *name, const void *code)
{
    switch (what) {
    case AMBI_NOTE_RESUME:
        order_resume(&running.order, (unsigned)value);
        break;
    case AMBI_NOTE_BARRIER:
        arrive((int)value, code);
        break;
    case AMBI_NOTE_BARRIER_DONE:
        pass_barrier();
        break;
    case AMBI_NOTE_WARP_WAIT:
        running.last_in_warp = launch_witness(code);
        break;
    case AMBI_NOTE_WARP_SYNC:
        order_await_warp(&running.order, (unsigned)value);
        break;
    case AMBI_NOTE_OUTSIDE_MASK:
        report_outside_mask(value, code);
        break;
    case AMBI_NOTE_FENCE:
        running.order.has_fenced = true;
        break;
    case AMBI_NOTE_STATIC:
        region_adopt(address, value, name);
        break;
    case AMBI_NOTE_MALLOC:
        note_malloc(address, value, code);
        break;
    case AMBI_NOTE_FREE:
        note_free(address, code);
        break;
    case AMBI_NOTE_MODULE:
        running.module = (const void *)address;
        break;
    case AMBI_NOTE_BAD_INDEX:
    case AMBI_NOTE_MISALIGNED:
    case AMBI_NOTE_HOST_FUNCTION:
        take_fault(what, &(finding){SEVERITY_FAULT, launch_witness(code), .address = address},
                   value, name);
        break;
    default: /* of a later version */
        break;
    }
}

void *note_take(int what, const volatile void *address, unsigned long long value, const char *name,
                const void *code)
{
    if (running.held.region != NULL)
        race_settle();
    if (what == AMBI_NOTE_DYNAMIC_SHARED)
        return running.seat.dynamic_shared->start;
    if (what == AMBI_NOTE_SHARED || what == AMBI_NOTE_LOCAL || what == AMBI_NOTE_LOCAL_WITH_VALUES)
        return move_variable(what, address, value, name);
    take_event(what, address, value, name, code);
    return (void *)address;
}
