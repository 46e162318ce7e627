#include "device/host.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/text.h"

#include <omp.h>
#include <stdio.h>
#include <string.h>

static const char *const isa_names[ISA_COUNT] = {"portable", "avx2", "avx512"};

static cpu_isa best_isa(void)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw"))
        return ISA_AVX512;
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        return ISA_AVX2;
#endif
    return ISA_PORTABLE;
}

int host_count(void)
{
    return 1;
}

static void describe_settings(int threads, cpu_isa isa, ambi_device_info *info)
{
    info->multiprocessors = threads;
    snprintf(info->instruction_set, sizeof info->instruction_set, "%s", isa_names[isa]);
}

ambi_status host_describe(int index, ambi_device_info *info)
{
    if (index != 0)
        return FAIL(AMBI_ERROR_DEVICE, "cpu and sim have index 0 alone, not %d", index);
    if (!text_find_field("/proc/cpuinfo", "model name", info->name, sizeof info->name))
        snprintf(info->name, sizeof info->name, "host processor");
    info->memory_bytes = memory_physical_bytes();
    info->unified_addressing = 1;
    info->warp_size = AMBI_WARP_SIZE;
    info->threads_per_multiprocessor = AMBI_MAX_BLOCK_THREADS;
    describe_settings(omp_get_max_threads(), best_isa(), info);
    return AMBI_OK;
}

ambi_status host_configure(const option_set *options, device *self)
{
    const option_value *threads = &options->of[OPTION_THREADS];
    self->threads = threads->automatic ? omp_get_max_threads() : (int)threads->integer;
    self->serial = options->of[OPTION_SERIAL].integer != 0;
    self->threads = self->serial ? 1 : self->threads;
    self->isa = best_isa();
    for (int isa = 0; isa < ISA_COUNT; isa++)
        if (strcmp(options->of[OPTION_ISA].word, isa_names[isa]) == 0)
            self->isa = (cpu_isa)isa;
    if (self->isa > best_isa())
        return FAIL(AMBI_ERROR_DEVICE, "this processor lacks %s; the best that it has is %s",
                    isa_names[self->isa], isa_names[best_isa()]);
    return AMBI_OK;
}

ambi_status host_open(const device_table *table, int index, const option_set *options, device *self)
{
    self->table = table;
    TRY(table->describe(index, &self->info));
    TRY(host_configure(options, self));
    describe_settings(self->threads, self->isa, &self->info);
    self->max_shared_bytes = AMBI_MAX_SHARED_BYTES;
    return AMBI_OK;
}

ambi_status host_allocate(device *self, ambi_memory_kind kind, size_t bytes, void **pointer)
{
    (void)self;
    (void)kind;
    *pointer = memory_allocate(1, bytes);
    return *pointer != NULL ? AMBI_OK : AMBI_ERROR_MEMORY;
}

void host_release(device *self, ambi_memory_kind kind, void *pointer)
{
    (void)self;
    (void)kind;
    free(pointer);
}
