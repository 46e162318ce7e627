/* Launches of a kernel whose type the caller does not know. */
#ifndef CUDART_LAUNCH_H
#define CUDART_LAUNCH_H

#include "cudart/call.h"

/* It lets go of the lock for a while, since the arguments' constructors are the user's code. */
cudaError_t launch_by_address(const void *kernel, dim3 grid, dim3 block, void **arguments,
                              size_t shared_bytes, cudaStream_t stream);

#endif
