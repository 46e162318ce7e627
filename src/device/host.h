/* What `cpu` and `sim` share: the host's processor, and modules as shared objects. */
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

ambi_status host_allocate(device *self, ambi_memory_kind kind, size_t bytes, void **pointer);
void host_release(device *self, ambi_memory_kind kind, void *pointer);

ambi_status host_scan(device *self, void *stream, const scan_job *job, workspace *room);
ambi_status host_sort(device *self, void *stream, sort_job *job, workspace *room);

/* Each load has its own copy of the module's variables. */
ambi_status host_module_load(device *self, const code *compiled, device_module **module);
void host_module_unload(device *self, device_module *module);
ambi_status host_kernel_bind(device *self, device_module *module, device_kernel *kernel);
ambi_status host_variable_bind(device *self, device_module *module, const ambi_symbol *symbol,
                               void **address, size_t *bytes);

#endif
