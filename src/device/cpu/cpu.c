/* The host as a device. Its memory is the host's own, and work runs as it is queued. So all its
 * streams are one, and an event is the time at which it was recorded. */
#include "base/clock.h"
#include "base/error.h"
#include "base/memory.h"
#include "device/engine.h"
#include "device/host.h"

typedef struct cpu_device {
    device base;
    engine *engine;
} cpu_device;

static void cpu_close(device *self)
{
    engine_destroy(((cpu_device *)self)->engine);
    free(self);
}

static ambi_status cpu_open(int index, const option_set *options, device **opened)
{
    cpu_device *cpu = memory_allocate_zeroed(1, sizeof *cpu);
    if (cpu == NULL)
        return AMBI_ERROR_MEMORY;
    *opened = &cpu->base;
    TRY(host_open(&cpu_table, index, options, &cpu->base));
    return engine_create(cpu->base.threads, 0, &cpu->engine);
}

static memory_place cpu_locate(device *self, const void *pointer)
{
    (void)self;
    (void)pointer;
    return PLACE_BOTH;
}

static ambi_status cpu_submit(device *self, void *stream, const command *work)
{
    (void)stream;
    return engine_run(((cpu_device *)self)->engine, work);
}

static ambi_status cpu_stream_create(device *self, void **stream)
{
    (void)self;
    *stream = NULL;
    return AMBI_OK;
}

static void cpu_stream_destroy(device *self, void *stream)
{
    (void)self;
    (void)stream;
}

static ambi_status cpu_stream_check(device *self, void *stream)
{
    (void)self;
    return stream == NULL
               ? AMBI_OK
               : FAIL(AMBI_ERROR_ARGUMENT, "cpu has one stream, NULL; a CUDA stream needs cuda");
}

static ambi_status cpu_stream_follow(device *self, void *stream, device_event *event)
{
    (void)self;
    (void)stream;
    (void)event;
    return AMBI_OK;
}

static ambi_status cpu_stream_wait(device *self, void *stream)
{
    (void)self;
    (void)stream;
    return AMBI_OK;
}

static ambi_status cpu_event_create(device *self, bool timed, device_event **event)
{
    (void)self;
    (void)timed;
    *event = memory_allocate_zeroed(1, sizeof(double));
    return *event != NULL ? AMBI_OK : AMBI_ERROR_MEMORY;
}

static void cpu_event_destroy(device *self, device_event *event)
{
    (void)self;
    free(event);
}

static ambi_status cpu_event_record(device *self, void *stream, device_event *event)
{
    (void)self;
    (void)stream;
    *(double *)event = clock_seconds();
    return AMBI_OK;
}

static ambi_status cpu_event_query(device *self, device_event *event, bool *happened)
{
    (void)self;
    (void)event;
    *happened = true;
    return AMBI_OK;
}

static ambi_status cpu_event_wait(device *self, device_event *event)
{
    (void)self;
    (void)event;
    return AMBI_OK;
}

static ambi_status cpu_event_seconds(device *self, device_event *from, device_event *to,
                                     double *seconds)
{
    (void)self;
    *seconds = *(double *)to - *(double *)from;
    return AMBI_OK;
}

const device_table cpu_table = {
    .kind = "cpu",
    .is_host = true,
    .count = host_count,
    .describe = host_describe,
    .open = cpu_open,
    .close = cpu_close,
    .allocate = host_allocate,
    .release = host_release,
    .locate = cpu_locate,
    .submit = cpu_submit,
    .stream_create = cpu_stream_create,
    .stream_destroy = cpu_stream_destroy,
    .stream_check = cpu_stream_check,
    .stream_follow = cpu_stream_follow,
    .stream_wait = cpu_stream_wait,
    .scan = host_scan,
    .sort = host_sort,
    .event_create = cpu_event_create,
    .event_destroy = cpu_event_destroy,
    .event_record = cpu_event_record,
    .event_query = cpu_event_query,
    .event_wait = cpu_event_wait,
    .event_seconds = cpu_event_seconds,
    .module_load = host_module_load,
    .module_unload = host_module_unload,
    .kernel_bind = host_kernel_bind,
    .variable_bind = host_variable_bind,
};
