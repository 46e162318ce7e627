#include "runtime/compile/target.h"

#include "base/common.h"
#include "base/error.h"
#include "base/options.h"
#include "base/text.h"
#include "runtime/compile/nvrtc.h"

#include <stdio.h>
#include <string.h>

enum { OWN_CODE_FIRST = 10000, MOST_ARCHITECTURE = 999 };

#ifdef __x86_64__
static const char *const host_targets[] = {"portable", "avx2", "avx512"};
#else
static const char *const host_targets[] = {"portable"};
#endif

/* The first of each family of GPUs whose code the others of it run. */
static const int gpu_families[] = {75, 80, 90, 100, 120};

static int host_level(const char *target)
{
    for (size_t i = 0; i < COUNT_OF(host_targets); i++)
        if (strcmp(target, host_targets[i]) == 0)
            return (int)i + 1;
    return 0;
}

static int number_after(const char *prefix, const char *target)
{
    int64_t number = 0;
    bool matches = strncmp(target, prefix, strlen(prefix)) == 0 &&
                   text_to_integer(target + strlen(prefix), &number);
    return matches && number > 0 && number <= MOST_ARCHITECTURE ? (int)number : 0;
}

bool target_is_gpu(const char *target)
{
    return number_after("sm_", target) > 0 || number_after("compute_", target) > 0;
}

int target_fit(const char *held, const char *wanted)
{
    int gpu = number_after("sm_", wanted);
    if (strcmp(wanted, TARGET_CHECKED) == 0)
        return strcmp(held, wanted) == 0;
    if (gpu == 0)
        return host_level(held) <= host_level(wanted) ? host_level(held) : 0;
    int own = number_after("sm_", held);
    if (own / 10 == gpu / 10 && own <= gpu)
        return OWN_CODE_FIRST + own;
    return number_after("compute_", held) <= gpu ? number_after("compute_", held) : 0;
}

static void add_gpu(strings *targets, const char *prefix, int architecture)
{
    char target[32];
    snprintf(target, sizeof target, "%s%d", prefix, architecture);
    if (!strings_contain(targets, target))
        strings_add(targets, target);
}

static ambi_status add_gpu_families(strings *targets)
{
    int newest = 0;
    for (size_t i = 0; i < COUNT_OF(gpu_families); i++) {
        int known = 0;
        if (nvrtc_architecture(gpu_families[i], &known) == AMBI_OK && known == gpu_families[i])
            add_gpu(targets, "sm_", newest = known);
    }
    if (newest == 0)
        TRY(nvrtc_architecture(MOST_ARCHITECTURE, &newest));
    add_gpu(targets, "compute_", newest);
    return AMBI_OK;
}

static ambi_status add_named_gpu(strings *targets, const char *target)
{
    int own = number_after("sm_", target);
    int wanted = own + number_after("compute_", target);
    int known = 0;
    TRY(nvrtc_architecture(wanted, &known));
    if (known != wanted)
        return FAIL(AMBI_ERROR_ARGUMENT, "this NVRTC does not know %s; compute_%d would run on it",
                    target, known);
    add_gpu(targets, own > 0 ? "sm_" : "compute_", known);
    return AMBI_OK;
}

static ambi_status expand(strings *named, strings *targets)
{
    if (named->count == 0) {
        buffer identity = {0};
        strings_split(named, nvrtc_identify(&identity) == AMBI_OK ? "cpu gpu" : "cpu", " ");
        buffer_destroy(&identity);
    }
    TRY(strings_status(named));
    for (size_t i = 0; i < COUNT_OF(host_targets); i++)
        if (strings_contain(named, "cpu") || strings_contain(named, host_targets[i]))
            strings_add(targets, host_targets[i]);
    if (strings_contain(named, TARGET_CHECKED))
        strings_add(targets, TARGET_CHECKED);
    for (int i = 0; i < named->count; i++) {
        const char *target = named->of[i];
        if (strcmp(target, "gpu") == 0)
            TRY(add_gpu_families(targets));
        else if (target_is_gpu(target))
            TRY(add_named_gpu(targets, target));
        else if (strcmp(target, "cpu") != 0 && !strings_contain(targets, target))
            return FAIL(
                AMBI_ERROR_ARGUMENT,
                "target is '%.40s'; give cpu, gpu, checked, portable, sm_N, compute_N, or on "
                "x86-64 avx2 or avx512",
                target);
    }
    return strings_status(targets);
}

ambi_status targets_list(const char *options, strings *targets)
{
    strings named = {0};
    ambi_status status = options_texts(options, OPTION_TARGET, &named);
    if (status == AMBI_OK)
        status = expand(&named, targets);
    strings_destroy(&named);
    return status;
}
