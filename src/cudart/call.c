#include "cudart/call.h"

#include "cudart/gpu.h"
#include "cudart/guard.h"
#include "cudart/unit.h"
#include "cudart/unseen.h"

#include <pthread.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static _Thread_local struct {
    cudaError_t last_error;
    outcome latest;
    copy_bounds bounds;
    bool is_in_host_function;
} own = {.bounds = {SIZE_MAX, SIZE_MAX}};

static cudaError_t conclude(cudaError_t error)
{
    own.bounds = (copy_bounds){SIZE_MAX, SIZE_MAX};
    own.latest.error = error;
    if (error != cudaSuccess && error != cudaErrorNotReady)
        own.last_error = error;
    return error;
}

/* A kernel cannot have the lock, since its launch holds it. */
bool call_begin(const char *name, bool heeds_fault)
{
    own.latest = (outcome){.name = name};
    if (own.is_in_host_function || guard_is_in_kernel()) {
        conclude(call_explain(cudaErrorNotPermitted, "kernels and host functions cannot call it"));
        return false;
    }
    pthread_mutex_lock(&lock);
    cudaError_t error = gpu_open();
    if (error == cudaSuccess)
        error = units_settle();
    if (error == cudaSuccess && heeds_fault)
        error = gpu_seen_fault();
    if (error != cudaSuccess)
        call_end(error);
    return error == cudaSuccess;
}

cudaError_t call_end(cudaError_t error)
{
    own.latest.is_reported |= error != cudaSuccess && error == gpu_seen_fault();
    pthread_mutex_unlock(&lock);
    return conclude(error);
}

cudaError_t call_refusal(void)
{
    return own.latest.error;
}

cudaError_t call_explain(cudaError_t error, const char *reason)
{
    own.latest.reason = reason;
    return error;
}

cudaError_t call_reported(cudaError_t error)
{
    own.latest.is_reported = true;
    return error;
}

void ambi_cuda_bound_copy(size_t to_bytes, size_t from_bytes)
{
    own.bounds = (copy_bounds){to_bytes, from_bytes};
}

copy_bounds call_bounds(void)
{
    return own.bounds;
}

void call_out(cudaHostFn_t function, void *data)
{
    pthread_mutex_unlock(&lock);
    own.is_in_host_function = true;
    function(data);
    own.is_in_host_function = false;
    pthread_mutex_lock(&lock);
}

cudaError_t cudaPeekAtLastError(void)
{
    own.latest.error = cudaSuccess;
    if (own.last_error != cudaSuccess)
        unseen_look_at(own.last_error);
    return own.last_error;
}

cudaError_t cudaGetLastError(void)
{
    cudaError_t error = cudaPeekAtLastError();
    own.last_error = cudaSuccess;
    return error;
}

void ambi_cuda_ignore_result(void)
{
    cudaError_t error = own.latest.error;
    if (error != cudaSuccess && error != cudaErrorNotReady && !own.latest.is_reported)
        unseen_add(&own.latest);
    own.latest.error = cudaSuccess;
}

/* After the program's own destructors, and before the checker sums up. The lock is taken if another
 * thread is still in a call, or if a kernel has called exit. */
__attribute__((destructor)) static void finish(void)
{
    if (pthread_mutex_trylock(&lock) != 0)
        return;
    if (gpu_finish_process())
        unseen_report();
    pthread_mutex_unlock(&lock);
}
