#include "device/check/launch.h"

#include "base/error.h"
#include "device/check/contents.h"
#include "device/cooperative.h"

#include <stdio.h>

checked_launch running;

static _Thread_local seat own;
static bool was_stopped;

bool launch_is_here(void)
{
    return own.worker != NULL;
}

void launch_stop(const char *what)
{
    was_stopped = true;
    own.worker->visible.fail(&own.worker->visible, what);
    __builtin_unreachable();
}

void launch_touch(region *used)
{
    if (used->is_touched)
        return;
    used->is_touched = true;
    used->next_touched = running.touched;
    running.touched = used;
    region_open(used);
}

static void touch_if_closed(region *each, void *state)
{
    (void)state;
    if (each->is_closed && !each->is_freed)
        launch_touch(each);
}

static void admit_unchecked_code(const command *work)
{
    report(&(finding){.level = SEVERITY_WARNING,
                      .advice = "build it with `ambi cc --check`, or for the target `checked`"},
           "kernel %s, and any like it, was not built for checking, and runs unchecked",
           work->name);
    contents_expect_unseen_writes();
    regions_each(touch_if_closed, NULL);
}

static void begin(const command *work)
{
    running.work = work;
    running.module = NULL;
    running.own_count = 0;
    running.site_count = 1; /* 0 stands for those that there was no room for */
    was_stopped = false;
    order_begin_launch(&running.order);
    if (!work->kernel->is_checked)
        admit_unchecked_code(work);
}

static void end(void)
{
    race_finish();
    for (unsigned i = 1; i < running.site_count; i++)
        *running.by_number[i] = (site){0};
    while (running.touched != NULL) {
        region *each = running.touched;
        running.touched = each->next_touched;
        each->is_touched = false;
        shadow_discard(each);
        if (each->is_dropped)
            region_drop(each);
        else
            region_close(each);
    }
}

static bool run_out_of_memory(char failure[WORKER_FAILURE_BYTES])
{
    snprintf(failure, WORKER_FAILURE_BYTES, "could not be checked: the checker is out of memory");
    return false;
}

static void take_seat(void)
{
    order_begin_block(&running.order, own.block);
    if (own.start == 0)
        own.start = running.order.block_start;
    running.seat = own;
    running.arrivals = 0;
    running.last_in_warp.launch = NULL;
}

static bool run_block(worker *runner, region *dynamic_shared, uint64_t block)
{
    static const ambi_checker hooks = {access_check, note_take};
    runner->visible.checker = &hooks;
    own = (seat){runner, dynamic_shared, __builtin_frame_address(0), block, 0};
    take_seat();
    bool succeeded = worker_run(runner, running.work, block, 1);
    race_settle();
    own = (seat){0};
    return succeeded;
}

static bool run_in_order(const command *work, char failure[WORKER_FAILURE_BYTES])
{
    static worker runner;
    static region *dynamic_shared;
    if (dynamic_shared == NULL)
        dynamic_shared = region_map(REGION_SHARED, AMBI_MAX_SHARED_BYTES, NULL);
    if (dynamic_shared == NULL)
        return run_out_of_memory(failure);
    dynamic_shared->bytes = work->shape.shared_bytes;
    ambi_extent grid = work->shape.grid;
    for (uint64_t block = 0; block < (uint64_t)grid.x * grid.y * grid.z; block++) {
        if (!run_block(&runner, dynamic_shared, block)) {
            memcpy(failure, runner.failure, WORKER_FAILURE_BYTES);
            return false;
        }
    }
    return true;
}

static bool run_cooperating_block(worker *runner, const command *work, uint64_t block)
{
    region *dynamic_shared = region_map(REGION_SHARED, work->shape.shared_bytes, NULL);
    if (dynamic_shared == NULL)
        return run_out_of_memory(runner->failure);
    bool succeeded = run_block(runner, dynamic_shared, block);
    region_drop(dynamic_shared);
    return succeeded;
}

/* The first block to go on shows that all have arrived. */
static void resume_block(void)
{
    if (own.block == 0)
        order_pass_grid_barrier(&running.order);
    take_seat();
}

ambi_status launch_run(const command *work)
{
    char failure[WORKER_FAILURE_BYTES];
    cooperative_plan plan = {work, 1, run_cooperating_block, resume_block};
    begin(work);
    bool failed = work->shape.is_cooperative ? !cooperative_run(&plan, failure)
                                             : !run_in_order(work, failure);
    if (failed && !was_stopped && !(strstr(failure, "deadlock") && note_report_deadlock()))
        report(&(finding){.level = SEVERITY_FAULT}, "kernel %s %s", work->name, failure);
    end();
    return failed ? FAIL(AMBI_ERROR_DEVICE, "kernel '%s' %s", work->name, failure) : AMBI_OK;
}
