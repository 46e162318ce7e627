/* The simulated streams. They are as late as CUDA allows: nothing runs until something waits for
 * it, so work that is not ordered runs out of order. */
#ifndef DEVICE_SIM_QUEUE_H
#define DEVICE_SIM_QUEUE_H

#include "base/error.h"
#include "device/engine.h"

enum { QUEUE_DEPTH = 1024 }; /* as on a GPU, a full queue makes the host wait */

/* A launch with no more arguments than this needs no allocation. So as on a GPU, a call that has
 * its memory cannot fail between two of its kernels. */
enum { RING_ARGUMENT_BYTES = 512 };

/* What a device's queues share. */
typedef struct machine {
    engine *engine;
    bool checks;
    struct queue *queues;
    ambi_status fault; /* as in CUDA, the first is final */
    char fault_message[ERROR_MESSAGE_BYTES];
} machine;

/* The moment at which a queue has run `count` steps. */
typedef struct point {
    struct queue *queue;
    uint64_t count;
} point;

typedef struct sim_event {
    point awaited; /* with no queue once it has happened */
    double seconds;
} sim_event;

typedef struct step {
    command work;
    sim_event *marks; /* if either of these is set, there is no work */
    point follows;
} step;

typedef struct queue {
    machine *machine;
    struct queue *next;
    uint64_t queued; /* steps ever queued, and ever run */
    uint64_t finished;
    step ring[QUEUE_DEPTH];
    _Alignas(AMBI_ARGUMENT_ALIGNMENT) char arguments[QUEUE_DEPTH][RING_ARGUMENT_BYTES];
} queue;

ambi_status queue_create(machine *owner, queue **created);

/* Each of these two runs all the machine's work, so that no step refers to what it frees. */
void queue_destroy(queue *self);
void sim_event_free(machine *owner, sim_event *event);

ambi_status queue_add(queue *self, step added);

/* Runs the steps up to a point, and those of other queues that they follow. */
void queue_run(point until);

/* Reports the fault, if there has been one. */
ambi_status machine_status(const machine *self);

#endif
