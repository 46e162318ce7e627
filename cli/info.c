/* ambi info: the devices and their properties, or why they cannot be used. */
#include "json.h"
#include "problem.h"

#include <inttypes.h>
#include <stdio.h>

/* `info` is NULL for a device that cannot be used, and ambi_last_error says why. */
typedef void device_printer(const char *kind, int index, const ambi_device_info *info);

static void print_json(const char *kind, int index, const ambi_device_info *info)
{
    json_open(NULL, '{');
    json_text("device", kind);
    json_integer("index", index);
    json_boolean("usable", info != NULL);
    if (info == NULL) {
        json_text("reason", ambi_last_error());
    } else {
        json_text("name", info->name);
        json_text("instruction_set", info->instruction_set);
        json_integer("memory_bytes", info->memory_bytes);
        json_integer("compute_major", info->compute_major);
        json_integer("compute_minor", info->compute_minor);
        json_boolean("unified_addressing", info->unified_addressing);
        json_integer("warp_size", info->warp_size);
        json_integer("multiprocessors", info->multiprocessors);
        json_integer("threads_per_multiprocessor", info->threads_per_multiprocessor);
        json_integer("registers_per_block", info->registers_per_block);
        json_integer("memory_clock_khz", info->memory_clock_khz);
        json_integer("memory_bus_bits", info->memory_bus_bits);
        json_integer("peak_bandwidth_mb_per_s", info->peak_bandwidth_mb_per_s);
    }
    json_close('}');
}

static void print_known(const char *label, int64_t value, const char *unit)
{
    if (value != 0)
        printf("  %-26s%" PRId64 "%s\n", label, value, unit);
}

static void print_text(const char *kind, int index, const ambi_device_info *info)
{
    printf("\n%s:%d  %s\n", kind, index, info != NULL ? info->name : "cannot be used");
    if (info == NULL) {
        printf("  %s\n", ambi_last_error());
        return;
    }
    printf("  %-26s%s\n", "instruction set", info->instruction_set);
    print_known("memory", info->memory_bytes >> 20, " MiB");
    if (info->compute_major != 0)
        printf("  %-26s%d.%d\n", "compute capability", info->compute_major, info->compute_minor);
    printf("  %-26s%s\n", "unified addressing", info->unified_addressing ? "yes" : "no");
    print_known("warp size", info->warp_size, "");
    print_known("multiprocessors", info->multiprocessors, "");
    print_known("threads a multiprocessor", info->threads_per_multiprocessor, "");
    print_known("registers a block", info->registers_per_block, "");
    print_known("memory clock", info->memory_clock_khz, " kHz");
    print_known("memory bus", info->memory_bus_bits, " bits");
    print_known("peak bandwidth", info->peak_bandwidth_mb_per_s, " MB/s");
}

/* A kind with no device still gets an entry, with the reason. */
static void print_all(device_printer *print)
{
    const char *kind = NULL;
    for (int k = 0; (kind = ambi_device_kind(k)) != NULL; k++) {
        int count = 0;
        ambi_device_count(kind, &count);
        for (int index = 0; index == 0 || index < count; index++) {
            ambi_device_info info;
            print(kind, index, ambi_device_describe(kind, index, &info) == AMBI_OK ? &info : NULL);
        }
    }
}

/* If auto names a device that fails, the list is printed all the same: it says why. */
static int run(const request *given)
{
    ambi_context *context = NULL;
    int status = context_open(given, &context);
    bool one = given->flags[FLAG_DEVICE] != NULL;
    if (one && status != EXIT_DONE)
        return status;
    const char *chosen = context != NULL ? ambi_context_kind(context) : "none";
    bool json = given->flags[FLAG_JSON] != NULL;
    if (json) {
        json_open(NULL, '{');
        json_text("version", ambi_version());
        json_text("device", chosen);
        json_open("devices", '[');
    } else {
        printf("ambi %s; the device in use is %s\n", ambi_version(), chosen);
    }
    device_printer *print = json ? print_json : print_text;
    if (one)
        print(chosen, ambi_context_index(context), ambi_context_info(context));
    else
        print_all(print);
    if (json) {
        json_close(']');
        json_close('}');
    }
    ambi_context_destroy(context);
    return status;
}

const command info_command = {
    .name = "info",
    .summary = "List the devices, and say why one cannot be used",
    .example = "ambi info --device cuda:0 --json",
    .flags = 1U << FLAG_DEVICE | 1U << FLAG_JSON,
    .run = run,
};
