/* The suite launch: the host's time for a launch, from batches that end in one wait. */
#include "launch/launch.h"

#include <stdlib.h>
#include <string.h>

enum { SAMPLES = 301, RECORDED_LAUNCHES = 100 };
_Static_assert(BATCH_LAUNCHES % RECORDED_LAUNCHES == 0, "a batch is so many whole replays");

static void launch_batch(void *state)
{
    tiny_call *ours = state;
    tiny_launch(ours, BATCH_LAUNCHES);
    must(ambi_context_synchronize(ours->context));
}

static void replay_batch(void *state)
{
    tiny_call *ours = state;
    for (int done = 0; done < BATCH_LAUNCHES; done += RECORDED_LAUNCHES)
        must(ambi_recording_replay(ours->recording, NULL));
    must(ambi_context_synchronize(ours->context));
}

static void time_batches(contest *self)
{
    if (contest_on(self, "cuda"))
        add_driver_launch(self);
    for (int i = 0; i < self->count; i++) {
        double *sum = contest_result(self, i, TINY_LENGTH, sizeof *sum);
        tiny_check(self->of[i].name, sum, BATCH_LAUNCHES);
        free(sum);
    }
    self->steps = BATCH_LAUNCHES;
    contest_time_waited(self, SAMPLES, NULL);
    contest_finish(self, (const char *const[]){"cuLaunchKernel", NULL});
}

static void bench_c(contest *self)
{
    tiny_load(tiny_enter(self, launch_batch));
    time_batches(self);
}

static void bench_replay(contest *self)
{
    tiny_call *ours = tiny_enter(self, replay_batch);
    tiny_load(ours);
    must(ambi_recording_begin(self->context));
    tiny_launch(ours, RECORDED_LAUNCHES);
    must(ambi_recording_end(self->context, &ours->recording));
    time_batches(self);
}

void bench_launch(contest *self)
{
    self->type = AMBI_F64;
    if (strcmp(self->name, "c") == 0)
        bench_c(self);
    else if (strcmp(self->name, "replay") == 0)
        bench_replay(self);
    else if (strcmp(self->name, "load") == 0)
        bench_load(self);
    else if (strcmp(self->name, "first-load") == 0)
        bench_first_load(self);
    else
        die("the suite launch has no case '%s'", self->name);
}
