/* What a kind of device must do. The layers above check the arguments and keep the counts.
 *
 * Commands and events are queued on a stream: they run in order, at some time before the next wait
 * for that stream ends, and the memory that they name must stay as it is until then. */
#ifndef DEVICE_DEVICE_H
#define DEVICE_DEVICE_H

#include "base/options.h"
#include "device/code.h"
#include "device/command.h"
#include "device/jobs.h"

#include <ambi/memory.h>

typedef enum cpu_isa { ISA_PORTABLE, ISA_AVX2, ISA_AVX512, ISA_COUNT } cpu_isa;

/* Whose memory a pointer is in. */
typedef enum memory_place {
    PLACE_HOST,
    PLACE_DEVICE,
    PLACE_BOTH, /* pinned or unified */
    PLACE_OTHER_DEVICE,
} memory_place;

typedef struct device_event device_event;
typedef struct device_graph device_graph;
typedef struct device_table device_table;

/* A loaded module. Each kind's own state begins with this. */
typedef struct device_module {
    const ambi_symbol *symbols; /* to one with no name */
} device_module;

/* An open device. Each kind's own state begins with this. */
typedef struct device {
    const device_table *table;
    ambi_device_info info;
    void *own_stream;
    int64_t max_shared_bytes; /* of a block whose kernel asks for them */
    int threads;              /* for work on the host */
    cpu_isa isa;              /* for work on the host */
    bool serial;
    bool checks; /* a `sim` that uses device/check/ */
} device;

struct device_table {
    const char *kind;
    bool is_host; /* device memory is the host's own, and work is done by the time it is queued */
    bool poisons; /* fresh memory is to be full of POISON */

    int (*count)(void);
    ambi_status (*describe)(int index, ambi_device_info *info);
    /* Sets *opened as soon as there is something to close, also if it then fails. */
    ambi_status (*open)(int index, const option_set *options, device **opened);
    void (*close)(device *self);

    ambi_status (*allocate)(device *self, ambi_memory_kind kind, size_t bytes, void **pointer);
    void (*release)(device *self, ambi_memory_kind kind, void *pointer); /* that no work uses */
    /* For memory that the context did not allocate. */
    memory_place (*locate)(device *self, const void *pointer);

    /* A command's arguments are taken before it returns. */
    ambi_status (*submit)(device *self, void *stream, const command *work);
    ambi_status (*stream_create)(device *self, void **stream);
    void (*stream_destroy)(device *self, void *stream);      /* that has been waited for */
    ambi_status (*stream_check)(device *self, void *stream); /* of the user's */
    ambi_status (*stream_follow)(device *self, void *stream, device_event *event);
    ambi_status (*stream_wait)(device *self, void *stream);

    /* Each is called twice: with no room->memory it only sets room->bytes, and then it queues the
     * job. The sort is stable, and swaps the job's arrays if its result will be in the spares. */
    ambi_status (*scan)(device *self, void *stream, const scan_job *job, workspace *room);
    ambi_status (*sort)(device *self, void *stream, sort_job *job, workspace *room);

    ambi_status (*event_create)(device *self, bool timed, device_event **event);
    void (*event_destroy)(device *self, device_event *event);
    ambi_status (*event_record)(device *self, void *stream, device_event *event);
    ambi_status (*event_query)(device *self, device_event *event, bool *happened);
    ambi_status (*event_wait)(device *self, device_event *event);
    ambi_status (*event_seconds)(device *self, device_event *from, device_event *to,
                                 double *seconds);

    /* Sets *module as soon as there is something to unload. No work uses it when it is unloaded. */
    ambi_status (*module_load)(device *self, const code *compiled, device_module **module);
    void (*module_unload)(device *self, device_module *module);
    ambi_status (*kernel_bind)(device *self, device_module *module, device_kernel *kernel);
    ambi_status (*variable_bind)(device *self, device_module *module, const ambi_symbol *symbol,
                                 void **address, size_t *bytes);

    /* The rest are NULL where there is nothing to do, or to gain. */
    ambi_status (*kernel_allow_shared)(device *self, const device_kernel *kernel, int64_t bytes);
    /* Sets *graph as soon as there is something to destroy. */
    ambi_status (*graph_create)(device *self, const command *work, int count, device_graph **graph);
    void (*graph_destroy)(device *self, device_graph *graph);
    ambi_status (*graph_submit)(device *self, void *stream, device_graph *graph);
};

enum { POISON = 0xff }; /* NaN in every scalar type, and -1 as an index */

extern const device_table cuda_table;
extern const device_table cpu_table;
extern const device_table sim_table;

/* The table of a kind, and the index that this thread chose for it. */
ambi_status device_find(const char *kind, const device_table **table, int *chosen_index);

#endif
