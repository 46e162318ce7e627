/* A few bytes on their way from the device, which the host collects later. Waiting for them does
 * not wait for work that was queued behind them, so the device never runs dry. */
#ifndef RUNTIME_READBACK_H
#define RUNTIME_READBACK_H

#include "runtime/context.h"

typedef struct readback {
    void *pinned;
    size_t bytes;
    device_event *arrived;
} readback;

/* A readback is destroyed also if its creation failed. */
ambi_status readback_create(ambi_context *context, size_t bytes, readback *self);
void readback_destroy(ambi_context *context, readback *self);

ambi_status readback_start(ambi_context *context, readback *self, const void *from);
ambi_status readback_finish(ambi_context *context, readback *self, void *to);

#endif
