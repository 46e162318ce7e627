#include "device/check/launch.h"

#include "base/error.h"
#include "device/check/contents.h"

checked_launch running;

static _Thread_local bool is_here;
static bool was_stopped;

bool launch_is_here(void)
{
    return is_here;
}

void launch_stop(const char *what)
{
    was_stopped = true;
    running.worker.visible.fail(&running.worker.visible, what);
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

static ambi_status begin(const command *work)
{
    static const ambi_checker hooks = {access_check, note_take};
    if (running.dynamic_shared == NULL)
        running.dynamic_shared = region_map(REGION_SHARED, AMBI_MAX_SHARED_BYTES, NULL);
    if (running.dynamic_shared == NULL)
        return FAIL(AMBI_ERROR_MEMORY, "the checker is out of memory");
    running.dynamic_shared->bytes = work->shape.shared_bytes;
    running.work = work;
    running.worker.visible.checker = &hooks;
    running.module = NULL;
    running.own_count = 0;
    running.site_count = 1; /* 0 stands for those that there was no room for */
    was_stopped = false;
    order_begin_launch(&running.order);
    if (!work->kernel->is_checked)
        admit_unchecked_code(work);
    return AMBI_OK;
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

static bool run_block(const command *work)
{
    order_begin_block(&running.order);
    running.arrivals = 0;
    running.last_in_warp.launch = NULL;
    bool succeeded = worker_run(&running.worker, work, running.block, 1);
    race_settle();
    return succeeded;
}

ambi_status launch_run(const command *work)
{
    TRY(begin(work));
    ambi_extent grid = work->shape.grid;
    uint64_t blocks = (uint64_t)grid.x * grid.y * grid.z;
    running.stack_top = __builtin_frame_address(0);
    is_here = true;
    running.block = 0;
    while (running.block < blocks && run_block(work))
        running.block++;
    is_here = false;
    const char *failure = running.worker.failure;
    bool failed = running.block < blocks;
    if (failed && !was_stopped && !(strstr(failure, "deadlock") && note_report_deadlock()))
        report(&(finding){.level = SEVERITY_FAULT}, "kernel %s %s", work->name, failure);
    end();
    return failed ? FAIL(AMBI_ERROR_DEVICE, "kernel '%s' %s", work->name, failure) : AMBI_OK;
}
