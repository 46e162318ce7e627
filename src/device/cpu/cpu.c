/* The host as a device. Its memory is the host's own, and work runs as it is queued. */
#include "base/error.h"
#include "base/memory.h"
#include "device/engine/engine.h"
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

static ambi_status cpu_allocate(device *self, memory_kind kind, size_t bytes, void **pointer)
{
    (void)self;
    (void)kind;
    *pointer = memory_allocate(1, bytes);
    return *pointer != NULL ? AMBI_OK : AMBI_ERROR_MEMORY;
}

static void cpu_release(device *self, memory_kind kind, void *pointer)
{
    (void)self;
    (void)kind;
    free(pointer);
}

static ambi_status cpu_copy(device *self, copy_kind kind, void *to, const void *from, size_t bytes)
{
    (void)kind;
    memory_copy(to, from, bytes, self->threads);
    return AMBI_OK;
}

static ambi_status cpu_zero(device *self, void *pointer, size_t bytes)
{
    memory_zero(pointer, bytes, self->threads);
    return AMBI_OK;
}

static ambi_status cpu_wait(device *self)
{
    (void)self;
    return AMBI_OK;
}

/* An event has always happened already, so it needs no state. */
static ambi_status cpu_event_create(device *self, device_event **event)
{
    (void)self;
    *event = NULL;
    return AMBI_OK;
}

static void cpu_event_destroy(device *self, device_event *event)
{
    (void)self;
    (void)event;
}

static ambi_status cpu_event_pass(device *self, device_event *event)
{
    (void)self;
    (void)event;
    return AMBI_OK;
}

static ambi_status cpu_launch(device *self, device_kernel *kernel, launch_shape shape,
                              void **arguments)
{
    engine *own = ((cpu_device *)self)->engine;
    TRY(engine_prepare(own, shape));
    return engine_run(own, (const ambi_host_kernel *)kernel, shape, arguments);
}

const device_table cpu_table = {
    .kind = "cpu",
    .is_host = true,
    .count = host_count,
    .describe = host_describe,
    .open = cpu_open,
    .close = cpu_close,
    .allocate = cpu_allocate,
    .release = cpu_release,
    .copy = cpu_copy,
    .zero = cpu_zero,
    .set_stream = host_set_stream,
    .wait = cpu_wait,
    .event_create = cpu_event_create,
    .event_destroy = cpu_event_destroy,
    .event_record = cpu_event_pass,
    .event_wait = cpu_event_pass,
    .module_load = host_module_load,
    .module_unload = host_module_unload,
    .module_kernel = host_module_kernel,
    .launch = cpu_launch,
};
