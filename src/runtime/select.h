/* From a device's name to an open device. */
#ifndef RUNTIME_SELECT_H
#define RUNTIME_SELECT_H

#include "device/device.h"

/* What a process's place among others suggests, where the name leaves it open. */
typedef struct placement {
    int turn;    /* picks one of the kind's devices; negative for this thread's own choice */
    int threads; /* or 0 */
    int sharers; /* of the node */
} placement;

#define ALONE ((placement){.turn = -1, .sharers = 1})

/* `name` is as ambi_context_create takes it. `options` gets those that apply. */
ambi_status select_device(const char *name, placement where, option_set *options, device **opened,
                          int *index);

#endif
