/* What every call of the API goes through: one lock for the whole library, the opening of the
 * device, and CUDA's rules for errors. The other files' functions expect that lock to be held. */
#ifndef CUDART_CALL_H
#define CUDART_CALL_H

#include "cudart/include/ambi_cuda.h"

#include <stdbool.h>

/* The body of a public function. It yields the error of `work`, and keeps it as the last error.
 * Once a kernel's fault has been seen, SERVE yields that instead, and does no work. */
#define SERVE(work) SERVE_AS(__func__, work)
#define SERVE_AS(name, work) (call_begin(name, true) ? call_end(work) : call_refusal())
#define SERVE_DESPITE_FAULT(work) (call_begin(__func__, false) ? call_end(work) : call_refusal())

/* As TRY does for an ambi_status. */
#define PASS(call)                                                                                 \
    do {                                                                                           \
        cudaError_t passed = (call);                                                               \
        if (passed != cudaSuccess)                                                                 \
            return passed;                                                                         \
    } while (0)

bool call_begin(const char *name, bool heeds_fault);
cudaError_t call_end(cudaError_t error);
cudaError_t call_refusal(void);

/* Yields `error`. The reason, which must last, goes into the warning if nobody looks at it. */
cudaError_t call_explain(cudaError_t error, const char *reason);

/* Yields `error`, whose cause the checker has reported, so that no warning repeats it. */
cudaError_t call_reported(cudaError_t error);

/* What the compiler knows of the sizes of a copy's two ends, for this call alone; or SIZE_MAX. */
typedef struct copy_bounds {
    size_t to;
    size_t from;
} copy_bounds;

copy_bounds call_bounds(void);

/* Runs a host function of the user's, without the lock. As in CUDA, it may not call the API. */
void call_out(cudaHostFn_t function, void *data);

static inline cudaError_t require(bool holds)
{
    return holds ? cudaSuccess : cudaErrorInvalidValue;
}

static inline cudaError_t require_device(int index)
{
    return index == 0 ? cudaSuccess : cudaErrorInvalidDevice;
}

/* Stores a result, and refuses a null place for it. */
#define ANSWER(place, value)                                                                       \
    ((place) != NULL ? (*(place) = (value), cudaSuccess) : cudaErrorInvalidValue)

#endif
