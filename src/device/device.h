/* What a kind of device must do. The layers above check the arguments and keep the counts.
 *
 * Copies, zeroing, launches and events are queued on the current stream: they run in order, at some
 * time before the next wait ends, and the memory that they name must stay as it is until then. */
#ifndef DEVICE_DEVICE_H
#define DEVICE_DEVICE_H

#include "base/options.h"
#include "device/image.h"

#include <ambi/device.h>

typedef enum copy_kind { COPY_UPLOAD, COPY_DOWNLOAD, COPY_ON_DEVICE } copy_kind;

/* Pinned memory is host memory that a copy reaches without making the host wait. */
typedef enum memory_kind { MEMORY_DEVICE, MEMORY_PINNED } memory_kind;

typedef enum cpu_isa { ISA_PORTABLE, ISA_AVX2, ISA_AVX512, ISA_COUNT } cpu_isa;

typedef struct launch_shape {
    ambi_dim3 grid;
    ambi_dim3 block;
    /* The kernel's code for sm_90 and later waits for the kernel before it, so it may be started
     * before that has ended (CUDA's programmatic dependent launch). */
    bool starts_early;
} launch_shape;

typedef struct device_event device_event;
typedef struct device_module device_module;
typedef struct device_kernel device_kernel;
typedef struct device_table device_table;

/* An open device. Each kind's own state begins with this. */
typedef struct device {
    const device_table *table;
    ambi_device_info info;
    void *stream;
    int threads; /* for work on the host */
    cpu_isa isa; /* for work on the host */
} device;

struct device_table {
    const char *kind;
    bool is_host; /* device memory is the host's own, and work is done by the time it is queued */

    int (*count)(void);
    ambi_status (*describe)(int index, ambi_device_info *info);
    /* Sets *opened as soon as there is something to close, also if it then fails. */
    ambi_status (*open)(int index, const option_set *options, device **opened);
    void (*close)(device *self);

    ambi_status (*allocate)(device *self, memory_kind kind, size_t bytes, void **pointer);
    void (*release)(device *self, memory_kind kind, void *pointer); /* after the queued work */
    ambi_status (*copy)(device *self, copy_kind kind, void *to, const void *from, size_t bytes);
    ambi_status (*zero)(device *self, void *pointer, size_t bytes);

    ambi_status (*set_stream)(device *self, void *stream);
    ambi_status (*wait)(device *self);
    ambi_status (*event_create)(device *self, device_event **event);
    void (*event_destroy)(device *self, device_event *event);
    ambi_status (*event_record)(device *self, device_event *event);
    ambi_status (*event_wait)(device *self, device_event *event);

    ambi_status (*module_load)(device *self, const ambi_image *image, device_module **module);
    void (*module_unload)(device *self, device_module *module);
    ambi_status (*module_kernel)(device *self, device_module *module, const ambi_host_kernel *entry,
                                 device_kernel **kernel);
    /* The arguments' values are taken before it returns. */
    ambi_status (*launch)(device *self, device_kernel *kernel, launch_shape shape,
                          void **arguments);
};

extern const device_table cuda_table;
extern const device_table cpu_table;
extern const device_table sim_table;

/* The table of a kind, and the index that this thread chose for it. */
ambi_status device_find(const char *kind, const device_table **table, int *chosen_index);

#endif
