/* A piece of work for a stream. */
#ifndef DEVICE_COMMAND_H
#define DEVICE_COMMAND_H

#include "device/language/abi.h"

#include <ambi/status.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MAX_PARAMETERS = 256, MAX_ARGUMENT_BYTES = 32764 };

/* A kernel of a loaded module. The device fills in the members from `function` on. */
typedef struct device_kernel {
    const ambi_symbol *symbol;
    size_t argument_bytes;
    uint16_t offsets[MAX_PARAMETERS]; /* of the arguments, when they are packed */
    void *function;
    int64_t max_threads;
    int64_t static_shared_bytes;
    bool can_start_early;
    bool is_checked; /* its code tells the checker what it does */
} device_kernel;

typedef struct launch_shape {
    ambi_extent grid;
    ambi_extent block;
    unsigned shared_bytes;
    /* The kernel's code for sm_90 and later waits for the kernel before it, so it may be started
     * before that has ended (CUDA's programmatic dependent launch). */
    bool starts_early;
    bool is_cooperative; /* its blocks may wait for each other; only a program's launch is */
} launch_shape;

typedef enum command_kind {
    COPY_UPLOAD,
    COPY_DOWNLOAD,
    COPY_ON_DEVICE,
    COMMAND_SET,
    COMMAND_LAUNCH,
    COMMAND_CALL, /* a C function in a kernel's place, on `cpu` and `sim` alone */
} command_kind;

typedef struct command {
    command_kind kind;
    int byte; /* that is set */
    void *to;
    const void *from; /* of a launch or a call, its packed arguments */
    size_t bytes;
    const char *name; /* of a launch or a call */
    const device_kernel *kernel;
    bool is_users; /* that kernel */
    launch_shape shape;
    void (*function)(const void *arguments);
} command;

static inline bool command_has_arguments(const command *self)
{
    return self->kind == COMMAND_LAUNCH || self->kind == COMMAND_CALL;
}

/* Copies a command with its arguments, so that it can run later. */
ambi_status command_keep(const command *original, command *kept);
void command_drop(command *kept);

#endif
