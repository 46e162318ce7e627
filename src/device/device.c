/* The kinds of device, and each thread's choice among a kind's devices. */
#include "device/device.h"

#include "base/common.h"
#include "base/error.h"

#include <string.h>

static const device_table *const tables[] = {&cuda_table, &cpu_table, &sim_table};

static _Thread_local int chosen[COUNT_OF(tables)];

static ambi_status find_kind(const char *kind, size_t *position)
{
    for (*position = 0; *position < COUNT_OF(tables); ++*position)
        if (strcmp(tables[*position]->kind, kind) == 0)
            return AMBI_OK;
    return FAIL(AMBI_ERROR_ARGUMENT, "unknown device '%s'; the devices are cuda, cpu and sim",
                kind);
}

ambi_status device_find(const char *kind, const device_table **table, int *chosen_index)
{
    size_t position = 0;
    TRY(find_kind(kind, &position));
    *table = tables[position];
    *chosen_index = chosen[position];
    return AMBI_OK;
}

const char *ambi_device_kind(int index)
{
    return (size_t)index < COUNT_OF(tables) ? tables[index]->kind : NULL;
}

ambi_status ambi_device_count(const char *kind, int *count)
{
    REQUIRE(kind);
    REQUIRE(count);
    size_t position = 0;
    TRY(find_kind(kind, &position));
    *count = tables[position]->count();
    return AMBI_OK;
}

ambi_status ambi_device_describe(const char *kind, int index, ambi_device_info *info)
{
    REQUIRE(kind);
    REQUIRE(info);
    size_t position = 0;
    TRY(find_kind(kind, &position));
    memset(info, 0, sizeof *info);
    return tables[position]->describe(index, info);
}

ambi_status ambi_device_get(const char *kind, int *index)
{
    REQUIRE(kind);
    REQUIRE(index);
    const device_table *table = NULL;
    return device_find(kind, &table, index);
}

ambi_status ambi_device_set(const char *kind, int index)
{
    REQUIRE(kind);
    size_t position = 0;
    TRY(find_kind(kind, &position));
    ambi_device_info info = {0};
    TRY(tables[position]->describe(index, &info));
    chosen[position] = index;
    return AMBI_OK;
}
