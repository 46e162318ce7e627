/* The suites kernels and check: textbook CUDA C, loaded from source as a user would. */
#include "kernels/kernels.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SAMPLES = 15, CHECKED_SAMPLES = 3 };
#define TOLERANCE 1e-4 /* as a part of the largest result */

typedef struct launch {
    ambi_context *context;
    bool waits;
    ambi_module *module;
    ambi_kernel *kernel;
    ambi_geometry geometry;
    int n;
    ambi_array *a;
    ambi_array *b;
    ambi_array *out;
} launch;

static void run(void *state)
{
    launch *ours = state;
    must(AMBI_LAUNCH(ours->kernel, ours->geometry, ours->n, ours->a, ours->b, ours->out));
    if (ours->waits)
        must(ambi_context_synchronize(ours->context));
}

static void fetch(void *state, void *host)
{
    launch *ours = state;
    must(ambi_array_read(ours->out, 0, ambi_array_length(ours->out), host));
}

static void destroy(void *state)
{
    launch *ours = state;
    ambi_module_destroy(ours->module);
    ambi_array_destroy(ours->a);
    ambi_array_destroy(ours->b);
    ambi_array_destroy(ours->out);
}

static float *lend(ambi_array *array, ambi_access access)
{
    void *pointer = NULL;
    must(ambi_array_lend(array, AMBI_HOST, access, &pointer));
    return pointer;
}

float *workload_output(const workload *self, ambi_context *context, ambi_array **array)
{
    must(ambi_array_create(context, AMBI_F32, self->kernel->out_length, array));
    return lend(*array, AMBI_READ_WRITE);
}

static ambi_array *random_array(ambi_context *context, int64_t length, uint64_t first_key)
{
    ambi_array *array = NULL;
    must(ambi_array_create(context, AMBI_F32, length, &array));
    float *values = lend(array, AMBI_WRITE);
#pragma omp parallel for schedule(static)
    for (int64_t i = 0; i < length; i++)
        values[i] = (float)random_weight(first_key + (uint64_t)i);
    must(ambi_array_give_back(array, values));
    return array;
}

static launch launch_create(const contest *match, const kernel_case *asked)
{
    ambi_context *context = match->context;
    ambi_dim3 items = ambi_dim(asked->n, asked->rank == 2 ? asked->n : 1, 1);
    ambi_dim3 block = ambi_dim(asked->block, asked->rank == 2 ? asked->block : 1, 1);
    launch self = {
        .context = context,
        .waits = !contest_on(match, "cuda"),
        .geometry = ambi_cover_3d(items, block),
        .n = asked->n,
        .a = random_array(context, asked->a_length, 0),
        .b = random_array(context, asked->b_length, (uint64_t)asked->a_length),
    };
    must(ambi_array_create(context, AMBI_F32, asked->out_length, &self.out));
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/kernels/kernels.cu", match->folder);
    must(ambi_module_load(context, path, NULL, &self.module));
    must(ambi_module_kernel(self.module, asked->function, &self.kernel));
    return self;
}

static void check_all(const contest *self, const workload *given)
{
    const kernel_case *kernel = given->kernel;
    double *expected = allocate(kernel->out_length, sizeof *expected);
    double largest = 0;
#pragma omp parallel for schedule(static) reduction(max : largest)
    for (int64_t i = 0; i < kernel->out_length; i++) {
        expected[i] = kernel->expected(kernel->n, given->a, given->b, i);
        largest = fmax(largest, fabs(expected[i]));
    }
    for (int index = 0; index < self->count; index++) {
        float *out = contest_result(self, index, kernel->out_length, sizeof *out);
        for (int64_t i = 0; i < kernel->out_length; i++)
            if (!(fabs(out[i] - expected[i]) <= TOLERANCE * largest))
                die("%s (%s) has %g for %g on %s", self->of[index].name, self->of[index].setting,
                    out[i], expected[i], self->name);
        free(out);
    }
    free(expected);
}

/* The last contender's idle threads may spin for some milliseconds. Let them fall asleep, and then
 * wake those of the next. */
static void change_teams(const contender *next)
{
    nanosleep(&(struct timespec){.tv_nsec = 30000000}, NULL);
    next->run(next->state);
}

void bench_kernels(contest *self)
{
    kernel_case asked = kernel_case_find(self->name, false);
    bool has_openmp = strcmp(asked.name, "vector-add") == 0;
    self->type = AMBI_F32;
    launch ours = launch_create(self, &asked);
    workload given = {&asked, lend(ours.a, AMBI_READ), lend(ours.b, AMBI_READ)};
    contest_add(self, (contender){"ambi", "", &ours, run, fetch, destroy, 0});
    if (contest_on(self, "cpu"))
        add_pocl(self, &given);
    if (contest_on(self, "cpu") && has_openmp)
        add_openmp_vector_add(self, &given);
    check_all(self, &given);
    if (ours.waits)
        contest_time_waited(self, SAMPLES, change_teams);
    else
        contest_time_queued(self);
    contest_finish(self, (const char *const[]){"pocl", has_openmp ? "openmp" : NULL, NULL});
}

/* bench/run has turned both checkers on, and reads their reports. */
void bench_check(contest *self)
{
    kernel_case asked = kernel_case_find(self->name, true);
    self->type = AMBI_F32;
    launch ours = launch_create(self, &asked);
    workload given = {&asked, lend(ours.a, AMBI_READ), lend(ours.b, AMBI_READ)};
    contest_add(self, (contender){"ambi", "", &ours, run, fetch, destroy, 0});
    add_oclgrind(self, &given);
    if (asked.expected != NULL)
        check_all(self, &given);
    contest_time_waited(self, CHECKED_SAMPLES, NULL);
    const char *const peers[] = {"oclgrind", NULL};
    snprintf(self->details, sizeof self->details, "\"clock\": \"wall\", ");
    contest_print(self, peers);
    snprintf(self->details, sizeof self->details, "\"clock\": \"cpu\", ");
    for (int i = 0; i < self->count; i++)
        self->of[i].seconds = self->cpu_seconds[i];
    contest_finish(self, peers);
}
