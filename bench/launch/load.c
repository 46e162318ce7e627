/* The time from a source file whose module is in the disk cache to its kernel. */
#include "launch/launch.h"

enum { SAMPLES = 51 };

static void load(void *state)
{
    tiny_load(state);
}

static void unload(const contender *next)
{
    tiny_call *ours = next->state;
    ambi_module_destroy(ours->module);
    ours->module = NULL;
}

static void check_kernel(const tiny_call *ours)
{
    double sum[TINY_LENGTH];
    tiny_launch(ours, 1);
    must(ambi_array_read(ours->sum, 0, TINY_LENGTH, sum));
    tiny_check("ambi", sum, 1);
}

static void time_loads(contest *self, int samples)
{
    int64_t compiles = ambi_context_count(self->context, AMBI_COUNT_COMPILES);
    contest_time_waited(self, samples, unload);
    if (ambi_context_count(self->context, AMBI_COUNT_COMPILES) != compiles)
        die("the module was not in the cache; see to AMBI_CACHE_DIR and AMBI_CACHE_MB");
}

void bench_load(contest *self)
{
    tiny_call *ours = tiny_enter(self, load);
    tiny_load(ours);
    check_kernel(ours);
    time_loads(self, SAMPLES);
    contest_finish(self, NULL);
}

/* The check comes last, or its load would be the first. */
void bench_first_load(contest *self)
{
    tiny_call *ours = tiny_enter(self, load);
    time_loads(self, 1);
    check_kernel(ours);
    contest_finish(self, NULL);
}
