/* A GPU on the host's threads: separate memory, deferred work, and the GPU's own kernels. */
#include "base/memory.h"
#include "device/check/check.h"
#include "device/host.h"
#include "device/sim/queue.h"

#include <stdio.h>

enum {
    COMPUTE_MAJOR = 7, /* the oldest GPU that the kernels are built for */
    COMPUTE_MINOR = 5,
    REGISTERS_PER_BLOCK = 65536,
};

typedef struct sim_device {
    device base;
    machine machine;
    queue *own; /* the stream NULL */
} sim_device;

static machine *machine_of(device *self)
{
    return &((sim_device *)self)->machine;
}

static queue *queue_of(device *self, void *stream)
{
    return stream != NULL ? stream : ((sim_device *)self)->own;
}

static ambi_status sim_describe(int index, ambi_device_info *info)
{
    TRY(host_describe(index, info));
    snprintf(info->name, sizeof info->name, "simulated GPU");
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
    sim->base.checks = sim->machine.checks = check_is_asked();
    if (sim->base.checks)
        check_start();
    TRY(engine_create(sim->base.checks ? 1 : sim->base.threads, seed, &sim->machine.engine));
    return queue_create(&sim->machine, &sim->own);
}

static void sim_close(device *self)
{
    while (machine_of(self)->queues != NULL)
        queue_destroy(machine_of(self)->queues);
    engine_destroy(machine_of(self)->engine);
    free(self);
}

static ambi_status sim_allocate(device *self, ambi_memory_kind kind, size_t bytes, void **pointer)
{
    return self->checks ? check_allocate(kind, bytes, pointer)
                        : host_allocate(self, kind, bytes, pointer);
}

static void sim_release(device *self, ambi_memory_kind kind, void *pointer)
{
    if (self->checks)
        check_release(pointer);
    else
        host_release(self, kind, pointer);
}

static ambi_status sim_module_load(device *self, const code *compiled, device_module **module)
{
    TRY(host_module_load(self, compiled, module));
    for (const ambi_symbol *each = (*module)->symbols; self->checks && each->name != NULL; each++)
        if (each->address != NULL)
            check_adopt(each->address, each->bytes, each->name);
    return AMBI_OK;
}

static void sim_module_unload(device *self, device_module *module)
{
    if (self->checks && module->symbols != NULL)
        check_disown_object(module->symbols);
    host_module_unload(self, module);
}

static memory_place sim_locate(device *self, const void *pointer)
{
    (void)self;
    (void)pointer;
    return PLACE_HOST;
}

static ambi_status sim_stream_wait(device *self, void *stream)
{
    queue *awaited = queue_of(self, stream);
    queue_run((point){awaited, awaited->queued});
    return machine_status(machine_of(self));
}

static ambi_status sim_submit(device *self, void *stream, const command *work)
{
    TRY(queue_add(queue_of(self, stream), (step){.work = *work}));
    return self->serial ? sim_stream_wait(self, stream) : AMBI_OK;
}

static ambi_status sim_stream_create(device *self, void **stream)
{
    queue *created = NULL;
    TRY(queue_create(machine_of(self), &created));
    *stream = created;
    return AMBI_OK;
}

static void sim_stream_destroy(device *self, void *stream)
{
    (void)self;
    queue_destroy(stream);
}

static ambi_status sim_stream_check(device *self, void *stream)
{
    for (const queue *each = machine_of(self)->queues; each != NULL; each = each->next)
        if (each == queue_of(self, stream))
            return AMBI_OK;
    return FAIL(AMBI_ERROR_ARGUMENT,
                "sim takes NULL or the handle of one of this context's streams; "
                "a CUDA stream needs cuda");
}

static ambi_status sim_stream_follow(device *self, void *stream, device_event *event)
{
    point awaited = ((sim_event *)event)->awaited;
    return awaited.queue != NULL ? queue_add(queue_of(self, stream), (step){.follows = awaited})
                                 : AMBI_OK;
}

static ambi_status sim_event_create(device *self, bool timed, device_event **event)
{
    (void)self;
    (void)timed;
    *event = memory_allocate_zeroed(1, sizeof(sim_event));
    return *event != NULL ? AMBI_OK : AMBI_ERROR_MEMORY;
}

static void sim_event_destroy(device *self, device_event *event)
{
    sim_event_free(machine_of(self), (sim_event *)event);
}

static ambi_status sim_event_record(device *self, void *stream, device_event *event)
{
    TRY(queue_add(queue_of(self, stream), (step){.marks = (sim_event *)event}));
    return self->serial ? sim_stream_wait(self, stream) : AMBI_OK;
}

/* Each question lets one step run, so that a loop of them ends. */
static ambi_status sim_event_query(device *self, device_event *event, bool *happened)
{
    queue *awaited = ((sim_event *)event)->awaited.queue;
    *happened = awaited == NULL;
    if (awaited != NULL)
        queue_run((point){awaited, awaited->finished + 1});
    return machine_status(machine_of(self));
}

static ambi_status sim_event_wait(device *self, device_event *event)
{
    queue_run(((sim_event *)event)->awaited);
    return machine_status(machine_of(self));
}

static ambi_status sim_event_seconds(device *self, device_event *from, device_event *to,
                                     double *seconds)
{
    (void)self;
    *seconds = ((sim_event *)to)->seconds - ((sim_event *)from)->seconds;
    return AMBI_OK;
}

const device_table sim_table = {
    .kind = "sim",
    .poisons = true,
    .count = host_count,
    .describe = sim_describe,
    .open = sim_open,
    .close = sim_close,
    .allocate = sim_allocate,
    .release = sim_release,
    .locate = sim_locate,
    .submit = sim_submit,
    .stream_create = sim_stream_create,
    .stream_destroy = sim_stream_destroy,
    .stream_check = sim_stream_check,
    .stream_follow = sim_stream_follow,
    .stream_wait = sim_stream_wait,
    .scan = host_scan,
    .sort = host_sort,
    .event_create = sim_event_create,
    .event_destroy = sim_event_destroy,
    .event_record = sim_event_record,
    .event_query = sim_event_query,
    .event_wait = sim_event_wait,
    .event_seconds = sim_event_seconds,
    .module_load = sim_module_load,
    .module_unload = sim_module_unload,
    .kernel_bind = host_kernel_bind,
    .variable_bind = host_variable_bind,
};
