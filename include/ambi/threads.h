/* What kernels in Ada, D and Fortran call, through Ambi.Threads, ambi.threads and ambi_threads.
 *
 * In a module these become CUDA's own operations. The library's versions serve a kernel that is
 * called as an ordinary procedure, and so runs as one thread of the host. */
#ifndef AMBI_THREADS_H
#define AMBI_THREADS_H

#include <ambi/linkage.h>

#include <stdint.h>

AMBI_BEGIN_DECLARATIONS

/* Marks for the compiler, which do nothing on the host: the caller is a kernel; its variable is in
 * shared memory. A third is defined nowhere, so that a program which reaches it does not link:
 * ambi_device_only_code_is_called_from_the_host. */
void ambi_mark_kernel(void);
void ambi_mark_shared(const void *variable);

typedef enum ambi_coordinate {
    AMBI_THREAD_INDEX = 0,
    AMBI_BLOCK_INDEX = 1,
    AMBI_BLOCK_SIZE = 2,
    AMBI_GRID_SIZE = 3
} ambi_coordinate;

/* The axis is 0, 1 or 2, and indexes count from 0. On the host they are 0 and sizes are 1, until
 * the calling thread sets others. */
int32_t ambi_thread_get(ambi_coordinate which, int axis);
void ambi_thread_set(ambi_coordinate which, int axis, int32_t value);

void ambi_thread_barrier(void);
void ambi_thread_fence(void);

/* The launch's `shared_bytes`. The host has 48 KiB. */
void *ambi_thread_dynamic_shared(void);

typedef enum ambi_atomic_operation {
    AMBI_ATOMIC_ADD = 0,
    AMBI_ATOMIC_MIN = 1,
    AMBI_ATOMIC_MAX = 2,
    AMBI_ATOMIC_EXCHANGE = 3
} ambi_atomic_operation;

/* Each returns what the target held before. */
int32_t ambi_atomic_i32(ambi_atomic_operation operation, int32_t *target, int32_t value);
int64_t ambi_atomic_i64(ambi_atomic_operation operation, int64_t *target, int64_t value);
float ambi_atomic_f32(ambi_atomic_operation operation, float *target, float value);
double ambi_atomic_f64(ambi_atomic_operation operation, double *target, double value);
int32_t ambi_compare_exchange_i32(int32_t *target, int32_t expected, int32_t value);
int64_t ambi_compare_exchange_i64(int64_t *target, int64_t expected, int64_t value);

/* Whose value a shuffle returns: that lane's, that of so many lanes below or above, or that of the
 * lane whose number differs in those bits. All of a warp's living threads take part. */
typedef enum ambi_shuffle_source {
    AMBI_SHUFFLE_INDEX = 0,
    AMBI_SHUFFLE_UP = 1,
    AMBI_SHUFFLE_DOWN = 2,
    AMBI_SHUFFLE_XOR = 3
} ambi_shuffle_source;

int32_t ambi_shuffle_i32(ambi_shuffle_source whose, int32_t value, int lane);
int64_t ambi_shuffle_i64(ambi_shuffle_source whose, int64_t value, int lane);
float ambi_shuffle_f32(ambi_shuffle_source whose, float value, int lane);
double ambi_shuffle_f64(ambi_shuffle_source whose, double value, int lane);

AMBI_END_DECLARATIONS

#endif
