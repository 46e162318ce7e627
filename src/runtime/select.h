/* From a device's name to an open device. */
#ifndef RUNTIME_SELECT_H
#define RUNTIME_SELECT_H

#include "device/device.h"

/* `name` is as ambi_context_create takes it. `options` gets those that apply. */
ambi_status select_device(const char *name, option_set *options, device **opened, int *index);

#endif
