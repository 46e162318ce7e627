/* Telling the checker how the host has misused the API. */
#ifndef CUDART_MISUSE_H
#define CUDART_MISUSE_H

#include "cudart/gpu.h"
#include "device/check/check.h"

/* Reports at the user's line, if the device checks, and describes the allocation at `address`. */
#define REPORT(level, address, ...)                                                                \
    do {                                                                                           \
        if (gpu->checks) {                                                                         \
            trail where = trail_here();                                                            \
            check_report(level, &where, address, __VA_ARGS__);                                     \
        }                                                                                          \
    } while (0)

#endif
