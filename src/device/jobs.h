/* The work of a device's scan and sort. */
#ifndef DEVICE_JOBS_H
#define DEVICE_JOBS_H

#include <stddef.h>
#include <stdint.h>

/* Numbers that are each to be replaced by the sum of those before. */
typedef struct scan_job {
    int64_t count;
    int64_t *numbers;
} scan_job;

/* Keys to sort, and what moves with them. The spare arrays are as long, and get overwritten. */
typedef struct sort_job {
    int64_t count;
    int first_bit;
    int end_bit;
    uint64_t *keys;
    uint64_t *spare_keys;
    size_t payload_bytes; /* 0, 4 or 8 */
    void *payload;
    void *spare_payload;
} sort_job;

/* Device memory that a job needs while it runs. */
typedef struct workspace {
    void *memory;
    size_t bytes;
} workspace;

static inline void sort_job_swap(sort_job *self)
{
    sort_job before = *self;
    self->keys = before.spare_keys;
    self->spare_keys = before.keys;
    self->payload = before.spare_payload;
    self->spare_payload = before.payload;
}

#endif
