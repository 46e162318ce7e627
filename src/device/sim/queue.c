#include "device/sim/queue.h"

#include "base/clock.h"
#include "base/memory.h"
#include "device/check/check.h"

#include <stdio.h>
#include <string.h>

ambi_status queue_create(machine *owner, queue **created)
{
    queue *self = *created = memory_allocate(1, sizeof *self);
    if (self == NULL)
        return AMBI_ERROR_MEMORY;
    self->machine = owner;
    self->queued = self->finished = 0;
    self->next = owner->queues;
    owner->queues = self;
    return AMBI_OK;
}

static void run_everything(machine *self)
{
    for (queue *each = self->queues; each != NULL; each = each->next)
        queue_run((point){each, each->queued});
}

void queue_destroy(queue *self)
{
    run_everything(self->machine);
    queue **link = &self->machine->queues;
    while (*link != self) // NOLINT(clang-analyzer-core.NullDereference): it is in the list
        link = &(*link)->next;
    *link = self->next;
    free(self);
}

void sim_event_free(machine *owner, sim_event *event)
{
    run_everything(owner);
    free(event);
}

static bool fits_ring(const command *work)
{
    return command_has_arguments(work) && work->bytes > 0 && work->bytes <= RING_ARGUMENT_BYTES;
}

static void execute(machine *self, command *work)
{
    if (self->fault == AMBI_OK &&
        (self->fault = (self->checks ? check_run : engine_run)(self->engine, work)) != AMBI_OK)
        snprintf(self->fault_message, sizeof self->fault_message, "%s", ambi_last_error());
    if (!fits_ring(work))
        command_drop(work);
}

/* An event that has been recorded again no longer waits for its earlier mark. */
void queue_run(point until)
{
    queue *self = until.queue;
    while (self != NULL && self->finished < until.count) {
        step *next = &self->ring[self->finished++ % QUEUE_DEPTH];
        if (next->follows.queue != NULL)
            queue_run(next->follows);
        else if (next->marks == NULL)
            execute(self->machine, &next->work);
        else if (next->marks->awaited.queue == self && next->marks->awaited.count == self->finished)
            *next->marks = (sim_event){.seconds = clock_seconds()};
    }
}

ambi_status machine_status(const machine *self)
{
    return self->fault == AMBI_OK ? AMBI_OK : FAIL(self->fault, "%s", self->fault_message);
}

ambi_status queue_add(queue *self, step added)
{
    if (self->queued - self->finished == QUEUE_DEPTH)
        queue_run((point){self, self->finished + 1});
    TRY(machine_status(self->machine));
    step *place = &self->ring[self->queued % QUEUE_DEPTH];
    *place = added;
    if (fits_ring(&added.work))
        place->work.from =
            memcpy(self->arguments[self->queued % QUEUE_DEPTH], added.work.from, added.work.bytes);
    else
        TRY(command_keep(&added.work, &place->work));
    self->queued++;
    if (added.marks != NULL)
        added.marks->awaited = (point){self, self->queued};
    return AMBI_OK;
}
