/* A GPU on the host's threads: separate memory, deferred work, and the GPU's own kernels. */
#include "base/memory.h"
#include "device/host.h"
#include "device/sim/queue.h"

#include <stdio.h>
#include <string.h>

enum {
    POISON = 0xff,     /* NaN in every scalar type, and -1 as an index */
    COMPUTE_MAJOR = 7, /* the oldest GPU that the kernels are built for */
    COMPUTE_MINOR = 5,
    REGISTERS_PER_BLOCK = 65536,
};

typedef struct sim_device {
    device base;
    queue queue;
} sim_device;

/* An event is the number of commands queued before it. */
typedef uint64_t sim_event;

static queue *queue_of(device *self)
{
    return &((sim_device *)self)->queue;
}

static void drain(device *self)
{
    queue_run(queue_of(self), queue_of(self)->queued);
}

static ambi_status sim_describe(int index, ambi_device_info *info)
{
    TRY(host_describe(index, info));
    snprintf(info->name, sizeof info->name, "simulated GPU");
    snprintf(info->instruction_set, sizeof info->instruction_set, "portable");
    info->compute_major = COMPUTE_MAJOR;
    info->compute_minor = COMPUTE_MINOR;
    info->registers_per_block = REGISTERS_PER_BLOCK;
    return AMBI_OK;
}

static ambi_status sim_open(int index, const option_set *options, device **opened)
{
    sim_device *sim = memory_allocate_zeroed(1, sizeof *sim);
    if (sim == NULL)
        return AMBI_ERROR_MEMORY;
    *opened = &sim->base;
    TRY(host_open(&sim_table, index, options, &sim->base));
    uint64_t seed = (uint64_t)options->of[OPTION_SEED].integer;
    return engine_create(sim->base.threads, seed, &sim->queue.engine);
}

static void sim_close(device *self)
{
    drain(self);
    engine_destroy(queue_of(self)->engine);
    free(self);
}

static ambi_status sim_allocate(device *self, memory_kind kind, size_t bytes, void **pointer)
{
    (void)kind;
    TRY(queue_status(queue_of(self)));
    *pointer = memory_allocate(1, bytes);
    if (*pointer == NULL)
        return AMBI_ERROR_MEMORY;
    memset(*pointer, POISON, bytes);
    return AMBI_OK;
}

static void sim_release(device *self, memory_kind kind, void *pointer)
{
    (void)kind;
    drain(self);
    free(pointer);
}

static ambi_status sim_copy(device *self, copy_kind kind, void *to, const void *from, size_t bytes)
{
    (void)kind;
    return queue_copy(queue_of(self), to, from, bytes);
}

static ambi_status sim_zero(device *self, void *pointer, size_t bytes)
{
    return queue_copy(queue_of(self), pointer, NULL, bytes);
}

static ambi_status sim_wait(device *self)
{
    drain(self);
    return queue_status(queue_of(self));
}

static ambi_status sim_event_create(device *self, device_event **event)
{
    (void)self;
    *event = memory_allocate_zeroed(1, sizeof(sim_event));
    return *event != NULL ? AMBI_OK : AMBI_ERROR_MEMORY;
}

static void sim_event_destroy(device *self, device_event *event)
{
    (void)self;
    free(event);
}

static ambi_status sim_event_record(device *self, device_event *event)
{
    *(sim_event *)event = queue_of(self)->queued;
    return queue_status(queue_of(self));
}

static ambi_status sim_event_wait(device *self, device_event *event)
{
    queue_run(queue_of(self), *(sim_event *)event);
    return queue_status(queue_of(self));
}

static ambi_status sim_launch(device *self, device_kernel *kernel, launch_shape shape,
                              void **arguments)
{
    return queue_launch(queue_of(self), (const ambi_host_kernel *)kernel, shape, arguments);
}

const device_table sim_table = {
    .kind = "sim",
    .count = host_count,
    .describe = sim_describe,
    .open = sim_open,
    .close = sim_close,
    .allocate = sim_allocate,
    .release = sim_release,
    .copy = sim_copy,
    .zero = sim_zero,
    .set_stream = host_set_stream,
    .wait = sim_wait,
    .event_create = sim_event_create,
    .event_destroy = sim_event_destroy,
    .event_record = sim_event_record,
    .event_wait = sim_event_wait,
    .module_load = host_module_load,
    .module_unload = host_module_unload,
    .module_kernel = host_module_kernel,
    .launch = sim_launch,
};
