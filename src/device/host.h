/* What `cpu` and `sim` share: the host's processor, and modules that are already in memory. */
#ifndef DEVICE_HOST_H
#define DEVICE_HOST_H

#include "device/device.h"

int host_count(void);
ambi_status host_describe(int index, ambi_device_info *info);

/* Sets a device's threads and instruction set from the options. Every kind needs them. */
ambi_status host_configure(const option_set *options, device *self);

/* Fills in the whole of a device that runs on the host. */
ambi_status host_open(const device_table *table, int index, const option_set *options,
                      device *self);

ambi_status host_set_stream(device *self, void *stream);
ambi_status host_module_load(device *self, const ambi_image *image, device_module **module);
void host_module_unload(device *self, device_module *module);

/* The kernel is the entry itself. */
ambi_status host_module_kernel(device *self, device_module *module, const ambi_host_kernel *entry,
                               device_kernel **kernel);

#endif
