/* The devices of this machine. Their kinds are "cuda", "cpu" and "sim". */
#ifndef AMBI_DEVICE_H
#define AMBI_DEVICE_H

#include <ambi/status.h>

#include <stdint.h>

AMBI_BEGIN_DECLARATIONS

/* What a device does not have, or the system does not tell, is 0. */
typedef struct ambi_device_info {
    char name[256];
    int64_t memory_bytes;
    int64_t peak_bandwidth_mb_per_s; /* two transfers a clock over the whole bus */
    int compute_major;
    int compute_minor;
    int unified_addressing; /* 1 if host and device share one address space */
    int warp_size;
    int multiprocessors; /* on cpu and sim, the host threads */
    int threads_per_multiprocessor;
    int registers_per_block;
    int memory_clock_khz;
    int memory_bus_bits;
    char instruction_set[20]; /* "sm_90", "avx512", "avx2" or "portable" */
    int64_t reserved[16];
} ambi_device_info;

/* The kinds, from index 0; NULL past the last. */
const char *ambi_device_kind(int index);

/* How many devices of a kind there are. With no GPU or no driver that is 0, and no error. */
ambi_status ambi_device_count(const char *kind, int *count);

/* Describes a device without opening it, or fails with the reason why it cannot be used. */
ambi_status ambi_device_describe(const char *kind, int index, ambi_device_info *info);

/* The device that this thread's later contexts get when they name no index; 0 at first. */
ambi_status ambi_device_get(const char *kind, int *index);
ambi_status ambi_device_set(const char *kind, int index);

AMBI_END_DECLARATIONS

#endif
