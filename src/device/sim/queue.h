/* The simulated stream. It is as late as CUDA allows: nothing runs until something waits. */
#ifndef DEVICE_SIM_QUEUE_H
#define DEVICE_SIM_QUEUE_H

#include "base/error.h"
#include "device/engine/engine.h"

enum { QUEUE_DEPTH = 1024 }; /* as on a GPU, a full queue makes the host wait */

typedef struct command {
    const ambi_host_kernel *kernel; /* a launch; or, if NULL, a copy */
    launch_shape shape;
    void **arguments; /* one allocation, with the values behind the pointers */
    void *to;
    const void *from; /* NULL copies zeros */
    size_t bytes;
} command;

typedef struct queue {
    engine *engine;
    uint64_t queued; /* commands ever queued, and ever run */
    uint64_t finished;
    command ring[QUEUE_DEPTH];
    ambi_status fault; /* as in CUDA, the first is final */
    char fault_message[ERROR_MESSAGE_BYTES];
} queue;

ambi_status queue_copy(queue *self, void *to, const void *from, size_t bytes);
ambi_status queue_launch(queue *self, const ambi_host_kernel *kernel, launch_shape shape,
                         void *const *arguments);

/* Runs the first `count` commands ever queued, and no others. */
void queue_run(queue *self, uint64_t count);

/* Reports the fault, if there has been one. */
ambi_status queue_status(const queue *self);

#endif
