/* Runs a program's kernels so that a signal in one fails its launch, and not the process. */
#ifndef CUDART_GUARD_H
#define CUDART_GUARD_H

#include "cudart/include/ambi_cuda.h"
#include "device/command.h"

/* The arguments of a command that launches guard_kernel. */
typedef struct guarded_launch {
    void (*run)(ambi_worker *worker, unsigned long long first, unsigned long long count);
    uint64_t number; /* in the order of all launches */
    _Alignas(AMBI_ARGUMENT_ALIGNMENT) char arguments[MAX_ARGUMENT_BYTES];
} guarded_launch;

const device_kernel *guard_kernel(bool is_checked);
uint64_t guard_next_number(void);

/* Signals outside kernels go to the handlers that there were before. */
void guard_catch_signals(void);

/* Of the calling thread. Outside a kernel, the number is 0. */
bool guard_is_in_kernel(void);
uint64_t guard_launch_number(void);

#endif
