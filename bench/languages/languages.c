/* The suite languages: a case such as ada-add with no checks, beside CUDA C and with its checks. */
#include "bench.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { THREADS = 256, ON_GPU = 1 << 26, ON_HOST = 1 << 20 };

typedef struct call {
    ambi_module *module;
    ambi_kernel *kernel;
    int64_t length;
    int count;
    ambi_argument arguments[4];
    ambi_array *result;
} call;

static void run(void *state)
{
    const call *self = state;
    must(
        ambi_launch(self->kernel, ambi_cover(self->length, THREADS), self->count, self->arguments));
}

static void fetch(void *state, void *host)
{
    const call *self = state;
    must(ambi_array_read(self->result, 0, self->length, host));
}

static void destroy(void *state)
{
    call *self = state;
    ambi_array_destroy(self->result);
    ambi_module_destroy(self->module);
    free(self);
}

/* A kernel takes its inputs and its result; in CUDA C, then their length. */
static void enter(contest *self, const char *name, const char *module, ambi_array *const inputs[2])
{
    const char *kernel = strchr(self->name, '-') + 1;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s.ambi", self->folder, module);
    call *made = allocate(1, sizeof *made);
    made->length = ambi_array_length(inputs[0]);
    must(ambi_module_load(self->context, path, NULL, &made->module));
    must(ambi_module_kernel(made->module, kernel, &made->kernel));
    must(ambi_array_create(self->context, AMBI_F32, made->length, &made->result));
    for (int i = 0; i < (strcmp(kernel, "add") == 0 ? 2 : 1); i++)
        made->arguments[made->count++] = ambi_argument_array(inputs[i]);
    made->arguments[made->count++] = ambi_argument_array(made->result);
    if (ambi_kernel_parameter(made->kernel, made->count) != NULL)
        made->arguments[made->count++] = ambi_argument_integer(made->length);
    contest_add(
        self,
        (contender){.name = name, .state = made, .run = run, .fetch = fetch, .destroy = destroy});
}

static double expected_at(const char *kernel, const float *values, int64_t length, int64_t i)
{
    if (strcmp(kernel, "add") == 0)
        return (double)values[i] + values[length + i];
    if (strcmp(kernel, "stencil") == 0)
        return i == 0 || i == length - 1
                   ? 0
                   : 0.25 * (values[i - 1] + values[i + 1]) + 0.5 * sinf(values[i]);
    double sum = 0;
    for (int64_t j = i * THREADS; j < (i + 1) * THREADS && j < length; j++)
        sum += values[j];
    return sum;
}

static void check_all(const contest *self, const float *values, int64_t length)
{
    for (int each = 0; each < self->count; each++) {
        float *result = contest_result(self, each, length, sizeof *result);
        for (int64_t i = 0; i < length; i++) {
            double expected = expected_at(strchr(self->name, '-') + 1, values, length, i);
            if (!(fabs(result[i] - expected) <= 1e-5 * expected))
                die("%s is wrong at %lld", self->of[each].name, (long long)i);
        }
        free(result);
    }
}

void bench_languages(contest *self)
{
    char plain[32];
    char checked[48];
    if (strchr(self->name, '-') == NULL)
        die("a case of the suite languages is LANGUAGE-KERNEL, and not '%s'", self->name);
    snprintf(plain, sizeof plain, "%.*s", (int)strcspn(self->name, "-"), self->name);
    snprintf(checked, sizeof checked, "%s-checked", plain);
    self->type = AMBI_F32;
    int64_t length = contest_on(self, "cuda") ? ON_GPU : ON_HOST;
    float *values = allocate(2 * length, sizeof *values);
    for (int64_t i = 0; i < 2 * length; i++)
        values[i] = (float)random_weight((uint64_t)i);
    ambi_array *inputs[2];
    for (int i = 0; i < 2; i++) {
        must(ambi_array_create(self->context, AMBI_F32, length, &inputs[i]));
        must(ambi_array_write(inputs[i], 0, length, values + i * length));
    }
    enter(self, "ambi", plain, inputs);
    enter(self, "cuda-c", "cuda-c", inputs);
    enter(self, "with-checks", checked, inputs);
    check_all(self, values, length);
    contest_time_queued(self);
    contest_finish(self, (const char *const[]){"cuda-c", "with-checks", NULL});
    ambi_array_destroy(inputs[0]);
    ambi_array_destroy(inputs[1]);
    free(values);
}
